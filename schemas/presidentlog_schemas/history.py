"""Answers about many games."""

from marshmallow import Schema, fields

from presidentlog_schemas import kinds
from presidentlog_schemas.kinds import about


class Summary(Schema):
    id = fields.String(required=True)
    title = fields.String(required=True)
    date = fields.String(required=True)
    season = fields.String(required=True)
    rulebook = fields.String(required=True)
    rules = fields.String(required=True)
    players = kinds.strings(required=True)
    seated = kinds.strings(required=True, metadata=about("Those at the table last, clockwise."))
    rounds = fields.Integer(required=True)
    disputes = fields.Integer(required=True)
    over = fields.Boolean(required=True)
    archived = fields.Boolean(required=True)
    started_at = fields.String(required=True)


class Summaries(Schema):
    games = kinds.many(Summary, required=True)
    next = fields.Integer(required=True, allow_none=True)


class Rivalry(Schema):
    name = fields.String(required=True)
    ahead = fields.Integer(required=True)
    behind = fields.Integer(required=True)


class Career(Schema):
    name = fields.String(required=True)
    rating = fields.Float(required=True)
    games = fields.Integer(required=True)
    rounds = fields.Integer(required=True)
    points = fields.Integer(required=True)
    average_place = fields.Float(required=True)
    firsts = fields.Integer(required=True)
    lasts = fields.Integer(required=True)
    rises = fields.Integer(required=True)
    streak = fields.Integer(required=True)
    best_streak = fields.Integer(required=True)
    places = fields.List(fields.Integer(), required=True, metadata=about("How often first, second and so on."))
    titles = kinds.by_name(fields.Integer(), required=True)
    ratings = fields.List(fields.Float(), required=True, metadata=about("After each of the latest rounds."))
    head_to_head = kinds.many(Rivalry, required=True)


class Standings(Schema):
    players = kinds.many(Career, required=True)
    since = fields.String(required=True, allow_none=True)
    until = fields.String(required=True, allow_none=True)
    season = fields.String(required=True, allow_none=True)


class SavedRules(Schema):
    name = fields.String(required=True)
    rules = fields.String(required=True)


class SavedRulesList(Schema):
    saved = kinds.many(SavedRules, required=True)
