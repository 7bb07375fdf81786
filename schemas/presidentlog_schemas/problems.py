"""What is sent in place of an answer."""

from marshmallow import Schema, fields

from presidentlog.analysis.causes import Cause
from presidentlog.answers.record import Change
from presidentlog.checking import common
from presidentlog.checking.common import about
from presidentlog_schemas.answers import schema_of


class Problem(Schema):
    """RFC 9457."""

    type = fields.String(required=True)
    title = fields.String(required=True)
    status = fields.Integer(required=True)
    detail = fields.String(required=True)
    code = fields.String(required=True, metadata=about("The finding's code where a rule was broken."))
    message = fields.String()
    version = fields.Integer(metadata=about("With a 409 for lateness: the version to go on from."))
    meanwhile = fields.List(
        fields.Nested(schema_of(Change)), metadata=about("With `version_conflict`: the first changes since, in order.")
    )
    clashes = fields.Boolean(metadata=about("False if none of them speaks for this action's player."))
    causes = fields.List(
        fields.Nested(schema_of(Cause)), metadata=about("How the record, and not the play, may be at fault.")
    )
    dispute = fields.Integer(metadata=about("The one at whose ruling Undo stopped."))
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
