"""What the history keeps about one game."""

import re
from typing import NamedTuple

from presidentlog.analysis.recap import title_of
from presidentlog.log.game import Game
from presidentlog.log.parties import is_player
from presidentlog.log.talk import Annotation
from presidentlog.notation.headers import header
from presidentlog.referee.course import result_of
from presidentlog.words import fold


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


def summarise(game: Game) -> Summary:
    course, headers = game.course, game.setup.headers
    state, date = course.state, header(headers, "Date")
    return Summary(
        game.id,
        title_of(course),
        date if re.fullmatch("[0-9]{4}-[0-9]{2}-[0-9]{2}", date) else game.started_at[:10],
        header(headers, "Season"),
        state.table.rules.book.name,
        str(state.table.rules),
        [name for name in state.table.names if name],
        [state.name(player) for player in state.table.present],
        state.round.number,
        len(game.talk.disputes) + sum(map(_is_account_of_dispute, game.talk.annotations.values())),
        state.is_over,
        game.archived,
        game.started_at,
    )


def _is_account_of_dispute(annotation: Annotation) -> bool:
    return bool(annotation.note.ruling) and not is_player(annotation.by)


def finished_rounds(game: Game, first: int = 1) -> dict[int, list[Seat]]:
    """By number, from round `first` on. An archived game has none."""
    course, rounds = game.course, {}
    stops = [*course.starts[2:], len(course.steps)]
    for stop in () if game.archived else reversed(stops):
        state = course.steps[stop - 1].state
        if state.round.number < first:
            break
        if state.round.finish:
            result = result_of(state)
            placed = zip(result.finish, result.titles, result.points, strict=True)
            seats = [Seat(name, place, title, points) for place, (name, title, points) in enumerate(placed, 1)]
            others = (player for player in state.round.seats if player not in state.round.finish)
            rounds[result.number] = seats + [Seat(state.name(player), 2, "", 0) for player in others]
    return dict(sorted(rounds.items()))


def searchable(game: Game) -> str:
    """The words of a game's headers, notes and disputes, folded for searching."""
    texts = [value for _, value in game.setup.headers] + [each.note.text for each in game.talk.annotations.values()]
    for dispute in game.talk.disputes.values():
        remarks = (dispute.remark, *dispute.comments, *([dispute.ruling.remark] if dispute.ruling else ()))
        texts += [remark.text for remark in remarks]
    return " ".join(filter(None, map(fold, texts)))
