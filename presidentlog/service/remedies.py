"""What a ruling does to the game."""

from presidentlog.engine.actions import NOBODY, Action
from presidentlog.errors import ConflictError, UnreadableError
from presidentlog.log.discussion import Dispute, Ruling
from presidentlog.log.pending import PendingEvents
from presidentlog.log.timeline import INSERT_BEFORE, REPLACE, VOID
from presidentlog.log.visibility import view
from presidentlog.notation.lines import write_line
from presidentlog.referee.verdict import verdict_on
from presidentlog.service.caller import Caller
from presidentlog.service.contested import anchor_index, is_gone, made_instead, recorded_as
from presidentlog.service.corrections import check_readable, correct
from presidentlog.service.recording import admit
from presidentlog.service.wire import Spec, read_spec, read_written
from presidentlog.words import counted, listed

REMEDIES = ("take_back", "correct", "adjust", "demote")
_NOT_TAKEN_BACK = ("deal", "hold", "join", "leave", "set_rules", "adjust")


def carry_out(
    pending: PendingEvents, caller: Caller, dispute: Dispute, decision: str, remedy: Spec | None, adopt: Spec | None
) -> str:
    """Drafts the remedy and any new house rule, and says in words what was done."""
    done, reason = [], f"ruling on dispute {dispute.id}"
    if remedy:
        _check_goes_with(dispute, decision, remedy)
    if dispute.refused and decision == "let_stand":
        done.append(_record_refused(pending, caller, dispute, dispute.refused, reason))
    if remedy and remedy["type"] == "take_back":
        done.append(_take_back(pending, dispute, reason))
    elif remedy and remedy["type"] == "correct":
        done.append(_correct(pending, caller, dispute, remedy, reason))
    elif remedy:
        done.append(_penalise(pending, caller, dispute, remedy, reason))
    if adopt:
        action = read_spec({"type": "set_rules", "options": adopt}, pending.game.history.state)
        admit(pending, caller, action, let_stand=False)
        done.append(f"From the next round on: {listed(f'{name}={value}' for name, value in adopt.items())}.")
    return " ".join(done)


def undo_remedy(pending: PendingEvents, dispute: Dispute, ruling: Ruling) -> None:
    """Voids all that a ruling did. After a take-back, what was played instead goes too, or both would stand."""
    game, reason = pending.game, f"the ruling on dispute {dispute.id} was undone"
    made = [id for id in game.moves if ruling.since <= id < ruling.remark.seq]
    replayed = []
    if ruling.took_back:
        _check_no_deal_since(pending, dispute, "that ruling cannot be undone. Correct the record instead")
        later_rulings = (
            each.ruling for each in game.discussion.disputes.values() if each.ruling and each.ruling.remedy
        )
        if any(later.since > ruling.remark.seq for later in later_rulings):
            raise ConflictError("A later ruling rests on this one. Undo that first.")
        first = game.history.starts[-1] if dispute.exchange else anchor_index(game, dispute)
        replayed = [id for id in _taken_back_from(pending, first + 1) if id > ruling.remark.seq]
    for id in reversed([*made, *replayed]):
        if not game.timeline.voided_by(id):
            pending.correction(VOID, id, None, reason)
    if made:
        check_readable(game, 1)


def _check_goes_with(dispute: Dispute, decision: str, remedy: Spec) -> None:
    kind = remedy["type"]
    if decision == "dismiss" and kind in ("adjust", "demote") and not remedy.get("player"):
        raise UnreadableError("A dismissed dispute has no offender. Say which player the remedy is for.")
    names_another = remedy.get("action_id") and (dispute.refused or remedy["action_id"] != dispute.target)
    rewrites_it = kind == "correct" and not names_another and remedy.get("op") != INSERT_BEFORE
    if decision == "let_stand" and (kind == "take_back" or rewrites_it):
        raise UnreadableError("A play that is let stand cannot also be taken back or corrected. Choose one.")


def _record_refused(pending: PendingEvents, caller: Caller, dispute: Dispute, refused: Action, reason: str) -> str:
    history, index = pending.game.history, anchor_index(pending.game, dispute)
    if recorded_as(history, index, refused) is not None:
        return "The play was in the record already."
    if other := made_instead(history, index, refused):
        instead = write_line(history.steps[other].action, history.state)
        raise ConflictError(f"“{instead}” has been recorded in its place. To put that right, correct the record.")
    _insert_after(pending, caller, index, refused, reason)
    return "The play was recorded."


def _insert_after(pending: PendingEvents, caller: Caller, index: int, action: Action, reason: str) -> None:
    if later := pending.game.history.ids[index + 1 : index + 2]:
        pending.correction(INSERT_BEFORE, later[0], action, reason)
    else:
        admit(pending, caller, action, let_stand=True)


