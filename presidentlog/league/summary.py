"""What the league keeps about one game."""

from collections.abc import Sequence
from typing import NamedTuple

from presidentlog.analysis.recap import leaders, title_of
from presidentlog.engine.state import State
from presidentlog.log.game_view import GameView
from presidentlog.notation.headers import day_of, header
from presidentlog.referee.history import GameHistory
from presidentlog.sheets.writing import GameResults


class Placing(NamedTuple):
    name: str
    place: int  # from 1; where only one player wins, everyone else is second
    title: str
    points: int


class Summary(NamedTuple):
    id: str
    title: str
    date: str | None  # None while it is undated
    season: str
    rulebook: str
    rules: str
    players: list[str]
    seated: list[str]
    rounds: int
    disputes: int
    over: bool
    archived: bool
    started_at: str
    leaders: Sequence[str] = ()  # those with the highest total, once anybody has scored
    has_own_day: bool = True  # written in the game, and not just the day that it was stored


def summarise(game: GameView) -> Summary:
    state = game.history.state
    return Summary(
        id=game.id,
        title=title_of(game.history),
        date=day_of(game.setup.headers, game.started_on),
        season=header(game.setup.headers, "Season"),
        rulebook=state.table.rules.book.name,
        rules=str(state.table.rules),
        players=[name for name in state.table.names if name],
        seated=[state.name(player) for player in state.table.present],
        rounds=state.round.number,
        disputes=count_disputes(game),
        over=state.is_over,
        archived=game.archived,
        started_at=game.started_at,
        leaders=leaders(state) if any(state.scores) else [],
        has_own_day=day_of(game.setup.headers, None) is not None,
    )


def count_disputes(game: GameView) -> int:
    """A game that came from the notation has its disputes as notes."""
    return len(game.disputes) + sum(bool(each.note.ruling) for each in game.annotations.values())


def finished_rounds(game: GameView, first: int = 1) -> dict[int, list[Placing]]:
    """By number, from round `first` on. An archived game has none."""
    return {} if game.archived else rounds_of(game.history, first)


def rounds_of(history: GameHistory, first: int = 1) -> dict[int, list[Placing]]:
    rounds, span_ends = {}, [*history.starts[2:], len(history.steps)]
    for end in reversed(span_ends):
        state = history.steps[end - 1].state
        if state.round.number < first:
            break
        if state.round.places.finish:
            rounds[state.round.number] = _placings(state)
    return dict(sorted(rounds.items()))


def results_of(game: GameView) -> GameResults:
    """For a sheet."""
    headers, rules = game.setup.headers, game.history.state.table.rules
    title, table, season = (header(headers, name) for name in ("Game", "Table", "Season"))
    return GameResults(day_of(headers, game.started_on), title, table, season, str(rules), rounds_of(game.history))


def _placings(state: State) -> list[Placing]:
    round = state.round
    finish = round.places.finish
    placed = [Placing(state.name(each), at + 1, round.title(at), round.points(at)) for at, each in enumerate(finish)]
    return placed + [Placing(state.name(player), 2, "", 0) for player in round.seats if player not in finish]
