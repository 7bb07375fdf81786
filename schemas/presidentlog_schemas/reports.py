"""Judgements, validation reports and rule sheets: the answers that need no store."""

from marshmallow import Schema, fields

from presidentlog.rules.codes import FINDING_ORDER
from presidentlog_schemas import kinds
from presidentlog_schemas.kinds import about


class Health(Schema):
    status = fields.String(required=True)


class Judgement(Schema):
    legal = fields.Boolean(required=True)
    code = fields.String(required=True, allow_none=True)
    rule = fields.String(required=True, allow_none=True)
    message = fields.String(required=True)
    effects = fields.List(kinds.choice(("skip", "wins_trick", "revolution")), required=True)
    only_if = fields.String(
        required=True,
        allow_none=True,
        metadata=about("What must be true of unknown cards or suits for it to be legal."),
    )


class Finding(Schema):
    line = fields.Integer(metadata=about("In a file."))
    action_id = fields.Integer(metadata=about("In a stored game."))
    code = kinds.choice(FINDING_ORDER, required=True)
    player = fields.String(required=True, allow_none=True)
    rule = fields.String(required=True)
    message = fields.String(required=True)
    rule_text = fields.String()
    proven_at = fields.Integer(metadata=about("The later line or action by which it is certain."))
    rests_on = fields.List(fields.Integer(), metadata=about("The other entries that must be right for it to hold."))
    inferred = fields.Boolean(metadata=about("From counting or hindsight, so a mistap may be the cause."))


class RoundResult(Schema):
    number = fields.Integer(required=True)
    complete = fields.Boolean(required=True)
    finish = kinds.strings(required=True)
    titles = kinds.strings(required=True)
    points = fields.List(fields.Integer(), required=True)


class Unreadable(Schema):
    line = fields.Integer(required=True, allow_none=True)
    message = fields.String(required=True)


class Suggestion(Schema):
    changes = fields.List(kinds.by_name(fields.String()), required=True)
    message = fields.String(required=True)


class Report(Schema):
    file = fields.String(required=True)
    ok = fields.Boolean(required=True)
    findings = kinds.many(Finding)
    rounds = kinds.many(RoundResult)
    scores = kinds.by_name(fields.Integer())
    warnings = kinds.strings()
    cannot_tell = kinds.strings(metadata=about("Where the referee ran out of budget, and so accuses nobody."))
    suggestion = fields.Nested(Suggestion)
    error = fields.Nested(Unreadable)


class RulebookEntry(Schema):
    name = fields.String(required=True)
    title = fields.String(required=True)
    summary = fields.String(required=True)
    players = fields.List(fields.Integer(), required=True, metadata=about("The fewest and the most."))


class Rulebooks(Schema):
    rulebooks = kinds.many(RulebookEntry, required=True)
    next = fields.Integer(required=True, allow_none=True)


class Rule(Schema):
    id = fields.String(required=True)
    text = fields.String(required=True)
    ruling = fields.Boolean(required=True, metadata=about("Decided by this project, where published rules are silent."))


class Example(Schema):
    legal = fields.Boolean(required=True)
    text = fields.String(required=True)


class Choice(Schema):
    value = fields.String(required=True)
    meaning = fields.String(required=True)


class OptionInForce(Schema):
    name = fields.String(required=True)
    question = fields.String(required=True)
    value = fields.String(required=True)
    usual = fields.String(required=True)
    choices = kinds.many(Choice, required=True)
    other = fields.String(required=True, allow_none=True, metadata=about("What else the value may be."))


class Key(Schema):
    id = fields.String(required=True)
    label = fields.String(required=True)
    cards = kinds.strings(required=True)


class Shape(Schema):
    id = fields.String(required=True)
    kind = fields.String(required=True)
    size = fields.Integer(required=True)
    keys = kinds.many(Key, required=True)


class Keypad(Schema):
    shapes = kinds.many(Shape, required=True)
    cards = kinds.strings(required=True, metadata=about("Every kind of card, weakest first."))
    suited = fields.Boolean(required=True)
    suits = kinds.choice(("never", "runs", "always"), required=True, metadata=about("Where suits matter."))
    wild = fields.String(required=True, allow_none=True)


class Sheet(RulebookEntry):
    rules = fields.String(required=True, metadata=about("As a `Rules:` line has them."))
    one_winner = fields.Boolean(required=True)
    order = kinds.strings(required=True)
    sheet = kinds.many(Rule, required=True)
    examples = kinds.many(Example, required=True)
    options = kinds.many(OptionInForce, required=True, metadata=about("Those that this rulebook lets a table change."))
    keypad = fields.Nested(Keypad, required=True)


class Problem(Schema):
    """RFC 9457."""

    type = fields.String(required=True)
    title = fields.String(required=True)
    status = fields.Integer(required=True)
    detail = fields.String(required=True)
    code = fields.String(required=True, metadata=about("The finding's code where a rule was broken."))
    message = fields.String()
    version = fields.Integer(metadata=about("With `already_recorded`: the version to expect for the next action."))
    line = fields.Integer()
    rule = fields.String()
    rule_text = fields.String()
    player = fields.String(allow_none=True)
    inferred = fields.Boolean()
    rests_on = fields.List(fields.Integer())
