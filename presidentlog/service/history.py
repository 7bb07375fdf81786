"""The owner's history: finding games, standings, merged names and saved rules."""

from contextlib import suppress

from presidentlog import limits
from presidentlog.errors import BusyError, NotFoundError, StoreError, UnreadableError, near_miss, quoted
from presidentlog.league.careers import Career, person
from presidentlog.league.store_log import STORE_LOG_ID
from presidentlog.log.chain import Data
from presidentlog.notation.roster import checked_name
from presidentlog.rules.rulebooks import RULEBOOKS
from presidentlog.rules.ruleset import Rules
from presidentlog.service.caller import Caller
from presidentlog.service.repository import GameRepository
from presidentlog.service.retries import once
from presidentlog.store import catalogue, events, standings
from presidentlog.store.catalogue import GameFilter
from presidentlog.store.database import Database
from presidentlog.words import name_key


class History:
    def __init__(self, repository: GameRepository) -> None:
        self._repository = repository

    def games(self, caller: Caller, wanted: GameFilter, before: int | None = None, limit: int = 50) -> Data:
        """The newest first. `next` is the `before` of the following page."""
        caller.must_own()
        with self._repository.store.reading() as db:
            spellings = self._repository.store_log(db).spellings(wanted.player) if wanted.player else ()
            found = catalogue.find(db, wanted, spellings, before, limit + 1)
        more = found[limit - 1][0] if len(found) > limit else None
        return {"games": [summary._asdict() for _, summary in found[:limit]], "next": more}

    def standings(self, period: GameFilter) -> list[Data]:
        """For the owner, or for one who has shown a link to them."""
        careers = sorted(self._careers(period), key=lambda career: (-career.rating, career.name))
        return list(map(_show, careers))

    def player(self, caller: Caller, name: str, period: GameFilter) -> Data:
        caller.must_own()
        if found := self._careers(period, name):
            return _show(found[0])
        hint = near_miss(name, (career.name for career in self._careers(period)))
        raise NotFoundError(f"Nobody called {quoted(name)} has finished a round.{hint}")

    def merge(self, caller: Caller, name: str, into: str) -> None:
        """From now on `name` counts as `into`, in every game. Merging a name into itself sets it apart again."""
        caller.must_own()
        name, into = checked_name(name), checked_name(into)
        for each in (name, into):
            if not any(
                self.games(caller, GameFilter(each, archived=archived), limit=1)["games"] for archived in (False, True)
            ):
                raise NotFoundError(f"Nobody called {quoted(each)} has played.")
        self._note(caller, {"type": "players_merged", "name": name, "into": into})

    def saved_rules(self, caller: Caller) -> dict[str, Rules]:
        caller.must_own()
        with self._repository.store.reading() as db:
            return dict(self._repository.store_log(db).saved.values())

    def save_rules(self, caller: Caller, name: str, rules: Rules) -> str:
        caller.must_own()
        limits.NAME.check(len(name))
        name = checked_name(name)
        if name_key(name) in RULEBOOKS:
            raise UnreadableError(f"{quoted(name)} is the name of a rulebook. Choose another.")
        self._note(caller, {"type": "rules_saved", "name": name, "rulebook": rules.book.name, "options": rules.options})
        return name

    def remove_rules(self, caller: Caller, name: str) -> None:
        caller.must_own()
        self._note(caller, {"type": "rules_removed", "name": name})

    def _note(self, caller: Caller, fields: Data) -> None:
        def work(db: Database) -> None:
            store_log = self._repository.store_log(db)
            if fields["type"] == "rules_removed" and name_key(fields["name"]) not in store_log.saved:
                raise NotFoundError(f"No rules are saved as {quoted(fields['name'])}.")
            events.append(db, STORE_LOG_ID, [store_log.add(caller.viewer.by, fields)])
            if fields["type"] == "players_merged":
                catalogue.recount(db)

        once(self._repository.store, caller, STORE_LOG_ID, work)

    def _careers(self, period: GameFilter, name: str | None = None) -> list[Career]:
        """Counted from a snapshot, so that no table waits for it."""
        recount = None
        with self._repository.store.reading() as db:
            store_log = self._repository.store_log(db)
            key = None if name is None else name_key(person(name, store_log.merged))
            if period != GameFilter():
                careers = standings.counted((played for _, played in catalogue.rounds(db, period)), store_log.merged)
            elif standings.is_current(db):
                careers = standings.stored(db, key)
            else:
                recount = standings.catch_up(db, store_log.merged)
                kept = [] if recount.from_nothing else standings.stored(db, key)
                careers = list(({name_key(career.name): career for career in kept} | recount.changed).values())
        if recount:
            with (
                suppress(StoreError, BusyError),
                self._repository.store.writing() as db,
            ):  # it is only kept to save time
                if self._repository.store_log(db).version == store_log.version:
                    standings.keep(db, recount)
        return [career for career in careers if key in (None, name_key(career.name))]


def _show(career: Career) -> Data:
    against = [
        {"name": name, "ahead": ahead, "behind": behind} for name, (ahead, behind) in sorted(career.against.items())
    ]
    kept = ("name", "games", "rounds", "points", "firsts", "lasts", "rises", "streak", "best_streak", "places",
            "titles", "rating", "ratings", "average_place")  # fmt: skip
    return {name: getattr(career, name) for name in kept} | {"head_to_head": against}
