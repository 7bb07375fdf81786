"""A few lines about the night, for a group chat."""

from collections.abc import Mapping
from itertools import pairwise

from presidentlog.engine.actions import Start
from presidentlog.engine.players import NOBODY
from presidentlog.engine.state import State
from presidentlog.notation.headers import header
from presidentlog.referee.history import GameHistory, named_scores
from presidentlog.rules.naming import name_of_rules
from presidentlog.words import counted, listed

_MOST_ROUNDS_LISTED = 10


def title_of(setup: Start) -> str:
    return header(setup.headers, "Game") or name_of_rules(setup.rules).title


def leaders(state: State) -> list[str]:
    scores = named_scores(state)
    return [name for name, score in scores.items() if score == max(scores.values())]


def recap(
    history: GameHistory, disputes: int = 0, season: str | None = None, season_points: Mapping[str, int] | None = None
) -> str:
    state, date = history.state, header(history.setup.headers, "Date")
    unremembered = state.name(NOBODY)
    results = [result for result in history.results() if result.complete and result.finish]
    lines = [f"{title_of(history.setup)}{f' ({date})' if date else ''}: {counted(len(results), 'round')}"]
    if results:
        best = leaders(state)
        verb = ("win" if state.is_over else "lead") + ("s" if len(best) == 1 else "")
        lines.append(f"{listed(best)} {verb}. {_ranked(named_scores(state))}.")
    if results and season_points:
        lines.append(f"{season} points: {_ranked(season_points)}.")
    for result in results[-_MOST_ROUNDS_LISTED:]:
        ends = [at for at in dict.fromkeys((0, len(result.finish) - 1)) if result.finish[at] != unremembered]
        told = ", ".join(f"{result.titles[at]} {result.finish[at]}".strip() for at in ends)
        lines.append(f"Round {result.number}: {told or 'not remembered'}")
    for before, after in pairwise(results):
        if len(before.finish) > 1 and before.finish[-1] == after.finish[0] != unremembered:
            lines.append(f"{after.finish[0]} rose from last to first in round {after.number}.")
    if disputes:
        lines.append(f"{counted(disputes, 'dispute')} went to the referee.")
    return "\n".join(lines) + "\n"


def _ranked(scores: Mapping[str, int]) -> str:
    return ", ".join(f"{name} {score}" for name, score in sorted(scores.items(), key=lambda each: -each[1]))
