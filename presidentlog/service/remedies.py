"""What a ruling does to the game."""

from presidentlog.engine.actions import NOBODY, Action
from presidentlog.errors import UnreadableError
from presidentlog.log.draft import Draft
from presidentlog.log.sight import view
from presidentlog.log.talk import Dispute
from presidentlog.log.timeline import INSERT_BEFORE, REPLACE, VOID
from presidentlog.referee.verdict import verdict_on
from presidentlog.service.caller import Caller
from presidentlog.service.corrections import correct
from presidentlog.service.recording import admit
from presidentlog.service.wire import Spec, read_spec
from presidentlog.words import counted, listed

REMEDIES = ("take_back", "correct", "adjust", "demote")
_NOT_TAKEN_BACK = ("deal", "hold", "join", "leave", "set_rules", "adjust")


def carry_out(
    draft: Draft, caller: Caller, dispute: Dispute, decision: str, remedy: Spec | None, adopt: Spec | None
) -> str:
    """Drafts the remedy and any new house rule, and says in words what was done."""
    done, reason = [], f"ruling on dispute {dispute.id}"
    kind = remedy["type"] if remedy else None
    if remedy and decision == "dismiss" and kind in ("adjust", "demote") and not remedy.get("player"):
        raise UnreadableError("A dismissed dispute has no offender. Say which player the remedy is for.")
    if dispute.refused and decision == "let_stand" and not kind:
        if later := draft.game.course.ids[_index(draft, dispute) + 1 :]:
            draft.correction(INSERT_BEFORE, later[0], dispute.refused, reason)
        else:
            admit(draft, caller, dispute.refused, let_stand=True)
        done.append("The play was recorded.")
    elif kind == "take_back":
        done.append(_take_back(draft, caller, dispute, reason))
    elif remedy and kind == "correct":
        written = remedy.get("action") or remedy.get("line")
        op = remedy.get("op") or (REPLACE if written else VOID)
        correct(draft, caller, op, remedy.get("action_id") or dispute.target, written, reason)
        done.append("The record was corrected.")
    elif remedy:
        done.append(_penalise(draft, caller, dispute, remedy, reason))
    if adopt:
        action = read_spec({"type": "set_rules", "options": adopt}, draft.game.course.state)
        admit(draft, caller, action, let_stand=False)
        done.append(f"From the next round on: {listed(f'{name}={value}' for name, value in adopt.items())}.")
    return " ".join(done)


def _index(draft: Draft, dispute: Dispute) -> int:
    return draft.game.course.index_of(draft.game.timeline.anchors()[dispute.target])


def _take_back(draft: Draft, caller: Caller, dispute: Dispute, reason: str) -> str:
    course, index = draft.game.course, _index(draft, dispute)
    if index < course.starts[-1]:
        raise UnreadableError(
            "Another round has been dealt since, so that play cannot be taken back. Choose another remedy."
        )
    first = (
        course.starts[-1] if dispute.exchange else index + bool(dispute.refused or course.ids[index] != dispute.target)
    )
    ids = [
        course.ids[at] for at in range(first, len(course.steps)) if course.steps[at].action.type not in _NOT_TAKEN_BACK
    ]
    for id in reversed(ids):
        correct(draft, caller, VOID, id, None, reason)
    return f"Play resumed from there: {counted(len(ids), 'action')} taken back."


def _penalise(draft: Draft, caller: Caller, dispute: Dispute, remedy: Spec, reason: str) -> str:
    course, index = view(draft.game, caller.viewer), _index(draft, dispute)
    state = course.state
    if remedy["type"] == "adjust" and not remedy.get("points"):
        raise UnreadableError("Say by how many points, such as -1.")
    action = read_spec({**remedy, "player": remedy.get("player") or _offender(draft, caller, dispute)}, state)
    later_deals = [start for start in course.starts if start > index and course.steps[start].action.type == "deal"]
    if action.type == "demote" and later_deals:
        draft.correction(INSERT_BEFORE, course.ids[later_deals[0]], Action("demote", action.player), reason)
    else:
        admit(draft, caller, action if action.type == "adjust" else Action("demote", action.player), let_stand=False)
    name = state.name(action.player)
    return f"{name} scores {action.number:+}." if action.type == "adjust" else f"{name} drops to last place."


def _offender(draft: Draft, caller: Caller, dispute: Dispute) -> str:
    course, index = view(draft.game, caller.viewer), _index(draft, dispute)
    if dispute.refused:
        return course.state.name(dispute.refused.player)
    if finding := verdict_on(course, index, dispute.exchange).finding:
        name = finding.player
    else:
        player = dispute.contested.player
        name = None if player == NOBODY or dispute.exchange else course.state.name(player)
    if name is None:
        raise UnreadableError("The record does not show who is at fault. Say which player the remedy is for.")
    return name
