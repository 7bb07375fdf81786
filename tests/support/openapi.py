"""Prints the OpenAPI document, from which the page's wire types are generated: `python -m tests.support.openapi`."""

import json
import tempfile
from contextlib import closing
from pathlib import Path

from presidentlog.service import Service
from presidentlog_api.app import create_app


def document():
    with tempfile.TemporaryDirectory() as folder, closing(Service(Path(folder) / "games.db")) as service:
        return create_app(service).test_client().get("/api/v1/openapi.json").json


if __name__ == "__main__":
    print(json.dumps(document()))
