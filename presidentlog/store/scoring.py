"""Keeps the club's scoring at hand, since every state of a game needs it."""

from sqlite_utils import Database

from presidentlog.errors import DamagedError
from presidentlog.league.scoring import NO_SCORING, Scoring, scoring_of
from presidentlog.league.store_log import STORE_LOG_ID
from presidentlog.store import events, log_index


class ScoringCache:
    """Safe to share between threads. It reads the store's own log again only when that has changed."""

    def __init__(self) -> None:
        self._known: tuple[events.Head | None, Scoring] = (None, NO_SCORING)

    def current(self, db: Database) -> Scoring:
        head = events.head(db, STORE_LOG_ID)
        known_head, scoring = self._known
        if head != known_head:
            scoring = _read(db)
            self._known = (head, scoring)
        return scoring


def _read(db: Database) -> Scoring:
    """A game can still be played while the store's own log is damaged."""
    try:
        return scoring_of(log_index.read_store_log(db))
    except DamagedError:
        return NO_SCORING
