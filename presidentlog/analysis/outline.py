"""What a game is called, and who leads it."""

from presidentlog.engine.actions import Start
from presidentlog.engine.state import State
from presidentlog.notation.headers import header
from presidentlog.referee.history import named_scores
from presidentlog.rules.naming import name_of_rules


def title_of(setup: Start) -> str:
    return header(setup.headers, "Game") or name_of_rules(setup.rules).title


def leaders(state: State) -> list[str]:
    scores = named_scores(state)
    return [name for name, score in scores.items() if score == max(scores.values())]
