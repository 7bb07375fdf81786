"""Signing phones in and out, and giving each seat one recorder."""

import os

from presidentlog import limits
from presidentlog.errors import ForbiddenError, NotFoundError, quoted
from presidentlog.league.store_log import STORE_LOG_ID
from presidentlog.log.chain import Data
from presidentlog.log.pending import now
from presidentlog.log.roles import HOST, PLAYER, SPECTATOR
from presidentlog.notation.notes import checked_text
from presidentlog.service.access import Access, holder_of, viewer_of
from presidentlog.service.caller import Caller
from presidentlog.service.recorders import TABLE, show_recorders
from presidentlog.service.repository import GameRepository
from presidentlog.service.retries import once
from presidentlog.store import phones
from presidentlog.store.database import Database
from presidentlog.store.phones import Phone


class Phones:
    def __init__(self, repository: GameRepository, access: Access) -> None:
        self._repository, self._store, self._access = repository, repository.store, access

    def sign_in(self, caller: Caller, name: str) -> Data:
        """Trades a link's token for one that is this phone's alone."""
        if caller.phone:
            raise ForbiddenError("This phone is signed in already. Another phone needs a link.")
        self._access.need_key()
        game, holder = caller.game or STORE_LOG_ID, holder_of(caller.viewer)

        def work(db: Database) -> str:
            limits.PHONES.check(1 + sum(phone.holder == holder for phone in self._signed_in(db, game)))
            link = self._access.link_digest(db, game, holder)
            phone = Phone(os.urandom(6).hex(), game, holder, link, checked_text(name), now())
            phones.keep(db, phone)
            return phone.id

        id = once(self._store, caller, game, work)
        return {"id": id, "token": self._access.phone_token(game, holder, id)}

    def sign_out(self, caller: Caller, id: str) -> None:
        """A phone signs itself out. The host may sign out any phone of the game, and the owner any at all."""

        def work(db: Database) -> str:
            phone = phones.find(db, id) if id.isascii() else None
            if phone is None:
                raise NotFoundError(f"There is no phone {quoted(id)}. It may have signed out.")
            if id != caller.phone:
                caller.must_host()
                caller.must_open(phone.game)
            phones.remove(db, id)
            return phone.game

        revoked = holder_of(caller.viewer) if id == caller.phone else None
        self._repository.announce(once(self._store, caller, caller.game or STORE_LOG_ID, work, revoked))

    def of_owner(self, caller: Caller) -> list[Data]:
        caller.must_own()
        return self._listed(caller, STORE_LOG_ID, ())

    def of_game(self, caller: Caller, id: str) -> list[Data]:
        caller.must_host()
        return self._listed(caller, id, self._repository.names(caller, id))

    def take_up(self, caller: Caller, id: str) -> Data:
        """A player's phone takes up their seat. A host's takes over the recording, and other hosts' only watch."""
        phone = _must_be_phone(caller)
        names = self._repository.names(caller, id)

        def work(db: Database) -> Data:
            caller.must_write()
            if caller.viewer.is_host:
                self._retire_other_hosts(db, id, phone)
            phones.set_recorder(db, id, TABLE if caller.viewer.is_host else caller.viewer.player, phone)
            return show_recorders(phones.recorders(db, id), caller, names)

        return self._announced(id, once(self._store, caller, id, work))

    def hand_back(self, caller: Caller, id: str, player: str | None) -> Data:
        """A player hands their seat back to whoever records the table, or the host takes it back."""
        caller.must_write()
        names = self._repository.names(caller, id)

        def work(db: Database) -> Data:
            seat = caller.seat(
                names, player, "Say whose seat to take back.", "A player hands back only their own seat."
            )
            phones.set_recorder(db, id, seat, None)
            return show_recorders(phones.recorders(db, id), caller, names)

        return self._announced(id, once(self._store, caller, id, work))

    def _retire_other_hosts(self, db: Database, id: str, staying: str) -> None:
        """The host's link is renewed too, or an old phone could sign in with it again."""
        hosts = [phone for phone in self._signed_in(db, id) if phone.holder == HOST]
        for phone in hosts:
            if phone.id != staying:
                phones.keep(db, phone._replace(holder=SPECTATOR, link=self._access.link_digest(db, id, SPECTATOR)))
        if hosts:
            self._access.renew_link(db, id, HOST, keeping={staying})

    def _signed_in(self, db: Database, game: str) -> list[Phone]:
        return [phone for phone in phones.of_game(db, game) if self._access.is_signed_in(db, phone)]

    def _listed(self, caller: Caller, game: str, names: tuple[str, ...]) -> list[Data]:
        self._access.need_key()
        with self._store.reading() as db:
            return [_show(phone, caller, names) for phone in self._signed_in(db, game)]

    def _announced(self, id: str, answer: Data) -> Data:
        self._repository.announce(id)
        return answer


def _must_be_phone(caller: Caller) -> str:
    if not caller.phone:
        raise ForbiddenError("Only a phone that has signed in can take up a seat. Open your link again.")
    return caller.phone


def _show(phone: Phone, caller: Caller, names: tuple[str, ...]) -> Data:
    viewer = viewer_of(phone.holder)
    return {
        "id": phone.id,
        "name": phone.name,
        "role": viewer.role,
        "player": dict(enumerate(names)).get(viewer.player) if viewer.role == PLAYER else None,
        "since": phone.since,
        "yours": phone.id == caller.phone,
    }
