"""Answers about tokens, links and phones."""

from typing import get_args

from marshmallow import fields

from presidentlog.answers import access
from presidentlog.answers.record import ImportStatus
from presidentlog.league import membership
from presidentlog.log.roles import Role
from presidentlog_schemas import common
from presidentlog_schemas.answer import WHOLE, Answer, inlined
from presidentlog_schemas.common import about
from presidentlog_schemas.record import Imported


class Tokens(Answer[access.GameTokens]):
    host = fields.String(required=True)
    spectator = fields.String(required=True)
    players = common.by_name(fields.String(), required=True)


class Created(Answer[access.Created]):
    id = fields.String(required=True)
    version = fields.Integer(required=True)
    tokens = fields.Nested(Tokens, required=True)
    rules = fields.String(metadata=about("Those of a new game, which are `pa` where none were named."))
    status = common.one_of(ImportStatus, metadata=about("This and the rest are for an import."))
    findings = fields.Integer()
    warnings = common.strings()
    games = common.many(Imported, metadata=about("For a sheet, all its games. The other fields are the first one's."))


class Invitation(Answer[access.Invitation]):
    role = common.choice((*get_args(Role), "standings", "member", "sender"), required=True)
    player = fields.String(required=True, allow_none=True)
    url = fields.String(required=True)
    qr = fields.String(required=True, metadata=about("An SVG image, as a data URL."))


class SharedLink(Answer[access.SharedLink]):
    reachable = fields.Boolean(required=True, metadata=about("False if the link works on the server's machine alone."))

    class Meta:
        include = inlined(Invitation, "invitation")


class RulesLink(Answer[access.RulesLink]):
    url = fields.String(required=True)
    qr = fields.String(required=True, metadata=about("An SVG image, as a data URI."))
    reachable = fields.Boolean(required=True, metadata=about("False if the link works on the server's machine alone."))


class SignedIn(Answer[access.SignedIn]):
    id = fields.String(required=True)
    token = fields.String(required=True, metadata=about("This phone's own. It opens what the link's token does."))


class Phone(Answer[access.PhoneView]):
    id = fields.String(required=True)
    name = fields.String(required=True)
    role = common.choice((*get_args(Role), *get_args(membership.MemberRole), "sender"), required=True)
    player = fields.String(required=True, allow_none=True, metadata=about("Its seat in the game."))
    member = fields.String(required=True, allow_none=True, metadata=about("Whose link it signed in with."))
    since = fields.String(required=True)
    records = fields.Boolean(required=True, metadata=about("Whether it records the game's table."))
    yours = fields.Boolean(required=True, attribute="is_yours")
    may_sign_out = fields.Boolean(required=True, metadata=about("Whether you may sign it out."))


class Phones(Answer[list[access.PhoneView]]):
    phones = common.many(Phone, required=True, attribute=WHOLE)


class Invitations(Answer[access.Invitations]):
    invitations = common.many(Invitation, required=True)
    reachable = fields.Boolean(required=True, metadata=about("False if the links work on the server's machine alone."))


class Member(Answer[membership.Member]):
    id = fields.String(required=True)
    name = fields.String(required=True)
    role = common.one_of(membership.MemberRole, required=True)
    since = fields.String(required=True)


class Members(Answer[list[membership.Member]]):
    members = common.many(Member, required=True, attribute=WHOLE)


class MemberLink(Answer[access.MemberLink]):
    token = fields.String(required=True)

    class Meta:
        include = inlined(Member, "member")


class Ticket(Answer[access.Ticket]):
    ticket = fields.String(required=True)
    expires_in = fields.Integer(required=True, metadata=about("Seconds. A stream that is open by then goes on."))
