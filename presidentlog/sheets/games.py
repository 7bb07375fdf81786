"""A sheet's rounds, gathered into games."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from presidentlog import limits
from presidentlog.engine.actions import Action, Deal, Join, Leave, Result, Start
from presidentlog.engine.players import NOBODY
from presidentlog.engine.state import State
from presidentlog.errors import UnreadableError
from presidentlog.files import ZIP_START, decode
from presidentlog.notation.assumptions import Assumptions
from presidentlog.notation.dates import DateOrder, read_date
from presidentlog.notation.headers import setup_action
from presidentlog.notation.record import Note, Record
from presidentlog.notation.roster import Roster
from presidentlog.notation.sense import check_makes_sense
from presidentlog.referee.history import GameHistory
from presidentlog.rules.choosing import parse_rules
from presidentlog.sheets.cells import CellError, Row, Tab
from presidentlog.sheets.rounds import RoundReader, SheetRound
from presidentlog.sheets.text import delimiter_of, read_rows
from presidentlog.words import name_key

UNDATED = "undated"  # in place of a date that nobody knows
_EVENTS_IN_A_ROUND = 3  # its deal, its result and its end
_rules = lru_cache(maxsize=64)(parse_rules)


class SheetGame(NamedTuple):
    date: str | None  # None if the sheet has no dates
    rounds: list[SheetRound]

    def renamed(self, name_for: Callable[[str], str]) -> "SheetGame":
        return self._replace(rounds=[each._replace(names=tuple(map(name_for, each.names))) for each in self.rounds])


class Sheet(NamedTuple):
    games: list[SheetGame]  # the earliest first
    warnings: list[str]


def is_sheet(data: bytes | str) -> bool:
    if isinstance(data, bytes) and data.startswith(ZIP_START):
        return True
    return delimiter_of(decode(data).text) is not None


def read_sheet(data: bytes | str, dates: DateOrder | None = None) -> Sheet:
    reader = RoundReader()
    for tab in _tabs(data, reader.warnings):
        reader.read(tab)
    if not reader.has_headings:
        raise UnreadableError(
            "The sheet has no headings that say who finished where. Expected 'Date, 1st, 2nd, 3rd' above names, "
            "'Date, Ann, Bob, Cy' above places, or 'Date, Round, Player, Place'.",
            line=1,
        )
    if not reader.rounds:
        raise UnreadableError("The sheet has headings, and no results below them.")
    days, spellings = _days(reader.date_cells, dates), _spellings(reader.rounds)
    games: dict[tuple[str | None, str, str], SheetGame] = {}
    for round in reader.rounds:
        day = None if round.evening.date is None else days[round.evening.date]
        key = (day, name_key(round.evening.game), name_key(round.evening.table))
        names = tuple(map(spellings.__getitem__, round.names))
        games.setdefault(key, SheetGame(day, [])).rounds.append(
            round if names == round.names else round._replace(names=names)
        )
    for game in games.values():
        _put_in_order(game.rounds)
    return Sheet(sorted(games.values(), key=lambda game: game.date or ""), list(reader.warnings))


def as_record(game: SheetGame, assumed: Assumptions) -> tuple[Record, GameHistory]:
    """As if it had been read from the notation, with rows for lines."""
    setup = _setup(game, assumed)
    record, history = Record([setup], [game.rounds[0].row], {}, []), GameHistory(setup, game.rounds[0].row)
    add_rounds(record, history, game.rounds)
    return record, history


def add_rounds(record: Record, history: GameHistory, rounds: Iterable[SheetRound], ids_used: int = 0) -> None:
    """Both grow by the rounds' actions."""
    roster = Roster(history.state.table.names, ids_used)
    for round in rounds:
        try:
            for action in _actions(round, history.state, roster):
                check_makes_sense(history.state, action)
                history.add(round.row, action)
                record.actions.append(action)
                record.lines.append(round.row)
        except UnreadableError as error:
            raise round.error(error.message) from error
        if round.note:
            record.notes[len(record.actions) - 1] = [Note(round.note)]


