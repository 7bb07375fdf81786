"""The front door for actions. It refuses an irregular one unless the table lets it stand."""

from bisect import bisect_right

from presidentlog.engine.actions import Action
from presidentlog.engine.reducer import apply
from presidentlog.engine.seating import pinned, unpinned
from presidentlog.errors import ConflictError, PresidentlogError
from presidentlog.log.chain import Data
from presidentlog.log.codec import masked
from presidentlog.log.draft import Draft
from presidentlog.log.game import Game
from presidentlog.log.sight import PUBLIC, view
from presidentlog.log.timeline import REPLACE
from presidentlog.notation.fitting import check_fits
from presidentlog.notation.lines import with_part
from presidentlog.notation.notes import split_line
from presidentlog.notation.reader import read_more, read_note
from presidentlog.service.caller import Caller
from presidentlog.service.desk import Desk, Receipt
from presidentlog.service.reports import show_finding
from presidentlog.service.wire import Spec, read_spec, read_written


class IrregularError(PresidentlogError):
    """An action broke a rule, and was not stored."""

    def __init__(self, finding: Data) -> None:
        super().__init__(finding["message"], code=finding["code"])
        self.finding = finding


class AlreadyRecordedError(ConflictError):
    """`version` is where a client that was about to record the same action should go on from."""

    def __init__(self, version: int) -> None:
        super().__init__("Somebody else has just recorded that.", code="already_recorded")
        self.version = version


class Recording:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    def act(self, caller: Caller, id: str, spec: Spec, let_stand: bool = False, expected: int | None = None) -> Receipt:
        def decide(draft: Draft) -> None:
            state = view(draft.game, caller.viewer).state
            action = read_spec(spec, state, draft.game.ids_taken)
            if not caller.may_act(state, action) and action.type == "deal":
                check_on_time(draft.game, caller, expected, action)  # it may have been their deal until a moment ago
            caller.must_act(state, action)
            check_on_time(draft.game, caller, expected, action)
            admit(draft, caller, action, let_stand)

        return self._desk.write(caller, id, decide)

    def type_line(
        self, caller: Caller, id: str, line: str, let_stand: bool = False, expected: int | None = None
    ) -> Receipt:
        """One line of the notation. Without a name, it is the action of whoever is due."""

        def decide(draft: Draft) -> None:
            state = view(draft.game, caller.viewer).state
            text, insides = split_line(line)
            notes = [read_note(inside, state) for inside in insides]
            check_on_time(draft.game, caller, expected, None)
            target = draft.game.course.ids[-1]
            if text.strip():
                action = read_written(text, state, taken=draft.game.ids_taken)
                caller.must_act(state, action)
                if action.type == "deal" and action.mentions and state.in_play and not state.round.led:
                    target = _add_to_deal(draft, action)
                else:
                    target = admit(draft, caller, action, let_stand)
            for note in notes:
                draft.annotation(target, note)

        return self._desk.write(caller, id, decide)

    def paste(
        self, caller: Caller, id: str, text: str, let_stand: bool = False, expected: int | None = None
    ) -> Receipt:
        """Lines of the notation, stored all together or not at all."""

        def decide(draft: Draft) -> None:
            check_on_time(draft.game, caller, expected, None)
            course = view(draft.game, caller.viewer)
            record = read_more(text, course.branch(len(course.steps)), draft.game.ids_taken)
            for note in record.notes.get(-1, ()):
                draft.annotation(course.ids[-1], note)
            for index, action in enumerate(record.actions):
                try:
                    caller.must_act(view(draft.game, caller.viewer).state, action)
                    target = admit(draft, caller, action, let_stand)
                except PresidentlogError as error:
                    error.line = record.lines[index]
                    raise
                for note in record.notes.get(index, ()):
                    draft.annotation(target, note)

        return self._desk.write(caller, id, decide)


def admit(draft: Draft, caller: Caller, action: Action, let_stand: bool) -> int:
    """Judges an action by what the caller can see, so that a refusal tells them nothing about a hidden hand."""
    course = view(draft.game, caller.viewer)
    check_fits(course.state, action)
    if action.type == "deal":
        action = pinned(course.state, action)
    step, finding = course.trial(action)
    if finding and not let_stand:
        raise IrregularError(show_finding(course, finding, -1))
    public, open_action = view(draft.game, PUBLIC), masked(action)
    if public is not course or open_action is not action:
        step = apply(public.state, open_action)
    return draft.action(action, step, let_stand)


def _add_to_deal(draft: Draft, part: Action) -> int:
    """A `Seats`, `Places` or `deals` line that is typed after its `Round` line."""
    course = draft.game.course
    index = course.last_deal()
    before, (old, by) = course.steps[index - 1].state, draft.game.timeline.last_form(course.ids[index])
    deal = with_part(unpinned(before, old), part)
    check_fits(before, deal)
    target = course.ids[index]
    draft.correction(REPLACE, target, pinned(before, deal), "", entered_by=by if deal.hands else None)
    return target


def check_on_time(game: Game, caller: Caller, expected: int | None, action: Action | None) -> None:
    """Only actions and corrections make a request late. Notes and disputes do not."""
    if expected is None or expected == game.version:
        return
    if expected > game.version:
        raise ConflictError(f"The game is at version {game.version}, not yet at {expected}.", code="version_conflict")
    since = bisect_right(game.moves, expected)
    if since == len(game.moves):
        return
    id, course = game.moves[since], view(game, caller.viewer)
    if action and id not in game.timeline.corrections and game.timeline.entries[id]:
        index = course.index_of(id)
        if _is_same(action, course.steps[index].action):
            raise AlreadyRecordedError(game.moves[since + 1] - 1 if since + 1 < len(game.moves) else game.version)
    raise ConflictError(f"The game has moved on to version {game.version}.", code="version_conflict")


def _is_same(offered: Action, stored: Action) -> bool:
    if offered.type == stored.type == "deal":  # the stored one has its seats filled in
        return all(mine in (theirs, unset) for mine, theirs, unset in zip(offered, stored, Action("deal"), strict=True))
    return offered._replace(cards=tuple(sorted(offered.cards))) == stored._replace(cards=tuple(sorted(stored.cards)))
