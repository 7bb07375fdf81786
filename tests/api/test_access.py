"""Every route with every kind of token. A route that is not in the table fails the test."""

import time

import pytest

from presidentlog import limits
from presidentlog_api.app import create_app
from tests.support.client import OWNER, Client, contents
from tests.support.reviews import with_little_effort
from tests.support.tables import BACKUP, text

# The stranger hosts another game. The member is Bob, who plays in this one, and the scorer runs it. Those who are
# `absent` have the same kinds of link, and no part in it.
HOSTS = {"host", "scorer", "owner"}
WRITERS = HOSTS | {"player", "member"}
READERS = WRITERS | {"spectator"}
SCORERS = {"scorer", "absent scorer", "owner"}
CLUB = SCORERS | {"member", "absent member"}
SIGNED_IN = READERS | CLUB | {"stranger"}
UNKNOWN = {"nobody", "forged", "revoked", "revoked member"}
EVERYONE = SIGNED_IN | UNKNOWN | {"link", "sending code"}
ONLY_OWNER = {"owner"}
PAGE = {"page": "http://127.0.0.1/"}
GAME, DISPUTE, NOTE = "games/<id>", "games/<id>/disputes/<int:number>", "games/<id>/annotations/<int:number>"
ROUTES = {
    **{f"GET {path}": (EVERYONE, None) for path in ("health", "rulebooks", "rules", "openapi.json", "docs")},
    "POST judge": (EVERYONE, {"cards": ["7"]}),
    "POST judge/rule-suggestions": (EVERYONE, {"cards": ["7"]}),
    "POST rules/links": (EVERYONE, PAGE),
    "POST validate": (SIGNED_IN, text("pa")),
    **{f"GET {path}": (CLUB | {"link"}, None) for path in (
        "standings", "standings/rounds", "standings/insights", "seasons")},
    **{f"GET {path}": (CLUB, None) for path in (
        "games", "player", "nights", "nights/<date>", "nights/<date>/picture")},
    **{f"GET {path}": (SCORERS, None) for path in ("saved-rules", "members", "habits")},
    **{f"GET {path}": (ONLY_OWNER, None) for path in ("backup", "results", "merges")},
    "GET membership": (CLUB - ONLY_OWNER, None),
    "GET stream": (SIGNED_IN, None),
    "POST tickets": (SIGNED_IN, None),
    "POST games": (SCORERS, {"players": ["A", "B", "C"]}),
    "POST nights": (SCORERS, {"tables": [{"players": ["A", "B", "C"]}]}),
    "POST nights/draws": (SCORERS, {"players": ["A", "B", "C"]}),
    "POST seasons": (ONLY_OWNER, {"name": "Spring"}),
    "DELETE seasons": (ONLY_OWNER, None),
    "POST renamings": (ONLY_OWNER, {"name": "A", "to": "Al"}),
    "POST members": (ONLY_OWNER, {"name": "Cy"}),
    "POST members/<member>/invitations": (ONLY_OWNER, PAGE),
    "DELETE members/<member>": (ONLY_OWNER, None),
    f"POST {GAME}/scorer": (ONLY_OWNER, {"name": "Sam"}),
    f"DELETE {GAME}": (ONLY_OWNER, None),
    "POST imports": (ONLY_OWNER, text("pa")),
    "POST imports/previews": (ONLY_OWNER, text("pa")),
    "POST merges": (ONLY_OWNER, {"name": "Ann", "into": "Cy"}),
    "DELETE merges": (ONLY_OWNER, None),
    "POST saved-rules": (ONLY_OWNER, {"name": "Ours"}),
    "DELETE saved-rules": (ONLY_OWNER, None),
    "POST standings/links": (ONLY_OWNER, PAGE),
    "DELETE standings/links": (ONLY_OWNER, None),
    "POST senders/invitations": (ONLY_OWNER, PAGE),
    "POST senders": (ONLY_OWNER | {"sending code"}, {}),
    "DELETE senders": (ONLY_OWNER, None),
    "POST samples": (ONLY_OWNER, None),
    "POST restorations": (ONLY_OWNER, BACKUP),
    f"POST {GAME}/departure": (ONLY_OWNER, {}),
    f"DELETE {GAME}/departure": (ONLY_OWNER, None),
    f"POST {GAME}/archive": (ONLY_OWNER, {}),
    **{f"GET {GAME}{path}": (READERS, None) for path in (
        "", "/state", "/events", "/actions", "/findings", "/export", "/verification", "/stream", "/disputes",
        "/annotations", "/disputes/<int:number>", "/rounds/<int:number>/frames", "/rounds/<int:number>/endgame",
        "/rounds/<int:number>/review", "/story")},
    f"POST {GAME}/tries": (READERS, {"action_id": 2, "player": "Ann"}),
    f"POST {GAME}/link": (READERS, PAGE),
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
    "GET phones": (ONLY_OWNER, None),
    "DELETE phones/<phone>": (HOSTS, None),
    f"GET {GAME}/phones": (HOSTS, None),
    f"POST {GAME}/recorders": (WRITERS, None),
    f"DELETE {GAME}/recorders": (WRITERS, None),
    f"POST {GAME}/seat": (HOSTS, {"player": "Dee"}),
}  # fmt: skip


