import os
import re
import subprocess
import sys

from tests.support.server import ENVIRONMENT, OWNER, ROOT, RunningServer


def run(name, *arguments):
    command = [sys.executable, ROOT / "examples" / name, *arguments]
    environment = os.environ | ENVIRONMENT | {"PYTHONIOENCODING": "utf-8", "no_proxy": "*"}
    done = subprocess.run(command, capture_output=True, encoding="utf-8", env=environment)
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


def test_the_bot_plays_rounds_with_exchanges():
    *rounds, scores = run("bot.py", "3")
    assert [sorted(line.partition(": ")[2].split(", ")) for line in rounds] == [["Ann", "Bob", "Bot", "Cy"]] * 3
    assert sum(map(int, re.findall("[0-9]+", scores))) == 9


def test_the_bot_plays_a_round_at_a_server(db):
    with RunningServer(db) as server:
        (line,) = run("bot_at_a_table.py", f"http://127.0.0.1:{server.port}", OWNER)
    assert sorted(line.removeprefix("Finish: ").split(", ")) == ["Ann", "Bob", "Cy", "Dee"]


def test_the_study_shares_the_wins_out():
    assert sum(int(re.search("wins ([0-9]+)%", line)[1]) for line in run("seats.py", "daifugo", "10")) == 100
