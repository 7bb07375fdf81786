"""Tokens and phones."""

from collections.abc import Sequence
from typing import Annotated, Literal, NamedTuple

from presidentlog.answers.record import Imported, ImportStatus
from presidentlog.json_form import IfAny, Inline, SentAs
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
    rules: Annotated[IfAny[str], "Those of a new game, which are `pa` where none were named."] = None
    status: Annotated[IfAny[ImportStatus], "This and the rest are for an import."] = None
    findings: IfAny[int] = None
    warnings: IfAny[Sequence[str]] = None
    games: Annotated[IfAny[Sequence[Imported]], "For a sheet, all its games. The other fields are the first one's."] = (
        None
    )


class Invitation(NamedTuple):
    """A link that signs a phone in."""

    role: LinkRole
    player: str | None
    url: str
    qr: Annotated[str, "An SVG image, as a data URL."]


class Invitations(NamedTuple):
    invitations: list[Invitation]
    reachable: Annotated[bool, "False if the links work on the server's machine alone."]


class SharedLink(NamedTuple):
    invitation: Inline[Invitation]
    reachable: Annotated[bool, "False if the link works on the server's machine alone."]


class RulesLink(NamedTuple):
    """A link to a rule sheet. It holds the rules themselves, and signs nobody in."""

    url: str
    qr: Annotated[str, "An SVG image, as a data URI."]
    reachable: Annotated[bool, "False if the link works on the server's machine alone."]


class SignedIn(NamedTuple):
    id: str
    token: Annotated[str, "This phone's own. It opens what the link's token does."]


class PhoneView(NamedTuple):
    id: str
    name: str
    role: PhoneRole
    player: Annotated[str | None, "Its seat in the game."]
    member: Annotated[str | None, "Whose link it signed in with."]
    since: str
    records: Annotated[bool, "Whether it records the game's table."]
    is_yours: Annotated[bool, SentAs("yours")]
    may_sign_out: Annotated[bool, "Whether you may sign it out."]


class MemberLink(NamedTuple):
    member: Inline[Member]
    token: str


class Ticket(NamedTuple):
    ticket: str
    expires_in: Annotated[int, "Seconds. A stream that is open by then goes on."]


class Phones(NamedTuple):
    phones: list[PhoneView]


class Members(NamedTuple):
    members: list[Member]


class GameLink(NamedTuple):
    """Each opens the game read-only, with no token. One that would be too long is null."""

    url: Annotated[str | None, "With the finished rounds, their plays and their notes."]
    scores_url: Annotated[str | None, "With their results alone."]
    scores_qr: Annotated[str | None, "That link as a QR code, in a `data:` URL."]
