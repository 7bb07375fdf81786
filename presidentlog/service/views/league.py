"""Reads across games: the list, the standings and saved rules."""

from contextlib import suppress

from presidentlog.answers.league import SavedRules, Standings
from presidentlog.answers.record import GamePage
from presidentlog.errors import BusyError, NotFoundError, StoreError, near_miss, quoted
from presidentlog.inputs import GameFilter
from presidentlog.league.careers import Career, person
from presidentlog.service.caller import Caller
from presidentlog.store import catalogue, log_index, search, standings
from presidentlog.store.database import Store
from presidentlog.store.standings import Recount
from presidentlog.words import name_key


class LeagueViews:
    def __init__(self, store: Store) -> None:
        self._store = store

    def games(
        self, caller: Caller, wanted: GameFilter, before: int | None = None, limit: int = 50, by_date: bool = False
    ) -> GamePage:
        """The newest first. `next` is the `before` of the following page."""
        caller.must_own()
        with self._store.reading() as db:
            spellings = log_index.read_store_log(db).spellings(wanted.player) if wanted.player else ()
            found = catalogue.find(db, wanted, spellings, before, limit + 1, by_date)
            games = [summary for _, summary in found[:limit]]
            matches = {game.id: search.best_match(db, game.id, wanted.words) for game in games if wanted.words}
        last_position = found[limit - 1][0] if len(found) > limit else None
        return GamePage(games, last_position, {id: text for id, text in matches.items() if text})

    def has_played(self, caller: Caller, name: str) -> bool:
        either_list = (GameFilter(player=name), GameFilter(player=name, archived=True))
        return any(self.games(caller, wanted, limit=1).games for wanted in either_list)

    def standings(self, period: GameFilter) -> Standings:
        """For the owner, or for one who has shown a link to them."""
        return Standings(sorted(self._careers(period), key=lambda career: (-career.rating, career.name)), period)

    def player(self, caller: Caller, name: str, period: GameFilter) -> Career:
        caller.must_own()
        if found := self._careers(period, name):
            return found[0]
        hint = near_miss(name, (career.name for career in self._careers(period)))
        raise NotFoundError(f"Nobody called {quoted(name)} has finished a round.{hint}")

    def saved_rules(self, caller: Caller) -> list[SavedRules]:
        caller.must_own()
        with self._store.reading() as db:
            return [SavedRules(each.name, each.rules) for each in log_index.read_store_log(db).saved.values()]

    def _careers(self, period: GameFilter, name: str | None = None) -> list[Career]:
        """Counted from a snapshot, so that no table waits for it."""
        recount = None
        with self._store.reading() as db:
            store_log = log_index.read_store_log(db)
            key = None if name is None else name_key(person(name, store_log.merged))
            if period != GameFilter():
                rounds = (finished for _, finished in catalogue.rounds(db, period))
                careers = standings.count_careers(rounds, store_log.merged)
            elif standings.is_current(db):
                careers = standings.stored(db, key)
            else:
                recount = standings.catch_up(db, store_log.merged)
                kept = [] if recount.from_nothing else standings.stored(db, key)
                careers = list(({name_key(career.name): career for career in kept} | recount.changed).values())
        if recount:
            self._keep_for_next_time(recount, store_log.version)
        return [career for career in careers if key in (None, name_key(career.name))]

    def _keep_for_next_time(self, recount: Recount, store_log_version: int) -> None:
        """The one write that a view makes. It only saves time, so it may fail."""
        with suppress(StoreError, BusyError), self._store.writing() as db:
            if log_index.read_store_log(db).version == store_log_version:
                standings.keep(db, recount)
