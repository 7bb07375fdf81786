from presidentlog.answers.access import GameTokens, Invitations, SharedLink
from presidentlog.log.roles import Role
from presidentlog_api.blueprint import Blueprint
from presidentlog_api.context import caller, commands
from presidentlog_api.links import invitations, shared_link
from presidentlog_schemas import requests

blueprint = Blueprint("tokens", "A game's tokens. All of these are for the host.")


@blueprint.get("/games/<id>/tokens")
@blueprint.answers(200)
def get_tokens(id: str) -> GameTokens:
    """The tokens as they now are"""
    return commands().links.show(caller(), id)


@blueprint.post("/games/<id>/tokens")
@blueprint.body(requests.TokenRequest)
@blueprint.answers(201)
def reissue_token(id: str, role: Role, player: str | None) -> GameTokens:
    """Revoke one link, with the phones that signed in by it, and issue a new one"""
    return commands().links.reissue(caller(), id, role, player)


@blueprint.post("/games/<id>/invitations")
@blueprint.body(requests.InvitationRequest)
@blueprint.answers(200)
def make_invitations(id: str, page: str) -> Invitations:
    """A sign-in link and a QR code for each token"""
    return invitations(page, commands().links.show(caller(), id))


@blueprint.post("/games/<id>/handovers")
@blueprint.body(requests.InvitationRequest)
@blueprint.answers(200)
def make_handover(id: str, page: str) -> SharedLink:
    """A link and QR code with which a phone signs in as the host and takes over the recording"""
    return shared_link(page, "host", commands().links.show(caller(), id).host, takes_over=True)
