"""Stored games open, whole, in every later release. The fixtures are never regenerated."""

import json
import shutil
from pathlib import Path

import pytest

from presidentlog.store.migrations import VERSION

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_a_store_and_its_exports_open_whole(version, db, cli):
    folder = FIXTURES / f"format-{version}"
    log, plog = folder / "evening.jsonl", folder / "evening.plog"
    shutil.copy(folder / "games.db", db)
    (check,) = map(json.loads, cli("verify", "--json").splitlines())
    assert (check["ok"], check["notes"]) == (True, [])
    assert cli("export", check["game"], "--format", "jsonl") == log.read_text(encoding="utf-8")
    assert cli("export", check["game"]) == plog.read_text(encoding="utf-8")
    assert [line.split(",")[0] for line in cli("stats", "--csv").split()] == [
        "name",
        "Ann",
        "Bobby",
        "Eve",
        "Dee",
        "Cy",
    ]
    assert "already stored" in cli("import", log)
    for path in (log, plog):
        id = json.loads(cli("import", path, "--json", "--db", f"{path.suffix}.db"))["id"]
        assert cli("export", id, "--db", f"{path.suffix}.db") == plog.read_text(encoding="utf-8")
