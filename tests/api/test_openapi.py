"""Schemathesis, against the app in this process: no 500, and no answer that differs from the document."""

import pytest
import schemathesis
from hypothesis import HealthCheck, settings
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


@pytest.fixture
def document(api):
    return schemathesis.openapi.from_wsgi("/api/v1/openapi.json", api.http.application)


@pytest.fixture
def game(api):
    game = api.new_game("pa", *SECOND_ROUND, "Dee: 4", "Ann: 5")
    game.numbers = {
        "disputes": game.post("disputes")["id"],
        "annotations": game.post("annotations", {"mark": "!"})["id"],
    }
    return game


@schemathesis.pytest.from_fixture("document").exclude(path_regex="/stream$").parametrize()
@settings(max_examples=5 * DEPTH, suppress_health_check=list(HealthCheck), phases=["generate"])
def test_the_api_keeps_to_its_document(case, game):
    if "id" in (case.path_parameters or {}):
        case.path_parameters["id"] = game.id
    if "number" in (case.path_parameters or {}):
        case.path_parameters["number"] = next((each for kind, each in game.numbers.items() if kind in case.path), 2)
    case.call_and_validate(headers={"Authorization": f"Bearer {OWNER}"}, checks=CHECKS)
