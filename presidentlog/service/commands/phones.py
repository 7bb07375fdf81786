"""Signing phones in and out, and giving each seat one recorder."""

import os

from presidentlog import limits
from presidentlog.answers.access import SignedIn
from presidentlog.answers.table import RecordersView
from presidentlog.errors import ForbiddenError, NotFoundError, quoted
from presidentlog.league.store_log import STORE_LOG_ID
from presidentlog.log.pending import now
from presidentlog.log.roles import HOST, SPECTATOR
from presidentlog.notation.notes import checked_text
from presidentlog.service.admission import Admission
from presidentlog.service.caller import Caller
from presidentlog.service.commands.links import renew_link
from presidentlog.service.commands.retries import answer_once, do_once
from presidentlog.service.repository import GameRepository
from presidentlog.service.tokens import TokenSigner, holder_of
from presidentlog.service.views.access import recorders_view
from presidentlog.store import phones
from presidentlog.store.database import Database
from presidentlog.store.members import MEMBERS_ID
from presidentlog.store.phones import Phone


class PhoneCommands:
    def __init__(self, repository: GameRepository, tokens: TokenSigner) -> None:
        self._repository, self._store, self._tokens = repository, repository.store, tokens
        self._admission = Admission(repository)

    def sign_in(self, caller: Caller, name: str) -> SignedIn:
        """Trades a link's token for one that is this phone's alone."""
        if caller.phone:
            raise ForbiddenError("This phone is signed in already. Another phone needs a link.")
        self._tokens.need_key()
        game, holder = caller.game or STORE_LOG_ID, holder_of(caller.viewer)
        if caller.member:
            game, holder = MEMBERS_ID, caller.member.id

        def work(db: Database) -> str:
            limits.PHONES.check(1 + sum(phone.holder == holder for phone in self._tokens.signed_in_phones(db, game)))
            link = self._tokens.link_digest(db, game, holder)
            phone = Phone(os.urandom(6).hex(), game, holder, link, checked_text(name), now())
            phones.keep(db, phone)
            return phone.id

        id = do_once(self._store, caller, game, work)
        return SignedIn(id, self._tokens.phone_token(game, holder, id))

    def sign_out(self, caller: Caller, id: str) -> None:
        """A phone signs itself out. The host may sign out any phone of the game, and the owner any at all."""

        def work(db: Database) -> str:
            phone = phones.find(db, id) if id.isascii() else None
            if phone is None:
                raise NotFoundError(f"There is no phone {quoted(id)}. It may have signed out.")
            if id != caller.phone:
                self._admission.admit(caller, phone.game).must_host()
            phones.remove(db, id)
            return phone.game

        revoked = holder_of(caller.viewer) if id == caller.phone else None
        game = do_once(self._store, caller, caller.game or STORE_LOG_ID, work, revoked)
        self._repository.announce(game)

    def take_up(self, caller: Caller, id: str) -> RecordersView:
        """A player's phone takes up their seat. A host's takes over the recording, and other hosts' only watch."""
        phone = caller.phone
        if not phone:
            raise ForbiddenError("Only a phone that has signed in can take up a seat. Open your link again.")
        names = self._repository.names(caller, id)

        def work(db: Database) -> RecordersView:
            caller.must_write()
            if caller.viewer.is_host:
                self._retire_other_hosts(db, id, phone)
            phones.set_recorder(db, id, phones.TABLE if caller.viewer.is_host else caller.viewer.player, phone)
            return recorders_view(db, caller, id, names)

        recorders = answer_once(self._store, caller, id, work)
        self._repository.announce(id)
        return recorders

    def hand_back(self, caller: Caller, id: str, player: str | None) -> RecordersView:
        """A player hands their seat back to whoever records the table, or the host takes it back."""
        caller.must_write()
        names = self._repository.names(caller, id)

        def work(db: Database) -> RecordersView:
            seat = caller.seat(
                names, player, "Say whose seat to take back.", "A player hands back only their own seat."
            )
            phones.set_recorder(db, id, seat, None)
            return recorders_view(db, caller, id, names)

        recorders = answer_once(self._store, caller, id, work)
        self._repository.announce(id)
        return recorders

    def _retire_other_hosts(self, db: Database, id: str, staying: str) -> None:
        """The host's link is renewed too, or an old phone could sign in with it again."""
        hosts = [phone for phone in self._tokens.signed_in_phones(db, id) if phone.holder == HOST]
        for phone in hosts:
            if phone.id != staying:
                phones.keep(db, phone._replace(holder=SPECTATOR, link=self._tokens.link_digest(db, id, SPECTATOR)))
        if hosts:
            renew_link(db, self._tokens, id, HOST, keeping={staying})
