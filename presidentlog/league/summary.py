"""What the league keeps about one game."""

from collections.abc import Sequence
from typing import NamedTuple

from presidentlog.analysis.recap import leaders, title_of
from presidentlog.league.outcomes import Outcome, outcomes_of
from presidentlog.log.game_view import GameView
from presidentlog.notation.headers import day_of, header
from presidentlog.sheets.writing import GameResults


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
        title=title_of(game.history.setup),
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


def counted_rounds(game: GameView, first: int = 0) -> dict[int, Outcome]:
    """By number, from round `first` on. An archived game has none."""
    return {} if game.archived else outcomes_of(game.history, first)


def results_of(game: GameView) -> GameResults:
    """For a sheet."""
    headers, rules = game.setup.headers, game.history.state.table.rules
    title, table, season = (header(headers, name) for name in ("Game", "Table", "Season"))
    rounds = {
        number: [(each.name, each.known_place, each.title, each.points) for each in outcome.placings]
        for number, outcome in outcomes_of(game.history).items()
    }
    return GameResults(day_of(headers, game.started_on), title, table, season, str(rules), rounds)
