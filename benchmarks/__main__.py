"""Runs the named parts, or all of them."""

import sys
import tempfile
from pathlib import Path

from benchmarks import (
    cores,
    costly,
    dictating,
    gestures,
    painting,
    phone,
    playing,
    reading,
    reviewing,
    serving,
    sheets,
    storing,
    suggesting,
    trials,
)

PARTS = {
    "read": reading.read,
    "start": reading.start,
    "endgames": reading.endgames,
    "playouts": playing.playouts,
    "pyodide-playouts": playing.playouts_under_pyodide,
    "table-memory": playing.table_memory,
    "against-greedy": playing.against_greedy,
    "against-steady": playing.against_steady,
    "review-times": reviewing.review_times,
    "review-calibration": reviewing.review_calibration,
    "review-marks": reviewing.review_marks,
    "dictation": dictating.dictation,
    "phone-dictation": dictating.on_a_phone,
    "our-rule": suggesting.our_rule,
    "rebuild": storing.rebuild,
    "append": storing.append,
    "long-game": storing.long_game,
    "many-games": storing.many_games,
    "sheets": sheets.sheets,
    "growth": storing.growth,
    "http": serving.http,
    "paint": painting.paint,
    "cores": cores.cores,
    "costly": costly.costly,
    "gestures": gestures.gestures,
    "lapses": gestures.lapses,
    "phone": phone.alone,
    "phone-reviews": phone.reviews,
    "phone-kills": phone.kills,
    "kills": lambda folder: print(trials.kill_trial(folder / "games.db", kills=200)),
    "stalls": lambda folder: [
        print(trials.stall_trial(folder / "games.db", every_game)) for every_game in (False, True)
    ],
    "races": lambda folder: print(trials.race_trial(folder / "games.db", actions=2000)),
}

if __name__ == "__main__":  # and not one of its workers
    if unknown := set(sys.argv[1:]) - set(PARTS):
        sys.exit(f"There is no part called {unknown.pop()}. The parts are: {', '.join(PARTS)}")
    for name in sys.argv[1:] or PARTS:
        with tempfile.TemporaryDirectory() as folder:
            PARTS[name](Path(folder))
