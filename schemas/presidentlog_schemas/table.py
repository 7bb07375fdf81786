"""The state of a game."""

import json

from marshmallow import fields

from presidentlog.analysis import lit_keys
from presidentlog.answers import table
from presidentlog.answers.table import Whereabouts
from presidentlog.engine.round import GiftKind
from presidentlog.log.roles import Role
from presidentlog_schemas import common
from presidentlog_schemas.answer import Answer, Texts, inlined, planned_writer
from presidentlog_schemas.common import about
from presidentlog_schemas.jsonl import write_line
from presidentlog_schemas.reports import RoundResult


class Onlooker(Answer[table.Onlooker]):
    id = fields.String(required=True)
    name = fields.String(required=True, allow_none=True, metadata=about("Null for a program that used the link."))
    since = fields.String(required=True)


class Recorders(Answer[table.RecordersView]):
    table = common.one_of(
        Whereabouts,
        required=True,
        allow_none=True,
        metadata=about("The phone that records for every seat not taken up. Null if none has."),
    )
    seats = common.by_name(common.one_of(Whereabouts), required=True, metadata=about("Those taken up."))
    onlookers = common.many(Onlooker, required=True, metadata=about("The others that have opened this phone's seat."))


class Seat(Answer[table.SeatView]):
    name = fields.String(required=True)
    count = fields.Integer(required=True, attribute="cards")
    at_most = fields.Boolean(
        required=True, attribute="is_upper_bound", metadata=about("The count is only an upper bound.")
    )
    title = fields.String(required=True)
    dealer = fields.Boolean(required=True, attribute="is_dealer")
    out = fields.Boolean(required=True, attribute="is_out")
    place = fields.Integer(required=True, allow_none=True)
    place_presumed = fields.Boolean(
        required=True, attribute="is_place_presumed", metadata=about("Somebody may have gone out sooner, unnoticed.")
    )
    drop = common.one_of(table.Drop, required=True, allow_none=True, metadata=about("What has cost them their place."))
    why_dropped = fields.String(required=True, allow_none=True, metadata=about("That, in a sentence."))
    passed = fields.Boolean(required=True, attribute="has_passed")
    pass_presumed = fields.Boolean(required=True, attribute="is_pass_presumed")
    skipped = fields.Boolean(required=True, attribute="was_skipped")


class Play(Answer[table.PlayView]):
    player = fields.String(required=True)
    cards = common.strings(required=True)


class TrickPlay(Answer[table.TrickPlay]):
    action_id = fields.Integer(required=True)

    class Meta:
        include = inlined(Play, "play")


class LitKeys(Answer[lit_keys.LitKeys]):
    shape = fields.String(required=True, metadata=about("Of their play, unless another is chosen."))
    may_lead = fields.Boolean(required=True)
    lit = common.by_name(common.strings(), required=True, metadata=about("By shape, the keys that they could play."))
    singles = common.strings(required=True, metadata=about("Keys that lead one card, unless a shape is chosen."))
    with_wilds = common.by_name(
        common.strings(), required=True, metadata=about("From a key's cards to those that it plays, with wild ones.")
    )


class Table(Answer[table.TableView]):
    round = fields.Integer(required=True)
    turn = fields.String(required=True, allow_none=True)
    led = fields.Boolean(required=True)
    counts = common.by_name(fields.Integer(), required=True)
    seats = common.many(Seat, required=True)
    pile = common.many(Play, required=True, metadata=about("Oldest first."))
    reversed = fields.Boolean(required=True, attribute="is_reversed")
    lock = fields.String(required=True)
    turned = fields.Boolean(required=True, attribute="is_turned", metadata=about("Play goes anticlockwise."))
    asks = common.one_of(
        table.Ask,
        required=True,
        allow_none=True,
        metadata=about("What the player who is due has to do, where that is not simply to beat the top play."),
    )


class Happening(Answer[table.Happening]):
    type = fields.String(required=True, attribute="kind", metadata=about("As for its event, such as `skipped`."))
    player = fields.String(required=True)
    presumed = fields.Boolean(required=True, attribute="is_presumed")


class Debt(Answer[table.DebtView]):
    player = fields.String(required=True, attribute="giver")
    to = fields.String(required=True, attribute="receiver")
    number = fields.Integer(required=True)
    kind = common.one_of(GiftKind, required=True)
    recorded = fields.Boolean(required=True, attribute="is_recorded")


class Handover(Answer[table.HandoverView]):
    player = fields.String(required=True, attribute="giver")
    to = fields.String(required=True, allow_none=True, attribute="receiver", metadata=about("Null for a drop."))
    number = fields.Integer(required=True)


class NextRound(Answer[table.NextRound]):
    round = fields.Integer(required=True)
    dealer = fields.String(required=True)
    leader = fields.String(required=True, allow_none=True)
    seats = common.strings(required=True)
    moves_seats = fields.Boolean(required=True)
    has_moved_seats = fields.Boolean(required=True, metadata=about("The table has done so for an earlier round."))
    presumed = fields.Boolean(
        required=True, attribute="is_presumed", metadata=about("The dealer and seats hang on forgotten places.")
    )
    exchange = common.many(Debt, required=True)
    you_may_deal = fields.Boolean(required=True)


class Line(Answer[table.Line]):
    action_id = fields.Integer(required=True)
    text = fields.String(required=True)


class Move(Answer[table.RecentTurn]):
    ranks = common.strings(required=True, metadata=about("Sorted. A pass has none."))

    class Meta:
        include = inlined(Line, "line")


class You(Answer[table.You]):
    role = common.one_of(Role, required=True)
    player = fields.String(required=True, allow_none=True, metadata=about("Your seat. A host may have one too."))
    mark = fields.String(required=True, metadata=about("What tells you from other hosts in the JSONL log's `by`."))
    chooses_seat = fields.Boolean(required=True, metadata=about("Whether this phone may say which seat is its own."))


