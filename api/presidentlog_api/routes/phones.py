from presidentlog.answers.access import Phones, SignedIn
from presidentlog.answers.table import RecordersView
from presidentlog_api.blueprint import Blueprint
from presidentlog_api.context import caller, commands, views
from presidentlog_schemas import requests

blueprint = Blueprint("phones", "Signing phones in and out, and which of them records for whom.")


@blueprint.post("/phones")
@blueprint.body(requests.SignIn)
@blueprint.answers(201)
def sign_in(name: str) -> SignedIn:
    """Trade a link's token for one that is this phone's alone"""
    return commands().phones.sign_in(caller(), name)


@blueprint.get("/phones")
@blueprint.answers(200)
def list_owners_phones() -> Phones:
    """The owner's phones, the members', and those that send games (owner)"""
    return Phones(views().access.clubs_phones(caller()))


@blueprint.delete("/phones/<phone>")
@blueprint.response(204)
def sign_out(phone: str) -> None:
    """Sign a phone out: itself, one of the host's game, or any for the owner"""
    commands().phones.sign_out(caller(), phone)


@blueprint.get("/games/<id>/phones")
@blueprint.answers(200)
def list_phones(id: str) -> Phones:
    """Every phone that opens this game, the owner's and members' too (host)"""
    return Phones(views().access.phones(caller(), id))


@blueprint.post("/games/<id>/recorders")
@blueprint.body(requests.TakingUp)
@blueprint.answers(201)
def take_up_seat(id: str, own_seat: bool, handover: str | None) -> RecordersView:
    """A player's phone takes up their seat, or a host's takes over the recording

    Any other phone that hosts by the host's link is then left with its seat, or only watches. That link is renewed.
    """
    seats = commands().seats
    return seats.take_over(caller(), id, handover) if handover else seats.take_up(caller(), id, own_seat)


@blueprint.delete("/games/<id>/recorders")
@blueprint.query(requests.SeatQuery)
@blueprint.answers(200)
def hand_back_seat(id: str, player: str | None) -> RecordersView:
    """Hand a seat back to the phone that records the table"""
    return commands().seats.hand_back(caller(), id, player)


@blueprint.post("/games/<id>/seat")
@blueprint.body(requests.SittingDown)
@blueprint.answers(201)
def sit_down(id: str, player: str | None) -> RecordersView:
    """Say which seat is that of a host who plays. That seat's other phones are told (host)"""
    return commands().seats.sit_down(caller(), id, player)
