"""Judgements, validation reports and rule sheets: the answers that need no store."""

from marshmallow import Schema, fields

from presidentlog.analysis import asking, causes, keypad, offers, report, rule_views
from presidentlog.answers import record
from presidentlog.errors import UnreadableError
from presidentlog.referee import history
from presidentlog.rules import handout, powers, sheet
from presidentlog.rules.codes import FINDING_ORDER, FindingCode
from presidentlog.rules.judging import PlayEffect
from presidentlog.rules.rulebooks import Rulebook
from presidentlog_schemas import common
from presidentlog_schemas.answer import WHOLE, Answer, inlined
from presidentlog_schemas.common import about


class Health(Answer[str]):
    status = fields.String(required=True, attribute=WHOLE)


class Grounds(Answer[asking.Grounds]):
    rule_text = fields.String(required=True, metadata=about("The one sentence of the rule that decides it."))
    would_go = fields.String(required=True, allow_none=True, metadata=about("All that would go on that pile."))
    rules_name = fields.String(required=True, metadata=about("Such as `Trou du cul, with 1 change`."))


class Judgement(Answer[asking.Reply]):
    legal = fields.Boolean(required=True, attribute="judgement.legal")
    code = common.one_of(FindingCode, required=True, attribute="judgement.code", allow_none=True)
    rule = fields.String(required=True, attribute="judgement.rule", allow_none=True)
    message = fields.String(required=True, attribute="judgement.message")
    effects = fields.List(common.one_of(PlayEffect), required=True, attribute="judgement.effects")
    only_if = fields.String(
        required=True,
        allow_none=True,
        metadata=about("What must be true of unknown cards or suits for it to be legal."),
    )
    rules = fields.String(required=True, metadata=about("Those that it was judged by: `pa` where none were named."))

    class Meta:
        include = inlined(Grounds, "grounds")


class Finding(Answer[report.FindingView]):
    line = fields.Integer(metadata=about("In a file."))
    action_id = fields.Integer(metadata=about("In a stored game."))
    code = common.choice(FINDING_ORDER, required=True, attribute="finding.code")
    player = fields.String(required=True, attribute="finding.player", allow_none=True)
    rule = fields.String(required=True, attribute="finding.rule")
    message = fields.String(required=True, attribute="finding.message")
    rule_text = fields.String()
    proven_at = fields.Integer(
        attribute="finding.proven_at", metadata=about("The later line or action by which it is certain.")
    )
    rests_on = fields.List(
        fields.Integer(),
        attribute="finding.rests_on",
        metadata=about("The other entries that must be right for it to hold."),
    )
    inferred = fields.Boolean(
        attribute="finding.inferred", metadata=about("From counting or hindsight, so a mistap may be the cause.")
    )


class RoundResult(Answer[history.RoundResult]):
    number = fields.Integer(required=True)
    complete = fields.Boolean(required=True)
    finish = common.strings(required=True)
    titles = common.strings(required=True)
    points = fields.List(fields.Integer(), required=True)


class Unreadable(Answer[UnreadableError]):
    line = fields.Integer(required=True, allow_none=True)
    message = fields.String(required=True)


class Offer(Answer[offers.Offer]):
    options = common.by_name(fields.String(), required=True)
    sentence = fields.String(required=True)
    rules = fields.String(required=True, metadata=about("With those options, as a `Rules:` line has them."))


class OtherLeader(Answer[offers.OtherLeader]):
    player = fields.String(required=True)
    place = fields.Integer(required=True, metadata=about("How many of the offers are likelier."))

    class Meta:
        include = inlined(Offer, "offer")


class Suggestion(Answer[offers.Suggestion]):
    offers = common.many(Offer, required=True, metadata=about("Up to three, the likeliest first."))
    changes = fields.List(common.by_name(fields.String()), required=True, metadata=about("Their options alone."))
    last_resort = fields.Nested(
        Offer, metadata=about("Playing without a referee, if that would do. For a file, only where no offer does.")
    )
    other_leader = fields.Nested(OtherLeader, metadata=about("A rule by which the play was this other player's lead."))
    message = fields.String(required=True)


class Report(Answer[report.Report]):
    file = fields.String(required=True)
    ok = fields.Boolean(required=True)
    findings = common.many(Finding)
    rounds = common.many(RoundResult)
    scores = common.by_name(fields.Integer())
    warnings = common.strings()
    cannot_tell = common.strings(metadata=about("Where the referee ran out of budget, and so accuses nobody."))
    suggestion = fields.Nested(Suggestion)
    error = fields.Nested(Unreadable)
    assumed_rules = fields.String(metadata=about("Where neither the file nor its sender named any."))


class RulebookEntry(Answer[Rulebook]):
    name = fields.String(required=True)
    title = fields.String(required=True)
    summary = fields.String(required=True)
    players = fields.List(fields.Integer(), required=True, metadata=about("The fewest and the most."))


class ReadyMade(Answer[rule_views.ReadyMadeView]):
    name = fields.String(required=True, attribute="ready_made.name")
    title = fields.String(required=True, attribute="ready_made.title")
    summary = fields.String(required=True, attribute="ready_made.summary")
    rules = fields.String(required=True, metadata=about("As a `Rules:` line has them."))


