"""Answers about many games."""

from typing import NamedTuple

from presidentlog.inputs import GameFilter
from presidentlog.league.careers import Career
from presidentlog.rules.ruleset import Rules


class Standings(NamedTuple):
    players: list[Career]  # the best rating first
    period: GameFilter


class SavedRules(NamedTuple):
    name: str
    rules: Rules

    @property
    def as_text(self) -> str:
        return str(self.rules)
