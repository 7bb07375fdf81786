"""Finds the stored game that an offered one is, continues, or differs from."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from presidentlog.answers.imports import Prospect
from presidentlog.inputs import GameFilter
from presidentlog.league.summary import Summary
from presidentlog.log.game_log import GameLog
from presidentlog.log.overlap import CONVINCING, Entry, Overlap, entries, overlap, shown
from presidentlog.notation.headers import day_of, header
from presidentlog.rules.rulebooks import RULEBOOKS
from presidentlog.service.commands.importing.known_games import KnownGames
from presidentlog.service.commands.importing.offers import Offer, as_merged
from presidentlog.store import catalogue, log_index
from presidentlog.store.database import Store
from presidentlog.words import listed, name_key, sentence

_MOST_COMPARED = 20  # games, the newest first
_MOST_LISTED = 200  # of one day's


class Match(NamedTuple):
    status: Prospect
    offer: Offer
    id: str | None = None  # of the stored game
    stored: GameLog | None = None  # if it had to be read
    pairs: Sequence[tuple[Entry, Entry]] = ()  # for the notation: what the two have in common
    first_new: int = 0  # among the offer's steps, or among a sheet's rounds
    difference: str | None = None  # for a new game, from one that it may have been meant to replace
    line: int | None = None

    @property
    def where(self) -> str | None:
        """The difference, in a sentence."""
        if not self.difference:
            return None
        unit = "row" if self.offer.sheet_game else "line"
        return sentence(f"at {unit} {self.line}, {self.difference}." if self.line else f"{self.difference}.")


class Matcher:
    """For the games of one file, no two of which are the same stored game."""

    def __init__(self, store: Store, known: KnownGames, today: str) -> None:
        self._store, self._known, self._today = store, known, today
        self._taken: set[str] = set()
        self._listed: tuple[str | None, dict[str, list[Summary]]] | None = None  # one day's games, by title
        with store.reading() as db:
            self._merged = log_index.read_store_log(db).merged

    def match(self, offer: Offer) -> Match:
        if id := self._known.same_as(offer, besides=self._taken):
            match = Match("unchanged", offer, id)
        else:
            match = min(self._comparisons(offer), key=_preference, default=Match("created", offer))
        if match.id and match.status in ("unchanged", "extended"):
            self._taken.add(match.id)
        return match

    def _comparisons(self, written: Offer) -> Iterator[Match]:
        for offer in dict.fromkeys([written, as_merged(written, self._merged)]):
            compare = self._compare_results if offer.sheet_game else self._compare_actions
            for game in self._candidates(offer):
                if match := compare(offer, game):
                    yield match if match.status in ("unchanged", "extended") else match._replace(offer=written)

    def _candidates(self, offer: Offer) -> Iterator[GameLog]:
        first = {name_key(name) for _, name in offer.history.setup.names}
        alike = [
            game
            for game in self._of_its_day(offer)
            if game.id not in self._taken
            and game.rounds
            and len(first & set(map(name_key, game.players))) > (len(first) / 2 if offer.sheet_game else len(first) - 1)
        ]
        return filter(None, (self._known.load(game.id) for game in alike[:_MOST_COMPARED]))

    def _of_its_day(self, offer: Offer) -> list[Summary]:
        """Less those with another title. A game with no date may have been imported on any day."""
        setup, title = offer.history.setup, name_key(offer.title)
        day = day_of(setup.headers, self._today)
        if not header(setup.headers, "Date"):
            with self._store.reading() as db:
                found = catalogue.find(db, GameFilter(), [name_key(setup.names[0][1])], None, _MOST_LISTED)
            by_title = _by_title([game for _, game in found])
        elif self._listed and self._listed[0] == day:
            by_title = self._listed[1]
        else:
            with self._store.reading() as db:
                by_title = _by_title(catalogue.on_day(db, day, None if offer.sheet_game else _MOST_LISTED))
            self._listed = (day, by_title)
        titles = [title, ""] if title else ["", *(each for each in by_title if each)]
        return [game for each in titles for game in by_title.get(each, ())]

    def _is_its_day(self, offer: Offer, game: GameLog, weight: int) -> bool:
        ours, theirs = offer.history.setup.headers, game.setup.headers
        if day_of(ours, self._today) == day_of(theirs, game.started_on):
            return True
        return weight >= CONVINCING and not header(ours, "Date")

    def _compare_actions(self, offer: Offer, game: GameLog) -> Match | None:
        """Two games of one evening may well open alike, so one with no date must have more in common to be refused."""
        history = offer.history
        if {name_key(name) for _, name in history.setup.names} != {name_key(name) for _, name in game.setup.names}:
            return None
        common = overlap(entries(history), self._known.entries(game))
        is_dated = bool(header(history.setup.headers, "Date"))
        if not self._is_its_day(offer, game, common.weight):
            return None
        line, difference = _difference(offer, game, common)
        if common.weight and not difference:
            first_new = common.offered_next.step if common.offered_next else len(history.steps)
            return Match(
                "extended" if common.offered_next else "unchanged", offer, game.id, game, common.pairs, first_new
            )
        if common.weight >= (1 if is_dated else CONVINCING):
            return Match("differs", offer, game.id, difference=difference, line=line)
        return Match("created", offer, game.id, difference=difference, line=line) if is_dated and difference else None

    def _compare_results(self, offer: Offer, game: GameLog) -> Match | None:
        """A sheet's date and title say which game it is. It lacks the rounds that were never finished."""
        assert offer.sheet_game
        rounds, stored = offer.sheet_game.rounds, [each.finish for each in game.history.results() if each.complete]
        pairs = list(zip(rounds, stored, strict=False))
        alike = [
            list(map(name_key, finish)) == list(map(name_key, round.names[: len(finish)])) for round, finish in pairs
        ]
        same = alike.index(False) if False in alike else len(pairs)
        is_dated = offer.sheet_game.date is not None
        tables = [header(each.headers, "Table") for each in (offer.history.setup, game.setup)]
        if (
            not pairs
            or not self._is_its_day(offer, game, CONVINCING * (same > 1))
            or (all(tables) and len(set(tables)) > 1)
        ):
            return None
        if same == len(rounds):
            return Match("unchanged", offer, game.id)
        round = rounds[same]
        if same < len(pairs):
            difference = f"the file has {', '.join(round.names)} where the stored game has {', '.join(stored[same])}"
        elif game.history.state.is_over:
            difference = "the stored game was over before this round"
        else:
            return Match("extended", offer, game.id, game, first_new=same)
        return Match("differs", offer, game.id, difference=difference, line=round.row) if is_dated or same > 1 else None


