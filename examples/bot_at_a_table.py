"""The same bot at a server's table. It deals a round, and then plays each seat with that seat's own token.

presidentlog serve
python examples/bot_at_a_table.py http://localhost:8000 "$(presidentlog token)"
"""

import json
import sys
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import presidentlog
from bot import pick

PLAYERS = ["Ann", "Bob", "Cy", "Dee"]


def call(address: str, token: str, body: object = None) -> Any:
    data = None if body is None else json.dumps(body).encode()
    try:
        with urlopen(Request(address, data, {"Authorization": f"Bearer {token}"})) as answer:
            return json.load(answer)
    except HTTPError as refusal:
        sys.exit(json.load(refusal)["detail"])


def take_turn(game: str, token: str) -> None:
    """A seat's token sees its own hand, so the state's `plays` are just what it can play."""
    state = call(f"{game}/state", token)
    action = {"type": "play", "cards": pick(state["plays"])} if state["plays"] else {"type": "pass"}
    call(f"{game}/actions", token, action | {"player": state["turn"], "expected_version": state["version"]})


def main(server: str, owner_token: str) -> None:
    games = f"{server.rstrip('/')}/api/v1/games"
    setup = {"rules": "classic", "players": PLAYERS, "headers": {"Game": "Bots (generated)"}}
    started = call(games, owner_token, setup)
    game, tokens = f"{games}/{started['id']}", started["tokens"]
    call(f"{game}/actions", tokens["host"], {"type": "deal", "hands": presidentlog.deal(PLAYERS, "classic").hands})
    while (state := call(f"{game}/state", tokens["spectator"]))["turn"]:
        take_turn(game, tokens["players"][state["turn"]])
    print("Finish:", ", ".join(state["result"]["finish"]))


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(sys.argv[1], sys.argv[2])
