"""The whole event log as JSON Lines: each line is an event's public fields, with its `hash` and any `secrets`."""

import json
import re
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

from marshmallow import Schema, ValidationError, fields, validate

from presidentlog import limits
from presidentlog.cards.reading import is_card
from presidentlog.errors import UnreadableError
from presidentlog.files import decode
from presidentlog.log.chain import FORMAT, Row, Secret, encode
from presidentlog.log.codec import ACTION_OF, CONSEQUENCES, EVENT_OF
from presidentlog.log.discussion import DECISIONS
from presidentlog.log.timeline import OPS
from presidentlog.notation.headers import checked_header
from presidentlog.notation.record import MARKS, VARIATION_TYPES
from presidentlog.notation.roster import checked_name
from presidentlog.rules.choosing import make_rules
from presidentlog_schemas import kinds
from presidentlog_schemas.kinds import Field

_LOOKS_LIKE_JSON = re.compile(r'\s*[\[\s]*\{\s*["“]\w+["”]\s*:')


def _checked_by(check: Callable[[Any], object]) -> Callable[[Any], None]:
    def run(value: Any) -> None:
        try:
            if not check(value):
                raise ValidationError("This value is not allowed.")
        except UnreadableError as error:
            raise ValidationError(error.message) from None

    return run


def _player(**more: Any) -> Field:
    return kinds.number(0, limits.PLAYERS.most - 1, **more)


def _list(item: Field, most: int = limits.PLAYERS.most, least: int = 1, **more: Any) -> Field:
    return fields.List(item, validate=validate.Length(least, most), **more)


def _cards() -> Field:
    return _list(fields.String(validate=_checked_by(is_card)), limits.CARDS.most, required=True)


def _matching(pattern: str, **more: Any) -> Field:
    return fields.String(validate=validate.Regexp(pattern + r"\Z"), **more)


def _by(**more: Any) -> Field:
    return _matching("(owner|host|player:[0-9]{1,2})", **more)


class _Rules(Schema):
    rulebook = kinds.name(required=True)
    options = fields.Dict(kinds.name(), kinds.text(), required=True)


def _action_fields(type: str) -> dict[str, Field]:
    player = _player(required=True)
    name = fields.String(validate=_checked_by(lambda name: checked_name(name) == name))
    names = _list(fields.Tuple((_player(), name)), required=True)
    rules = fields.Nested(
        _Rules, required=True, validate=_checked_by(lambda r: make_rules(r["rulebook"], r["options"]))
    )
    header = fields.Tuple(
        (kinds.name(), kinds.text()), validate=_checked_by(lambda pair: checked_header(*pair) == pair)
    )
    points = limits.POINTS.most
    by_type: dict[str, dict[str, Field]] = {
        "start": {"names": names, "rules": rules, "headers": _list(header, limits.HEADERS.most)},
        "deal": {"player": _player(), "seats": _list(_player()), "places": _list(_player()),
                 "hands": _list(fields.Tuple((_player(), _cards())))},
        "give": {"player": player, "to": _player(required=True), "cards": _cards()},
        "count": {"player": player, "number": kinds.number(0, limits.CARDS.most)},
        "adjust": {"player": player, "number": kinds.number(-points, points, required=True)},
        "result": {"places": _list(_player(), required=True)},
        "join": {"player": player, "names": names},
        "set_rules": {"rules": rules},
        **{each: {"player": player, "cards": _cards()} for each in ("play", "hold", "show")},
        **{each: {} for each in ("pass_all", "clear", "gap", "redeal", "end")},
    }  # fmt: skip
    return by_type.get(type, {"player": player})


@cache
def _nested_schema(type: str) -> Schema:
    return Schema.from_dict({"type": fields.String(), **_action_fields(type)})()


def _action(types: Iterable[str], **more: Any) -> Field:
    def check(data: dict[str, Any]) -> None:
        if data.get("type") not in tuple(types):
            raise ValidationError("This type of action is not allowed here.")
        _nested_schema(data["type"]).load(data)

    return fields.Dict(validate=check, **more)


class _Secret(Schema):
    part = _player(required=True)
    salt = _matching("[0-9a-f]{32}", required=True)
    cards = _cards()


