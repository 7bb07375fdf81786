"""The API keeps to its document: no 500 and no other answer for any input, and examples that work."""

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from tests.support.client import OWNER, GameClient
from tests.support.tables import DEPTH, SECOND_ROUND

CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]


@pytest.mark.parametrize("part", range(4))
def test_the_api_keeps_to_its_document(api, part):
    document = schemathesis.openapi.from_wsgi("/api/v1/openapi.json", api.http.application)
    operations = [each.ok() for each in document.get_all_operations()]
    assert len(operations) > 40
    for operation in operations[part::4]:
        if not operation.path.endswith("/stream"):  # it would not end
            probe(operation, api)


def probe(operation, api):
    game = api.new_game("pa", *SECOND_ROUND, "Dee: 4", "Ann: 5")
    numbers = {"disputes": game.post("disputes")["id"], "annotations": game.post("annotations", {"mark": "!"})["id"]}
    real = {
        "id": game.id,
        "phone": game.as_phone().phone_id,
        "member": api.post("members", {"name": "Ann"})["id"],
        "date": api.get(f"games/{game.id}")["date"],
        "number": next((each for kind, each in numbers.items() if kind in operation.path), 2),
    }

    @given(operation.as_strategy() | operation.as_strategy(generation_mode=schemathesis.GenerationMode.NEGATIVE))
    @settings(max_examples=6 * DEPTH, suppress_health_check=list(HealthCheck), phases=["generate"])
    def run(case):
        case.path_parameters = {name: real[name] for name in case.path_parameters or ()}
        case.call_and_validate(headers={"Authorization": f"Bearer {OWNER}"}, checks=CHECKS)

    run()


def operations_in(document):
    for path, item in document["paths"].items():
        for method, operation in item.items():
            if method != "parameters":
                yield method.upper(), path.removeprefix("/api/v1/"), operation


def examples_of(operation):
    (content,) = operation["requestBody"]["content"].values()
    return [each["value"] for each in content["examples"].values()] if "examples" in content else [content["example"]]


def example_game(api, document):
    """The game that the examples make: that of `POST /games`, and then those of its actions."""
    by_id = {operation["operationId"]: operation for _, _, operation in operations_in(document)}
    game = GameClient(api.http, api.post("games", *examples_of(by_id["createGame"])))
    for action in examples_of(by_id["submitAction"]):
        game.post("actions", action)
    return game


def test_every_operation_has_an_id_of_its_own(api):
    ids = [operation["operationId"] for _, _, operation in operations_in(api.http.get("/api/v1/openapi.json").json)]
    assert len(set(ids)) == len(ids)
    assert {"createGame", "submitAction", "getState", "followGame"} <= set(ids)


def test_every_example_of_a_body_works_when_it_is_sent(api):
    document = api.http.get("/api/v1/openapi.json").json
    sent = 0
    for method, path, operation in operations_in(document):
        if "requestBody" not in operation or operation["operationId"] in ("submitAction", "restoreBackup"):
            continue
        game = example_game(api, document)
        number = game.post("annotations", {"mark": "!"})["id"] if "annotations" in path else game.post("disputes")["id"]
        if operation["operationId"] == "reopenDispute":
            game.post(f"disputes/{number}/ruling", {"decision": "dismiss"})
        if path.endswith("tries"):
            game.say(f"Result: {', '.join(game.get('state')['players'])}")
        path = path.format(id=game.id, number=number, member=api.post("members", {"name": "Ann"})["id"])
        sender = api.as_phone() if path.endswith(("recorders", "seat")) else api
        response = sender.request(method, path, *examples_of(operation))
        assert response.status_code < 300, (path, response.text)
        sent += 1
    assert sent > 20
