"""Who an event is by: `owner`, `host`, or `player:` and an id."""

import re

from presidentlog.engine.actions import PlayerId
from presidentlog.engine.state import State
from presidentlog.words import name_key

OWNER, HOST, PLAYER, SPECTATOR = "owner", "host", "player", "spectator"

_READS_AS_A_ROLE = re.compile(rf"\W*(?:the )?(?:{OWNER}|{HOST})\W*")


def by_player(player: PlayerId) -> str:
    return f"{PLAYER}:{player}"


def is_player(by: str) -> bool:
    return by.startswith(PLAYER)


def author(by: str, state: State) -> str:
    """A player's name, or `owner` or `host`. A player whose name reads like one of those is told apart."""
    role, _, player = by.partition(":")
    if not player:
        return role
    name = state.name(int(player))
    return f"{name} (a player)" if _READS_AS_A_ROLE.fullmatch(name_key(name)) else name
