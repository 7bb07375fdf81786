"""Events as a reader gets them, with players by name."""

from typing import ClassVar, get_args

from marshmallow import Schema, fields

from presidentlog.checking import common
from presidentlog.checking.common import about
from presidentlog.engine.actions import ACTION_CLASSES
from presidentlog.engine.effects import (
    Effect,
)
from presidentlog.log.events import (
    Archived,
    Corrected,
    CorrectionCause,
    CorrectionOp,
    Decision,
    DiscussionEvent,
)
from presidentlog.log.roles import Role
from presidentlog.rules.codes import FindingCode
from presidentlog_schemas.actions import ShownAction

_KINDS = (
    *(each.event for each in ACTION_CLASSES),
    *(each.kind for each in get_args(Effect)),
    *(each.kind for each in get_args(Corrected | Archived | DiscussionEvent)),
)


class Event(Schema):
    """An action's event has the action's fields. The rest belong to the other types."""

    type = common.choice(dict.fromkeys(_KINDS), required=True)
    seq = fields.Integer(required=True)
    at = fields.String(required=True, metadata=about("UTC."))
    by = fields.String(required=True, metadata=about("`owner`, `host` or a player's name."))
    role = common.one_of(Role, required=True)
    action_id = fields.Integer(required=True)
    hash = fields.String(required=True)
    digests = common.strings(metadata=about("Of each hand or gift, which the hash covers."))
    format = fields.Integer()
    let_stand = fields.Boolean()
    finding = common.one_of(FindingCode, metadata=about("The rule that everyone could see it break."))
    derived = fields.Boolean(metadata=about("A consequence of the action."))
    inferred = fields.Boolean(metadata=about("A gift or pass that nobody recorded."))
    presumed = fields.Boolean(metadata=about("A pass or a won trick that only `fill_passes` implies."))
    number = fields.Integer(metadata=about("Of cards that a play handed on or laid aside."))
    round = fields.Integer()
    titles = common.strings()
    op = common.one_of(CorrectionOp)
    target = fields.Integer(metadata=about("The action that it is about."))
    action = fields.Nested(
        ShownAction, metadata=about("A correction's new action, or a contested play that was refused.")
    )
    reason = fields.String()
    cause = common.one_of(CorrectionCause, metadata=about("Of a correction, unless it was made by hand."))
    archived = fields.Boolean()
    annotation = fields.Integer()
    text = fields.String()
    mark = fields.String()
    author = fields.String()
    ruling = fields.String()
    variation = fields.List(fields.Nested(ShownAction))
    dispute = fields.Integer()
    exchange = fields.Boolean()
    question = fields.Dict(metadata=about("The `cards` and `pile` of an argument that nobody recorded."))
    decision = common.one_of(Decision)
    remedy = fields.String()
    since = fields.Integer()

    class Meta:
        include: ClassVar = {name: field for name, field in ShownAction._declared_fields.items() if name != "type"}
