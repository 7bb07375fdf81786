"""Puts the record right. Every correction is a new event, and nothing is deleted."""

from presidentlog.engine.actions import Action
from presidentlog.engine.seating import with_seating
from presidentlog.errors import ForbiddenError, NotFoundError, UnreadableError
from presidentlog.log.chain import Data
from presidentlog.log.game_log import SETUP_ID, GameLog
from presidentlog.log.pending import PendingEvents
from presidentlog.log.timeline import INSERT_BEFORE, REPLACE, VOID
from presidentlog.log.visibility import view
from presidentlog.notation.notes import checked_text
from presidentlog.notation.roster import Roster
from presidentlog.notation.sense import check_makes_sense
from presidentlog.rules.ruleset import Rules
from presidentlog.service import previews
from presidentlog.service.caller import Caller
from presidentlog.service.lateness import check_on_time
from presidentlog.service.recorders import Recorders
from presidentlog.service.repository import Decide, GameRepository, Receipt
from presidentlog.service.setup_changes import amend_setup
from presidentlog.service.undoing import check_undoable, place_to_undo
from presidentlog.service.wire import Spec, read_written


class Corrections:
    """`correction` and `amendment` say what is to be done; `store` does it, and `dry_run` previews it."""

    def __init__(self, repository: GameRepository) -> None:
        self._repository = repository

    def correction(self, caller: Caller, op: str, target: int, action: Spec | str | None, reason: str) -> Decide:
        return lambda pending: correct(pending, caller, op, target, action, reason)

    def amendment(self, caller: Caller, changes: Spec, reason: str) -> Decide:
        caller.must_host()

        def decide(pending: PendingEvents) -> None:
            rules = pending.game.history.state.table.rules
            amend_setup(pending, changes, checked_text(reason))
            _check_outcome(pending.game, rules, 1)

        return decide

    def store(self, caller: Caller, id: str, decide: Decide, expected: int | None = None) -> Receipt:
        def on_time(pending: PendingEvents) -> None:
            check_on_time(pending.game, caller, expected, None)
            decide(pending)

        return self._repository.write(caller, id, on_time)

    def dry_run(self, caller: Caller, id: str, decide: Decide) -> Data:
        return previews.dry_run(self._repository, caller, id, decide)

    def undo(self, caller: Caller, id: str, expected: int | None = None, override: bool = False) -> Receipt:
        """Voids the last action that stands. With `override`, even one for a seat that another phone has."""
        recorders = Recorders(self._repository.store, caller, id, override)

        def decide(pending: PendingEvents) -> None:
            game = pending.game
            index = place_to_undo(game, caller.viewer)
            check_undoable(game, index)
            target = game.history.ids[index]
            action, by = game.timeline.last_form(target)
            recorders.check_table()
            if not caller.viewer.entered(by):
                recorders.check(game.history.steps[index - 1].state, action)
            correct(pending, caller, VOID, target, None, "undo")

        return self.store(caller, id, decide, expected)


def correct(
    pending: PendingEvents, caller: Caller, op: str, target: int, written: Spec | str | None, reason: str
) -> None:
    """`written` is the new action, as a spec or a line of the notation."""
    game, timeline = pending.game, pending.game.timeline
    _check_target(game, caller, op, target, written is not None)
    if op == VOID and timeline.voided_by(target):
        return
    history, subject = view(game, caller.viewer), timeline.subject(target)
    index = history.index_of(timeline.anchor(timeline.order[max(0, timeline.place_of(subject) - 1)]))
    action = None
    if written is not None:
        then = history.steps[index].state
        everyone = then._replace(table=then.table._replace(names=history.state.table.names))
        due = timeline.last_form(subject).action.player if op == REPLACE else None
        action = read_written(written, everyone, due, game.player_ids_used)
        caller.must_act(then, action)
        check_makes_sense(then, action)
        action = with_seating(then, action) if action.type == "deal" else action
    rules = history.state.table.rules
    pending.correction(op, target, action, checked_text(reason))
    _check_outcome(game, rules, index + 1)


def _check_outcome(game: GameLog, rules_before: Rules, first: int) -> None:
    if game.history.state.table.rules.book.suited != rules_before.book.suited and game.has_cards:
        raise UnreadableError("Those rules have another deck, and cards have been recorded. Start a new game for them.")
    check_readable(game, first)


def check_readable(game: GameLog, first: int) -> None:
    """A later action that no longer fits the rules is flagged. One that means nothing stops the correction."""
    history, discussion = game.history, game.discussion
    for index in range(first, len(history.steps)):
        before, action = history.steps[index - 1].state, history.steps[index].action
        names = before.table.names
        if action.type in ("play", "pass") and action.player < len(names) and names[action.player]:
            continue
        try:
            about = (
                player for player in (action.player, action.to) if player >= 0 and action.type not in ("deal", "join")
            )
            if any(player >= len(before.table.names) or not before.table.names[player] for player in about):
                raise UnreadableError("It is about a player who would not be in the game yet.")
            if action.type != "result":
                check_makes_sense(before, Action("deal") if action.type == "deal" else action)
        except UnreadableError as error:
            raise UnreadableError(f"That would leave action {history.ids[index]} without a meaning. {error}") from None
    roster = Roster()
    named = {player: roster.add(name) for player, name in enumerate(history.state.table.names) if name}
    said = [action for each in discussion.annotations.values() for action in each.note.variation]
    said += [each.refused for each in discussion.disputes.values() if each.refused]
    if any(player not in named for action in said for player in action.mentions):
        raise UnreadableError("That would remove a player whom a variation or a dispute is about.")


def _check_target(game: GameLog, caller: Caller, op: str, target: int, has_action: bool) -> None:
    timeline = game.timeline
    if target not in timeline.entries and target not in timeline.corrections:
        raise NotFoundError(f"There is no action or correction {target} in this game.")
    if has_action == (op == VOID):
        raise UnreadableError("A void takes no action." if has_action else f"{op} needs the new action.")
    if op != VOID and target not in timeline.entries:
        raise UnreadableError(f"{target} is a correction, and can only be voided.")
    if target == SETUP_ID or (timeline.subject(target) == SETUP_ID and op != VOID):
        raise UnreadableError("The start of a game cannot be voided or replaced. Amend its setup instead.")
    if not caller.viewer.is_host and op != INSERT_BEFORE:
        action, by = timeline.last_form(timeline.subject(target))
        mine = caller.viewer.entered(by) or (action.type in ("play", "pass") and action.player == caller.viewer.player)
        overruled = (each for each in timeline.corrections.values() if target in (each.id, each.target))
        if not mine or any(not caller.viewer.entered(each.by) for each in overruled):
            raise ForbiddenError("A player corrects only their own entries. Ask the host, or contest it.")
