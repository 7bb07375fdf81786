"""Tokens and phones."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from presidentlog.answers.record import Imported, ImportStatus
from presidentlog.league.membership import Member, MemberRole
from presidentlog.log.roles import Role

LinkRole = Role | Literal["standings", "member", "sender"]
PhoneRole = Role | MemberRole | Literal["sender"]


class GameTokens(NamedTuple):
    host: str
    spectator: str
    players: dict[str, str]


class Created(NamedTuple):
    """A game that was started or imported, with its tokens."""

    id: str
    version: int
    tokens: GameTokens
    rules: str | None = None  # those that a new game has
    status: ImportStatus | None = None  # these are for an import
    findings: int | None = None
    warnings: Sequence[str] | None = None
    games: Sequence[Imported] | None = None  # for a sheet, all that it holds


class Invitation(NamedTuple):
    """A link that signs a phone in."""

    role: LinkRole
    player: str | None
    url: str
    qr: str


class Invitations(NamedTuple):
    invitations: list[Invitation]
    reachable: bool  # False if the links work on the server's machine alone


class SharedLink(NamedTuple):
    invitation: Invitation
    reachable: bool


class RulesLink(NamedTuple):
    """A link to a rule sheet. It holds the rules themselves, and signs nobody in."""

    url: str
    qr: str
    reachable: bool


class SignedIn(NamedTuple):
    id: str
    token: str


class PhoneView(NamedTuple):
    id: str
    name: str
    role: PhoneRole
    player: str | None
    member: str | None
    since: str
    records: bool  # for every seat that no player has taken up
    is_yours: bool
    may_sign_out: bool  # the caller may


class MemberLink(NamedTuple):
    member: Member
    token: str


class Ticket(NamedTuple):
    ticket: str
    expires_in: int  # seconds
