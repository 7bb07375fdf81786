"""Who is reading, and who an event is by. An event's `by` is `owner`, `host`, or `player:` and an id."""

import re
from collections.abc import Sequence
from typing import Final, Literal, NamedTuple

from presidentlog.engine.players import NOBODY, PlayerId, Players
from presidentlog.engine.state import name_of
from presidentlog.words import name_key

Role = Literal["owner", "host", "player", "spectator"]

OWNER: Final = "owner"
HOST: Final = "host"
PLAYER: Final = "player"
SPECTATOR: Final = "spectator"

_READS_AS_A_ROLE = re.compile(rf"\W*(?:the )?(?:{OWNER}|{HOST})\W*")


class Viewer(NamedTuple):
    role: Role
    player: PlayerId = NOBODY
    local: bool = False  # has the store's file, and so everything in it

    @property
    def by(self) -> str:
        """How events name this viewer."""
        return f"{PLAYER}:{self.player}" if self.role == PLAYER else self.role

    @property
    def is_host(self) -> bool:
        return self.role in (OWNER, HOST)

    def entered(self, by: str) -> bool:
        """The owner and the host are one party, so that the owner, who also plays, sees no more than the host."""
        return by in (OWNER, HOST) if self.is_host else by == self.by

    def knows(self, by: str, holders: Players) -> bool:
        """Whether they know a hand or gift that is still hidden from the table."""
        return self.local or self.entered(by) or (self.role == PLAYER and self.player in holders)


PUBLIC = Viewer(SPECTATOR)
LOCAL = Viewer(OWNER, local=True)


def is_player(by: str) -> bool:
    return by.startswith(PLAYER)


def role_of(by: str) -> Role:
    if is_player(by):
        return PLAYER
    return OWNER if by == OWNER else HOST


def author(by: str, names: Sequence[str]) -> str:
    """A player's name, or `owner` or `host`. A player whose name reads like one of those is told apart."""
    role, _, player = by.partition(":")
    if not player:
        return role
    name = name_of(int(player), names)
    return f"{name} (a player)" if _READS_AS_A_ROLE.fullmatch(name_key(name)) else name
