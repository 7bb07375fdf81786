import json

import pytest
from click.testing import CliRunner

from presidentlog_cli import main


class Club:
    """An organiser at the command line. In a text, `|` ends a line."""

    def __init__(self, cli, folder):
        self.cli, self._folder = cli, folder

    def bring(self, content, *flags, roles=(), status=0):
        path = self._folder / ("league.txt" if isinstance(content, str) else "league.xlsx")
        path.write_bytes(content.replace("|", "\n").encode() if isinstance(content, str) else content)
        answers = [part for role in roles for part in ("--role", role)]
        return self.cli("import", path, "--rules", "classic", *flags, *answers, status=status)

    def asked(self, content, status=2):
        """What the refusal says. Nothing is stored."""
        before = self.games
        said = self.bring(content, status=status)
        assert self.games == before
        return said

    @property
    def ids(self):
        return {game["date"]: game["id"] for game in self._lines("games")}

    @property
    def games(self):
        """Each one's date and finishing orders."""
        found = []
        for game in self._lines("games"):
            report = CliRunner().invoke(main, ["validate", "--json", "-"], input=self.cli("export", game["id"]))
            orders = [" ".join(name or "?" for name in each["finish"]) for each in json.loads(report.stdout)["rounds"]]
            found.append((game["date"], orders))
        return sorted(found, key=str)

    @property
    def points(self):
        return {line["name"]: line["points"] for line in self._lines("stats")}

    def _lines(self, command):
        return [json.loads(line) for line in self.cli(command, "--json").splitlines()]


@pytest.fixture
def club(cli, tmp_path):
    return Club(cli, tmp_path)
