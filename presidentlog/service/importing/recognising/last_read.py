"""Knows a game of results again: by its tab, date, title and table, and by the cells that were last read for it."""

from collections.abc import Sequence
from hashlib import sha256

from presidentlog.bringing.results import ResultRound, ResultsGame
from presidentlog.store.import_memory import GameAsRead
from presidentlog.words import name_key


def as_read(game: ResultsGame, rules: str, reading: int) -> GameAsRead:
    """With no id yet. It goes by names as the file writes them, and never by today's."""
    evening = _digest(game.date, name_key(game.title), name_key(game.table))
    rounds = " ".join(map(_round_digest, game.rounds))
    source = _digest(evening, rounds, game.season, game.rules or rules, [round.note for round in game.rounds])
    players = _digest(sorted(set(map(name_key, game.names))))
    return GameAsRead(_digest(name_key(game.tab), evening), "", evening, players, rounds, source, reading)


def rounds_in_common(one: GameAsRead, other: GameAsRead) -> int:
    return sum(ours == theirs for ours, theirs in zip(one.rounds.split(), other.rounds.split(), strict=False))


class LastRead:
    """All that the store remembers, beside the games of one file."""

    def __init__(self, remembered: Sequence[GameAsRead], in_file: Sequence[GameAsRead]) -> None:
        keys = {each.key for each in in_file}
        self._by_key: dict[str, list[GameAsRead]] = {}
        self._missing: dict[str, list[GameAsRead]] = {}  # by each round's digest: those whose key the file lacks
        for each in remembered:
            if each.key in keys:
                self._by_key.setdefault(each.key, []).append(each)
            else:
                for digest in set(each.rounds.split()):
                    self._missing.setdefault(digest, []).append(each)
        still_there = (old for new in in_file for old in self.with_key(new) if rounds_in_common(old, new))
        self._readings = {each.reading for each in still_there}  # of this very sheet, as it was before
        self.gone = [each for each in remembered if each.key not in keys and each.reading in self._readings]

    def with_key(self, read: GameAsRead) -> list[GameAsRead]:
        """The latest first. Two tables may each have a file of their own, and so share a key."""
        return sorted(self._by_key.get(read.key, ()), key=lambda each: -each.reading)

    def under_another_key(self, read: GameAsRead) -> list[GameAsRead]:
        """Games that have left their place in the file, and had at least half of their rounds as this one has."""
        alike = {each for digest in read.rounds.split()[:3] for each in self._missing.get(digest, ())}
        enough = (each for each in alike if rounds_in_common(each, read) * 2 >= len(each.rounds.split()))
        return sorted(
            enough,
            key=lambda each: (each.evening != read.evening, -rounds_in_common(each, read), -each.reading, each.game),
        )

    def was_in_this_file(self, old: GameAsRead) -> bool:
        return old.reading in self._readings


def _round_digest(round: ResultRound) -> str:
    placed = [name_key(name) for name in round.finish]
    level = sorted(name_key(round.names[at]) for at in round.gaps)
    return _digest(placed, level, round.points)[:8]


def _digest(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:16]
