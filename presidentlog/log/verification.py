"""Checks a log: its chain, its secret parts, and whether today's rules give the consequences that it stored."""

import json
import re
from collections.abc import Iterable
from typing import NamedTuple

from presidentlog.errors import DamagedError, UnreadableError, quoted
from presidentlog.log.chain import Data, Row, fingerprint, first_break
from presidentlog.log.codec import ACTION_OF, consequences
from presidentlog.log.game_log import GameLog
from presidentlog.words import name_key

_ENVELOPE = ("seq", "at", "by", "action_id")


class Check(NamedTuple):
    """`notes` name actions whose consequences a mended rule now gives otherwise. They do not fail the check."""

    game: str
    ok: bool
    events: int
    fingerprint: str | None = None
    seq: int | None = None  # the first bad event
    message: str = ""
    notes: tuple[str, ...] = ()


def parse_fingerprint(text: str) -> str:
    found = re.fullmatch(r"([0-9]{1,9})[-: ]+((?:[0-9a-f][- ]*){20})", name_key(text))
    if not found:
        raise UnreadableError(f"{quoted(text)} is not a fingerprint. Expected one like 57-3fa91-0be27-c44d0-91a7e.")
    return fingerprint(int(found[1]), re.sub("[- ]", "", found[2]))


def check_log(id: str, rows: list[Row], against: str | None = None) -> Check:
    if broken := first_break(id, rows):
        return Check(id, False, len(rows), None, broken[0], f"Event {broken[0]} of game {id} {broken[1]}.")
    game, notes = GameLog(id), []
    try:
        for batch in _by_action(rows):
            game.load([row for row, _ in batch])
            if _differs(game, [data for _, data in batch]):
                notes.append(
                    f"Today's rules give action {batch[0][1]['action_id']} other consequences than it had then."
                )
    except DamagedError:
        seq = min(game.version + 1, len(rows))
        return Check(id, False, len(rows), None, seq, f"Event {seq} of game {id} cannot be read by this version.")
    check = Check(id, True, len(rows), fingerprint(game.version, game.head), notes=tuple(notes))
    if against is None:
        return check
    seq = int(against.partition("-")[0])
    if 1 <= seq <= len(rows) and fingerprint(seq, rows[seq - 1].hash) == against:
        return check._replace(message=f"Game {id} is unchanged up to event {seq}.")
    problem = f"has only {len(rows)} events" if seq > len(rows) else f"was changed at or before event {seq}"
    return check._replace(ok=False, seq=seq, message=f"Game {id} does not match {against}: it {problem}.")


def _by_action(rows: list[Row]) -> Iterable[list[tuple[Row, Data]]]:
    batch: list[tuple[Row, Data]] = []
    for row in rows:
        try:
            data = dict(json.loads(row.body))
        except (ValueError, TypeError):
            data = {}
        if batch and data.get("action_id") != batch[0][1].get("action_id"):
            yield batch
            batch = []
        batch.append((row, data))
    if batch:
        yield batch


def _differs(game: GameLog, events: list[Data]) -> bool:
    if not any(data["type"] in ACTION_OF and "derived" not in data for data in events):
        return False
    stored = [
        {key: value for key, value in data.items() if key not in _ENVELOPE} for data in events if "derived" in data
    ]
    return stored != list(consequences(game.history.steps[-1]))