def test_every_route_is_in_the_table(api):
    rules = (rule for rule in api.http.application.url_map.iter_rules() if rule.rule.startswith("/api/"))
    served = {f"{method} {rule.rule[8:]}" for rule in rules for method in rule.methods - {"HEAD", "OPTIONS"}}
    assert served == set(ROUTES)


def club_tokens(api):
    """Those that outlast any one game."""
    api.post("saved-rules", {"name": "Ann"})
    api.post("seasons", {"name": "Ann"})
    api.imported(text("classic", "Date: 2026-03-06", "Result: Ann, Bob, Cy, Dee"))
    members = {
        "member": {"name": "Bob"}, "absent member": {"name": "Zed"}, "revoked member": {"name": "Bob"},
        "scorer": {"name": "Sam", "role": "scorer"}, "absent scorer": {"name": "Sue", "role": "scorer"},
    }  # fmt: skip
    links = {who: api.post("members", member) for who, member in members.items()}
    api.call("DELETE", f"members/{links['revoked member']['id']}", status=204)
    link = api.post("standings/links", PAGE)["url"].partition("=")[2]
    code = api.post("senders/invitations", PAGE, 200)["url"].partition("=")[2]
    others = {"nobody": None, "sending code": code, "link": link, "stranger": api.new_game().token, "owner": OWNER}
    return {who: each["token"] for who, each in links.items()} | others


class Table:
    """A game with something for each route to work on."""

    def __init__(self, api, lasting):
        self.game = game = api.new_game("classic", "Ann: 4")
        self.dispute, self.note = game.post("disputes")["id"], game.post("annotations", {"text": "hm"})["id"]
        game.post("tokens", {"role": "player", "player": "Cy"})
        game.seat("owner").post("scorer", {"name": "Sam"}, 204)
        self.ids = {
            "<id>": game.id, "<date>": "2026-03-06", "<phone>": game.seat("Ann").as_phone().phone_id,
            "<member>": api.post("members", {"name": "Dee"})["id"],
        }  # fmt: skip
        self.tokens = lasting | {
            "forged": game.id + lasting["stranger"][12:], "revoked": game.seat("Cy").token, "host": game.token,
            "spectator": game.seat("spectator").token, "player": game.seat("Bob").token,
        }  # fmt: skip

    def address(self, path):
        number = self.dispute if "disputes" in path else self.note if "annotations" in path else 1
        for blank, id in {**self.ids, "<int:number>": str(number)}.items():
            path = path.replace(blank, id)
        return f"{path}?{'player=Bob' if path.endswith('recorders') else 'name=Ann'}"


@pytest.mark.parametrize("who", sorted(EVERYONE))
def test_every_route_with_this_token(api, service, who, monkeypatch):
    with_little_effort(monkeypatch)
    lasting, table = club_tokens(api), None
    for route, (allowed, body) in ROUTES.items():
        table = table or Table(api, lasting)
        method, path = route.split()
        client = api.using(table.tokens[who])
        if path.endswith("reopening") and who in allowed:
            table.game.post(f"disputes/{table.dispute}/ruling", {"decision": "dismiss"})
        if path.endswith(("review", "tries")):
            table.game.say("Result: Ann, Bob, Cy, Dee")
        if path.endswith(("recorders", "seat")) and who in READERS:
            client = client.as_phone()
        before = contents(service)
        with client.request(method, table.address(path), body) as response:
            if who in allowed:
                assert response.status_code < 300, route
                table = table if method == "GET" else None
            else:
                assert response.status_code == (401 if who in UNKNOWN else 403), route
                assert (response.mimetype, contents(service)) == ("application/problem+json", before)
        table = None if path.endswith(("review", "tries")) else table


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
