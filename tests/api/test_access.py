"""Every route with every kind of token. A route that is not in the table fails the test."""

import time

import pytest

from presidentlog import limits
from presidentlog_api.app import create_app
from tests.support.client import OWNER, Client
from tests.support.tables import BACKUP, text

EVERYONE = "nobody forged revoked link stranger spectator player host owner"
SIGNED_IN, READERS, WRITERS, HOSTS = (
    EVERYONE[EVERYONE.index(first) :] for first in ("stranger", "spectator", "player", "host")
)
PAGE = {"page": "http://127.0.0.1/"}
GAME, DISPUTE, NOTE = "games/<id>", "games/<id>/disputes/<int:number>", "games/<id>/annotations/<int:number>"
ROUTES = {
    **{f"GET {path}": (EVERYONE, None) for path in ("health", "rulebooks", "rules", "openapi.json", "docs")},
    "POST judge": (EVERYONE, {"cards": ["7"]}),
    "POST rules/links": (EVERYONE, PAGE),
    "POST validate": (SIGNED_IN, text("pa")),
    "GET standings": ("link owner", None),
    **{f"GET {path}": ("owner", None) for path in ("games", "player", "saved-rules", "backup")},
    "POST games": ("owner", {"players": ["A", "B", "C"]}),
    "POST imports": ("owner", text("pa")),
    "POST imports/previews": ("owner", text("pa")),
    "POST merges": ("owner", {"name": "Ann", "into": "Bob"}),
    "POST saved-rules": ("owner", {"name": "Ours"}),
    "DELETE saved-rules": ("owner", None),
    "POST standings/links": ("owner", PAGE),
    "DELETE standings/links": ("owner", None),
    "POST samples": ("owner", None),
    "POST restorations": ("owner", BACKUP),
    f"POST {GAME}/departure": ("owner", {}),
    f"DELETE {GAME}/departure": ("owner", None),
    f"POST {GAME}/archive": ("owner", {}),
    **{f"GET {GAME}{path}": (READERS, None) for path in (
        "", "/state", "/events", "/actions", "/findings", "/export", "/verification", "/stream", "/disputes",
        "/annotations", "/disputes/<int:number>", "/rounds/<int:number>/frames", "/rounds/<int:number>/endgame")},
    f"POST {GAME}/variations": (READERS, {"action_id": 2}),
    f"POST {GAME}/rule-suggestions": (READERS, {}),
    f"POST {GAME}/actions": (WRITERS, {"type": "count", "player": "Bob", "left": 5}),
    f"POST {GAME}/notation": (WRITERS, {"text": "Bob: has 5 left"}),
    f"POST {GAME}/readings": (WRITERS, {"text": "Bob has five left"}),
    f"POST {GAME}/corrections": (WRITERS, {"op": "insert_before", "action_id": 3, "line": "Bob: has 5 left"}),
    f"POST {GAME}/disputes": (WRITERS, {}),
    f"POST {DISPUTE}/comments": (WRITERS, {"text": "so"}),
    f"POST {DISPUTE}/votes": (WRITERS, {"decision": "uphold", "player": "Bob"}),
    f"POST {GAME}/annotations": (WRITERS, {"text": "so"}),
    f"POST {GAME}/undo": (HOSTS, {}),
    f"PATCH {NOTE}": (HOSTS, {"text": "so"}),
    f"DELETE {NOTE}": (HOSTS, None),
    f"POST {DISPUTE}/ruling": (HOSTS, {"decision": "dismiss"}),
    f"POST {GAME}/adoptions": (HOSTS, {"options": {"when_K": "kept"}}),
    f"POST {GAME}/setup": (HOSTS, {"dealer": "Dee"}),
    f"GET {GAME}/tokens": (HOSTS, None),
    f"POST {GAME}/tokens": (HOSTS, {"role": "spectator"}),
    f"POST {GAME}/invitations": (HOSTS, PAGE),
    f"POST {GAME}/handovers": (HOSTS, PAGE),
    f"POST {DISPUTE}/reopening": (HOSTS, {}),
    "POST phones": (SIGNED_IN, {}),
    "GET phones": ("owner", None),
    "DELETE phones/<phone>": (HOSTS, None),
    f"GET {GAME}/phones": (HOSTS, None),
    f"POST {GAME}/recorders": (WRITERS, None),
    f"DELETE {GAME}/recorders": (WRITERS, None),
}  # fmt: skip