class Rulebooks(Answer[rule_views.RulebookPage]):
    rulebooks = common.many(RulebookEntry, required=True)
    next = fields.Integer(required=True, allow_none=True)
    ready_made = common.many(ReadyMade, required=True, metadata=about("Regional games: typical, and not official."))


class Rule(Answer[sheet.Rule]):
    id = fields.String(required=True)
    text = fields.String(required=True)
    ruling = fields.Boolean(required=True, metadata=about("Decided by this project, where published rules are silent."))


class Example(Answer[sheet.Example]):
    legal = fields.Boolean(required=True)
    text = fields.String(required=True)


class Choice(Answer[rule_views.OptionChoice]):
    value = fields.String(required=True)
    meaning = fields.String(required=True)
    sentence = fields.String(required=True, metadata=about("As `meaning`, but never empty."))


class OptionInForce(Answer[rule_views.OptionInForce]):
    name = fields.String(required=True)
    question = fields.String(required=True)
    section = fields.String(required=True, metadata=about("The heading of the handout that it goes under."))
    value = fields.String(required=True)
    usual = fields.String(required=True)
    choices = common.many(Choice, required=True)
    other = fields.String(required=True, allow_none=True, metadata=about("What else the value may be."))


class Key(Answer[keypad.Key]):
    id = fields.String(required=True)
    label = fields.String(required=True)
    cards = common.strings(required=True)


class Shape(Answer[keypad.Shape]):
    id = fields.String(required=True)
    kind = common.one_of(keypad.ShapeKind, required=True)
    size = fields.Integer(required=True)
    keys = common.many(Key, required=True)


class Keypad(Answer[rule_views.KeypadView]):
    shapes = common.many(Shape, required=True)
    cards = common.strings(required=True, metadata=about("Every kind of card, weakest first."))
    suited = fields.Boolean(required=True)
    suits = common.one_of(rule_views.SuitsMatter, required=True, metadata=about("Where suits matter."))
    wild = fields.String(required=True, allow_none=True)
    has_revolutions = fields.Boolean(required=True)


class Section(Answer[handout.Section]):
    heading = fields.String(required=True)
    lines = common.strings(required=True)


class Handout(Answer[rule_views.Handout]):
    name = fields.String(required=True)
    note = fields.String(required=True)
    differences = fields.Nested(Section, required=True)
    sections = common.many(Section, required=True)


class Trigger(Answer[rule_views.TriggerChoice]):
    option = fields.String(required=True)
    subject = fields.String(required=True)
    kind = common.one_of(powers.TriggerKind, required=True)
    card = fields.String(required=True, allow_none=True, metadata=about("The rank or card, if it is one."))


class Power(Answer[powers.Power]):
    name = fields.String(required=True)
    does = fields.String(required=True, metadata=about("To follow a trigger's subject."))
    fine_print = fields.String(required=True)
    kinds = common.strings(required=True, attribute="is_for", metadata=about("Of the triggers that can have it."))


class Sheet(Answer[rule_views.SheetView]):
    rules = fields.String(required=True, metadata=about("As a `Rules:` line has them."))
    one_winner = fields.Boolean(required=True, attribute="rules.book.one_winner")
    refereed = fields.Boolean(required=True, attribute="rules.is_refereed")
    handout = fields.Nested(Handout, required=True, metadata=about("The rules on one page, for players."))
    order = common.strings(required=True)
    sheet = common.many(Rule, required=True)
    examples = common.many(Example, required=True)
    options = common.many(OptionInForce, required=True, metadata=about("Those that this rulebook lets a table change."))
    triggers = common.many(Trigger, required=True, metadata=about("The plays that can be given powers."))
    powers = common.many(Power, required=True)
    keypad = fields.Nested(Keypad, required=True)

    class Meta:
        include = inlined(RulebookEntry, "rules.book")


class Cause(Answer[causes.Cause]):
    kind = common.one_of(causes.CauseKind, required=True)
    player = fields.String(required=True, allow_none=True)
    before = fields.Integer(metadata=about("For `came_earlier`: the action that it belongs before."))


class Change(Answer[record.Change]):
    text = fields.String(required=True, metadata=about("The action, or the one that was corrected."))
    correction = fields.Boolean(required=True, attribute="is_correction")


class Problem(Schema):
    """RFC 9457."""

    type = fields.String(required=True)
    title = fields.String(required=True)
    status = fields.Integer(required=True)
    detail = fields.String(required=True)
    code = fields.String(required=True, metadata=about("The finding's code where a rule was broken."))
    message = fields.String()
    version = fields.Integer(metadata=about("With a 409 for lateness: the version to go on from."))
    meanwhile = common.many(Change, metadata=about("With `version_conflict`: the first changes since, in order."))
    clashes = fields.Boolean(metadata=about("False if none of them speaks for this action's player."))
    causes = common.many(Cause, metadata=about("How the record, and not the play, may be at fault."))
    line = fields.Integer()
    rule = fields.String()
    rule_text = fields.String()
    would_go = fields.String(allow_none=True)
    rules_name = fields.String()
    player = fields.String(allow_none=True)
    inferred = fields.Boolean()
    rests_on = fields.List(fields.Integer())
    would_work = fields.String(metadata=about("For rules that clash: the nearest mix that can be played."))
    changes = common.strings(metadata=about("How that mix differs, in words."))
