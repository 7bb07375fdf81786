"""Reads across games: the list, merged names and saved rules."""

from presidentlog.answers.league import Merge, SavedRules
from presidentlog.answers.record import GamePage
from presidentlog.inputs import GameFilter
from presidentlog.league.scoring import scoring_of
from presidentlog.league.searching import keys_meant
from presidentlog.league.store_log import StoreLog
from presidentlog.service.caller import Caller
from presidentlog.service.games.views.listing import as_listed
from presidentlog.store import catalogue, log_index, members, search
from presidentlog.store.database import Database, Store
from presidentlog.words import name_key


class LeagueViews:
    def __init__(self, store: Store) -> None:
        self._store = store

    def games(
        self, caller: Caller, wanted: GameFilter, before: int | None = None, limit: int = 50, by_date: bool = False
    ) -> GamePage:
        """The newest first, and for a member only their own. `next` is the `before` of the following page."""
        caller.must_belong()
        with self._store.reading() as db:
            store_log = log_index.read_store_log(db)
            spellings = _spellings_meant(db, store_log, wanted.player) if wanted.player else ()
            only = caller.member and members.their_games(caller.member, members.spellings_of(store_log, caller.member))
            season = store_log.season(wanted.season)
            found = catalogue.find(db, wanted, spellings, before, limit + 1, by_date, season, only)
            scoring = scoring_of(store_log)
            games = [as_listed(db, summary, scoring) for _, summary in found[:limit]]
            matches = {game.id: search.best_match(db, game.id, wanted.words) for game in games if wanted.words}
            current = [game.id for game in games if catalogue.is_current(db, game.id)]
        last_position = found[limit - 1][0] if len(found) > limit else None
        return GamePage(games, last_position, {id: text for id, text in matches.items() if text}, current)

    def ids_by_date(self, caller: Caller, period: GameFilter) -> list[str]:
        """The earliest first."""
        caller.must_own()
        with self._store.reading() as db:
            return catalogue.ids_by_date(db, period, log_index.read_store_log(db).season(period.season))

    def has_played(self, caller: Caller, name: str) -> bool:
        caller.must_belong()
        with self._store.reading() as db:
            return catalogue.has_played(db, log_index.read_store_log(db).spellings(name))

    def merges(self, caller: Caller) -> list[Merge]:
        caller.must_own()
        with self._store.reading() as db:
            store_log = log_index.read_store_log(db)
        return [Merge(store_log.as_written[key], into) for key, into in store_log.merged.items()]

    def saved_rules(self, caller: Caller) -> list[SavedRules]:
        caller.must_score()
        with self._store.reading() as db:
            return [SavedRules(each.name, each.rules) for each in log_index.read_store_log(db).saved.values()]


def _spellings_meant(db: Database, store_log: StoreLog, typed: str) -> list[str]:
    known = {*catalogue.player_keys(db), *store_log.merged, *map(name_key, store_log.merged.values())}
    return [spelling for key in keys_meant(typed, known) for spelling in store_log.spellings(key)]
