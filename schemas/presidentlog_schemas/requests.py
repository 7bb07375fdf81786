"""What a client sends: bodies and queries."""

from typing import Any

from marshmallow import Schema, fields, post_load, validate

from presidentlog import limits
from presidentlog.log.discussion import DECISIONS
from presidentlog.log.timeline import OPS
from presidentlog.notation.record import MARKS
from presidentlog.rules.rulebooks import RULEBOOKS
from presidentlog.service.remedies import REMEDIES
from presidentlog.store.catalogue import GameFilter
from presidentlog_schemas import kinds
from presidentlog_schemas.actions import SUBMISSION, Action
from presidentlog_schemas.kinds import about


def _line_of_play(**more: Any) -> kinds.Field:
    return fields.List(fields.Nested(Action), validate=kinds.at_most(limits.BATCH), **more)


class RulesChoice(Schema):
    rules = kinds.text(
        load_default="pa", metadata=about("A rulebook, perhaps with options: `classic, revolution, target=11`.")
    )
    options = kinds.options(load_default=dict)


class JudgeRequest(RulesChoice):
    pile = fields.List(kinds.cards(), load_default=list, validate=kinds.at_most(limits.PILE))
    cards = kinds.cards(required=True)


class NewGame(RulesChoice):
    players = kinds.names(required=True, metadata={"example": ["Ann", "Bob", "Cy", "Dee"]})
    headers = kinds.headers(load_default=dict, metadata=about("Such as `Game`, `Date` and `Season`."))


class SavedRulesRequest(RulesChoice):
    name = kinds.name(required=True)


class Expecting(Schema):
    expected_version = SUBMISSION["expected_version"]


class Undo(Expecting):
    override = SUBMISSION["override"]


class Paste(Undo):
    text = fields.String(required=True, metadata=about("Lines of the notation, without headers."))
    let_stand = kinds.flag(load_default=False)


class Previewable(Expecting):
    dry_run = kinds.flag(load_default=False, metadata=about("Store nothing, and answer 200 with what would change."))


class Change(Previewable):
    reason = kinds.text(load_default="")


class CorrectionRequest(Change):
    op = kinds.choice(OPS, required=True)
    action_id = kinds.number(1, required=True)
    action = fields.Nested(Action, load_default=None)
    line = kinds.text(metadata=about("The new action as a line of the notation, in place of `action`."))


class Amendment(Change):
    rename = fields.Dict(kinds.name(), kinds.name(), metadata=about("From old name to new."))
    seats = kinds.names(metadata=about("Everyone in this round, clockwise. A new name is a forgotten player."))
    dealer = kinds.name()
    rules = kinds.text()
    options = kinds.options()
    headers = kinds.headers(metadata=about("An empty value removes a header."))


class DisputeRequest(Schema):
    action_id = kinds.number(1, load_default=None, metadata=about("By default, the last play."))
    text = kinds.text(load_default="")
    action = fields.Nested(Action, load_default=None, metadata=about("A refused play, to follow `action_id`."))
    exchange = kinds.flag(load_default=False, metadata=about("Contest all gifts of that round, recorded or not."))


class Comment(Schema):
    text = kinds.text(required=True)


class Vote(Schema):
    decision = kinds.choice(DECISIONS, required=True)
    player = kinds.name(load_default=None, metadata=about("The seat, when the host enters its vote."))


class Remedy(Schema):
    type = kinds.choice(REMEDIES, required=True)
    player = kinds.name(metadata=about("For `adjust` and `demote`. By default, the offender."))
    points = kinds.number(-limits.POINTS.most, limits.POINTS.most)
    op = kinds.choice(OPS, metadata=about("For `correct`."))
    action_id = kinds.number(1, metadata=about("For `correct`. By default, the contested action."))
    action = fields.Nested(Action)
    line = kinds.text()


