"""Schemathesis, against the app in this process: no 500, and no answer that differs from the document."""

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from tests.support.client import OWNER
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
            probe(operation, api.new_game("pa", *SECOND_ROUND, "Dee: 4", "Ann: 5"))


def probe(operation, game):
    numbers = {"disputes": game.post("disputes")["id"], "annotations": game.post("annotations", {"mark": "!"})["id"]}
    real = {
        "id": game.id,
        "phone": game.as_phone().phone_id,
        "number": next((each for kind, each in numbers.items() if kind in operation.path), 2),
    }

    @given(operation.as_strategy() | operation.as_strategy(generation_mode=schemathesis.GenerationMode.NEGATIVE))
    @settings(max_examples=6 * DEPTH, suppress_health_check=list(HealthCheck), phases=["generate"])
    def run(case):
        case.path_parameters = {name: real[name] for name in case.path_parameters or ()}
        case.call_and_validate(headers={"Authorization": f"Bearer {OWNER}"}, checks=CHECKS)

    run()
