"""Looks stored games up by their digests, and keeps the last few that were compared with a file."""

from collections.abc import Callable
from threading import Lock

from cachetools import LRUCache

from presidentlog.errors import DamagedError
from presidentlog.log.game_log import GameLog
from presidentlog.log.game_view import GameView
from presidentlog.log.overlap import ComparedAction, entries, overlap
from presidentlog.log.roles import LOCAL
from presidentlog.log.transcript import write_plog
from presidentlog.service.importing.recognising.offers import OfferedGame, digest_of
from presidentlog.service.repository import GameRepository, is_current
from presidentlog.store import catalogue, events

_DIGESTS_AT_ONCE = 200
_EVENTS_KEPT = 30_000  # so that a folder of one evening's games does not read each of them again for every file


class KnownGames:
    def __init__(self, repository: GameRepository) -> None:
        self._repository, self._store = repository, repository.store
        self._recent = LRUCache[str, tuple[GameLog, list[ComparedAction]]](_EVENTS_KEPT, lambda kept: kept[0].version)
        self._lock = Lock()

    def same_as(self, offer: OfferedGame, may_be: Callable[[str], bool]) -> str | None:
        """The game that came from this very text, or that is written alike but for hands that the text hides."""
        with self._store.reading() as db:
            from_it = list(filter(may_be, catalogue.imported_from(db, offer.source)))
            alike = list(filter(may_be, catalogue.with_digest(db, offer.digest)))
        if from_it:
            return from_it[0]
        for game in filter(None, map(self.load, alike)):
            if not overlap(offer.entries, self.entries(game)).offered_next:
                return game.id
        return None

    def has_digests_of(self, offer: OfferedGame) -> bool:
        with self._store.reading() as db:
            return bool(catalogue.imported_from(db, offer.source) or catalogue.with_digest(db, offer.digest))

    def load(self, id: str) -> GameLog | None:
        """None for a game that is damaged or gone. It is shared, so it must not be changed."""
        with self._lock:
            game, _ = self._recent.get(id, (None, None))
        if game and self._store.glance(is_current, game):
            return game
        game = self._load_if_sound(id)
        if game and game.version <= _EVENTS_KEPT:
            with self._lock:
                self._recent[id] = (game, entries(game.history))
        return game

    def entries(self, game: GameLog) -> list[ComparedAction]:
        with self._lock:
            kept = self._recent.get(game.id)
        return kept[1] if kept and kept[0] is game else entries(game.history)

    def refresh_digests(self) -> None:
        """Games that have changed since the last import get their digests now, and not on every action."""
        with self._store.reading() as db:
            stale = catalogue.without_digest(db)
        for first in range(0, len(stale), _DIGESTS_AT_ONCE):
            made = {id: self._version_and_digest(id) for id in stale[first : first + _DIGESTS_AT_ONCE]}
            with self._store.writing() as db:
                for id, (version, digest) in made.items():
                    if version in (0, events.version(db, id)):
                        catalogue.set_digest(db, id, digest)

    def _version_and_digest(self, id: str) -> tuple[int, str]:
        game = self._load_if_sound(id)
        return (game.version, digest_of(write_plog(GameView(game, LOCAL), all_face_down=True))) if game else (0, "")

    def _load_if_sound(self, id: str) -> GameLog | None:
        try:
            game = self._repository.load_copy(id)
        except DamagedError:
            return None
        return game if game.version else None
