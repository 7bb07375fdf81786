"""The games that a file in the notation, or a sheet, offers."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from hashlib import sha256

from presidentlog.engine.actions import Action, Join, Start
from presidentlog.errors import UnreadableError
from presidentlog.log.files import NotationFile, SheetFile
from presidentlog.log.overlap import Entry, entries
from presidentlog.log.transcript import write_face_down
from presidentlog.notation.assumptions import Assumptions
from presidentlog.notation.headers import header
from presidentlog.notation.origin import FROM_A_STORE, Origin, origin_of, without_origin
from presidentlog.notation.reader import read_record
from presidentlog.notation.record import Record
from presidentlog.notation.roster import Roster, checked_name
from presidentlog.notation.writer import write_game
from presidentlog.referee.history import GameHistory
from presidentlog.sheets.games import Sheet, SheetGame, as_record, read_sheet
from presidentlog.words import name_key


class Offer:
    """One game. `sheet_game` is set if it has nothing but a sheet's results."""

    def __init__(
        self, record: Record, history: GameHistory, sheet_game: SheetGame | None = None, origin: Origin | None = None
    ) -> None:
        self.record, self.history, self.sheet_game, self.origin = record, history, sheet_game, origin

    @property
    def title(self) -> str:
        return header(self.history.setup.headers, "Game")

    @property
    def names(self) -> list[str]:
        return [name for name in self.history.state.table.names if name]

    @cached_property
    def source(self) -> str:
        """Its id in the store that it is from, or else a digest of all that the file says of it."""
        if self.origin:
            return FROM_A_STORE + self.origin.game
        return digest_of(write_game(self.history, self.record.notes))

    @cached_property
    def digest(self) -> str:
        """Of what the file says, less hands and gifts."""
        return self.source if self.sheet_game else digest_of(write_face_down(self.history, self.record.notes))

    @cached_property
    def entries(self) -> list[Entry]:
        return entries(self.history)

    def renamed(self, names: Mapping[str, str]) -> "Offer":
        """`names` goes by `name_key`. Raises `UnreadableError` if two players would then be one."""

        def name_for(name: str) -> str:
            return names.get(name_key(name), name)

        new_names = list(map(name_for, self.names))
        if new_names == self.names:
            return self
        setup = self.history.setup
        if self.sheet_game:
            return _sheet_offer(self.sheet_game.renamed(name_for), Assumptions(setup.rules))
        Roster().add_all(new_names)
        setup = replace(setup, names=tuple((player, name_for(name)) for player, name in setup.names))
        actions: list[Action] = [setup]
        for action in self.record.actions[1:]:
            actions.append(Join(action.player, name_for(action.name)) if isinstance(action, Join) else action)
        return _replayed(self.record._replace(actions=actions), self.origin)


class Offers:
    """A sheet's games are built one at a time, since each takes far more memory than its rows."""

    def __init__(self, file: NotationFile | SheetFile, names: Mapping[str, str]) -> None:
        self._assumed = file.assumed
        self.names = {name_key(written): checked_name(name) for written, name in names.items()}
        self._read: Offer | Sheet
        if isinstance(file, SheetFile):
            self._read = read_sheet(file.data, file.assumed.dates)
            self.warnings, self.rounds = self._read.warnings, sum(len(game.rounds) for game in self._read.games)
            self.takes_rules = any(not game.rounds[0].evening.rules for game in self._read.games)
        else:
            self._read = _notation_offer(file)
            self.warnings, self.rounds = self._read.record.warnings, self._read.history.state.round.number
            self.takes_rules = not self._read.record.has_rules

    def __iter__(self) -> Iterator[Offer]:
        if isinstance(self._read, Offer):
            yield self._read.renamed(self.names)
            return
        for game in self._read.games:
            yield _sheet_offer(game.renamed(lambda name: self.names.get(name_key(name), name)), self._assumed)

    def names_by_table(self) -> set[tuple[str, ...]]:
        """As they are written."""
        if isinstance(self._read, Offer):
            return {tuple(self._read.names)}
        return {tuple(sorted(round.names)) for game in self._read.games for round in game.rounds}


def as_merged(offer: Offer, merged: Mapping[str, str]) -> Offer:
    """With its players under the names that the league counts them as, where that keeps them apart."""
    try:
        return offer.renamed(merged)
    except UnreadableError:
        return offer


def digest_of(plog: str) -> str:
    return sha256(plog.encode()).hexdigest()


def _notation_offer(file: NotationFile) -> Offer:
    record, history = read_record(*file)
    origin = origin_of(history.setup)
    if origin is None:
        return Offer(record, history)
    return _replayed(record._replace(actions=[without_origin(history.setup), *record.actions[1:]]), origin)


def _replayed(record: Record, origin: Origin | None) -> Offer:
    setup, *actions = record.actions
    assert isinstance(setup, Start)
    history = GameHistory(setup, record.lines[0])
    history.extend(zip(record.lines[1:], actions, strict=True))
    return Offer(record, history, origin=origin)


def _sheet_offer(game: SheetGame, assumed: Assumptions) -> Offer:
    return Offer(*as_record(game, assumed), game)
