"""Reads one game."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import assert_never

from presidentlog.answers.record import EntryView, EventPage, Findings
from presidentlog.answers.study import Export
from presidentlog.answers.table import GameState, LogTail
from presidentlog.errors import NotFoundError, UnreadableError, quoted
from presidentlog.inputs import ExportFormat
from presidentlog.league.scoring import Scoring
from presidentlog.league.store_log import STORE_LOG_ID
from presidentlog.league.summary import Summary, count_disputes, results_of, scoring_season, summarise
from presidentlog.log.files import LogFile, jsonl_line
from presidentlog.log.game_view import GameView
from presidentlog.log.links import PackedGame, packed
from presidentlog.log.transcript import write_plog
from presidentlog.notation.origin import FROM_A_STORE, Origin
from presidentlog.reviews.awards import awards_of
from presidentlog.reviews.recap import recap
from presidentlog.service.access.views.presence import Presence, presence
from presidentlog.service.caller import Caller
from presidentlog.service.common_views.record import entry_views, finding_views
from presidentlog.service.games.views.listing import as_listed
from presidentlog.service.reader import GameReader
from presidentlog.service.study.views.replays import whole_game
from presidentlog.service.study.views.stories import remembered_reviews
from presidentlog.service.table.views.season_points import season_scores
from presidentlog.service.table.views.state import game_state
from presidentlog.sheets.writing import GameResults, write_results
from presidentlog.store import catalogue, departures, log_index
from presidentlog.store.database import Store
from presidentlog.store.scoring import ScoringCache


class GameViews:
    def __init__(self, store: Store, reader: GameReader) -> None:
        self._store, self._reader = store, reader
        self._scoring = ScoringCache()

    def resolve(self, prefix: str) -> str:
        """The id of the one game that starts so."""
        prefix = prefix.strip().lower()
        if not (prefix.isascii() and prefix.isalnum()):
            raise NotFoundError(f"There is no game {quoted(prefix)}. `presidentlog games` lists them.")
        with self._store.reading() as db:
            first = log_index.next_game(db, "", prefix)
            second = first and log_index.next_game(db, first, prefix)
            purged = log_index.purged_at(db, prefix)
        if first is None or first == STORE_LOG_ID:
            reason = f"It was purged on {purged[:10]}." if purged else "`presidentlog games` lists them."
            raise NotFoundError(f"There is no game {quoted(prefix)}. {reason}")
        if second:
            raise UnreadableError(f"{quoted(prefix)} could be {first} or {second}. Give more of the id.")
        return first

    def summary(self, caller: Caller, id: str) -> Summary:
        with self._reader.view(caller, id) as game, self._store.reading() as db:
            return as_listed(db, summarise(game), self._scoring.current(db))

    def state(self, caller: Caller, id: str, at: int | None = None, log_since: str | None = None) -> GameState:
        """With `log_since`, it also has what a copy of the log with that fingerprint lacks."""
        with self._reader.view(caller, id, at) as game:
            with self._store.reading() as db:
                recorders = presence(db, caller, id, game.names).view(caller, game.names)
                moved_to = departures.destination(db, id)
                scoring = self._scoring.current(db)
            log = None if log_since is None else self._log_tail(game, log_since)
            return game_state(game, caller, recorders, moved_to, log, scoring)

    def presence(self, caller: Caller, id: str) -> Presence:
        with self._reader.fresh_view(caller, id) as game:
            return self._store.glance(presence, caller, id, game.names)

    def scoring(self) -> Scoring:
        return self._store.glance(self._scoring.current)

    def state_after_write(
        self, caller: Caller, id: str, present: Presence, scoring: Scoring, log_since: str | None
    ) -> GameState:
        """For a follower who has just heard of a write, and knows the rest already. It seldom needs the store."""
        with self._reader.fresh_view(caller, id) as game:
            log = None if log_since is None else self._log_tail(game, log_since)
            return game_state(game, caller, present.view(caller, game.names), None, log, scoring)

    def events(self, caller: Caller, id: str, after: int = 0, limit: int = 1000) -> EventPage:
        with self._reader.view(caller, id) as game:
            last = min(after + limit, game.version)
            return EventPage(self._reader.events(game, after, last), last if last < game.version else None)

    def actions(self, caller: Caller, id: str, round: int | None = None, at: int | None = None) -> list[EntryView]:
        with self._reader.view(caller, id, at) as game:
            return entry_views(game, round)

    def findings(self, caller: Caller, id: str, at: int | None = None) -> Findings:
        with self._reader.view(caller, id, at) as game:
            return Findings(finding_views(game.history), game.history.cannot_tell())

    def export(self, caller: Caller, id: str, format: ExportFormat, at: int | None = None) -> Export:
        with self._reader.view(caller, id, at) as game:
            match format:
                case "plog":
                    return write_plog(game)
                case "jsonl":
                    return LogFile(id, self._reader.rows(game))
                case "html":
                    return whole_game(game)
                case "recap":
                    season, points, _ = season_scores(game, self.scoring())
                    awards = awards_of(game.history, remembered_reviews(self._store, game))
                    return recap(game.history, awards, count_disputes(game), season, points)
                case "csv":
                    scoring = self.scoring()
                    return write_results([results_of(game, scoring)], bool(scoring_season(game, scoring)))
                case _:
                    assert_never(format)

    def packed(self, caller: Caller, id: str) -> PackedGame:
        with self._reader.view(caller, id) as game:
            return packed(game)

    def origin(self, caller: Caller, id: str) -> Origin:
        """A game that came from another store's export goes on being known by its id there."""
        with self._reader.view(caller, id) as game:
            source = self._store.glance(catalogue.source_of, id)
            first_id = source.removeprefix(FROM_A_STORE) if source.startswith(FROM_A_STORE) else id
            return Origin(first_id, game.started_on, game.archived)

    def results(
        self, caller: Caller, ids: Sequence[str], progress: Callable[[Sequence[str]], Iterable[str]] = iter
    ) -> str:
        """One sheet, of every finished round of these games. `progress` hands the ids on as they are reached."""
        with self._store.reading() as db:
            scoring = self._scoring.current(db)
            games = catalogue.summaries(db, ids).values() if scoring.seasons else ()
        with_season_points = any(scoring.with_points(game.season, game.date, game.archived) for game in games)

        def results_in(id: str) -> GameResults:
            with self._reader.view(caller, id) as game:
                return results_of(game, scoring)

        return write_results(map(results_in, progress(ids)), with_season_points)

    def _log_tail(self, game: GameView, held: str) -> LogTail:
        """The whole log, unless the copy is the start of it."""
        if rows := game.rows_since(held):
            return LogTail(rows[0].seq - 1, list(map(jsonl_line, rows)))
        length = re.match("[0-9]{1,9}", held)
        after = int(length[0]) if length else 0
        if after > game.version or self._reader.fingerprint_at(game.id, after) != held:
            after = 0
        return LogTail(after, list(map(jsonl_line, self._reader.rows(game, after))))
