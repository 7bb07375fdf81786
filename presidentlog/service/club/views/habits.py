"""What a new game or draw starts from."""

from collections.abc import Iterable, Mapping

from presidentlog.answers.league import Habits
from presidentlog.inputs import GameFilter
from presidentlog.league.outcomes import person
from presidentlog.league.searching import search_form
from presidentlog.league.seasons import running_season
from presidentlog.league.store_log import StoreLog
from presidentlog.service.caller import Caller
from presidentlog.store import catalogue, log_index, members
from presidentlog.store.database import Database, Store
from presidentlog.words import name_key

_RECENT_GAMES = 12
_FIRST_RULES = "classic"


class HabitViews:
    def __init__(self, store: Store) -> None:
        self._store = store

    def habits(self, caller: Caller, day: str) -> Habits:
        """A scorer's players and rules are those of their own games."""
        caller.must_score()
        with self._store.reading() as db:
            store_log = log_index.read_store_log(db)
            only = caller.member and members.their_games(caller.member, members.spellings_of(store_log, caller.member))
            found = catalogue.find(db, GameFilter(), (), None, _RECENT_GAMES, by_date=True, only=only)
            club = members.everyone(db)
            season = season_to_join(db, store_log, day)
        games = [game for _, game in found]
        last_season = games[0].season if games else ""
        is_only_a_name = name_key(last_season) not in store_log.seasons
        players = _people((name for game in games for name in game.players), store_log.merged)
        everyone = _people([*players, *(member.name for member in club)], store_log.merged)
        scorers = {store_log.person(member.name) for member in club if member.role == "scorer"}
        return Habits(
            players=players,
            everyone=sorted(everyone, key=search_form),
            scorers=sorted((name for name in everyone if name_key(name) in scorers), key=search_form),
            rules=games[0].rules if games else _FIRST_RULES,
            season=season or (last_season if is_only_a_name else ""),
        )


def season_to_join(db: Database, store_log: StoreLog, day: str) -> str:
    """The name of the season that is running on a day. Empty if none that was set up is."""
    newest = catalogue.find(db, GameFilter(), (), None, 1, by_date=True)
    last_named = newest[0][1].season if newest else ""
    season = running_season(day, store_log.seasons, last_named, catalogue.season_names(db))
    return season.name if season else ""


def _people(names: Iterable[str], merged: Mapping[str, str]) -> list[str]:
    """Each once, by the name that they count under."""
    people: dict[str, str] = {}
    for name in names:
        counts_as = person(name, merged)
        people.setdefault(name_key(counts_as), counts_as)
    return list(people.values())
