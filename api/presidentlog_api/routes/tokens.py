from typing import Any

from presidentlog_api.blueprint import Blueprint
from presidentlog_api.context import caller, service
from presidentlog_api.links import invitation, page_for_phones, shared_link
from presidentlog_api.routes import Args
from presidentlog_schemas import games, requests

blueprint = Blueprint("tokens", "A game's tokens. All of these are for the host.")


@blueprint.get("/games/<id>/tokens")
@blueprint.response(200, games.Tokens)
def tokens(id: str) -> Any:
    """The tokens as they now are"""
    return service().access.tokens(caller(), id)


@blueprint.post("/games/<id>/tokens")
@blueprint.body(requests.TokenRequest)
@blueprint.response(201, games.Tokens)
def reissue(body: Args, id: str) -> Any:
    """Revoke one link, with the phones that signed in by it, and issue a new one"""
    return service().access.reissue(caller(), id, **body)


@blueprint.post("/games/<id>/invitations")
@blueprint.body(requests.InvitationRequest)
@blueprint.response(200, games.Invitations)
def invitations(body: Args, id: str) -> Any:
    """A sign-in link and a QR code for each token"""
    issued = service().access.tokens(caller()._replace(request=None), id)
    page, reachable = page_for_phones(body["page"])
    players = [invitation(page, "player", name, token) for name, token in issued.pop("players").items()]
    others = [invitation(page, role, None, token) for role, token in issued.items()]
    return {"invitations": players + others, "reachable": reachable}


@blueprint.post("/games/<id>/handovers")
@blueprint.body(requests.InvitationRequest)
@blueprint.response(200, games.SharedLink)
def handover(body: Args, id: str) -> Any:
    """A link and QR code with which a phone signs in as the host and takes over the recording"""
    token = service().access.tokens(caller()._replace(request=None), id)["host"]
    return shared_link(body["page"], "host", token, takes_over=True)
