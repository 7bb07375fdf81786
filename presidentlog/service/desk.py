"""Opens games for reading and writing. Every write to a game but an import goes through `Desk.write`."""

import json
import threading
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from presidentlog.errors import NotFoundError, PresidentlogError, UnreadableError, quoted
from presidentlog.history.ledger import LEDGER_ID, Ledger, may_be_game
from presidentlog.log.chain import Data, Row
from presidentlog.log.draft import Draft
from presidentlog.log.game import Game
from presidentlog.log.sight import sealed, view
from presidentlog.referee.course import Course
from presidentlog.service.caller import Caller
from presidentlog.service.event_views import show_events
from presidentlog.store import catalogue, events
from presidentlog.store.database import Database, Store

_CACHED_EVENTS = 30_000  # over all games; the game in hand is kept whatever its size
_GAME_OVERHEAD = 50  # events' worth of memory
_LOCKS = 64
_ROUTINE = frozenset({"played", "passed", "all_passed", "skipped", "trick_won", "went_out", "gave", "held"})


class KeyReusedError(PresidentlogError):
    code = "idempotency_key_reused"


class Receipt(NamedTuple):
    """`action_id` is that of the first event, and None if there was nothing to store."""

    game: str
    action_id: int | None
    version: int
    events: list[Data]


def check_seq(game: Game, seq: int) -> None:
    if not 1 <= seq <= game.version:
        raise UnreadableError(f"There is no event {seq}: this game has events 1 to {game.version}.")


class Desk:
    """Keeps folded games in memory, and checks each against the store before use: other processes may write too."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.listeners: list[Callable[[str, list[Data]], None]] = []
        self._games: OrderedDict[str, tuple[Game, int]] = OrderedDict()
        self._weight = 0
        self._cache_lock = threading.Lock()
        self._locks = [threading.RLock() for _ in range(_LOCKS)]

    @contextmanager
    def open(self, caller: Caller, id: str) -> Iterator[Game]:
        """The game is nobody else's until the block ends."""
        caller.must_open(id)
        with self.lock(id):
            with self.store.reading() as db:
                game = self.current(db, id)
            caller.must_be_in(game)
            yield game

    @contextmanager
    def view(self, caller: Caller, id: str, at: int | None = None) -> Iterator[tuple[Game, Course]]:
        """The game now, or as it stood at a `seq`, with the course that the caller may see."""
        with self.open(caller, id) as game:
            yield self.as_of(caller, game, at)

    def as_of(self, caller: Caller, game: Game, at: int | None) -> tuple[Game, Course]:
        if at is None or at == game.version:
            return game, view(game, caller.viewer)
        check_seq(game, at)
        then = self.fresh(game.id, at)
        return then, view(then, caller.viewer, sealed(game))

    def fresh(self, id: str, upto: int) -> Game:
        """A copy that is in no cache."""
        game = Game(id)
        with self.store.reading() as db:
            game.take_rows(events.read(db, id, 0, upto))
        return game

    def write(self, caller: Caller, id: str, decide: Callable[[Draft], object], new: bool = False) -> Receipt:
        """Stores all that `decide` drafts in one transaction, or nothing if it raises."""
        caller.must_open(id)
        caller.must_write()
        draft = None
        with self.lock(id):
            try:
                with self.store.writing() as db:
                    if again := self.answered(db, caller):
                        return again
                    game = Game(id) if new else self.current(db, id)
                    caller.must_be_in(game)
                    draft = Draft(game, caller.viewer.by)
                    decide(draft)
                    self.save(db, draft, caller)
            except BaseException:
                if draft and draft.rows:
                    self.drop(id)
                raise
            self._keep(game)
            shown = show_events(game, caller.viewer, zip(draft.events, draft.rows, strict=True))
            if shown:  # inside the lock, so that they are announced in order
                self.announce(id, None if any(row.secrets for row in draft.rows) else shown)
        return Receipt(
            id, shown[0]["action_id"] if shown else None, draft.rows[-1].seq if shown else game.version, shown
        )

    def save(self, db: Database, draft: Draft, caller: Caller) -> None:
        game = draft.game
        if not draft.rows:
            return
        events.append(db, game.id, draft.rows, caller.request)
        catalogue.drop_digest(db, game.id)
        types = {data["type"] for data in draft.events}
        if not types <= _ROUTINE:
            one_action = draft.events[0]["action_id"] == draft.events[-1]["action_id"]
            past_stands = one_action and not types & {"corrected", "archived"}
            catalogue.project(db, game, game.course.state.round.number if past_stands else 1)

    def answered(self, db: Database, caller: Caller) -> Receipt | None:
        """The first answer to a request that is being made again."""
        first = events.remembered(db, caller.request.key) if caller.request else None
        if not first or not caller.request:
            return None
        if first.digest != caller.request.digest:
            raise KeyReusedError("This Idempotency-Key was already used for another request.")
        game = Game(first.game)
        game.take_rows(rows := events.read(db, first.game))
        shown = self.shown(caller, game, rows[first.first - 1 : first.last])
        return Receipt(first.game, shown[0]["action_id"], first.last, shown)

    def shown(self, caller: Caller, game: Game, rows: list[Row]) -> list[Data]:
        return show_events(game, caller.viewer, ((json.loads(row.body), row) for row in rows))

    def current(self, db: Database, id: str) -> Game:
        """The caller holds the game's lock."""
        head = events.head(db, id) if may_be_game(id) else None
        if not head:
            self.drop(id)
            when = events.purged_at(db, id) if id.isascii() else None
            raise NotFoundError(f"Game {id} was purged on {when[:10]}." if when else f"There is no game {quoted(id)}.")
        game = self._games.get(id, (None,))[0]
        if game is None or (game.version, game.head) != head:
            self.drop(id)
            game = game if game and game.version < head[0] else Game(id)
            game.take_rows(events.read(db, id, game.version))
        self._keep(game)
        return game

    def ledger(self, db: Database) -> Ledger:
        return Ledger(events.read(db, LEDGER_ID))

    def lock(self, id: str) -> threading.RLock:
        return self._locks[hash(id) % _LOCKS]

    def announce(self, id: str, public: list[Data] | None = None) -> None:
        """Says that a game or its tokens have changed, with the new events if everyone may see them whole."""
        for listener in self.listeners:
            listener(id, public or [])

    def drop(self, id: str) -> None:
        with self._cache_lock:
            self._weight -= self._games.pop(id, (None, 0))[1]

    def _keep(self, game: Game) -> None:
        weight = game.version + _GAME_OVERHEAD
        with self._cache_lock:
            self._weight += weight - self._games.pop(game.id, (None, 0))[1]
            self._games[game.id] = (game, weight)
            while self._weight > _CACHED_EVENTS and len(self._games) > 1:
                self._weight -= self._games.popitem(last=False)[1][1]
