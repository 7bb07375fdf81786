"""Answers about many games."""

from marshmallow import fields

from presidentlog.answers import league
from presidentlog.answers.record import GamePage
from presidentlog.league import careers, outcomes, searching, seasons, summary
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
    season_points = common.by_name(
        fields.Integer(), required=True, allow_none=True, metadata=about("Null unless its season has points by place.")
    )
    season_leaders = common.strings(required=True, metadata=about("As `leaders`, by `season_points`."))
    scorer = fields.String(required=True, allow_none=True)


class Found(Answer[searching.Text]):
    text = fields.String(required=True)
    round = fields.Integer(required=True, metadata=about("0 for a note on the whole game."))
    action_id = fields.Integer(required=True)


class Summaries(Answer[GamePage]):
    games = common.many(Summary, required=True)
    next = fields.Integer(required=True, allow_none=True)
    found = common.by_name(fields.Nested(Found), required=True, metadata=about("By game, the note that holds `words`."))
    current = common.strings(required=True, metadata=about("Ids of those dated, or started here, yesterday or later."))


class Rivalry(Answer[careers.Rivalry]):
    name = fields.String(required=True)
    ahead = fields.Integer(required=True)
    behind = fields.Integer(required=True)


class Career(Answer[careers.Career]):
    name = fields.String(required=True)
    rank = fields.Integer(required=True, allow_none=True, metadata=about("Null short of the season's least rounds."))
    rating = fields.Integer(
        required=True, metadata=about("From 1500, over the period's latest 500 rounds. 0 for one who is in none.")
    )
    games = fields.Integer(required=True)
    nights = fields.Integer(required=True)
    rounds = fields.Integer(required=True)
    points = fields.Integer(required=True, metadata=about("With `penalties`, and without `dropped`."))
    penalties = fields.Integer(required=True, metadata=about("What rulings and `scores` lines added or took away."))
    dropped = fields.Integer(required=True, metadata=about("The points of the nights beyond the season's best."))
    points_per_round = fields.Float(required=True)
    form = fields.Float(required=True, metadata=about("Points a round, over the latest ten."))
    latest = fields.List(fields.Integer(allow_none=True), required=True, metadata=about("The places in those."))
    average_place = fields.Float(required=True)
    firsts = fields.Integer(required=True)
    lasts = fields.Integer(required=True)
    rises = fields.Integer(required=True)
    streak = fields.Integer(required=True)
    best_streak = fields.Integer(required=True)
    places = fields.List(fields.Integer(), required=True, metadata=about("How often first, second and so on."))
    titles = common.by_name(fields.Integer(), required=True)
    ratings = fields.List(fields.Integer(), required=True, metadata=about("After each of the latest rounds."))
    race = fields.List(
        fields.Integer(), required=True, metadata=about("The points after each of the table's `nights`.")
    )
    head_to_head = common.many(Rivalry, required=True)


class Season(Answer[seasons.Season]):
    name = fields.String(required=True)
    since = fields.String(required=True, allow_none=True)
    until = fields.String(required=True, allow_none=True)
    points = fields.List(fields.Integer(), required=True, metadata=about("By place. With none, each game's own."))
    min_rounds = fields.Integer(required=True, allow_none=True)
    best_nights = fields.Integer(required=True, allow_none=True)


class Seasons(Answer[league.Seasons]):
    seasons = common.many(Season, required=True)
    others = common.strings(required=True, metadata=about("Names in games' `Season` headers that were never set up."))


class Standings(Answer[league.Standings]):
    players = common.many(Career, required=True)
    since = fields.String(required=True, attribute="period.since", allow_none=True)
    until = fields.String(required=True, attribute="period.until", allow_none=True)
    season = fields.String(required=True, attribute="period.season", allow_none=True)
    terms = fields.Nested(Season, required=True, allow_none=True, metadata=about("If the season was set up."))
    sort = common.choice(careers.ORDERS, required=True, attribute="order")
    nights = fields.List(
        fields.String(allow_none=True), required=True, metadata=about("Forty at most. Null is for undated games.")
    )


class Placing(Answer[outcomes.Placing]):
    name = fields.String(required=True)
    place = fields.Integer(required=True, allow_none=True, attribute="known_place")


class RoundBehind(Answer[league.RoundBehind]):
    game = fields.String(required=True, allow_none=True, attribute="game_id", metadata=about("If this token opens it."))
    title = fields.String(required=True, allow_none=True)
    date = fields.String(required=True, allow_none=True)
    round = fields.Integer(required=True, attribute="share.round.number")
    place = fields.Integer(required=True, allow_none=True, attribute="share.place")
    points = fields.Integer(required=True, attribute="share.points")
    penalty = fields.Integer(required=True, attribute="share.penalty")
    dropped = fields.Boolean(required=True, attribute="share.is_dropped")
    placings = common.many(Placing, required=True)


class RoundsBehind(Answer[league.RoundsBehind]):
    rounds = common.many(RoundBehind, required=True)
    total = fields.Integer(required=True)
    next = fields.Integer(required=True, allow_none=True)


class Merge(Answer[league.Merge]):
    name = fields.String(required=True)
    into = fields.String(required=True)


class Merges(Answer[list[league.Merge]]):
    merges = common.many(Merge, required=True, attribute=WHOLE)


class Renamed(Answer[league.Renamed]):
    games = fields.Integer(required=True)
    left = common.strings(required=True, metadata=about("Games that keep the old name, which counts as the new one."))


class NightOutline(Answer[league.NightOutline]):
    date = fields.String(required=True)
    tables = fields.Integer(required=True)


class Nights(Answer[list[league.NightOutline]]):
    nights = common.many(NightOutline, required=True, attribute=WHOLE)


class NightTable(Answer[league.NightTable]):
    game = fields.Nested(Summary, required=True)
    scorer = fields.String(required=True, allow_none=True, attribute="game.scorer")
    opens = fields.Boolean(required=True, metadata=about("Whether this token opens the game."))


class Night(Answer[league.Night]):
    date = fields.String(required=True)
    season = fields.String(required=True, allow_none=True, metadata=about("The one whose points it is scored by."))
    tables = common.many(NightTable, required=True)
    players = common.many(Career, required=True)


class Draw(Answer[list[list[str]]]):
    tables = fields.List(common.strings(), required=True, attribute=WHOLE)


class Habits(Answer[league.Habits]):
    players = common.strings(required=True, metadata=about("Of the latest games, each person once."))
    everyone = common.strings(required=True, metadata=about("Those and the members, by the alphabet."))
    scorers = common.strings(required=True)
    rules = fields.String(required=True, metadata=about("The last game's."))
    season = fields.String(required=True, metadata=about("The one to join. It may be empty."))


class SavedRules(Answer[league.SavedRules]):
    name = fields.String(required=True)
    rules = fields.String(required=True, attribute="as_text")


class SavedRulesList(Answer[list[league.SavedRules]]):
    saved = common.many(SavedRules, required=True, attribute=WHOLE)
