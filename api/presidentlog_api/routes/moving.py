from flask import Response

from presidentlog import limits
from presidentlog.answers.backups import Restored
from presidentlog.answers.record import GamePage
from presidentlog.inputs import GameFilter, ImportChoices
from presidentlog.service.demo import shelve_samples
from presidentlog_api.blueprint import Blueprint
from presidentlog_api.bodies import raw_body
from presidentlog_api.context import caller, commands, identify, service, views
from presidentlog_schemas import backups, club_requests, requests

blueprint = Blueprint("moving", "Taking games from one store to another. All of these are the owner's.")

_MOST_NAMED = 50  # games in a header
_BYTES = {"schema": {"type": "string", "format": "binary"}}


@blueprint.get("/backup")
@blueprint.doc(responses={"200": {"description": "The backup.", "content": {"application/zip": _BYTES}}})
def download_backup() -> Response:
    """Every game, merged name, season and saved set of rules, as one file

    The header `Games-Left-Out` counts the damaged games that it lacks. `Games-Without-Hands` counts those with a hand
    or gift that is still hidden from you, and `Games-Without-Hands-Ids` names the newest 50 of them.
    """
    data, gaps = backups.write_backup(views().backups.everything(caller()))
    headers = {
        "Games-Left-Out": str(len(gaps.left_out)),
        "Games-Without-Hands": str(len(gaps.without_hands)),
        "Games-Without-Hands-Ids": ", ".join(gaps.without_hands[-_MOST_NAMED:]),
    }
    response = Response(data, mimetype="application/zip", headers=headers)
    response.headers.set("Content-Disposition", "attachment", filename="presidentlog-backup.zip")
    return response


@blueprint.get("/results")
@blueprint.doc(
    responses={"200": {"description": "The sheet.", "content": {"text/csv": {"schema": {"type": "string"}}}}}
)
@blueprint.query(club_requests.Period)
def download_results(wanted: GameFilter) -> Response:
    """Every finished round's places, as one sheet"""
    sheet = views().games.results(caller(), views().league.ids_by_date(caller(), wanted))
    response = Response(sheet, mimetype="text/csv")
    response.headers.set("Content-Disposition", "attachment", filename="presidentlog-results.csv")
    return response


@blueprint.post("/restorations")
@blueprint.doc(requestBody={"required": True, "content": {"application/octet-stream": _BYTES}})
@blueprint.query(requests.RestoreQuery)
@blueprint.answers(200)
def restore_backup(keep_both: bool) -> Restored:
    """Add whatever a backup has and this store lacks"""
    identify().must_own()
    backup = backups.read_backup(raw_body(limits.BACKUP))
    return commands().restoring.restore(caller(), backup, ImportChoices(keep_both=keep_both))


@blueprint.post("/samples")
@blueprint.answers(200)
def add_samples() -> GamePage:
    """Store the sample games, archived so that they count in no standings"""
    return GamePage(shelve_samples(service(), caller()), None, {}, [])


@blueprint.post("/games/<id>/departure")
@blueprint.body(requests.Departure)
@blueprint.response(204)
def give_game_away(id: str, to: str, expected_version: int | None) -> None:
    """Say that another store is now this game's home

    The copy here can still be read, and every write to it gets 409 with the code `moved`.
    """
    commands().homes.give_away(caller(), id, to, expected_version)


@blueprint.delete("/games/<id>/departure")
@blueprint.response(204)
def take_game_back(id: str) -> None:
    """Make this store the game's home again"""
    commands().homes.take_back(caller(), id)