def _event_fields(type: str, derived: bool) -> dict[str, Field] | None:
    id, text = kinds.number(1, required=True), kinds.text(required=True)
    if derived:
        told: dict[str, Field] = {"derived": kinds.flag(), "inferred": kinds.flag(), "player": _player()}
        if type == "round_ended":
            by_place = {"titles": _list(kinds.text(), least=0), "points": _list(kinds.number(), least=0)}
            return told | {"round": id, "places": _list(_player(), least=0, required=True), **by_place}
        return told | (_action_fields(ACTION_OF[type]) if type in ACTION_OF else {}) if type in CONSEQUENCES else None
    if type == EVENT_OF["start"]:
        return {**_action_fields("start"), "format": id, "game": _matching("[0-9a-z]{1,64}", required=True)}
    if type in ACTION_OF:
        return {**_action_fields(ACTION_OF[type]), "let_stand": kinds.flag(), "finding": kinds.name()}
    mark, decision = kinds.choice(("", *MARKS)), kinds.choice(DECISIONS, required=True)
    others: dict[str, dict[str, Field]] = {
        "corrected": {"op": kinds.choice(OPS, required=True), "target": id,
                      "reason": text, "action": _action(EVENT_OF), "entered_by": _by()},
        "archived": {"archived": kinds.flag(required=True)},
        "annotated": {"target": id, "text": text, "mark": mark, "author": kinds.text(), "ruling": kinds.text(),
                      "variation": _list(_action(VARIATION_TYPES), limits.BATCH.most)},
        "annotation_edited": {"annotation": id, "text": text, "mark": mark},
        "annotation_removed": {"annotation": id},
        "disputed": {"target": id, "text": text, "action": _action(("play", "pass")), "exchange": kinds.flag()},
        "dispute_commented": {"dispute": id, "text": text},
        "dispute_voted": {"dispute": id, "player": _player(required=True), "decision": decision},
        "dispute_ruled": {"dispute": id, "decision": decision, "text": text, "remedy": text,
                          "since": kinds.number(2), "took_back": kinds.flag()},
        "dispute_reopened": {"dispute": id},
    }  # fmt: skip
    return others.get(type)


@cache
def _event_schema(type: str, derived: bool) -> Schema:
    own = _event_fields(type, derived)
    if own is None:
        raise UnreadableError("This type of event is unknown. The log may be from a newer presidentlog.")
    common: dict[str, Field] = {
        "seq": kinds.number(1, required=True),
        "type": fields.String(),
        "at": _matching("[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9:.]{8,15}Z", required=True),
        "by": _by(required=True),
        "action_id": kinds.number(1, required=True),
        "hash": _matching("[0-9a-f]{64}", required=True),
        "digests": _list(_matching("[0-9a-f]{64}")),
        "secrets": _list(fields.Nested(_Secret)),
    }
    return Schema.from_dict(common | own)()


def is_jsonl(data: bytes | str) -> bool:
    return bool(_LOOKS_LIKE_JSON.match(decode(data).text[:200]))


def write_jsonl(rows: Iterable[Row]) -> str:
    lines = []
    for row in rows:
        data = json.loads(row.body)
        line = {"seq": data["seq"], "type": data["type"], **data, "hash": row.hash}
        if row.secrets:
            line["secrets"] = [{"part": at, **secret._asdict()} for at, secret in sorted(row.secrets.items())]
        # Some readers take these three for line ends.
        lines.append(
            re.sub("[\x85\u2028\u2029]", lambda c: f"\\u{ord(c[0]):04x}", json.dumps(line, ensure_ascii=False))
        )
    return "\n".join(lines) + "\n"


def read_jsonl(data: bytes | str) -> tuple[str, list[Row]]:
    """A game's id and its rows. The chain is not checked here."""
    rows: list[Row] = []
    for number, line in enumerate(decode(data).text.split("\n"), 1):
        if line.strip():
            try:
                limits.CLOSED_LOG.check(len(rows) + 1)
                rows.append(_read_line(line.strip(), first=not rows))
            except ValidationError as error:
                raise UnreadableError(f"This is not an event. {kinds.in_words(error.messages)}", line=number) from None
            except UnreadableError as error:
                error.line = number
                raise
    if not rows:
        raise UnreadableError("The log is empty.", line=1)
    return json.loads(rows[0].body)["game"], rows


def _read_line(line: str, first: bool) -> Row:
    if line in ("[", "{") or line.startswith("[{"):
        raise UnreadableError("Expected one whole event on each line, as `export --format jsonl` writes them.")
    data = kinds.parse_json(line)
    if not isinstance(data, dict) or not isinstance(data.get("type"), str):
        raise UnreadableError("Expected an event: a JSON object with a type.")
    if first and data["type"] != EVENT_OF["start"]:
        raise UnreadableError("A log starts with a game_started event.")
    if first and isinstance(data.get("format"), int) and data["format"] > FORMAT:
        raise UnreadableError("This log was written by a newer presidentlog. Upgrade to open it.")
    if not first and data["type"] == EVENT_OF["start"]:
        raise UnreadableError("A second game starts here. A file holds one game.")
    _event_schema(data["type"], "derived" in data).load(data)
    secrets = {each["part"]: Secret(each["salt"], tuple(each["cards"])) for each in data.pop("secrets", ())}
    hash = data.pop("hash")
    return Row(data["seq"], encode(data), hash, secrets)
