"""Tokens. None is stored: each is an HMAC of a game, a holder and a generation, and revoking raises the generation."""

import hmac
import json
import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from functools import cached_property

from presidentlog.errors import PresidentlogError, UnreadableError
from presidentlog.history.ledger import LEDGER_ID
from presidentlog.log.chain import Data
from presidentlog.log.sight import HOST, OWNER, PLAYER, SPECTATOR, Viewer
from presidentlog.notation.roster import Roster
from presidentlog.service.caller import Caller
from presidentlog.service.desk import Desk
from presidentlog.store import events
from presidentlog.store.catalogue import Filter
from presidentlog.store.keys import load_key

_GAME_TOKEN = re.compile(r"([0-9a-z]{1,64})\.(host|spectator|p[0-9]{1,2})\.[\w-]+", re.ASCII)
_STANDINGS = "standings"


class BadTokenError(PresidentlogError):
    code = "bad_token"


class Access:
    def __init__(self, desk: Desk, owner_token: str | None) -> None:
        self._desk, self._given = desk, owner_token

    @cached_property
    def owner_token(self) -> str:
        return self._given or self._signed(OWNER, OWNER, 0)

    @cached_property
    def _key(self) -> bytes:
        return load_key(self._desk.store.path)

    def identify(self, token: str) -> Caller:
        if _same(token, self.owner_token):
            return Caller(Viewer(OWNER))
        if (parts := _GAME_TOKEN.fullmatch(token)) and _same(token, self._token(parts[1], parts[2])):
            holder = parts[2]
            return Caller(Viewer(holder) if holder in (HOST, SPECTATOR) else Viewer(PLAYER, int(holder[1:])), parts[1])
        raise BadTokenError("This token is not valid. It may have been revoked; ask the host for a new link.")

    def tokens(self, caller: Caller, id: str) -> Data:
        caller.must_host()
        with self._desk.open(caller, id) as game:
            names = game.course.state.table.names
        players = {name: self._token(id, f"p{player}") for player, name in enumerate(names) if name}
        return {HOST: self._token(id, HOST), SPECTATOR: self._token(id, SPECTATOR), "players": players}

    def reissue(self, caller: Caller, id: str, role: str, player: str | None = None) -> Data:
        """Revokes one token, and gives them all as they now are."""
        caller.must_host()
        if role == PLAYER and not player:
            raise UnreadableError("Say which player's token to revoke.")
        with self._desk.open(caller, id) as game:
            holder = f"p{Roster(game.course.state.table.names).find(player or '')}" if role == PLAYER else role
        with self._desk.store.writing() as db:
            events.raise_generation(db, id, holder)
        self._desk.announce(id)
        return self.tokens(caller, id)

    def share(self, caller: Caller, period: Filter) -> str:
        """A token that reads these standings and nothing else."""
        caller.must_own()
        claim = urlsafe_b64encode(json.dumps([period.since, period.until, period.season]).encode()).decode().rstrip("=")
        return self._token(LEDGER_ID, _STANDINGS, claim)

    def unshare(self, caller: Caller) -> None:
        """Revokes every link to the standings."""
        caller.must_own()
        with self._desk.store.writing() as db:
            events.raise_generation(db, LEDGER_ID, _STANDINGS)

    def shared(self, token: str) -> Filter | None:
        """The standings that a token reads, if it is one of those."""
        if not token.startswith(f"{_STANDINGS}."):
            return None
        claim = token.split(".")[1]
        if not token.isascii() or not _same(token, self._token(LEDGER_ID, _STANDINGS, claim)):
            raise BadTokenError("This link to the standings is not valid. It may have been revoked.")
        since, until, season = json.loads(urlsafe_b64decode(claim + "=="))
        return Filter(since=since, until=until, season=season)

    def _token(self, game: str, holder: str, claim: str | None = None) -> str:
        with self._desk.store.reading() as db:
            generation = events.generation(db, game, holder)
        return self._signed(*((game, holder) if claim is None else (holder, claim)), generation)

    def _signed(self, scope: str, holder: str, generation: int) -> str:
        mac = hmac.digest(self._key, f"{scope}/{holder}/{generation}".encode(), "sha256")[:18]
        return f"{scope}.{holder}.{urlsafe_b64encode(mac).decode()}"


def _same(one: str, other: str) -> bool:
    return hmac.compare_digest(one.encode(errors="replace"), other.encode(errors="replace"))