def _by_title(games: list[Summary]) -> dict[str, list[Summary]]:
    """Those with no title of their own are under the empty one."""
    by_title: dict[str, list[Summary]] = {}
    for game in games:
        is_untitled = any(game.title == book.title for book in RULEBOOKS.values())
        by_title.setdefault("" if is_untitled else name_key(game.title), []).append(game)
    return by_title


def _difference(offer: Offer, game: GameLog, common: Overlap) -> tuple[int | None, str | None]:
    ours, theirs = offer.history, game.history
    seats = [[name for _, name in each.setup.names] for each in (ours, theirs)]
    if ours.setup.rules != theirs.setup.rules:
        return None, f"the file has the rules '{ours.setup.rules}' where the stored game has '{theirs.setup.rules}'"
    if ours.state.table.passes_implied != theirs.state.table.passes_implied:
        return None, "only one of them has 'Passes: implied'"
    if common.offered_next and common.stored_next:
        here, there = shown(ours, common.offered_next), shown(theirs, common.stored_next)
        if here != there:
            return ours.ids[common.offered_next.step], f"the file has '{here}' where the stored game has '{there}'"
        if common.pairs or list(map(name_key, seats[0])) == list(map(name_key, seats[1])):
            return ours.ids[common.offered_next.step], f"'{here}' has other cards or seats in the stored game"
        return ours.ids[0], f"the stored game seats {listed(seats[1])}"
    return None, None


def _preference(match: Match) -> tuple[int, int]:
    return ("unchanged", "extended", "differs", "created").index(match.status), -match.first_new
