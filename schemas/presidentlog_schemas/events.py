"""Events as a reader gets them, with players by name."""

from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar, assert_never, get_args

from marshmallow import Schema, fields

from presidentlog.answers.record import EventView
from presidentlog.cards.faces import unknown
from presidentlog.engine.actions import ACTION_CLASSES, Give
from presidentlog.engine.effects import (
    Effect,
    HandedOn,
    InferredGift,
    InferredPass,
    LaidAside,
    OrderReversed,
    PlayTurned,
    RoundEnded,
    RoundReopened,
    Skipped,
    TrickWon,
    WentOut,
)
from presidentlog.engine.state import name_of
from presidentlog.log.codec import if_set, presumption_of, write_details
from presidentlog.log.events import (
    ActionRecorded,
    Annotated,
    AnnotationEdited,
    AnnotationRemoved,
    Archived,
    Consequence,
    Corrected,
    CorrectionCause,
    CorrectionOp,
    Decision,
    Details,
    DiscussionEvent,
    DisputeCommented,
    Disputed,
    DisputeReopened,
    DisputeRuled,
    DisputeVoted,
    GameStarted,
)
from presidentlog.log.reasons import remedy_in_words
from presidentlog.log.roles import Role, author, role_of
from presidentlog.rules.codes import FindingCode
from presidentlog_schemas import common
from presidentlog_schemas.actions import ShownAction, show_action
from presidentlog_schemas.common import about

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
    variation = common.many(ShownAction)
    dispute = fields.Integer()
    exchange = fields.Boolean()
    question = fields.Dict(metadata=about("The `cards` and `pile` of an argument that nobody recorded."))
    decision = common.one_of(Decision)
    remedy = fields.String()
    since = fields.Integer()

    class Meta:
        include: ClassVar = {name: field for name, field in ShownAction._declared_fields.items() if name != "type"}

    def dump(self, obj: EventView, **_: object) -> dict[str, object]:
        return show_event(obj)


def show_event(view: EventView) -> dict[str, object]:
    (seq, at, by, action_id, details, digests), hash, names = view
    return {
        "seq": seq,
        "at": at,
        "by": author(by, names),
        "role": role_of(by),
        "action_id": action_id,
        **_show_details(details, names),
        **if_set(digests=digests),
        "type": details.kind,
        "hash": hash,
    }


def _show_details(details: Details, names: tuple[str, ...]) -> Mapping[str, object]:
    match details:
        case ActionRecorded(action, let_stand, finding):
            return show_action(action, names) | if_set(let_stand=let_stand, finding=finding)
        case Consequence(effect):
            return {"derived": True, **_show_effect(effect, names), **presumption_of(effect)}
        case GameStarted(setup, _, format):
            return {"format": format, **show_action(setup, names)}
        case Corrected(op, target, action, (reason, cause)):
            new = if_set(action=action and show_action(action, names), cause=cause)
            return {"op": op, "target": target, "reason": reason, **new}
        case Annotated(_, note):
            return write_details(details) | if_set(variation=[show_action(each, names) for each in note.variation])
        case Disputed(refused=refused):
            return write_details(details) | if_set(action=refused and show_action(refused, names))
        case DisputeVoted(player=player):
            return write_details(details) | {"player": name_of(player, names)}
        case DisputeRuled(done=done, remedy=remedy):
            return write_details(replace(details, done=(), took_back=None, remedy=remedy_in_words(done, remedy, names)))
        case Archived() | AnnotationEdited() | AnnotationRemoved() | DisputeCommented() | DisputeReopened():
            return write_details(details)  # as it is stored, since it names no player
        case _:
            assert_never(details)


def _show_effect(effect: Effect, names: tuple[str, ...]) -> Mapping[str, object]:
    match effect:
        case InferredGift(player, to, number):
            return {"inferred": True, **show_action(Give(player, unknown(number), to), names)}
        case InferredPass(player):
            return {"inferred": True, "player": name_of(player, names)}
        case Skipped(player) | TrickWon(player) | OrderReversed(player) | PlayTurned(player) | WentOut(player):
            return {"player": name_of(player, names)}
        case HandedOn(player, to, number):
            return {"player": name_of(player, names), "to": name_of(to, names), "number": number}
        case LaidAside(player, number):
            return {"player": name_of(player, names), "number": number}
        case RoundEnded(round, places, titles, points):
            named = [name_of(player, names) for player in places]
            return {"round": round, "places": named, "titles": titles, "points": points}
        case RoundReopened():
            return {}
        case _:
            assert_never(effect)
