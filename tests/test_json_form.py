"""An answer's type says how it is written, and how it is described."""

from typing import Annotated, Literal, NamedTuple

from presidentlog.json_form import IfAny, Inline, Sent, SentAs, Unsent, to_json
from presidentlog.rules.choosing import parse_rules
from presidentlog.rules.ruleset import Rules
from presidentlog_schemas.answers import schema_of


class Seat(NamedTuple):
    name: str
    is_out: Annotated[bool, SentAs("out"), "They have no cards."]


class Example(NamedTuple):
    dealer: Inline[Seat]
    others: dict[str, list[Seat]]
    rules: Rules
    turn: Literal["left", "right"] | None
    note: IfAny[str]
    secret: Unsent[str]

    @property
    def players(self) -> Sent[int]:
        return 2

    @property
    def for_python_alone(self) -> int:
        return 0


EXAMPLE = Example(Seat("Ann", False), {"left": [Seat("Bob", True)]}, parse_rules("classic"), None, None, "K K")


def test_each_mark_changes_what_is_sent():
    others = {"left": [{"name": "Bob", "out": True}]}
    assert to_json(EXAMPLE) == {
        "name": "Ann",
        "out": False,
        "others": others,
        "rules": "classic",
        "turn": None,
        "players": 2,
    }
    assert to_json(EXAMPLE._replace(note="Hi"))["note"] == "Hi"


def test_the_derived_schema_describes_just_that():
    schema, sent = schema_of(Example)(), to_json(EXAMPLE)
    assert schema.validate(sent) == {}
    assert schema.fields["out"].metadata == {"description": "They have no cards."}
    assert schema.validate(sent | {"turn": "up", "note": None, "secret": ""}).keys() == {"turn", "note", "secret"}