def test_every_route_is_in_the_table(api):
    rules = (rule for rule in api.http.application.url_map.iter_rules() if rule.rule.startswith("/api/"))
    served = {f"{method} {rule.rule[8:]}" for rule in rules for method in rule.methods - {"HEAD", "OPTIONS"}}
    assert served == set(ROUTES)


@pytest.mark.parametrize("who", EVERYONE.split())
def test_every_route_with_this_token(api, who):
    api.post("saved-rules", {"name": "Ann"})
    api.new_game("classic", "Result: Ann, Bob, Cy, Dee")
    stranger = api.new_game().token
    for route, (allowed, body) in ROUTES.items():
        game = api.new_game("classic", "Ann: 4")
        numbers = {
            "disputes": game.post("disputes")["id"],
            "annotations": game.post("annotations", {"text": "hm"})["id"],
        }
        game.post("tokens", {"role": "player", "player": "Cy"})
        tokens = {
            "nobody": None, "forged": stranger.replace(stranger[:12], game.id), "revoked": game.seat("Cy").token,
            "link": who == "link" and api.post("standings/links", PAGE)["url"].partition("=")[2], "stranger": stranger,
            "spectator": game.seat("spectator").token, "player": game.seat("Bob").token, "host": game.token,
            "owner": OWNER,
        }  # fmt: skip
        method, path = route.split()
        number = next((each for kind, each in numbers.items() if kind in path), 1)
        path = path.replace("<id>", game.id).replace("<int:number>", str(number))
        path = path.replace("<phone>", game.seat("Ann").as_phone().phone_id)
        if path.endswith("reopening"):
            game.post(f"disputes/{number}/ruling", {"decision": "dismiss"})
        client = api.using(tokens[who])
        if path.endswith("recorders") and who in READERS.split():
            client = client.as_phone()
        version = game.state["version"]
        query = "player=Bob" if path.endswith("recorders") else "name=Ann"
        with client.request(method, f"{path}?{query}", body) as response:
            if who in allowed.split():
                assert response.status_code < 300, route
            else:
                assert response.status_code == (401 if who in ("nobody", "forged", "revoked") else 403), route
                assert (response.mimetype, game.state["version"]) == ("application/problem+json", version)


@pytest.mark.parametrize(
    "action", [{"type": "pass", "player": "Cy"}, {"type": "pass_all"}, {"type": "end"}, {"type": "deal"}]
)
def test_a_player_acts_only_for_their_own_seat(api, action):
    api.new_game("classic", "Ann: 4").seat("Bob").post("actions", action, 403)


def test_the_dealer_may_start_the_round(api):
    game = api.new_game("classic")
    game.seat("Dee").act("deal", hands={"Ann": ["?"] * 13}, status=403)
    game.seat("Dee").act("deal")


def test_a_client_past_its_rate_gets_429_until_the_window_has_passed_and_others_go_on(service, monkeypatch):
    clock = [0.0]
    monkeypatch.setattr(time, "monotonic", lambda: clock[0])
    monkeypatch.setattr(limits, "RATE", limits.RATE._replace(most=2))
    owner = Client(create_app(service).test_client())
    assert [owner.request("GET", "games").status_code for _ in range(21)] == [200] * 20 + [429]
    refusal = owner.get("games", 429)
    assert (refusal["code"], "2 requests a second" in refusal["detail"]) == ("limit", True)
    assert owner.request("POST", "games", {"players": ["A", "B", "C"]}).headers["Retry-After"] == "1"
    assert owner.using(None).get("health") == {"status": "ok"}
    clock[0] += 10
    assert owner.get("games")["games"] == []
