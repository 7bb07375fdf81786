"""A made-up season, so that the demo has a league to show."""

import random
from collections.abc import Iterator
from datetime import date, timedelta

from presidentlog.league.draws import split
from presidentlog.league.seasons import Season
from presidentlog.log.files import NotationFile
from presidentlog.rules.choosing import parse_rules
from presidentlog.service import Service
from presidentlog.service.caller import LOCAL_OWNER

NAME = "Generated season"

_SKILLS = {"Ann": 0.7, "Bob": 0.5, "Cy": 0.1, "Dee": 0.6, "Eve": 0.3, "Flo": 0.0, "Gus": 0.4, "Hal": 0.2, "Ivy": 0.5}
_NIGHTS = 10
_ROUNDS = 4
_RULES = "classic"


def add_season(service: Service, today: date) -> None:
    """Weekly nights of two tables, up to yesterday. The results are the same every time."""
    me, commands, chance = LOCAL_OWNER, service.commands, random.Random(1)
    days = [(today - timedelta(days=1, weeks=back)).isoformat() for back in reversed(range(_NIGHTS))]
    commands.league.save_season(me, Season(NAME, days[0], days[-1], (5, 3, 2, 1), min_rounds=12, best_nights=8))
    for day in days:
        present = chance.sample(list(_SKILLS), chance.choice((8, 9))) + ["Jo"] * (day in days[3:5])
        for table, players in enumerate(split(present, parse_rules(_RULES), 2), 1):
            commands.imports.import_file(me, NotationFile("\n".join(_game(day, table, players, chance))))
    commands.members.add(me, "Ann", "scorer")
    commands.members.add(me, "Bob", "member")


def _game(day: str, table: int, players: list[str], chance: random.Random) -> Iterator[str]:
    yield from (f"Game: Table {table} (generated)", f"Date: {day}", f"Season: {NAME}", f"Table: {table}")
    yield from (f"Rules: {_RULES}", f"Players: {', '.join(players)}")
    for number in range(1, _ROUNDS + 1):
        finish = sorted(players, key=lambda name: -chance.gauss(_SKILLS.get(name, 0), 1))
        if chance.random() < 0.05:  # only the first and the last were remembered
            finish[1:-1] = "?" * (len(finish) - 2)
        yield from (f"Round {number}", f"Result: {', '.join(finish)}")
    if chance.random() < 0.2:
        yield f"{chance.choice(players)}: scores -2"
    yield "end"