def _correct(pending: PendingEvents, caller: Caller, dispute: Dispute, remedy: Spec, reason: str) -> str:
    written = remedy.get("action") or remedy.get("line")
    target = remedy.get("action_id")
    if not target and dispute.refused:  # the dispute's own target is then the action before it
        history, index = pending.game.history, anchor_index(pending.game, dispute)
        recorded = recorded_as(history, index, dispute.refused)
        if written and not recorded:
            recorded = made_instead(history, index, dispute.refused)
        if not recorded:
            return _record_instead(pending, caller, index, dispute.refused, written, reason)
        target = history.ids[recorded]
    elif not target:
        _check_correctable(pending, dispute, is_rewritten=bool(written))
    op = remedy.get("op") or (REPLACE if written else VOID)
    correct(pending, caller, op, target or dispute.target, written, reason)
    return "The record was corrected."


def _check_correctable(pending: PendingEvents, dispute: Dispute, is_rewritten: bool) -> None:
    if dispute.exchange and dispute.contested.type != "give":
        raise UnreadableError("An exchange has several entries. Correct the one that is wrong in the record itself.")
    if is_rewritten and not pending.game.timeline.entries[dispute.target]:
        raise ConflictError("That play has been undone since, so there is nothing to correct.")


def _record_instead(
    pending: PendingEvents, caller: Caller, index: int, refused: Action, written: Spec | str | None, reason: str
) -> str:
    """Records what was really played, where a refused play would have gone."""
    history = pending.game.history
    if not written:
        return "The play had never been recorded."
    action = read_written(written, history.state, refused.player)
    if action.type not in ("play", "pass"):
        raise UnreadableError("Only a play or a pass can take the place of a play that was refused.")
    line = write_line(action, history.state)
    if recorded_as(history, index, action):
        return f"“{line}” was in the record already."
    _insert_after(pending, caller, index, action, reason)
    return f"“{line}” was recorded."


def _take_back(pending: PendingEvents, dispute: Dispute, reason: str) -> str:
    game = pending.game
    if is_gone(game, dispute):
        return "The play had been taken back or put right already."
    _check_no_deal_since(pending, dispute, "that play cannot be taken back. Choose another remedy")
    first = _first_to_take_back(pending, dispute)
    ids = _taken_back_from(pending, first)
    for id in reversed(ids):
        pending.correction(VOID, id, None, reason)
    check_readable(game, first)
    return f"Play resumed from there: {counted(len(ids), 'action')} taken back."


def _check_no_deal_since(pending: PendingEvents, dispute: Dispute, so: str) -> None:
    if anchor_index(pending.game, dispute) < pending.game.history.starts[-1]:
        raise UnreadableError(f"Another round has been dealt since, so {so}.")


def _first_to_take_back(pending: PendingEvents, dispute: Dispute) -> int:
    history, index = pending.game.history, anchor_index(pending.game, dispute)
    if dispute.exchange:
        return history.starts[-1] + 1
    if dispute.refused:
        recorded = recorded_as(history, index, dispute.refused)
        return index + 1 if recorded is None else recorded
    return index


def _taken_back_from(pending: PendingEvents, first: int) -> list[int]:
    history = pending.game.history
    later = range(first, len(history.steps))
    return [history.ids[index] for index in later if history.steps[index].action.type not in _NOT_TAKEN_BACK]


def _penalise(pending: PendingEvents, caller: Caller, dispute: Dispute, remedy: Spec, reason: str) -> str:
    history, index = view(pending.game, caller.viewer), anchor_index(pending.game, dispute)
    state = history.state
    if remedy["type"] == "adjust" and not remedy.get("points"):
        raise UnreadableError("Say by how many points, such as -1.")
    action = read_spec({**remedy, "player": remedy.get("player") or _offender(pending, caller, dispute)}, state)
    later_deals = [start for start in history.starts if start > index and history.steps[start].action.type == "deal"]
    if action.type == "demote" and later_deals:
        pending.correction(INSERT_BEFORE, history.ids[later_deals[0]], Action("demote", action.player), reason)
    else:
        admit(pending, caller, action if action.type == "adjust" else Action("demote", action.player), let_stand=False)
    name = state.name(action.player)
    return f"{name} scores {action.number:+}." if action.type == "adjust" else f"{name} drops to last place."


def _offender(pending: PendingEvents, caller: Caller, dispute: Dispute) -> str:
    history, index = view(pending.game, caller.viewer), anchor_index(pending.game, dispute)
    if dispute.refused:
        return history.state.name(dispute.refused.player)
    if finding := verdict_on(history, index, dispute.exchange).finding:
        name = finding.player
    else:
        player = dispute.contested.player
        name = None if player == NOBODY or dispute.exchange else history.state.name(player)
    if name is None:
        raise UnreadableError("The record does not show who is at fault. Say which player the remedy is for.")
    return name
