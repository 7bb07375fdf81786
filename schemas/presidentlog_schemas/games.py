"""Answers about one stored game."""

from marshmallow import Schema, fields

from presidentlog_schemas import kinds
from presidentlog_schemas.actions import ShownAction
from presidentlog_schemas.kinds import about
from presidentlog_schemas.reports import Finding, RoundResult


class Tokens(Schema):
    host = fields.String(required=True)
    spectator = fields.String(required=True)
    players = kinds.by_name(fields.String(), required=True)


class Imported(Schema):
    id = fields.String(required=True)
    version = fields.Integer(required=True)
    status = kinds.choice(("created", "extended", "unchanged"))
    findings = fields.Integer()
    warnings = kinds.strings()
    file = fields.String()


class Created(Imported):
    tokens = fields.Nested(Tokens, required=True)


class Invitation(Schema):
    role = fields.String(required=True)
    player = fields.String(required=True, allow_none=True)
    url = fields.String(required=True)
    qr = fields.String(required=True, metadata=about("An SVG image, as a data URL."))


class SharedLink(Invitation):
    reachable = fields.Boolean(required=True, metadata=about("False if the link works on the server's machine alone."))


class SignedIn(Schema):
    id = fields.String(required=True)
    token = fields.String(required=True, metadata=about("This phone's own. It opens what the link's token does."))


class Phone(Schema):
    id = fields.String(required=True)
    name = fields.String(required=True)
    role = fields.String(required=True)
    player = fields.String(required=True, allow_none=True)
    since = fields.String(required=True)
    yours = fields.Boolean(required=True)


class Phones(Schema):
    phones = kinds.many(Phone, required=True)


class Recorders(Schema):
    table = fields.String(
        required=True,
        allow_none=True,
        metadata=about("`here` or `elsewhere`: the phone that records for every seat not taken up. Null if none has."),
    )
    seats = kinds.by_name(kinds.choice(("here", "elsewhere")), required=True, metadata=about("Those taken up."))


class Invitations(Schema):
    invitations = kinds.many(Invitation, required=True)
    reachable = fields.Boolean(required=True, metadata=about("False if the links work on the server's machine alone."))


class Event(ShownAction):
    """An action's event has the action's fields. Other events have more fields than are listed here."""

    seq = fields.Integer(required=True)
    at = fields.String(required=True, metadata=about("UTC."))
    by = fields.String(required=True, metadata=about("`owner`, `host` or a player's name."))
    role = fields.String(required=True)
    action_id = fields.Integer(required=True)
    hash = fields.String(required=True)
    derived = fields.Boolean(metadata=about("A consequence of the action."))
    inferred = fields.Boolean(metadata=about("A gift or pass that nobody recorded."))
    let_stand = fields.Boolean()
    finding = fields.String(metadata=about("The code of the rule that everyone could see it break."))
    titles = kinds.strings()

    class Meta:
        unknown = "include"


class Receipt(Schema):
    action_id = fields.Integer(required=True, allow_none=True, metadata=about("Null if there was nothing to store."))
    version = fields.Integer(required=True)
    events = kinds.many(Event, required=True)


class Events(Schema):
    events = kinds.many(Event, required=True)
    next = fields.Integer(required=True, allow_none=True)


class Findings(Schema):
    findings = kinds.many(Finding, required=True)
    cannot_tell = kinds.strings(required=True, metadata=about("Where the referee ran out of budget."))


class Seat(Schema):
    name = fields.String(required=True)
    count = fields.Integer(required=True)
    at_most = fields.Boolean(required=True, metadata=about("The count is only an upper bound."))
    title = fields.String(required=True)
    dealer = fields.Boolean(required=True)
    out = fields.Boolean(required=True)
    place = fields.Integer(required=True, allow_none=True)
    passed = fields.Boolean(required=True)
    skipped = fields.Boolean(required=True)


class Play(Schema):
    player = fields.String(required=True)
    cards = kinds.strings(required=True)


class Table(Schema):
    round = fields.Integer(required=True)
    turn = fields.String(required=True, allow_none=True)
    led = fields.Boolean(required=True)
    counts = kinds.by_name(fields.Integer(), required=True)
    seats = kinds.many(Seat, required=True)
    pile = kinds.many(Play, required=True, metadata=about("Oldest first."))
    reversed = fields.Boolean(required=True)
    lock = fields.String(required=True)


class Debt(Schema):
    player = fields.String(required=True)
    to = fields.String(required=True)
    number = fields.Integer(required=True)
    kind = kinds.choice(("best", "worst", "any"), required=True)
    recorded = fields.Boolean(required=True)


