"""Answers about a game's events, actions and findings."""

from marshmallow import fields

from presidentlog.answers import record
from presidentlog.log import verification
from presidentlog.log.events import CorrectionCause, CorrectionOp
from presidentlog_schemas import common
from presidentlog_schemas.actions import ShownAction
from presidentlog_schemas.answer import WHOLE, Answer, inlined
from presidentlog_schemas.common import about
from presidentlog_schemas.events import Event
from presidentlog_schemas.reports import Finding, RoundResult
from presidentlog_schemas.table import Line


class ReadAction(Answer[record.ReadAction]):
    text = fields.String(required=True, metadata=about("In the notation."))
    fault = fields.String(required=True, allow_none=True, metadata=about("A rule that it plainly breaks."))
    player = fields.String(metadata=about("For a play, as `cards` is."))
    cards = common.strings(required=True)


class Reading(Answer[record.Reading]):
    version = fields.Integer(required=True)
    actions = common.many(ReadAction, required=True)
    notes = common.strings(required=True)
    warnings = common.strings(required=True)


class Imported(Answer[record.Imported]):
    id = fields.String(required=True)
    version = fields.Integer(required=True)
    status = common.one_of(
        record.ImportStatus,
    )
    findings = fields.Integer()
    warnings = common.strings()
    rules = fields.String(metadata=about("Those of a new game, which are `pa` where none were named."))


class Receipt(Answer[record.Receipt]):
    action_id = fields.Integer(required=True, allow_none=True, metadata=about("Null if there was nothing to store."))
    version = fields.Integer(required=True)
    events = common.many(Event, required=True)


class Events(Answer[record.EventPage]):
    events = common.many(Event, required=True)
    next = fields.Integer(required=True, allow_none=True)


class Findings(Answer[record.Findings]):
    findings = common.many(Finding, required=True)
    cannot_tell = common.strings(required=True, metadata=about("Where the referee ran out of budget."))


class Correction(Answer[record.CorrectionView]):
    action_id = fields.Integer(required=True, attribute="id")
    op = common.one_of(CorrectionOp, required=True)
    reason = fields.String(required=True, attribute="why.reason", metadata=about("In its author's own words."))
    cause = common.one_of(CorrectionCause, attribute="why.cause", metadata=about("Unless it was made by hand."))
    told = fields.String(required=True, metadata=about("What it did, who did it and why, in a sentence."))
    by = fields.String(required=True)
    at = fields.String(required=True)
    stands = fields.Boolean(required=True)
    text = fields.String(metadata=about("The action that it is about."))


class Entry(Answer[record.EntryView]):
    round = fields.Integer(required=True)
    action = fields.Nested(ShownAction, required=True)
    by = fields.String(required=True)
    void = fields.Boolean(required=True, attribute="is_void")
    voided_by = fields.Integer(required=True, allow_none=True)
    corrections = common.many(Correction, required=True)

    class Meta:
        include = inlined(Line, "line")


class Entries(Answer[list[record.EntryView]]):
    actions = common.many(Entry, required=True, attribute=WHOLE)


class Outline(Answer[record.Outcome]):
    turn = fields.String(required=True, allow_none=True)
    counts = common.by_name(fields.Integer(), required=True)
    scores = common.by_name(fields.Integer(), required=True)
    rounds = common.many(RoundResult, required=True)


class DryRun(Answer[record.Preview]):
    version = fields.Integer(required=True, metadata=about("Send it as `expected_version` to store just this."))
    voided = common.many(Line, required=True)
    added = common.many(Line, required=True, metadata=about("New actions, and void ones that would stand again."))
    findings_added = common.many(Finding, required=True)
    findings_removed = common.many(Finding, required=True)
    before = fields.Nested(Outline, required=True)
    after = fields.Nested(Outline, required=True)


class Check(Answer[verification.Check]):
    game = fields.String(required=True)
    ok = fields.Boolean(required=True)
    events = fields.Integer(required=True)
    fingerprint = fields.String(required=True, allow_none=True)
    seq = fields.Integer(required=True, allow_none=True, metadata=about("The first bad event."))
    message = fields.String(required=True)
    notes = common.strings(required=True)
