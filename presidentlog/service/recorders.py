"""A seat has one recorder at a time: the phone that took it up, or else the phone that records the table.

This holds among phones. A program that uses a link's token claims no seat, and is never turned away for it.
"""

from collections.abc import Mapping
from contextlib import suppress

from presidentlog.engine.actions import Action, PlayerId
from presidentlog.engine.reducer import apply
from presidentlog.engine.state import State
from presidentlog.errors import BusyError, ConflictError, StoreError
from presidentlog.log.chain import Data
from presidentlog.service.caller import Caller
from presidentlog.store import phones
from presidentlog.store.database import Store
from presidentlog.words import listed

TABLE = -1  # stands for every seat that no player has taken up

# Hands and gifts are left out: only their holders know them, and a second copy does no harm.
_FOR_ONE_SEAT = ("play", "pass", "call_revolution", "count", "out", "leave")


class Recorders:
    """Who records for whom as one write begins. With `override`, the caller has been told, and means it."""

    def __init__(self, store: Store, caller: Caller, id: str, override: bool = False) -> None:
        self._caller, self._override = caller, override
        self._by_seat: dict[int, str] = {}
        if caller.phone:
            caller.must_open(id)
            with store.reading() as db:
                self._by_seat = phones.recorders(db, id)
        self._store, self._id = store, id

    def take_table_if_free(self) -> bool:
        """The first host's phone to have recorded anything records the table. Says whether this is that phone."""
        if not (self._caller.phone and self._caller.viewer.is_host) or TABLE in self._by_seat:
            return False
        with suppress(StoreError, BusyError), self._store.writing() as db:  # the tap is stored; the next tries again
            if TABLE not in phones.recorders(db, self._id):
                phones.set_recorder(db, self._id, TABLE, self._caller.phone)
        return True

    def check_table(self) -> None:
        if self._caller.viewer.is_host and self._is_anothers(TABLE):
            raise ConflictError(
                "Another phone is recording this game. Take the recording over to go on here.", code="not_recording"
            )

    def check(self, state: State, action: Action) -> None:
        """For an action that is to be recorded after this state, or undone back to it."""
        if not self._by_seat:
            return
        self.check_table()
        taken = [seat for seat in _seats_spoken_for(state, action) if self._is_anothers(seat)]
        if taken and not self._override:
            raise ConflictError(f"Another phone records for {listed(map(state.name, taken))}.", code="seat_taken")

    def _is_anothers(self, seat: int) -> bool:
        recorder = self._by_seat.get(seat) or self._by_seat.get(TABLE)
        return recorder not in (None, self._caller.phone)


def show_recorders(by_seat: Mapping[int, str], caller: Caller, names: tuple[str, ...]) -> Data:
    def where(phone: str) -> str:
        return "here" if phone == caller.phone else "elsewhere"

    return {
        "table": where(by_seat[TABLE]) if TABLE in by_seat else None,
        "seats": {name: where(by_seat[seat]) for seat, name in enumerate(names) if name and seat in by_seat},
    }


def _seats_spoken_for(state: State, action: Action) -> list[PlayerId]:
    if action.type in _FOR_ONE_SEAT:
        return [action.player]
    if action.type in ("pass_all", "clear"):
        return [effect.player for effect in apply(state, action).effects if effect.type == "passed"]
    return []
