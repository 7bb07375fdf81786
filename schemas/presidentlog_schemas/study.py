"""Answers about disputes, annotations and replays."""

from marshmallow import fields

from presidentlog.answers import disputes, study
from presidentlog.log.events import Decision
from presidentlog.referee import hands, verdict
from presidentlog.referee.verdict import Legality
from presidentlog.rules import judging
from presidentlog.rules.codes import FindingCode
from presidentlog_schemas import common
from presidentlog_schemas.actions import ShownAction
from presidentlog_schemas.answer import WHOLE, Answer, inlined
from presidentlog_schemas.common import about
from presidentlog_schemas.record import Correction
from presidentlog_schemas.reports import Finding, Grounds, RoundResult
from presidentlog_schemas.table import Happening, Line, LitKeys, Play, Table


class Remark(Answer[disputes.RemarkView]):
    by = fields.String(required=True)
    at = fields.String(required=True)
    text = fields.String(required=True)


class Ruling(Answer[disputes.RulingView]):
    decision = common.one_of(Decision, required=True)
    headline = fields.String(required=True, metadata=about("The decision, as a player says it."))
    remedy = fields.String(required=True)

    class Meta:
        include = inlined(Remark, "remark")


class Question(Answer[judging.Question]):
    cards = common.strings(required=True)
    pile = fields.List(common.strings(), required=True)
    revolution = fields.Boolean(required=True)


class DisputeOutline(Answer[disputes.DisputeOutline]):
    id = fields.Integer(required=True)
    action_id = fields.Integer(required=True)
    refused = fields.Boolean(required=True, attribute="was_refused")
    question = fields.Nested(Question, metadata=about("For an argument about cards that nobody recorded."))
    unrecorded = fields.String(required=True, allow_none=True, metadata=about("The play, if the record lacks it."))
    status = common.one_of(disputes.DisputeStatus, required=True)
    comments = common.many(Remark, required=True)
    votes = common.by_name(common.one_of(Decision), required=True)
    own_votes = common.strings(required=True, metadata=about("Those who voted with their own token."))
    tally = common.by_name(fields.Integer(), required=True)
    ruling = fields.Nested(Ruling, required=True, allow_none=True)

    class Meta:
        include = inlined(Remark, "objection")


class Unseen(Answer[verdict.Unseen]):
    player = fields.String(required=True)
    cards = common.strings(required=True)
    message = fields.String(required=True)


class Alternative(Answer[verdict.Alternative]):
    option = fields.String(required=True)
    value = fields.String(required=True)
    verdict = common.one_of(Legality, required=True)
    message = fields.String(required=True)
    sentence = fields.String(required=True, metadata=about("The other rule, in words alone."))


class Dispute(Answer[disputes.DisputeView]):
    contested = fields.String(required=True, attribute="verdict.contested")
    play = fields.Nested(
        Play, required=True, allow_none=True, attribute="verdict.play", metadata=about("Null for any other action.")
    )
    verdict = common.one_of(Legality, required=True, attribute="verdict.legality")
    message = fields.String(required=True, attribute="verdict.message")
    code = common.one_of(FindingCode, required=True, attribute="verdict.code", allow_none=True)
    player = fields.String(required=True, attribute="verdict.player", allow_none=True)
    rule = fields.String(required=True, attribute="verdict.rule")
    table = fields.Nested(Table, required=True, attribute="verdict.table", metadata=about("As it stood."))
    proof = common.many(Line, required=True, attribute="verdict.proof")
    unseen = common.many(Unseen, required=True, attribute="verdict.unseen")
    alternatives = common.many(
        Alternative,
        required=True,
        attribute="verdict.alternatives",
        metadata=about("House rules that would change the answer."),
    )

    class Meta:
        include = inlined(DisputeOutline, "outline") | inlined(Grounds, "verdict.grounds")


class Disputes(Answer[list[disputes.DisputeView]]):
    disputes = common.many(Dispute, required=True, attribute=WHOLE)


class Annotation(Answer[study.AnnotationView]):
    id = fields.Integer(required=True)
    action_id = fields.Integer(required=True)
    about = common.one_of(study.NoteSubject, required=True)
    voided = fields.String(required=True, allow_none=True, metadata=common.about("Its action, if that is void."))
    text = fields.String(required=True)
    mark = fields.String(required=True)
    author = fields.String(required=True)
    ruling = fields.String(required=True, metadata=common.about("Set on the account of a dispute from a `.plog` file."))
    variation = common.many(ShownAction, required=True)
    lines = common.strings(required=True, metadata=common.about("The variation in the notation."))
    at = fields.String(required=True)
    edited = fields.Boolean(required=True)
    yours = fields.Boolean(required=True, attribute="is_yours", metadata=common.about("Whether you may edit it."))
    frames = common.many(lambda: Frame(), metadata=common.about("The variation played out, in a whole game's replay."))


class Annotations(Answer[list[study.AnnotationView]]):
    annotations = common.many(Annotation, required=True, attribute=WHOLE)


class Hand(Answer[hands.Hand]):
    cards = common.strings(required=True)
    inferred = fields.List(fields.Boolean(), required=True)


class Frame(Answer[study.Frame]):
    action = fields.Nested(ShownAction, required=True)
    trick = fields.Integer(required=True)
    effects = common.strings(required=True)
    happened = common.many(Happening, required=True)
    hands = common.by_name(fields.Nested(Hand), required=True)
    findings = common.many(Finding, required=True)
    notes = common.many(Annotation)
    notes_on_voided = common.many(Annotation, metadata=about("On void actions that came just after this one."))
    disputes = common.many(DisputeOutline)
    corrections = common.many(Correction)

    class Meta:
        include = inlined(Table, "table") | inlined(Line, "line")


class Replay(Answer[study.RoundReplay]):
    round = fields.Integer(required=True)
    rounds = fields.Integer(required=True)
    rules = fields.String(required=True)
    result = fields.Nested(RoundResult, required=True)
    scores = common.by_name(fields.Integer(), required=True)
    notes = common.many(Annotation, required=True, metadata=about("Those on the whole game."))
    frames = common.many(Frame, required=True)


class WholeGame(Answer[study.WholeGame]):
    id = fields.String(required=True)
    title = fields.String(required=True)
    headers = common.by_name(fields.String(), required=True)
    fingerprint = fields.String(required=True)
    players = common.strings(required=True)
    scores = common.by_name(fields.Integer(), required=True)
    recap = fields.String(required=True)
    notes = common.many(Annotation, required=True)
    rounds = common.many(Replay, required=True)


class Variation(Answer[study.VariationView]):
    frames = common.many(Frame, required=True, metadata=about("The first is the moment that it starts from."))
    plays = fields.List(common.strings(), required=True)
    keys = fields.Nested(LitKeys, required=True, allow_none=True, metadata=about("Of the player who is due."))
    shape = fields.String(required=True)
    finish = common.strings(required=True)


class Moment(Answer[study.EndgameMoment]):
    action_id = fields.Integer(required=True)
    player = fields.String(required=True)
    played = fields.String(required=True)
    best_place = fields.Integer(required=True)
    best_play = fields.String(required=True)
    place_after = fields.Integer(required=True)
    thrown_away = fields.Boolean(required=True)


class Endgame(Answer[study.EndgameView]):
    status = common.one_of(study.EndgameStatus, required=True)
    message = fields.String(required=True)
    moments = common.many(Moment, required=True)
