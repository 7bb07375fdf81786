"""Answers about many games."""

from marshmallow import fields

from presidentlog.answers import league
from presidentlog.answers.record import GamePage
from presidentlog.league import careers, searching, summary
from presidentlog.rules.rulebooks import RULEBOOKS
from presidentlog_schemas import common
from presidentlog_schemas.answer import WHOLE, Answer
from presidentlog_schemas.common import about


class Summary(Answer[summary.Summary]):
    id = fields.String(required=True)
    title = fields.String(required=True)
    date = fields.String(required=True, allow_none=True, metadata=about("Null if its Date header is no clear day."))
    season = fields.String(required=True)
    rulebook = common.choice(RULEBOOKS, required=True)
    rules = fields.String(required=True)
    players = common.strings(required=True)
    seated = common.strings(required=True, metadata=about("Those at the table last, clockwise."))
    rounds = fields.Integer(required=True)
    disputes = fields.Integer(required=True)
    over = fields.Boolean(required=True)
    archived = fields.Boolean(required=True)
    started_at = fields.String(required=True)
    leaders = common.strings(required=True, metadata=about("Those with the highest total, once anybody has scored."))


class Found(Answer[searching.Text]):
    text = fields.String(required=True)
    round = fields.Integer(required=True, metadata=about("0 for a note on the whole game."))
    action_id = fields.Integer(required=True)


class Summaries(Answer[GamePage]):
    games = common.many(Summary, required=True)
    next = fields.Integer(required=True, allow_none=True)
    found = common.by_name(fields.Nested(Found), required=True, metadata=about("By game, the note that holds `words`."))


class Rivalry(Answer[careers.Rivalry]):
    name = fields.String(required=True)
    ahead = fields.Integer(required=True)
    behind = fields.Integer(required=True)


class Career(Answer[careers.Career]):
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
    titles = common.by_name(fields.Integer(), required=True)
    ratings = fields.List(fields.Float(), required=True, metadata=about("After each of the latest rounds."))
    head_to_head = common.many(Rivalry, required=True)


class Standings(Answer[league.Standings]):
    players = common.many(Career, required=True)
    since = fields.String(required=True, attribute="period.since", allow_none=True)
    until = fields.String(required=True, attribute="period.until", allow_none=True)
    season = fields.String(required=True, attribute="period.season", allow_none=True)


class SavedRules(Answer[league.SavedRules]):
    name = fields.String(required=True)
    rules = fields.String(required=True, attribute="as_text")


class SavedRulesList(Answer[list[league.SavedRules]]):
    saved = common.many(SavedRules, required=True, attribute=WHOLE)
