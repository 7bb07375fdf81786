from presidentlog.answers.access import SharedLink, SignedIn
from presidentlog_api.blueprint import Blueprint
from presidentlog_api.context import caller, commands, views
from presidentlog_api.links import shared_link
from presidentlog_schemas import requests

blueprint = Blueprint("sending", "For phones that keep their own games, and send them to this club.")


@blueprint.post("/senders/invitations")
@blueprint.body(requests.InvitationRequest)
@blueprint.answers(200)
def show_sending_code(page: str) -> SharedLink:
    """The code for sending games, as a link and a QR code (owner)"""
    return shared_link(page, "sender", views().access.sending_code(caller()))


@blueprint.post("/senders")
@blueprint.body(requests.SignIn)
@blueprint.answers(201)
def sign_in_to_send(name: str) -> SignedIn:
    """Trade that code, or the owner's token, for a token that can only send logs to `/imports`"""
    return commands().phones.sign_in_to_send(caller(), name)


@blueprint.delete("/senders")
@blueprint.response(204)
def renew_sending_code() -> None:
    """Replace that code, and sign out every phone that sends games (owner)"""
    commands().links.renew_sending_code(caller())
