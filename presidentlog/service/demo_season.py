"""A season that the steady computer player has played, so that the demo has a league and replays to show."""

import random
from datetime import date, timedelta

from presidentlog.league.draws import split
from presidentlog.league.seasons import Season
from presidentlog.log.files import NotationFile
from presidentlog.positions.choosing import choose
from presidentlog.positions.position import Position, deal
from presidentlog.rules.choosing import parse_rules
from presidentlog.service import Service
from presidentlog.service.caller import LOCAL_OWNER

NAME = "Generated season"

_MEMBERS = ["Ann", "Bob", "Cy", "Dee", "Eve", "Flo", "Gus", "Hal", "Ivy"]
_NIGHTS = 10
_ROUNDS = 4
_RULES = "classic"


def add_season(service: Service, today: date) -> None:
    """Weekly nights of two tables, up to yesterday. The results are the same every time."""
    me, commands, chance = LOCAL_OWNER, service.commands, random.Random(1)
    days = [(today - timedelta(days=1, weeks=back)).isoformat() for back in reversed(range(_NIGHTS))]
    commands.league.save_season(me, Season(NAME, days[0], days[-1], (5, 3, 2, 1), min_rounds=12, best_nights=8))
    for day in days:
        present = chance.sample(_MEMBERS, chance.choice((8, 9))) + ["Jo"] * (day in days[3:5])
        for table, players in enumerate(split(present, parse_rules(_RULES), 2), 1):
            commands.imports.import_file(me, NotationFile(_game(day, table, players, chance)))
    commands.members.add(me, "Ann", "scorer")
    commands.members.add(me, "Bob", "member")


def _game(day: str, table: int, players: list[str], chance: random.Random) -> str:
    position = _played_out(deal(players, _RULES, chance.getrandbits(64)))
    while position.round < _ROUNDS:
        position = _played_out(position.next_round(chance.getrandbits(64)))
    headers = [f"Game: Table {table} (generated)", f"Date: {day}", f"Season: {NAME}", f"Table: {table}"]
    about = "{Generated: the steady computer player had every seat.}"
    penalty = [f"{chance.choice(players)}: scores -2"] if chance.random() < 0.2 else []
    top, _, rounds = str(position.game).partition("\n\n")
    return "\n".join([*headers, top, about, "", rounds, *penalty, "end"])


def _played_out(position: Position) -> Position:
    while position.turn:
        position = position.after(choose(position.seen_by(position.turn), "steady"))
    return position