class NextRound(Schema):
    round = fields.Integer(required=True)
    dealer = fields.String(required=True)
    leader = fields.String(required=True, allow_none=True)
    seats = kinds.strings(required=True)
    moves_seats = fields.Boolean(required=True)
    exchange = kinds.many(Debt, required=True)
    you_may_deal = fields.Boolean(required=True)


class Line(Schema):
    action_id = fields.Integer(required=True)
    text = fields.String(required=True)


class Move(Line):
    ranks = kinds.strings(required=True, metadata=about("Sorted. A pass has none."))


class You(Schema):
    role = fields.String(required=True)
    player = fields.String(required=True, allow_none=True)


class State(Table):
    id = fields.String(required=True)
    version = fields.Integer(required=True)
    fingerprint = fields.String(required=True)
    title = fields.String(required=True)
    headers = kinds.by_name(fields.String(), required=True)
    archived = fields.Boolean(required=True)
    you = fields.Nested(You, required=True)
    rules = fields.String(required=True)
    next_rules = fields.String(required=True)
    phase = kinds.choice(("between", "play", "over"), required=True)
    players = kinds.strings(required=True, metadata=about("Those at the table now."))
    scores = kinds.by_name(fields.Integer(), required=True)
    winners = kinds.strings(required=True)
    plays = fields.List(
        kinds.strings(),
        required=True,
        metadata=about("By rank, what the player who is due could play, as far as you know."),
    )
    shape = fields.String(required=True, metadata=about("The keypad's shape that follows the pile."))
    hands = kinds.by_name(kinds.strings(), required=True, metadata=about("The hands that you know something of."))
    unplayed = kinds.by_name(kinds.strings(), required=True, metadata=about("Hands as dealt, less their plays."))
    exchange = kinds.many(Debt, required=True)
    may_call_revolution = fields.Boolean(required=True)
    result = fields.Nested(RoundResult, required=True, allow_none=True)
    result_in_doubt = fields.Boolean(
        required=True, metadata=about("After a gap or a possible foul, until it is given.")
    )
    next = fields.Nested(NextRound, required=True, allow_none=True)
    last = fields.Nested(Line, required=True, allow_none=True)
    recorded_elsewhere = kinds.many(
        Move, required=True, metadata=about("Recent plays and passes that you might record again, the newest first.")
    )
    undo = fields.Nested(Line, required=True, allow_none=True, metadata=about("What your Undo would void."))
    untracked = fields.Boolean(required=True, metadata=about("The referee cannot follow this round's turns."))
    hands_sealed = fields.Boolean(required=True, metadata=about("The round's end waits for somebody to confirm it."))
    recorders = fields.Nested(Recorders, required=True)
    last_play = fields.Nested(Line, required=True, allow_none=True)
    drinks = fields.String(required=True, allow_none=True)
    open_disputes = fields.List(fields.Integer(), required=True)


class Correction(Schema):
    action_id = fields.Integer(required=True)
    op = fields.String(required=True)
    reason = fields.String(required=True)
    by = fields.String(required=True)
    at = fields.String(required=True)
    stands = fields.Boolean(required=True)
    text = fields.String(metadata=about("The action that it is about."))


class Entry(Line):
    round = fields.Integer(required=True)
    action = fields.Nested(ShownAction, required=True)
    by = fields.String(required=True)
    void = fields.Boolean(required=True)
    voided_by = fields.Integer(required=True, allow_none=True)
    corrections = kinds.many(Correction, required=True)


class Entries(Schema):
    actions = kinds.many(Entry, required=True)


class Outline(Schema):
    turn = fields.String(required=True, allow_none=True)
    counts = kinds.by_name(fields.Integer(), required=True)
    scores = kinds.by_name(fields.Integer(), required=True)
    rounds = kinds.many(RoundResult, required=True)


class DryRun(Schema):
    version = fields.Integer(required=True, metadata=about("Send it as `expected_version` to store just this."))
    voided = kinds.many(Line, required=True)
    added = kinds.many(Line, required=True, metadata=about("New actions, and void ones that would stand again."))
    findings_added = kinds.many(Finding, required=True)
    findings_removed = kinds.many(Finding, required=True)
    before = fields.Nested(Outline, required=True)
    after = fields.Nested(Outline, required=True)


class Check(Schema):
    game = fields.String(required=True)
    ok = fields.Boolean(required=True)
    events = fields.Integer(required=True)
    fingerprint = fields.String(required=True, allow_none=True)
    seq = fields.Integer(required=True, allow_none=True, metadata=about("The first bad event."))
    message = fields.String(required=True)
    notes = kinds.strings(required=True)
