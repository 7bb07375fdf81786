"""A short way to use the API in tests. Every JSON answer is held to the OpenAPI document."""

from copy import copy
from functools import cache

import jsonschema_rs

from tests.support.server import OWNER

PLAYERS = ["Ann", "Bob", "Cy", "Dee"]
_documents = []


@cache
def _validator(rule, method, status):
    path = rule.replace("<int:", "{").replace("<", "{").replace(">", "}")
    document = _documents[0]
    answer = document["paths"][path][method]["responses"][str(status)]
    answer = document["components"]["responses"][str(status)] if "$ref" in answer else answer
    (content,) = answer["content"].values()
    return jsonschema_rs.validator_for({**content["schema"], "components": document["components"]})


class Client:
    def __init__(self, http, token=OWNER, prefix=""):
        self.http, self.token, self.prefix = http, token, prefix
        if not _documents:
            _documents.append(http.get("/api/v1/openapi.json").json)

    def request(self, method, path, body=None, key=None, headers=()):
        sent = {"data": body} if isinstance(body, str | bytes) else {"json": body}
        headers = dict(headers) | ({"Authorization": f"Bearer {self.token}"} if self.token else {})
        headers |= {"Idempotency-Key": key} if key else {}
        return self.http.open(f"/api/v1/{self.prefix}{path}", method=method, headers=headers, **sent)

    def call(self, method, path, body=None, status=200, key=None):
        response = self.request(method, path, body, key)
        assert response.status_code == status, response.text
        if not response.is_json or status == 204:
            return response.text
        address = response.request.path
        rule, _ = self.http.application.url_map.bind("").match(address, method, return_rule=True)
        _validator(rule.rule, method.lower(), status).validate(response.json)
        return response.json

    def get(self, path, status=200):
        return self.call("GET", path, None, status)

    def post(self, path, body=None, status=201, key=None):
        return self.call("POST", path, {} if body is None else body, status, key)

    def using(self, token):
        return Client(self.http, token, self.prefix)

    def as_phone(self):
        """The same client, signed in with a token of its own."""
        signed_in = Client(self.http, self.token).post("phones")
        phone = copy(self)
        phone.token, phone.phone_id = signed_in["token"], signed_in["id"]
        return phone

    def new_game(self, rules="classic", *lines, players=PLAYERS):
        game = GameClient(self.http, self.post("games", {"rules": rules, "players": players}))
        if lines:
            game.say(*lines)
        return game

    def imported(self, text):
        return GameClient(self.http, self.post("imports", text))


class GameClient(Client):
    """The host's, with paths under the game's own."""

    def __init__(self, http, created, token=None):
        super().__init__(http, token or created["tokens"]["host"], f"games/{created['id']}/")
        self.created, self.id = created, created["id"]

    def seat(self, holder):
        tokens = self.created["tokens"]
        return GameClient(self.http, self.created, {"owner": OWNER, **tokens, **tokens["players"]}[holder])

    def act(self, type, player=None, cards=None, status=201, key=None, **more):
        given = {"player": player, "cards": cards and cards.split()}
        return self.post("actions", {"type": type, **{k: v for k, v in given.items() if v}, **more}, status, key)

    def say(self, *lines, status=201):
        """Stores lines of the notation, legal or not. Gives the id of the last."""
        answer = self.post("notation", {"text": "\n".join(lines), "let_stand": True}, status)
        return answer["events"][-1]["action_id"] if status == 201 else answer

    def correct(self, op, action_id, line=None, status=201, **more):
        return self.post(
            "corrections", {"op": op, "action_id": action_id, **({"line": line} if line else {}), **more}, status
        )

    @property
    def state(self):
        return self.get("state")

    @property
    def flagged(self):
        return [(finding["action_id"], finding["code"]) for finding in self.get("findings")["findings"]]

    @property
    def lines(self):
        return [entry["text"] for entry in self.get("actions")["actions"][1:] if not entry["void"]]


def contents(service):
    """All that a request can store."""
    tables = ("events", "grants", "phones", "recorders", "departures", "members", "scorers", "parts", "arrivals")
    with service.store.reading() as db:
        return {name: db.execute(f"SELECT * FROM {name}").fetchall() for name in tables}
