"""A game to read, judge and step through, with no server or store."""

from __future__ import annotations

import os
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from presidentlog.engine.effects import PlayerEffect
from presidentlog.engine.players import NOBODY
from presidentlog.notation.lines import headline
from presidentlog.notation.record import Record
from presidentlog.plog.reader import read_record
from presidentlog.plog.writer import write_game
from presidentlog.referee.history import Finding, GameHistory, RoundResult, named_scores

if TYPE_CHECKING:
    from presidentlog.log.game_view import GameView


class Moment(NamedTuple):
    """The table just after one action."""

    line: int
    action: str  # as the notation writes it
    round: int
    turn: str | None
    pile: tuple[tuple[str, ...], ...]  # oldest play first
    counts: dict[str, int]
    effects: tuple[tuple[str, str | None], ...]  # such as ("skipped", "Cy")


class Game:
    """Made by `parse_game`, `read_game` or `open_store`. `str()` gives it back in the notation."""

    def __init__(self, record: Record, history: GameHistory, id: str | None = None) -> None:
        self._record, self._history = record, history
        self.id = id  # of a game from a store or an event log

    def __str__(self) -> str:
        return write_game(self._history, self._record.notes)

    @property
    def players(self) -> list[str]:
        return list(self.scores)

    @property
    def rules(self) -> str:
        return str(self._history.setup.rules)

    @property
    def headers(self) -> dict[str, str]:
        return dict(self._history.setup.headers)

    @property
    def findings(self) -> list[Finding]:
        """In line order. A legal game has none."""
        return self._history.findings()

    @property
    def rounds(self) -> list[RoundResult]:
        return self._history.results()

    @property
    def scores(self) -> dict[str, int]:
        return named_scores(self._history.state)

    def moments(self) -> Iterator[Moment]:
        for line, (action, state, effects, _) in zip(self._history.ids[1:], self._history.steps[1:], strict=True):
            name = state.name
            yield Moment(
                line,
                headline(action, state),
                state.round.number,
                None if state.turn == NOBODY else name(state.turn),
                tuple(play.cards for play in state.tricks[0].plays) if state.tricks else (),
                {name(player): state.counts[player] for player in state.round.seats},
                tuple((each.kind, name(each.player) if isinstance(each, PlayerEffect) else None) for each in effects),
            )


def game_of(log: GameView) -> Game:
    """The corrected game, just as its export would be read."""
    from presidentlog.log.transcript import write_plog

    return Game(*read_record(write_plog(log)), log.id)


def parse_game(text: str | bytes) -> Game:
    """A game from text in the notation. Raises `UnreadableError`, with the line, if it has no clear meaning."""
    return Game(*read_record(text))


def read_game(path: str | os.PathLike[str]) -> Game:
    """A game from a `.plog` file or a JSONL export."""
    from presidentlog.checking.jsonl import is_jsonl, read_jsonl
    from presidentlog.log.files import view_file  # these are slow to import, and most commands do without them

    with open(path, "rb") as file:
        data = file.read()
    return game_of(view_file(read_jsonl(data))) if is_jsonl(data) else parse_game(data)