class RulingRequest(Previewable):
    decision = kinds.choice(DECISIONS, required=True)
    text = kinds.text(load_default="")
    remedy = fields.Nested(Remedy, load_default=None)
    adopt = kinds.options(load_default=None)


class AnnotationEdit(Schema):
    text = kinds.text()
    mark = kinds.choice(("", *MARKS))


class AnnotationRequest(AnnotationEdit):
    action_id = kinds.number(1, metadata=about("With neither this nor `round`, the note is on the game."))
    round = kinds.number(1)
    author = kinds.name(metadata=about("For the host. A player signs with their own name."))
    variation = _line_of_play(metadata=about("What might have been played after the action."))


class VariationRequest(Schema):
    action_id = kinds.number(1, required=True)
    variation = _line_of_play(load_default=list)


class TokenRequest(Schema):
    role = kinds.choice(("host", "spectator", "player"), required=True)
    player = kinds.name(load_default=None)


class SignIn(Schema):
    name = kinds.name(load_default="A phone", metadata=about("To tell it from other phones in a list."))


class SeatQuery(Schema):
    player = kinds.name(load_default=None, metadata=about("For the host. A player hands back their own seat."))


class InvitationRequest(Schema):
    page = fields.Url(
        required=True, require_tld=False, schemes={"http", "https"}, validate=validate.Length(max=300),
        metadata=about("The address at which the caller reached the page. The server never contacts it."),
    )  # fmt: skip


class ArchiveRequest(Schema):
    archived = kinds.flag(load_default=True)


class MergeRequest(Schema):
    name = kinds.name(required=True)
    into = kinds.name(required=True)


class Period(Schema):
    since = fields.Date()
    until = fields.Date()
    season = kinds.text()

    @post_load
    def as_filter(self, data: dict[str, Any], **_: Any) -> dict[str, Any]:
        chosen = {key: data.pop(key) for key in GameFilter._fields if key in data}
        days = {key: chosen[key].isoformat() for key in ("since", "until") if key in chosen}
        return data | {"filter": GameFilter(**chosen | days)}


class ShareRequest(Period, InvitationRequest):
    pass


class PlayerQuery(Period):
    name = kinds.name(required=True)


class GamesQuery(Period):
    player = kinds.name()
    rulebook = kinds.choice(RULEBOOKS)
    disputed = fields.Boolean()
    words = kinds.text(metadata=about("Words in a note, dispute or header."))
    archived = fields.Boolean()
    after = kinds.number(strict=False, load_default=None, metadata=about("The `next` of the page before."))
    limit = kinds.number(1, 500, strict=False, load_default=50)


class PageQuery(Schema):
    after = kinds.number(strict=False, load_default=0)
    limit = kinds.number(1, strict=False, load_default=1000, metadata=about("A page holds 5,000 at most."))


class StreamQuery(Schema):
    after = kinds.number(strict=False, load_default=0, metadata=about("`Last-Event-ID` takes precedence."))


class AsOf(Schema):
    at = kinds.number(1, strict=False, load_default=None, metadata=about("As it stood at this `seq`."))


class ActionsQuery(AsOf):
    round = kinds.number(strict=False, load_default=None)


class FramesQuery(AsOf):
    seat = kinds.name(data_key="as", load_default=None, metadata=about("Show only this player's hand."))


class ExportQuery(AsOf):
    format = kinds.choice(("plog", "jsonl", "html", "recap"), load_default="plog")


class ImportQuery(Schema):
    as_new = fields.Boolean(load_default=False)


class ValidateQuery(Schema):
    suggest = fields.Boolean(load_default=False)


class VerifyQuery(Schema):
    against = kinds.text(load_default=None, metadata=about("A fingerprint noted earlier."))


class SheetQuery(Schema):
    rules = RulesChoice._declared_fields["rules"]
    players = kinds.number(2, 16, strict=False, load_default=4)


class NameQuery(Schema):
    name = kinds.name(required=True)
