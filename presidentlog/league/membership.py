"""A member of the club."""

from typing import Literal, NamedTuple

MemberRole = Literal["member", "scorer"]  # a scorer may also start games, and hosts those


class Member(NamedTuple):
    """One link. A person may have several, so that each can be revoked alone."""

    id: str
    name: str
    role: MemberRole
    since: str
