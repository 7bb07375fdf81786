"""Tokens. None is stored: each is an HMAC of what it opens, for whom, and a generation that revoking raises.

A *link's* token is what a QR code holds and a script uses. A *phone* signs in with one, and gets a token of its own, so
that it can be told from other phones and revoked alone.
"""

import hmac
import json
import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Container
from functools import cached_property
from hashlib import sha256

from presidentlog.errors import PresidentlogError, UnreadableError
from presidentlog.league.store_log import STORE_LOG_ID
from presidentlog.log.chain import Data
from presidentlog.log.roles import HOST, OWNER, PLAYER, SPECTATOR
from presidentlog.log.visibility import Viewer
from presidentlog.notation.roster import Roster
from presidentlog.service.caller import Caller
from presidentlog.service.recorders import Recorders
from presidentlog.service.repository import GameRepository
from presidentlog.service.retries import once
from presidentlog.store import answers, events, keys, phones
from presidentlog.store.catalogue import GameFilter
from presidentlog.store.database import Database
from presidentlog.store.events import Request
from presidentlog.store.phones import Phone

_LINK_TOKEN = re.compile(r"([0-9a-z]{1,64})\.(host|spectator|p[0-9]{1,2})\.[\w-]+", re.ASCII)
_PHONE_TOKEN = re.compile(r"([0-9a-z]{1,64}\.\w{1,9})\.([0-9a-f]{12})\.[\w-]+", re.ASCII)
_STANDINGS = "standings"

Grant = tuple[str, int]  # a holder, and the generation of its link


class BadTokenError(PresidentlogError):
    code = "bad_token"


def holder_of(viewer: Viewer) -> str:
    return f"p{viewer.player}" if viewer.role == PLAYER else viewer.role


def viewer_of(holder: str) -> Viewer:
    return Viewer(holder) if holder in (OWNER, HOST, SPECTATOR) else Viewer(PLAYER, int(holder[1:]))


