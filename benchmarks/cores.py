"""Commands on many games, on one core and on all of them."""

import os
import subprocess
import sys
import time

from benchmarks.reading import varied_game
from tests.support.server import ENVIRONMENT

GAMES = 1000

_WITH_SO_MANY_CORES = "import os, presidentlog_cli; os.cpu_count = lambda: {}; presidentlog_cli.main()"


def cores(folder):
    files = [folder / f"{seed}.plog" for seed in range(GAMES)]
    for seed, file in enumerate(files):
        file.write_text(f"Game: {seed}\n{varied_game(seed)[0]}", encoding="utf-8")

    def seconds(number, command, *arguments):
        store = [] if command == "validate" else ["--db", folder / f"{number}.db"]
        line = [sys.executable, "-c", _WITH_SO_MANY_CORES.format(number), command, *arguments, *store]
        began = time.perf_counter()
        subprocess.run(line, env=os.environ | ENVIRONMENT, stdout=subprocess.DEVNULL, check=True)
        return time.perf_counter() - began

    for line in (["validate", *files], ["import", *files], ["verify"]):
        one, every = seconds(1, *line), seconds(os.cpu_count(), *line)
        print(f"{line[0]}, {GAMES:,} games: {one:.1f} s on one core, {every:.1f} s on {os.cpu_count()}", flush=True)
