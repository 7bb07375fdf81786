"""What runs in the page's worker, under Pyodide: the API as it is, called through Flask's own test client."""

import json
import shutil
import tempfile
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path
from typing import Literal

from presidentlog.errors import PresidentlogError
from presidentlog.service import Service
from presidentlog.service.caller import LOCAL_OWNER
from presidentlog_api.context import Site, set_site
from presidentlog_api.rest import create_api
from presidentlog_schemas.jsonl import read_jsonl

_OWNER = "this-phone"  # no secret, since only the page can reach its worker
_IMPORTED_LATE = ("openskill.models", "presidentlog_schemas.standalone", "difflib", "encodings.idna", "zipfile")


class Engine:
    """It is made before any store is open, so that the worker can keep it ready-made for the next start."""

    def __init__(self) -> None:
        self._app = create_api()
        self._client = self._app.test_client(use_cookies=False)
        self._service: Service | None = None
        self._token = _OWNER
        for module in _IMPORTED_LATE:
            import_module(module)

    def open_store(self, folder: str) -> str | None:
        """The phone's own games, of which whoever holds it is the owner. Gives the reason if they cannot be opened."""
        try:
            self._open(Path(folder))
        except PresidentlogError as error:
            return error.message
        return None

    def open_copy(self, log: str, role: Literal["owner", "host", "player"], player: str) -> str | None:
        """A throwaway copy of a server's game, to be used as its token's holder would. Gives the reason if it fails."""
        folder = Path(tempfile.gettempdir()) / "copy"
        self.close()
        shutil.rmtree(folder, ignore_errors=True)
        try:
            service = self._open(folder)
            id = service.commands.imports.import_file(LOCAL_OWNER, read_jsonl(log)).id
        except PresidentlogError as error:
            return error.message
        tokens = service.views.access.tokens(LOCAL_OWNER, id)
        self._token = tokens.players[player] if role == "player" else tokens.host if role == "host" else _OWNER
        return None

    def close(self) -> None:
        if self._service:
            self._service.close()
            self._service = None

    def answer(self, method: str, path: str, headers: str, body: Iterable[int]) -> tuple[int, str, bytes]:
        """The status, headers and body. Headers come and go as a JSON object."""
        sent = json.loads(headers) | {"authorization": f"Bearer {self._token}"}
        response = self._client.open(path, method=method, headers=sent, data=bytes(body))
        return response.status_code, json.dumps(dict(response.headers)), response.data

    def _open(self, folder: Path) -> Service:
        self._service, self._token = Service(folder / "games.db", _OWNER), _OWNER
        set_site(self._app, Site(self._service, lan_urls=list))
        return self._service
