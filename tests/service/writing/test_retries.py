"""Every route that writes gives its first answer again."""

from contextlib import closing

import pytest

from presidentlog.service import Service
from presidentlog_api.context import Site, set_site
from tests.support.client import OWNER, PLAYERS, contents
from tests.support.tables import BACKUP, text

GAME, DISPUTE = "games/{id}", "games/{id}/disputes/{number}"
WRITES = {
    "POST games": {"players": PLAYERS},
    "POST imports": text("classic", "Ann: 4"),
    "POST restorations": BACKUP,
    f"POST {GAME}/departure": {},
    f"DELETE {GAME}/departure": None,
    f"POST {GAME}/archive": {},
    f"POST {GAME}/actions": {"type": "pass", "player": "Bob"},
    f"POST {GAME}/notation": {"text": "Bob: pass"},
    f"POST {GAME}/corrections": {"op": "void", "action_id": 5},
    f"POST {GAME}/setup": {"dealer": "Ann"},
    f"POST {GAME}/adoptions": {"options": {"when_10": "wins"}},
    f"POST {GAME}/undo": {},
    f"POST {GAME}/disputes": {},
    f"POST {DISPUTE}/comments": {"text": "so"},
    f"POST {DISPUTE}/votes": {"decision": "uphold", "player": "Ann"},
    f"POST {DISPUTE}/ruling": {"decision": "uphold", "remedy": {"type": "adjust", "points": -1}},
    f"POST {DISPUTE}/reopening": {},
    f"POST {GAME}/annotations": {"text": "so"},
    f"PATCH {GAME}/annotations/{{number}}": {"text": "so"},
    f"DELETE {GAME}/annotations/{{number}}": None,
    f"POST {GAME}/tokens": {"role": "spectator"},
    f"POST {GAME}/recorders": None,
    f"DELETE {GAME}/recorders?player=Ann": None,
    f"POST {GAME}/seat": {"player": "Ann"},
    "POST senders": {},
    "DELETE senders": None,
    "POST phones": {},
    "DELETE phones/{phone}": None,
    "POST standings/links": {"page": "http://127.0.0.1/"},
    "DELETE standings/links": None,
    "POST merges": {"name": "Cy", "into": "Dee"},
    "POST saved-rules": {"name": "Theirs"},
    "DELETE saved-rules?name=Ours": None,
    "DELETE merges?name=Gus": None,
    "POST renamings": {"name": "Cy", "to": "Cyd"},
    "POST seasons": {"name": "Autumn"},
    "DELETE seasons?name=Spring": None,
    "POST members": {"name": "Bob"},
    "DELETE members/{member}": None,
    "POST nights": {"tables": [{"players": PLAYERS, "scorer": "Ann"}, {"players": ["Eve", "Fay", "Hal"]}]},
    f"POST {GAME}/scorer": {"name": "Ann"},
    "DELETE games/{other}": None,
}


def test_every_route_that_takes_a_key_is_in_the_table(api):
    keyed = {
        f"{method.upper()} {path.removeprefix('/api/v1/')}"
        for path, item in api.http.get("/api/v1/openapi.json").json["paths"].items()
        for method, operation in item.items()
        if method != "parameters" and any(each["name"] == "Idempotency-Key" for each in operation.get("parameters", ()))
    }
    assert keyed == {route.partition("?")[0].replace("{other}", "{id}") for route in WRITES}


@pytest.mark.parametrize("route", WRITES)
def test_a_retry_gets_the_first_answer_whatever_has_happened_since(api, service, db, route):
    game = api.new_game("classic", f"Result: {', '.join(PLAYERS)}", "Round 2", "Ann: 4")
    dispute, note = game.post("disputes")["id"], game.post("annotations", {"text": "hm"})["id"]
    api.post("saved-rules", {"name": "Ours"})
    api.post("seasons", {"name": "Spring"})
    other, member = api.new_game(players=["Eve", "Fay", "Gus"]), api.post("members", {"name": "Ann", "role": "scorer"})
    api.post("merges", {"name": "Gus", "into": "Fay"}, 204)
    if route.endswith("reopening"):
        game.post(f"disputes/{dispute}/ruling", {"decision": "dismiss"})
    number = note if "annotations" in route else dispute
    ids = {"id": game.id, "other": other.id, "member": member["id"], "phone": api.as_phone().phone_id}
    method, path = route.format(number=number, **ids).split()
    token = OWNER if path == "phones" else api.as_phone().token
    first = api.using(token).request(method, path, WRITES[route], key="k")
    assert first.status_code < 300, first.text

    game = game.seat("owner")
    game.call("DELETE", "departure", status=204)
    game.post("setup", {"rename": {"Bob": "Rob", "Ann": "Anne"}})
    game.post(f"disputes/{dispute}/comments", {"text": "later"})
    game.post("tokens", {"role": "spectator"})
    api.call("DELETE", "standings/links", status=204)
    if route in ("POST games", "POST imports"):
        api.post(f"games/{first.json['id']}/tokens", {"role": "host"})
    before = contents(service)
    with closing(Service(db, OWNER)) as restarted:
        set_site(api.http.application, Site(restarted, list))
        client = api.using(token)
        again = client.request(method, path, WRITES[route], key='"k"')
        assert (again.status_code, again.text and again.json) == (first.status_code, first.text and first.json)
        assert client.post("saved-rules", {"name": "Other"}, 422, key="k")["code"] == "idempotency_key_reused"
    assert contents(service) == before


def test_a_request_that_stored_nothing_stores_nothing_when_retried(api):
    game = api.new_game("classic", "Ann: 4")
    void = game.correct("void", 3)["action_id"]
    body = {"op": "void", "action_id": 3}
    first = game.post("corrections", body, key="k")
    game.correct("void", void)
    assert (game.post("corrections", body, key="k"), game.lines[-1]) == (first, "Ann: 4")


def test_a_host_that_revokes_its_own_token_can_get_the_lost_answer_and_nothing_else(api):
    game = api.new_game()
    first = game.post("tokens", {"role": "host"}, key="k")
    assert game.post("tokens", {"role": "host"}, key="k") == first
    game.post("tokens", {"role": "spectator"}, 401, key="k")
    game.post("invitations", {"page": "http://127.0.0.1/"}, 401, key="k")


def test_no_token_is_kept_for_a_retry(api, db):
    created = api.post("games", {"players": PLAYERS}, key="k")
    tokens = [created["tokens"]["host"], api.post("phones", key="l")["token"]]
    tokens.append(api.post("members", {"name": "Ann"}, key="m")["token"])
    stored = b"".join(path.read_bytes() for path in db.parent.glob("games.db*"))
    assert not any(token.rpartition(".")[2].encode() in stored for token in tokens)
