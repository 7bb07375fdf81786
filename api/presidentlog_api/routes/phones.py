from typing import Any

from presidentlog_api.blueprint import Blueprint
from presidentlog_api.context import caller, service
from presidentlog_api.routes import Args
from presidentlog_schemas import games, requests

blueprint = Blueprint("phones", "Signing phones in and out, and which of them records for whom.")


@blueprint.post("/phones")
@blueprint.body(requests.SignIn)
@blueprint.response(201, games.SignedIn)
def sign_in(body: Args) -> Any:
    """Trade a link's token for one that is this phone's alone"""
    return service().phones.sign_in(caller(), body["name"])


@blueprint.get("/phones")
@blueprint.response(200, games.Phones)
def of_owner() -> Any:
    """The phones that are signed in as the owner (owner)"""
    return {"phones": service().phones.of_owner(caller())}


@blueprint.delete("/phones/<phone>")
@blueprint.response(204)
def sign_out(phone: str) -> None:
    """Sign a phone out: itself, one of the host's game, or any for the owner"""
    service().phones.sign_out(caller(), phone)


@blueprint.get("/games/<id>/phones")
@blueprint.response(200, games.Phones)
def of_game(id: str) -> Any:
    """The phones that are signed in to this game (host)"""
    return {"phones": service().phones.of_game(caller(), id)}


@blueprint.post("/games/<id>/recorders")
@blueprint.response(201, games.Recorders)
def take_up(id: str) -> Any:
    """A player's phone takes up their seat, or a host's takes over the recording

    Taking over leaves any other phone that signed in with the host's link only watching, and renews that link.
    """
    return service().phones.take_up(caller(), id)


@blueprint.delete("/games/<id>/recorders")
@blueprint.query(requests.SeatQuery)
@blueprint.response(200, games.Recorders)
def hand_back(query: Args, id: str) -> Any:
    """Hand a seat back to the phone that records the table"""
    return service().phones.hand_back(caller(), id, query["player"])
