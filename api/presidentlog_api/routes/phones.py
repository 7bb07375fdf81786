from presidentlog.answers.access import PhoneView, SignedIn
from presidentlog.answers.table import RecordersView
from presidentlog_api.blueprint import Blueprint
from presidentlog_api.context import caller, commands, views
from presidentlog_schemas import access, requests, table

blueprint = Blueprint("phones", "Signing phones in and out, and which of them records for whom.")


@blueprint.post("/phones")
@blueprint.body(requests.SignIn)
@blueprint.answers(201, access.SignedIn)
def sign_in(name: str) -> SignedIn:
    """Trade a link's token for one that is this phone's alone"""
    return commands().phones.sign_in(caller(), name)


@blueprint.get("/phones")
@blueprint.answers(200, access.Phones)
def list_owners_phones() -> list[PhoneView]:
    """The phones that are signed in as the owner (owner)"""
    return views().access.owners_phones(caller())


@blueprint.delete("/phones/<phone>")
@blueprint.response(204)
def sign_out(phone: str) -> None:
    """Sign a phone out: itself, one of the host's game, or any for the owner"""
    commands().phones.sign_out(caller(), phone)


@blueprint.get("/games/<id>/phones")
@blueprint.answers(200, access.Phones)
def list_phones(id: str) -> list[PhoneView]:
    """The phones that are signed in to this game (host)"""
    return views().access.phones(caller(), id)


@blueprint.post("/games/<id>/recorders")
@blueprint.answers(201, table.Recorders)
def take_up_seat(id: str) -> RecordersView:
    """A player's phone takes up their seat, or a host's takes over the recording

    Taking over leaves any other phone that signed in with the host's link only watching, and renews that link.
    """
    return commands().phones.take_up(caller(), id)


@blueprint.delete("/games/<id>/recorders")
@blueprint.query(requests.SeatQuery)
@blueprint.answers(200, table.Recorders)
def hand_back_seat(id: str, player: str | None) -> RecordersView:
    """Hand a seat back to the phone that records the table"""
    return commands().phones.hand_back(caller(), id, player)
