"""Serves the web page and the API's browsable docs. Neither loads anything from elsewhere."""

from importlib.util import find_spec
from pathlib import Path
from urllib.parse import urlencode

from flask import Blueprint, Response, redirect, request, send_from_directory
from werkzeug.wrappers import Response as AnyResponse

from presidentlog_schemas.standalone import policy_hash

WEB = Path(__file__).parent / "web"

# Windows takes these from its registry, where they are often wrong, and a module of the wrong type does not load.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}

blueprint = Blueprint("pages", __name__)


def inline_script_hash() -> str:
    """The page's one inline script, which has to run where none of its files can be found: see index.html."""
    page = (WEB / "index.html").read_text(encoding="utf-8")
    return policy_hash(page.partition("<script>")[2].partition("</script>")[0])


def _type_of(name: str) -> str | None:
    return _TYPES.get(Path(name).suffix)


def _send(folder: Path, name: str) -> Response:
    return send_from_directory(folder, name, mimetype=_type_of(name))


@blueprint.get("/")
def home() -> Response:
    return _send(WEB, "index.html")


@blueprint.get("/<any(judge, rules):page>")
def shortcut(page: str) -> AnyResponse:
    return redirect(f"./#/{page}?{urlencode(request.args)}".rstrip("?"))


@blueprint.get("/web/<path:name>")
def asset(name: str) -> Response:
    return _send(WEB, name)


@blueprint.get("/web/built/<any('app.css', 'app.js'):name>")
def bundle(name: str) -> Response:
    """The page's build leaves a compressed copy beside each of these."""
    if request.accept_encodings["gzip"]:
        response = send_from_directory(WEB / "built", f"{name}.gz", download_name=name, mimetype=_type_of(name))
        response.content_encoding = "gzip"
    else:
        response = _send(WEB / "built", name)
    response.vary.add("Accept-Encoding")
    return response


@blueprint.get("/api/v1/docs")
def docs() -> Response:
    return _send(WEB, "docs.html")


@blueprint.get("/swagger/<any('swagger-ui.css', 'swagger-ui-bundle.js'):name>")
def swagger(name: str) -> Response:
    spec = find_spec("flask_swagger_ui")
    assert spec and spec.origin
    return _send(Path(spec.origin).parent / "dist", name)
