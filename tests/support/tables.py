"""Positions written as they are said at the table."""

import os
from pathlib import Path

from presidentlog import parse_game
from presidentlog.engine.players import NOBODY
from presidentlog.plog.reader import read_record
from presidentlog.referee.history import named_scores

FOUR = "Ann, Bob, Cy, Dee"
SECOND_ROUND = ("Result: Ann, Bob, Cy, Dee", "Round 2")
BACKUP = (Path(__file__).parents[1] / "fixtures/format-3/backup.zip").read_bytes()
DEPTH = int(os.environ.get("DEPTH", "1"))  # multiplies the number of seeds in property tests


def text(rules, *lines, players=FOUR):
    return "\n".join([f"Rules: {rules}", f"Players: {players}", *lines]) + "\n"


class Table:
    def __init__(self, written):
        self.lines = written.split("\n")
        self.history = read_record(written)[1]
        self.state = state = self.history.state
        self.findings = self.history.findings()
        self.turn = state.name(state.turn) if state.turn >= 0 else None
        self.counts = {state.name(player): state.counts[player] for player in state.round.seats}
        self.seats, self.dealer = list(self.counts), state.name(state.round.deal.dealer)
        self.scores = named_scores(state)
        self.results = self.history.results()
        self.finish = list(self.results[-1].finish) if self.results else []
        self.effects = [
            (effect.kind, state.name(getattr(effect, "player", NOBODY))) for effect in self.history.steps[-1].effects
        ]
        self.flagged = [(self.lines[finding.at - 1], finding.code) for finding in self.findings]
        assert [each.code for each in parse_game(str(parse_game(written))).findings] == [
            code for _, code in self.flagged
        ]


def table(rules, *lines, players=FOUR):
    return Table(text(rules, *lines, players=players))


def after(rules, *lines, players=FOUR):
    """The table after some lines, all of them legal."""
    made = table(rules, *lines, players=players)
    assert made.flagged == []
    return made


def fault(rules, *lines, players=FOUR):
    """The code and rule of the only finding, which must stand at the last line."""
    (finding,) = table(rules, *lines, players=players).findings
    assert finding.at == len(lines) + 2
    return finding.code, finding.rule
