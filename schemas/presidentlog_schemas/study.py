"""Answers about disputes, annotations and replays."""

from marshmallow import Schema, fields

from presidentlog_schemas import kinds
from presidentlog_schemas.actions import ShownAction
from presidentlog_schemas.games import Correction, Line, Table
from presidentlog_schemas.kinds import about
from presidentlog_schemas.reports import Finding, RoundResult


class Remark(Schema):
    by = fields.String(required=True)
    at = fields.String(required=True)
    text = fields.String(required=True)


class Ruling(Remark):
    decision = fields.String(required=True)
    remedy = fields.String(required=True)


class DisputeOutline(Remark):
    id = fields.Integer(required=True)
    action_id = fields.Integer(required=True)
    refused = fields.Boolean(required=True)
    unrecorded = fields.String(required=True, allow_none=True, metadata=about("The play, if it was refused or voided."))
    status = kinds.choice(("open", "ruled"), required=True)
    comments = kinds.many(Remark, required=True)
    votes = kinds.by_name(fields.String(), required=True)
    own_votes = kinds.strings(required=True, metadata=about("Those who voted with their own token."))
    tally = kinds.by_name(fields.Integer(), required=True)
    ruling = fields.Nested(Ruling, required=True, allow_none=True)


class Unseen(Schema):
    player = fields.String(required=True)
    cards = kinds.strings(required=True)
    message = fields.String(required=True)


class Alternative(Schema):
    option = fields.String(required=True)
    value = fields.String(required=True)
    verdict = fields.String(required=True)
    message = fields.String(required=True)


class Dispute(DisputeOutline):
    contested = fields.String(required=True)
    verdict = kinds.choice(("irregular", "legal", "undecided"), required=True)
    message = fields.String(required=True)
    code = fields.String(required=True, allow_none=True)
    player = fields.String(required=True, allow_none=True)
    rule = fields.String(required=True)
    rule_text = fields.String(required=True)
    table = fields.Nested(Table, required=True, metadata=about("As it stood."))
    proof = kinds.many(Line, required=True)
    unseen = kinds.many(Unseen, required=True)
    alternatives = kinds.many(Alternative, required=True, metadata=about("House rules that would change the answer."))


class Disputes(Schema):
    disputes = kinds.many(Dispute, required=True)


class Annotation(Schema):
    id = fields.Integer(required=True)
    action_id = fields.Integer(required=True)
    about = kinds.choice(("game", "round", "action"), required=True)
    voided = fields.String(required=True, allow_none=True, metadata=kinds.about("Its action, if that is void."))
    text = fields.String(required=True)
    mark = fields.String(required=True)
    author = fields.String(required=True)
    ruling = fields.String(required=True, metadata=kinds.about("Set on the account of a dispute from a `.plog` file."))
    variation = kinds.many(ShownAction, required=True)
    lines = kinds.strings(required=True, metadata=kinds.about("The variation in the notation."))
    at = fields.String(required=True)
    edited = fields.Boolean(required=True)
    yours = fields.Boolean(required=True, metadata=kinds.about("Whether you may edit it."))


class Annotations(Schema):
    annotations = kinds.many(Annotation, required=True)


class Hand(Schema):
    cards = kinds.strings(required=True)
    inferred = fields.List(fields.Boolean(), required=True)


class Frame(Table, Line):
    action = fields.Nested(ShownAction, required=True)
    trick = fields.Integer(required=True)
    effects = kinds.strings(required=True)
    hands = kinds.by_name(fields.Nested(Hand), required=True)
    findings = kinds.many(Finding, required=True)
    notes = kinds.many(Annotation)
    notes_on_voided = kinds.many(Annotation, metadata=about("On void actions that came just after this one."))
    disputes = kinds.many(DisputeOutline)
    corrections = kinds.many(Correction)


class Replay(Schema):
    round = fields.Integer(required=True)
    rounds = fields.Integer(required=True)
    rules = fields.String(required=True)
    result = fields.Nested(RoundResult, required=True)
    scores = kinds.by_name(fields.Integer(), required=True)
    notes = kinds.many(Annotation, required=True, metadata=about("Those on the whole game."))
    frames = kinds.many(Frame, required=True)


class Variation(Schema):
    frames = kinds.many(Frame, required=True, metadata=about("The first is the moment that it starts from."))
    plays = fields.List(kinds.strings(), required=True)
    shape = fields.String(required=True)
    finish = kinds.strings(required=True)


class Moment(Schema):
    action_id = fields.Integer(required=True)
    player = fields.String(required=True)
    played = fields.String(required=True)
    best_place = fields.Integer(required=True)
    best_play = fields.String(required=True)
    place_after = fields.Integer(required=True)
    thrown_away = fields.Boolean(required=True)


class Endgame(Schema):
    status = kinds.choice(("solved", "too_large", "unknown"), required=True)
    message = fields.String(required=True)
    moments = kinds.many(Moment, required=True)
