from presidentlog.answers.access import MemberLink, Members, SharedLink
from presidentlog.league.membership import Member, MemberRole
from presidentlog_api.blueprint import Blueprint
from presidentlog_api.context import caller, commands, views
from presidentlog_api.links import shared_link
from presidentlog_schemas import club_requests, requests

blueprint = Blueprint(
    "members", "A member's token opens the league, and each game that they played in as that seat's token would."
)


@blueprint.post("/members")
@blueprint.body(club_requests.MemberRequest)
@blueprint.answers(201)
def add_member(name: str, role: MemberRole, same_person: bool) -> MemberLink:
    """Make a member's lasting link (owner)"""
    return commands().members.add(caller(), name, role, same_person)


@blueprint.get("/members")
@blueprint.answers(200)
def list_members() -> Members:
    """The members, with no tokens (owner or scorer)"""
    return Members(views().access.members(caller()))


@blueprint.post("/members/<member>/invitations")
@blueprint.body(requests.InvitationRequest)
@blueprint.answers(200)
def make_member_invitation(member: str, page: str) -> SharedLink:
    """A member's link and its QR code (owner)"""
    return shared_link(page, "member", views().access.member_link(caller(), member).token)


@blueprint.delete("/members/<member>")
@blueprint.response(204)
def revoke_member(member: str) -> None:
    """Revoke one member's link, with the phones that signed in by it (owner)"""
    commands().members.revoke(caller(), member)


@blueprint.get("/membership")
@blueprint.answers(200)
def get_membership() -> Member:
    """Whose link this token is (member)"""
    return views().access.membership(caller())


@blueprint.post("/games/<id>/scorer")
@blueprint.body(club_requests.ScorerRequest)
@blueprint.response(204)
def appoint_scorer(id: str, name: str | None) -> None:
    """Say which scorer hosts this game (owner)"""
    commands().members.appoint(caller(), id, name)