class Access:
    def __init__(self, repository: GameRepository, owner_token: str | None) -> None:
        self._repository, self._store, self._given = repository, repository.store, owner_token

    @property
    def owner_token(self) -> str:
        if self._given:
            return self._given
        self.need_key()
        with self._store.reading() as db:
            return self._link(db, STORE_LOG_ID, OWNER)

    @cached_property
    def _key(self) -> bytes:
        return keys.load_key(self._store)

    def need_key(self) -> None:
        """Raises unless tokens can be made. Call it before storing anything whose answer holds one."""
        self._key  # noqa: B018

    @property
    def is_key_missing(self) -> bool:
        return keys.is_key_missing(self._store)

    @property
    def may_have_had_key(self) -> bool:
        return keys.may_have_had_key(self._store)

    def replace_key(self, caller: Caller) -> None:
        """Every token and phone is revoked."""
        caller.must_own()
        keys.replace_key(self._store)
        self.__dict__.pop("_key", None)

    def identify(self, token: str) -> Caller:
        if self._given and _same(token, self._given):
            return Caller(Viewer(OWNER))
        link, own = _LINK_TOKEN.fullmatch(token), _PHONE_TOKEN.fullmatch(token)
        if link or own or not self._given:
            self.need_key()
        with self._store.reading() as db:
            if link and _same(token, self._link(db, link[1], link[2])):
                return _caller(link[1], link[2])
            if own and _same(token, self._signed(own[1], own[2], 0)):
                phone = phones.find(db, own[2])
                if phone and self.is_signed_in(db, phone):
                    return _caller(phone.game, phone.holder)._replace(phone=phone.id)
            if _same(token, self._link(db, STORE_LOG_ID, OWNER)):
                return Caller(Viewer(OWNER))
        raise BadTokenError("This token is not valid. It may have been revoked; ask the host for a new link.")

    def revoked_by(self, key: str) -> tuple[Caller, str] | None:
        """Who made the request with this key, and its digest, if it revoked their token: they may still retry it."""
        with self._store.reading() as db:
            first = answers.find(db, key)
        return (_caller(first.game, first.revoked), first.digest) if first and first.revoked else None

    def tokens(self, caller: Caller, id: str) -> Data:
        """For a request with an idempotency key, as they were when it was first answered."""
        caller.must_host()
        self.need_key()
        names = self._repository.names(caller, id)
        if not caller.request:
            with self._store.reading() as db:
                return self._tokens(id, _grants(db, id, names))
        tokens_part = caller._replace(request=Request(f"{caller.request.key} tokens", caller.request.digest))
        return self._tokens(id, once(self._store, tokens_part, id, lambda db: _grants(db, id, names)))

    def reissue(self, caller: Caller, id: str, role: str, player: str | None = None) -> Data:
        """Revokes one link and the phones that signed in with it, but for the caller's. Gives all links' tokens."""
        caller.must_host()
        self.need_key()
        if role == PLAYER and not player:
            raise UnreadableError("Say which player's token to revoke.")
        names, recorders = self._repository.names(caller, id), Recorders(self._store, caller, id)

        def work(db: Database) -> Data:
            if role == HOST:  # a phone that has handed over must not lock the new one out
                recorders.check_table()
            holder = role
            if role == PLAYER:
                holder = holder_of(Viewer(PLAYER, Roster(names).find(player or "")))
            self.renew_link(db, id, holder, keeping={caller.phone})
            return _grants(db, id, names)

        revokes_own = role == caller.viewer.role and not caller.phone
        grants = once(self._store, caller, id, work, revoked=role if revokes_own else None)
        self._repository.announce(id)
        return self._tokens(id, grants)

    def renew_owner_link(self, caller: Caller) -> None:
        """The owner's phones stay signed in."""
        caller.must_own()
        if self._given:
            raise UnreadableError("The owner's token is set by PRESIDENTLOG_TOKEN. Change it there.")
        self.need_key()
        with self._store.writing() as db:
            staying = {phone.id for phone in phones.of_game(db, STORE_LOG_ID) if self.is_signed_in(db, phone)}
            self.renew_link(db, STORE_LOG_ID, OWNER, keeping=staying)

    def renew_link(self, db: Database, game: str, holder: str, keeping: Container[str | None]) -> None:
        events.raise_generation(db, game, holder)
        for phone in phones.of_game(db, game):
            if phone.holder == holder and phone.id in keeping:
                phones.keep(db, phone._replace(link=self.link_digest(db, game, holder)))
            elif phone.holder == holder:
                phones.remove(db, phone.id)

    def link_digest(self, db: Database, game: str, holder: str) -> str:
        return hmac.new(self._key, self._link(db, game, holder).encode(errors="replace"), sha256).hexdigest()[:32]

    def is_signed_in(self, db: Database, phone: Phone) -> bool:
        return phone.link == self.link_digest(db, phone.game, phone.holder)

    def phone_token(self, game: str, holder: str, phone: str) -> str:
        """It starts as its link's token does, so that a page can tell what it opens."""
        return self._signed(f"{OWNER if game == STORE_LOG_ID else game}.{holder}", phone, 0)

    def share(self, caller: Caller, period: GameFilter) -> str:
        """A token that reads these standings and nothing else."""
        caller.must_own()
        self.need_key()
        claim = urlsafe_b64encode(json.dumps([period.since, period.until, period.season]).encode()).decode().rstrip("=")
        generation = once(self._store, caller, STORE_LOG_ID, lambda db: events.generation(db, STORE_LOG_ID, _STANDINGS))
        return self._signed(_STANDINGS, claim, generation)

    def unshare(self, caller: Caller) -> None:
        """Revokes every link to the standings."""
        caller.must_own()
        once(self._store, caller, STORE_LOG_ID, lambda db: events.raise_generation(db, STORE_LOG_ID, _STANDINGS))

    def shared(self, token: str) -> GameFilter | None:
        """The standings that a token reads, if it is one of those."""
        if not token.startswith(f"{_STANDINGS}."):
            return None
        claim = token.split(".")[1]
        with self._store.reading() as db:
            generation = events.generation(db, STORE_LOG_ID, _STANDINGS)
        if not token.isascii() or not _same(token, self._signed(_STANDINGS, claim, generation)):
            raise BadTokenError("This link to the standings is not valid. It may have been revoked.")
        since, until, season = json.loads(urlsafe_b64decode(claim + "=="))
        return GameFilter(since=since, until=until, season=season)

    def _tokens(self, id: str, grants: Data) -> Data:
        players = {name: self._signed(id, *grant) for name, grant in grants["players"].items()}
        return {role: self._signed(id, *grants[role]) for role in (HOST, SPECTATOR)} | {"players": players}

    def _link(self, db: Database, game: str, holder: str) -> str:
        if game == STORE_LOG_ID and self._given:
            return self._given
        return self._signed(OWNER if game == STORE_LOG_ID else game, holder, events.generation(db, game, holder))

    def _signed(self, scope: str, holder: str, generation: int) -> str:
        mac = hmac.digest(self._key, f"{scope}/{holder}/{generation}".encode(), "sha256")[:18]
        return f"{scope}.{holder}.{urlsafe_b64encode(mac).decode()}"


def _caller(game: str, holder: str) -> Caller:
    return Caller(viewer_of(holder), None if game == STORE_LOG_ID else game)


def _grants(db: Database, id: str, names: tuple[str, ...]) -> Data:
    """What a game's tokens are made from. Unlike the tokens, this may be stored."""

    def grant(holder: str) -> Grant:
        return holder, events.generation(db, id, holder)

    players = {name: grant(holder_of(Viewer(PLAYER, player))) for player, name in enumerate(names) if name}
    return {HOST: grant(HOST), SPECTATOR: grant(SPECTATOR), "players": players}


def _same(one: str, other: str) -> bool:
    return hmac.compare_digest(one.encode(errors="replace"), other.encode(errors="replace"))
