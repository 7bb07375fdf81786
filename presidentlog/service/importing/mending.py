"""Brings a stored game up to a file's results: its mended rounds by corrections, and its further ones as they come."""

from collections.abc import Sequence
from typing import NamedTuple

from presidentlog.bringing.results import ResultRound, ResultsGame, add_rounds, finished_round, result_of
from presidentlog.engine.actions import Adjust, Deal, End, Join, Leave, Result
from presidentlog.inputs import SetupChanges
from presidentlog.league.outcomes import outcomes_of
from presidentlog.log.events import Annotated, Corrected, Why
from presidentlog.log.game_log import GameLog
from presidentlog.log.pending import PendingEvents
from presidentlog.notation.record import Note, Record
from presidentlog.notation.roster import Roster
from presidentlog.service.caller import Caller
from presidentlog.service.corrections.setup_changes import amend_setup
from presidentlog.service.importing.changes import add_actions

MENDED_IN_FILE = Why(cause="import")


class StoredRound(NamedTuple):
    result: ResultRound  # with all the points that each player had from it
    deal: int  # the indexes of its first step, and of the one that finished it
    end: int


def stored_rounds(game: GameLog) -> list[StoredRound]:
    """Those that are finished, since a file of results has no others."""
    history, outcomes, rounds = game.history, outcomes_of(game.history), []
    for number, span in history.rounds().items():
        state = history.steps[span[-1]].state
        if state.round.complete:
            result, (placings, penalties) = finished_round(state, 0), outcomes[number]
            points = {each.name: each.points + penalties.get(each.name, 0) for each in placings}
            end = next(index for index in span if history.steps[index].state.round.complete)
            rounds.append(
                StoredRound(result._replace(points=tuple(points[name] for name in result.names)), span[0], end)
            )
    return rounds


class Mending(NamedTuple):
    """`offered` has the stored game's names for its players."""

    stored: GameLog
    rounds: Sequence[StoredRound]
    offered: ResultsGame
    mended: Sequence[int]  # among the rounds, those that the file has otherwise
    dropped: range  # and those that it had, and has no more

    @property
    def is_possible(self) -> bool:
        """A round whose cards were recorded is never struck out for a row of a sheet."""
        later = (step.action for step in self.stored.history.steps[self._first_step :])
        is_plain = all(isinstance(each, Result | Join | Leave | Adjust | End) or _is_bare_deal(each) for each in later)
        return self._is_in_place or is_plain

    def apply(self, pending: PendingEvents, caller: Caller) -> None:
        history = self.stored.history
        if not self._is_in_place:
            self._record_again(pending, caller)
            return
        for at in self.mended:
            end = self.rounds[at].end
            result = result_of(self.offered.rounds[at], history.steps[end].state, Roster(self.stored.names))
            pending.add(Corrected("replace", history.ids[end], result, MENDED_IN_FILE))

    @property
    def _is_in_place(self) -> bool:
        """Whether a new result for each mended round is all that it takes."""

        def is_only_its_order(at: int) -> bool:
            ours, theirs = self.offered.rounds[at], self.rounds[at]
            has_result = isinstance(self.stored.history.steps[theirs.end].action, Result)
            return has_result and not ours.points and set(ours.names) == set(theirs.result.names)

        return not self.dropped and all(map(is_only_its_order, self.mended))

    @property
    def _first_step(self) -> int:
        """Of the first round that changes, with the comings and goings before its deal."""
        first = self.rounds[min([*self.mended, *self.dropped])].deal
        while isinstance(self.stored.history.steps[first - 1].action, Join | Leave):
            first -= 1
        return first

    def _record_again(self, pending: PendingEvents, caller: Caller) -> None:
        """Each round's seats hang on those before it. The others stay as the store has them, with their penalties."""
        history, first = self.stored.history, min([*self.mended, *self.dropped])
        kept = (at for at in range(first, len(self.rounds)) if at not in self.dropped)
        rounds = [
            self.offered.rounds[at]._replace(note="") if at in self.mended else self.rounds[at].result for at in kept
        ]
        for id in reversed(history.ids[self._first_step :]):
            pending.add(Corrected("void", id, None, MENDED_IN_FILE))
        if self._first_step == 1 and rounds:
            amend_setup(pending, SetupChanges(seats=rounds[0].names), MENDED_IN_FILE)
        add_results(pending, caller, self.offered._replace(rounds=rounds))
        if history.state.is_over:
            add_actions(pending, caller, Record([End()], [0], {}, []))


def add_results(pending: PendingEvents, caller: Caller, game: ResultsGame) -> None:
    record, history = Record([], [], {}, []), pending.game.history
    add_rounds(record, history.branch(len(history.steps)), game, pending.game.usage.player_ids)
    add_actions(pending, caller, record)


def add_notes(pending: PendingEvents, game: ResultsGame) -> None:
    """Those of the file's notes that the game has never had."""
    if not any(round.note for round in game.rounds):
        return
    stored = pending.game
    said = {each.note.text for each in stored.discussion.annotations.values()}
    for ours, theirs in zip(game.rounds, stored_rounds(stored), strict=False):
        if ours.note and ours.note not in said:
            pending.add(Annotated(stored.history.ids[theirs.end], Note(ours.note)))


def _is_bare_deal(action: object) -> bool:
    return isinstance(action, Deal) and not action.hands
