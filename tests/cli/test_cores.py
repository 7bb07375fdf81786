"""Several cores give just what one does."""

import os
import re
from pathlib import Path

import pytest

from presidentlog.samples import sample_files
from presidentlog_cli import cores
from tests.support.tables import text

DATED = ("classic", "Date: 2026-03-06", "Result: Ann, Bob, Cy, Dee")
AFTER_THE_SAMPLES = {
    "1 first": text(*DATED),
    "2 the same": text(*DATED),
    "3 goes on": text(*DATED, "Round 2", "Winner: Bob"),
    "4 differs": text(*DATED, "Round 2", "Winner: Cy"),
    "5 unreadable": text("classic", "Ann: 4", "Zed: 5"),
    "6 a sheet": "Date,1st,2nd,3rd\n2026-04-01,Eve,Fay,Gus\n",
    "7 warned of": text("classic, when_10=wins", "Date: 3/4/26", "Eve: 9", "Fay: 4", players="Eve, Fay, Gus"),
}


@pytest.fixture
def on(cli, monkeypatch):
    """Runs a command on so many cores, and gives its output with each game's id as a number."""
    monkeypatch.setattr(cores, "_ITEMS_FOR_A_CORE", 1)
    monkeypatch.setattr(cores, "_ITEMS_AT_ONCE", 1)
    Path("games").mkdir()
    for name, written in AFTER_THE_SAMPLES.items():
        Path(f"games/{name}.plog").write_text(written)

    def run(number, *arguments, status):
        monkeypatch.setattr(os, "cpu_count", lambda: number)
        ids = {}
        return re.sub(
            r"\b[0-9a-f]{12}\b", lambda id: str(ids.setdefault(id[0], len(ids))), cli(*arguments, status=status)
        )

    return run


def test_validating(on):
    files = [*sample_files(), *sorted(Path("games").iterdir()), "missing.plog"]
    one, two = (
        on(number, "validate", "--json", "--suggest", "--rules", "party", *files, status=2) for number in (1, 2)
    )
    assert (two, len(two.splitlines())) == (one, len(files))


def test_importing_and_verifying(on, cli):
    one, two = (on(number, "import", *sample_files(), "games", "--db", f"{number}.db", status=2) for number in (1, 2))
    assert two == one
    assert all(said in two for said in ("already stored as", "added to", "differs", "no player 'Zed'"))
    assert cli("export", "--all", "--format", "csv", "--db", "2.db") == cli(
        "export", "--all", "--format", "csv", "--db", "1.db"
    )
    one, two = (on(number, "verify", "--json", "--db", "2.db", status=0) for number in (1, 2))
    assert (two, len(two.splitlines())) == (one, len(sample_files()) + 3)
