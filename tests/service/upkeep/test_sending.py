"""What a phone that keeps its own games may do at a club."""

import json

import pytest

from presidentlog_api.phone.engine import Engine
from tests.support.client import GameClient

HAND = "3C 3D 3H 3S 4C 4D 4H 4S 5C 5D 5H 5S 6C"


class PhoneAlone:
    def __init__(self, folder):
        folder.mkdir()
        self.engine = Engine()
        assert self.engine.open_store(str(folder)) is None

    def ask(self, path, body=None):
        data = b"" if body is None else (body if isinstance(body, str) else json.dumps(body)).encode()
        status, _, answer = self.engine.answer("GET" if body is None else "POST", f"/api/v1/{path}", "{}", data)
        assert status < 300, answer
        return answer.decode()

    def game_with_a_hand(self):
        """Its id, and its log."""
        id = json.loads(self.ask("games", {"rules": "classic", "players": ["Ann", "Bob", "Cy", "Dee"]}))["id"]
        self.ask(f"games/{id}/notation", {"text": f"Round 1\nBob: holds {HAND}"})
        return id, self.ask(f"games/{id}/export?format=jsonl")


@pytest.fixture
def alone(tmp_path):
    phones = []

    def new():
        phones.append(PhoneAlone(tmp_path / f"phone-{len(phones)}"))
        return phones[-1]

    yield new
    for each in phones:
        each.engine.close()


def sender(api):
    code = api.post("senders/invitations", {"page": "http://127.0.0.1/"}, 200)["url"].partition("=")[2]
    return api.using(api.using(code).post("senders")["token"])


def test_a_sender_sends_logs_hosts_what_it_sent_and_opens_nothing(api, alone):
    (id, log), phone = alone().game_with_a_hand(), sender(api)
    game = GameClient(api.http, phone.post("imports", log))
    assert phone.post("imports", log, 200)["tokens"] == game.created["tokens"]
    game.act("play", "Ann", "9")
    assert phone.post("imports", log, 200)["tokens"] == {"host": "", "spectator": "", "players": {}}
    for path in ("games", "standings", "backup", "stream", f"games/{id}/state"):
        phone.get(path, 403)
    for path in ("phones", "senders", "validate", "restorations", "imports/previews"):
        phone.post(path, status=403)
    phone.post("imports", "Players: A, B, C", 400)


def test_sending_a_log_again_regains_no_link_and_anothers_log_gains_nothing(api, alone):
    home, phone = alone(), sender(api)
    id, log = home.game_with_a_hand()
    game = GameClient(api.http, phone.post("imports", log))
    game.seat("owner").post("tokens", {"role": "host"})
    game.using(phone.post("imports", log, 200)["tokens"]["host"]).get("state", 401)
    home.ask(f"games/{id}/actions", {"type": "adjust", "player": "Ann", "points": 50})
    phone.post("imports", home.ask(f"games/{id}/export?format=jsonl"), 409)
    sender(api).post("imports", log, 409)
    phone.post("imports", api.new_game().seat("spectator").get("export?format=jsonl"), 409)


def test_the_owner_lists_senders_and_shuts_them_all_out_with_a_new_code(api, alone, cli):
    code = cli("token", "--sending").strip()
    phone = api.using(api.using(code).post("senders")["token"])
    assert [each["role"] for each in api.get("phones")["phones"]] == ["sender"]
    game = GameClient(api.http, phone.post("imports", alone().game_with_a_hand()[1]))
    assert cli("token", "--sending", "--renew").strip() != code
    game.get("state", 401)
    phone.post("imports", alone().game_with_a_hand()[1], 401)
    api.using(code).post("senders", status=401)


def test_a_hand_goes_along_from_phone_to_phone_to_club_and_stays_hidden_from_each_new_owner(api, alone):
    first, second = alone(), alone()
    id, log = first.game_with_a_hand()
    second.ask("imports", log)
    game = GameClient(api.http, sender(api).post("imports", second.ask(f"games/{id}/export?format=jsonl")))
    readings = [first.ask(f"games/{id}/export"), second.ask(f"games/{id}/export")]
    readings += [
        each.get("export") for each in (game.seat("owner"), game, game.using(game.get("tokens")["players"]["Bob"]))
    ]
    assert [HAND in each for each in readings] == [True, False, False, False, True]