def _actions(round: SheetRound, state: State, roster: Roster) -> Iterator[Action]:
    """A round that is in play among the same players gets just its result."""
    players = dict(map(roster.arriving, round.names))
    if len(players) < len(round.names):
        raise UnreadableError("Two names in this round are matched to one player.")
    has_one_winner = state.table.rules.book.one_winner
    if round.are_losers_level and not has_one_winner:
        raise UnreadableError(f"A place is given twice, to {round.names[1]} and to {round.names[2]}.")
    if not (state.in_play and set(players) == set(state.round.seats)):
        yield from (Leave(player) for player in state.table.present if player not in players)
        yield from (Join(player, name) for player, name in players.items() if player not in state.table.present)
        yield Deal()
    order = tuple(NOBODY if at in round.unremembered else player for at, player in enumerate(players))
    yield Result(order[:1] if has_one_winner else order)


def _setup(game: SheetGame, assumed: Assumptions) -> Start:
    first = game.rounds[0]
    evening = first.evening
    season = next((each.evening.season for each in game.rounds if each.evening.season), "")
    headers = {"Game": evening.game, "Date": game.date, "Season": season, "Table": evening.table}
    try:
        rules = _rules(evening.rules) if evening.rules else assumed.rules_or_default()
        return setup_action(first.names, rules, {name: value for name, value in headers.items() if value})
    except UnreadableError as error:
        raise first.error(error.message) from error


def _tabs(data: bytes | str, warnings: dict[str, None]) -> Iterator[Tab]:
    if isinstance(data, bytes) and data.startswith(ZIP_START):
        from presidentlog.sheets.workbook import read_tabs  # slow to import

        yield from read_tabs(data)
        return
    text, warning = decode(data)
    warnings.update({warning: None} if warning else {})
    yield Tab("", read_rows(text, delimiter_of(text) or ","))


def _days(cells: dict[str, tuple[Row, int]], order: DateOrder | None) -> dict[str, str]:
    """By the way that each is written. One date that can be read in only one order settles all the others."""
    dates = {text: read_date(text) for text in cells if name_key(text) != UNDATED}
    proofs = {date.order for date in dates.values() if date.order}
    settled = order or (next(iter(proofs)) if len(proofs) == 1 else None)
    days = dict.fromkeys(cells, UNDATED)
    for text, date in dates.items():
        if date.fault:
            raise CellError(f"{date.problem} Expected one such as 2026-03-14.", *cells[text])
        if order and date.order not in (None, order):
            raise CellError(f"{text} cannot have the {'day' if order == 'dmy' else 'month'} first.", *cells[text])
        if not (day := date.day(settled)):
            why = "the other dates go both ways" if proofs else "no other date settles which"
            advice = "Give --dates dmy if the day comes first, or --dates mdy."
            raise CellError(f"{date.problem[:-1]}, and {why}. {advice}", *cells[text], code="date_order")
        days[text] = day
    return days


def _spellings(rounds: list[SheetRound]) -> dict[str, str]:
    """`bob` and `BOB` are written as the sheet's first `Bob` is."""
    written = list(dict.fromkeys(name for round in rounds for name in round.names))
    best: dict[str, str] = {}
    for name in sorted(written, key=lambda name: name.islower() or name.isupper()):
        best.setdefault(name_key(name), name)
    return {name: best[name_key(name)] for name in written}


def _put_in_order(rounds: list[SheetRound]) -> None:
    if len(rounds) * _EVENTS_IN_A_ROUND >= limits.EVENTS.most:
        most = limits.EVENTS.most // _EVENTS_IN_A_ROUND
        raise rounds[0].error(
            f"The limit is {most:,} rounds in a game. Give them more dates, or a Game column.", "limit"
        )
    if all(round.number is not None for round in rounds):
        rounds.sort(key=lambda round: round.number or 0)
    for earlier, round in pairwise(rounds):
        if round.number is not None and round.number == earlier.number:
            raise round.error(
                f"Round {round.number} is there twice, here and in row {earlier.row}. "
                "If these are two games, tell them apart in a Game column."
            )
