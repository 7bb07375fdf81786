"""The front door for actions. It refuses an irregular one unless the table lets it stand."""

from presidentlog.engine.actions import Action
from presidentlog.engine.reducer import apply
from presidentlog.engine.seating import with_seating, without_usual_seating
from presidentlog.errors import ForbiddenError, PresidentlogError, quoted
from presidentlog.log.chain import Data
from presidentlog.log.codec import masked
from presidentlog.log.pending import PendingEvents
from presidentlog.log.roles import author
from presidentlog.log.timeline import REPLACE
from presidentlog.log.visibility import PUBLIC, view
from presidentlog.notation.lines import with_part
from presidentlog.notation.notes import split_line
from presidentlog.notation.reader import read_more, read_note
from presidentlog.notation.record import Note
from presidentlog.notation.sense import check_makes_sense
from presidentlog.service.caller import Caller
from presidentlog.service.lateness import check_on_time, former_names
from presidentlog.service.quotas import check_room_in_round
from presidentlog.service.recorders import Recorders
from presidentlog.service.reports import show_finding
from presidentlog.service.repository import Decide, GameRepository, Receipt
from presidentlog.service.wire import Spec, read_spec, read_written
from presidentlog.words import name_key


class IrregularError(PresidentlogError):
    """An action broke a rule, and was not stored."""

    def __init__(self, finding: Data) -> None:
        super().__init__(finding["message"], code=finding["code"])
        self.finding = finding


class Recording:
    def __init__(self, repository: GameRepository) -> None:
        self._repository = repository

    def act(
        self, caller: Caller, id: str, spec: Spec, let_stand: bool = False, expected: int | None = None,
        override: bool = False,
    ) -> Receipt:  # fmt: skip
        """With `override`, it is recorded even for a seat that another phone has."""
        recorders = Recorders(self._repository.store, caller, id, override)

        def decide(pending: PendingEvents) -> None:
            game = pending.game
            state = view(game, caller.viewer).state
            action = read_spec(spec, state, game.player_ids_used, former_names(game, expected))
            if not caller.may_act(state, action) and action.type == "deal":
                check_on_time(game, caller, expected, action)  # it may have been their deal until a moment ago
            caller.must_act(state, action)
            check_on_time(game, caller, expected, action)
            recorders.check(state, action)
            admit(pending, caller, action, let_stand)

        return self._record(caller, id, recorders, decide, folds=False)

    def type_line(
        self, caller: Caller, id: str, line: str, let_stand: bool = False, expected: int | None = None
    ) -> Receipt:
        """One line of the notation. Without a name, it is the action of whoever is due."""

        def decide(pending: PendingEvents) -> None:
            state = view(pending.game, caller.viewer).state
            text, insides = split_line(line)
            notes = [read_note(inside, state) for inside in insides]
            check_on_time(pending.game, caller, expected, None)
            target = pending.game.history.ids[-1]
            if text.strip():
                action = read_written(text, state, taken=pending.game.player_ids_used)
                caller.must_act(state, action)
                if action.type == "deal" and action.mentions and state.in_play and not state.round.led:
                    target = _add_to_deal(pending, action)
                else:
                    target = admit(pending, caller, action, let_stand)
            for note in notes:
                _annotate(pending, caller, target, note)

        return self._repository.write(caller, id, decide)

    def paste(
        self, caller: Caller, id: str, text: str, let_stand: bool = False, expected: int | None = None,
        override: bool = False,
    ) -> Receipt:  # fmt: skip
        """Lines of the notation, stored all together or not at all."""
        recorders = Recorders(self._repository.store, caller, id, override)

        def decide(pending: PendingEvents) -> None:
            check_on_time(pending.game, caller, expected, None)
            history = view(pending.game, caller.viewer)
            record = read_more(text, history.branch(len(history.steps)), pending.game.player_ids_used)
            for note in record.notes.get(-1, ()):
                _annotate(pending, caller, history.ids[-1], note)
            for index, action in enumerate(record.actions):
                try:
                    state = view(pending.game, caller.viewer).state
                    caller.must_act(state, action)
                    recorders.check(state, action)
                    target = admit(pending, caller, action, let_stand)
                    for note in record.notes.get(index, ()):
                        _annotate(pending, caller, target, note)
                except PresidentlogError as error:
                    error.line = record.lines[index]
                    raise

        return self._record(caller, id, recorders, decide, folds=True)

    def _record(self, caller: Caller, id: str, recorders: Recorders, decide: Decide, folds: bool) -> Receipt:
        receipt = self._repository.write(caller, id, decide, folds=folds)
        if recorders.take_table_if_free():
            self._repository.announce(id)
        return receipt


def admit(pending: PendingEvents, caller: Caller, action: Action, let_stand: bool) -> int:
    """Judges an action by what the caller can see, so that a refusal tells them nothing about a hidden hand."""
    history = view(pending.game, caller.viewer)
    check_makes_sense(history.state, action)
    check_room_in_round(pending.game, action.type)
    if action.type == "deal":
        action = with_seating(history.state, action)
    step, finding = (None, None) if let_stand else history.trial(action)
    if finding:
        raise IrregularError(show_finding(history, finding, -1))
    public, open_action = view(pending.game, PUBLIC), masked(action)
    if step is None or public is not history or open_action is not action:
        step = apply(public.state, open_action)
    return pending.action(action, step, let_stand)


def _annotate(pending: PendingEvents, caller: Caller, target: int, note: Note) -> None:
    """The host may pass on anybody's note. A player speaks only for themselves."""
    if not caller.viewer.is_host:
        state = pending.game.history.state
        name = state.name(caller.viewer.player)
        if note.ruling:
            raise ForbiddenError("Only the host gives a ruling. Take the [ruling …] tag out of the note.")
        if note.author and name_key(note.author) != name_key(name):
            raise ForbiddenError(f"{name} cannot sign a note as {quoted(note.author)}. Take the [by …] tag out.")
        note = note._replace(author=author(pending.by, state))
    pending.annotation(target, note)


def _add_to_deal(pending: PendingEvents, part: Action) -> int:
    """A `Seats`, `Places` or `deals` line that is typed after its `Round` line."""
    history = pending.game.history
    index = history.last_deal()
    before, (old, by) = history.steps[index - 1].state, pending.game.timeline.last_form(history.ids[index])
    deal = with_part(without_usual_seating(before, old), part)
    check_makes_sense(before, deal)
    target = history.ids[index]
    pending.correction(REPLACE, target, with_seating(before, deal), "", entered_by=by if deal.hands else None)
    return target
