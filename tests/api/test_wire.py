"""The quick way to write a list of answers gives what marshmallow's own does."""

import json

import pytest
from marshmallow import fields

from presidentlog.samples import sample_files
from presidentlog_schemas.answer import Many
from tests.support.tables import SECOND_ROUND

PATHS = ["state", "events", "actions", "findings", "disputes", "annotations", "rounds/2/frames", "rounds/1/endgame"]


@pytest.mark.parametrize("path", PATHS)
def test_a_list_is_written_as_marshmallow_would(api, monkeypatch, path):
    if "endgame" in path:
        game = api.imported(next(each for each in sample_files() if "open-hands" in each.name).read_bytes())
    else:
        game = api.new_game("pa", *SECOND_ROUND, "Dee: gives K K to Ann", "Dee: 4", "Ann: 3", "Bob: 2")
        game.correct("replace", game.say("Cy: pass"), "Cy: 5")
        game.post("annotations", {"round": 2, "variation": [{"type": "play", "player": "Dee", "cards": ["5"]}]})
        game.post(f"disputes/{game.post('disputes')['id']}/ruling", {"decision": "dismiss"})
    quick = game.get(path)
    assert "[{" in json.dumps(quick)
    monkeypatch.setattr(Many, "_serialize", fields.List._serialize)
    assert game.get(path) == quick