class LogTail(Answer[table.LogTail]):
    after = fields.Integer(required=True, metadata=about("How many of the lines that you hold come before these."))
    lines = Texts(write_line, required=True, attribute="rows", metadata=about("As in a JSONL export."))


class Notice(Answer[table.Notice]):
    seq = fields.Integer(required=True)
    text = fields.String(required=True)
    dispute = fields.Integer(metadata=about("The one that was ruled on."))


class State(Answer[table.GameState]):
    id = fields.String(required=True)
    version = fields.Integer(required=True)
    fingerprint = fields.String(required=True)
    title = fields.String(required=True)
    headers = common.by_name(fields.String(), required=True)
    archived = fields.Boolean(required=True)
    you = fields.Nested(You, required=True)
    rules = fields.String(required=True)
    rules_name = fields.String(required=True, metadata=about("Such as `Trou du cul, with 1 change`."))
    revolution = fields.Boolean(required=True, metadata=about("The order is reversed beyond this trick."))
    next_rules = fields.String(required=True)
    phase = common.one_of(table.Phase, required=True)
    players = common.strings(required=True, metadata=about("Those at the table now."))
    scores = common.by_name(fields.Integer(), required=True)
    season = fields.String(required=True, allow_none=True, metadata=about("Null unless it has points by place."))
    season_points = common.by_name(
        fields.Integer(), required=True, allow_none=True, metadata=about("What this game adds to it, with penalties.")
    )
    season_gains = common.by_name(
        fields.Integer(), required=True, allow_none=True, metadata=about("Of those, what `result`'s places gave.")
    )
    winners = common.strings(required=True)
    needs = fields.String(
        required=True, allow_none=True, metadata=about("What follows the pile, such as `a pair of 9s or better`.")
    )
    happened = common.many(Happening, required=True, metadata=about("The effects of the last action."))
    just_passed = common.strings(required=True, metadata=about("Who passed on this pile with the last action."))
    won_pile = common.many(Play, required=True, metadata=about("The top of the trick that has just been won."))
    bottom = common.strings(required=True, metadata=about("Those who have dropped to the bottom, last place first."))
    plays = fields.List(
        common.strings(),
        required=True,
        metadata=about("By rank, what the player who is due could play, as far as you know."),
    )
    keys = common.by_name(
        fields.Nested(LitKeys), required=True, metadata=about("By player, the keys that `fill_passes` would accept.")
    )
    foul_in_doubt = fields.String(
        required=True, allow_none=True, metadata=about("Who has just been counted out, perhaps on a missed play.")
    )
    trick = common.many(TrickPlay, required=True, metadata=about("The plays on the pile, or of the trick just won."))
    shape = fields.String(required=True, metadata=about("The keypad's shape that follows the pile."))
    hands = common.by_name(common.strings(), required=True, metadata=about("The hands that you know something of."))
    unplayed = common.by_name(common.strings(), required=True, metadata=about("Hands as dealt, less their plays."))
    exchange = common.many(Debt, required=True)
    handovers = common.many(
        Handover, required=True, metadata=about("What the last play hands on or lays aside, until its cards are named.")
    )
    may_call_revolution = fields.Boolean(required=True)
    result = fields.Nested(RoundResult, required=True, allow_none=True)
    result_in_doubt = fields.Boolean(
        required=True, metadata=about("After a gap or a possible foul, until it is given.")
    )
    result_only = fields.Boolean(required=True, metadata=about("The record ends with a deal and at once its result."))
    next = fields.Nested(NextRound, required=True, allow_none=True)
    last = fields.Nested(Line, required=True, allow_none=True)
    recorded_elsewhere = common.many(
        Move, required=True, metadata=about("Recent plays and passes that you might record again, the newest first.")
    )
    undo = fields.Nested(Line, required=True, allow_none=True, metadata=about("What your Undo would void."))
    untracked = fields.Boolean(required=True, metadata=about("The referee cannot follow this round's turns."))
    hands_sealed = fields.Boolean(
        required=True,
        attribute="awaits_confirmed_end",
        metadata=about("The round's end waits for somebody to confirm it."),
    )
    recorders = fields.Nested(Recorders, required=True)
    last_play = fields.Nested(Line, required=True, allow_none=True)
    drinks = fields.String(required=True, allow_none=True)
    open_disputes = fields.List(fields.Integer(), required=True)
    notice = fields.Nested(Notice, metadata=about("A ruling or take-back that somebody else has just made."))
    moved_to = fields.String(metadata=about("Only if the game has another home: its address, which may be empty."))
    hands_left_behind = fields.Boolean(
        metadata=about("With `moved_to`: whether your export still lacks a hand or gift that is hidden from you.")
    )
    log = fields.Nested(LogTail, metadata=about("Only with `log_since`."))

    class Meta:
        include = inlined(Table, "table")


_write_open = planned_writer(State(exclude=(*table.BY_CARDS, *table.PERSONAL, *table.BY_SEASON)))
_write_by_cards = planned_writer(State(only=table.BY_CARDS))
_write_personal = planned_writer(State(only=(*table.PERSONAL, *table.BY_SEASON)))
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def state_json(state: table.GameState) -> str:
    """For a stream. What a table's phones have in common is written once for them all."""
    if not state.written:
        state.written.append(_members(_write_open(state)))
    if not state.written_by_cards:
        state.written_by_cards.append(_members(_write_by_cards(state)))
    return f"{{{state.written[0]},{state.written_by_cards[0]},{_members(_write_personal(state))}}}"


def _members(data: object) -> str:
    """A JSON object, less its braces."""
    return _encode(data)[1:-1]
