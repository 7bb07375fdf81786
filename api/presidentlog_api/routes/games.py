from typing import Any

from flask import Response

from presidentlog import limits
from presidentlog.log.verification import parse_fingerprint
from presidentlog.rules.choosing import parse_rules, with_options
from presidentlog_api.blueprint import GAME_FILE, Blueprint, stored
from presidentlog_api.context import caller, identify, raw_body, service
from presidentlog_api.exports import export
from presidentlog_api.routes import Args
from presidentlog_schemas import games, history, reports, requests
from presidentlog_schemas.game_files import import_file, report_file

blueprint = Blueprint("games", "Making, finding, importing and exporting games.")

_FORMATS = {
    "plog": ("text/plain", "plog"),
    "jsonl": ("application/x-ndjson", "jsonl"),
    "html": ("text/html", "html"),
    "recap": ("text/plain", "txt"),
}
_ANY_EXPORT = {"200": {"description": "The game.", "content": {type: {} for type, _ in _FORMATS.values()}}}


@blueprint.post("/validate")
@blueprint.doc(requestBody=GAME_FILE)
@blueprint.query(requests.ValidateQuery)
@blueprint.response(200, reports.Report)
def validate(query: Args) -> Any:
    """Judge a game file, and store nothing"""
    return report_file("-", raw_body(limits.FILE), query["suggest"])


@blueprint.post("/games")
@blueprint.body(requests.NewGame)
@blueprint.response(201, games.Created)
def create(body: Args) -> Any:
    """Start a game (owner)"""
    rules = with_options(parse_rules(body["rules"]), body["options"])
    service().access.need_key()
    receipt = service().games.create(caller(), body["players"], rules, body["headers"])
    return {"id": receipt.game, "version": receipt.version, "tokens": service().access.tokens(caller(), receipt.game)}


@blueprint.get("/games")
@blueprint.query(requests.GamesQuery)
@blueprint.response(200, history.Summaries)
def find(query: Args) -> Any:
    """List games, the newest first (owner)"""
    return service().league.games(caller(), query["filter"], query["after"], query["limit"])


@blueprint.post("/imports")
@blueprint.doc(requestBody=GAME_FILE)
@blueprint.query(requests.ImportQuery)
@blueprint.response(201, games.Created)
@blueprint.alt_response(200, schema=games.Created, success=True, description="The store had this game already.")
def import_game(query: Args) -> Any:
    """Store a .plog or JSONL file, irregularities included (owner)"""
    identify().must_own()
    service().access.need_key()
    data = raw_body(limits.FILE)
    imported = import_file(service(), caller(), data, query["as_new"])
    tokens = service().access.tokens(caller(), imported.id)
    return imported._asdict() | {"tokens": tokens}, 201 if imported.status == "created" else 200


@blueprint.get("/games/<id>")
@blueprint.response(200, history.Summary)
def summary(id: str) -> Any:
    """One game, as the list has it"""
    return service().games.summary(caller(), id)


@blueprint.get("/games/<id>/export")
@blueprint.doc(responses=_ANY_EXPORT)
@blueprint.query(requests.ExportQuery)
def export_game(query: Args, id: str) -> Response:
    """The game as notation, event log, web page or recap"""
    media_type, suffix = _FORMATS[query["format"]]
    response = Response(export(service(), caller(), id, query["format"], query["at"]), mimetype=media_type)
    response.headers.set("Content-Disposition", "attachment", filename=f"{id}.{suffix}")
    return response


@blueprint.get("/games/<id>/verification")
@blueprint.query(requests.VerifyQuery)
@blueprint.response(200, games.Check)
def verify(query: Args, id: str) -> Any:
    """Check the game's hash chain, perhaps against a fingerprint"""
    against = parse_fingerprint(query["against"]) if query["against"] else None
    return service().upkeep.verify(caller(), id, against)._asdict()


@blueprint.post("/games/<id>/archive")
@blueprint.body(requests.ArchiveRequest)
@blueprint.response(201, games.Receipt)
def archive(body: Args, id: str) -> Response:
    """Take a game out of the list and the standings, or bring it back (owner)"""
    return stored(service().games.archive(caller(), id, body["archived"]))
