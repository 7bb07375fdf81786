"""What the history keeps about one game."""

import re
from typing import NamedTuple

from presidentlog.analysis.recap import title_of
from presidentlog.log.discussion import Annotation
from presidentlog.log.game_log import GameLog
from presidentlog.log.roles import is_player
from presidentlog.notation.headers import header
from presidentlog.referee.history import result_of
from presidentlog.words import name_key


class Seat(NamedTuple):
    name: str
    place: int  # from 1; where only one player wins, everyone else is second
    title: str
    points: int


class Summary(NamedTuple):
    id: str
    title: str
    date: str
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


def summarise(game: GameLog) -> Summary:
    history, headers = game.history, game.setup.headers
    state, date = history.state, header(headers, "Date")
    return Summary(
        game.id,
        title_of(history),
        date if re.fullmatch("[0-9]{4}-[0-9]{2}-[0-9]{2}", date) else game.started_at[:10],
        header(headers, "Season"),
        state.table.rules.book.name,
        str(state.table.rules),
        [name for name in state.table.names if name],
        [state.name(player) for player in state.table.present],
        state.round.number,
        len(game.discussion.disputes) + sum(map(_is_account_of_dispute, game.discussion.annotations.values())),
        state.is_over,
        game.archived,
        game.started_at,
    )


def _is_account_of_dispute(annotation: Annotation) -> bool:
    return bool(annotation.note.ruling) and not is_player(annotation.by)


def finished_rounds(game: GameLog, first: int = 1) -> dict[int, list[Seat]]:
    """By number, from round `first` on. An archived game has none."""
    history, rounds = game.history, {}
    stops = [*history.starts[2:], len(history.steps)]
    for stop in () if game.archived else reversed(stops):
        state = history.steps[stop - 1].state
        if state.round.number < first:
            break
        if state.round.finish:
            result = result_of(state)
            placed = zip(result.finish, result.titles, result.points, strict=True)
            seats = [Seat(name, place, title, points) for place, (name, title, points) in enumerate(placed, 1)]
            others = (player for player in state.round.seats if player not in state.round.finish)
            rounds[result.number] = seats + [Seat(state.name(player), 2, "", 0) for player in others]
    return dict(sorted(rounds.items()))


def searchable(game: GameLog) -> str:
    """The words of a game's headers, notes and disputes, folded for searching."""
    texts = [value for _, value in game.setup.headers] + [
        each.note.text for each in game.discussion.annotations.values()
    ]
    for dispute in game.discussion.disputes.values():
        remarks = (dispute.remark, *dispute.comments, *([dispute.ruling.remark] if dispute.ruling else ()))
        texts += [remark.text for remark in remarks]
    return " ".join(filter(None, map(name_key, texts)))
