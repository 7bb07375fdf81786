"""The API with no pages and no store yet. A server and a phone each give it theirs."""

from functools import cache

from flask import Flask, Response
from flask_smorest import Api

from presidentlog.log.chain import JsonObject
from presidentlog_api import guards, openapi, problems
from presidentlog_api.blueprint import PREFIX
from presidentlog_api.replies import encode
from presidentlog_api.routes import (
    corrections,
    disputes,
    games,
    league,
    members,
    moving,
    nights,
    notes,
    phones,
    play,
    rules,
    sending,
    standings,
    stream,
    study,
    tokens,
)

_BLUEPRINTS = (
    rules.blueprint, games.blueprint, play.blueprint, stream.blueprint, corrections.blueprint, disputes.blueprint,
    notes.blueprint, study.blueprint, tokens.blueprint, league.blueprint, standings.blueprint,
    phones.blueprint, moving.blueprint, members.blueprint, nights.blueprint, stream.tickets_blueprint,
    sending.blueprint,
)  # fmt: skip


def create_api() -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config.update(API_TITLE="presidentlog", API_VERSION="1", OPENAPI_VERSION="3.1.0")
    app.json.sort_keys = False  # type: ignore[attr-defined]  # players stay in the order of their seats
    app.url_map.merge_slashes = False
    guards.register(app)
    api = Api(app)
    for blueprint in _BLUEPRINTS:
        api.register_blueprint(blueprint)
    problems.register(app)

    @cache
    def document() -> JsonObject:
        return openapi.finished(api.spec, app.url_map, {rules.blueprint.name})

    @app.get(f"{PREFIX}/openapi.json")
    def openapi_document() -> Response:
        return Response(encode(document()), mimetype="application/json")

    return app
