"""Checks an installed presidentlog, with the Python that it is installed for."""

import gzip
import json
import os
import re
import subprocess
import sys
from importlib.metadata import files
from io import BytesIO
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener
from zipfile import ZipFile

top_level = {path.parts[0] for path in files("presidentlog") if path.suffix == ".py"}
assert top_level == {"presidentlog", "presidentlog_api", "presidentlog_cli", "presidentlog_schemas"}, top_level

command = [Path(sys.executable).with_name("presidentlog"), "demo", "--port", "0"]
with subprocess.Popen(
    command, env=os.environ | {"PRESIDENTLOG_TOKEN": "ci"}, stdout=subprocess.PIPE, text=True
) as demo:
    try:
        address = next(found[0] for line in demo.stdout if (found := re.search(r"http://127[\d.:]+/", line)))

        def get(path, encoding="identity"):
            request = Request(address + path, headers={"Authorization": "Bearer ci", "Accept-Encoding": encoding})
            return build_opener(ProxyHandler({})).open(request).read()

        games = json.loads(get("api/v1/games"))["games"]
        assert len(games) >= 8, "the sample games are missing"
        assert get("web/built/later.js")
        for path in (f"web/built/{name}" for name in ("app.css", "app.js", "chunk.js")):
            assert path.encode() in get("") and get(path), path
            assert gzip.decompress(get(path, "gzip")) == get(path), path
        engine = {name: get(f"app/{file['url']}") for name, file in json.loads(get("app/engine.json")).items()}
        program = ZipFile(BytesIO(gzip.decompress(engine["program"]))).namelist()
        for needed in ("presidentlog/engine/reducer.py", "presidentlog/sample_games/", "flask/app.py"):
            assert any(name.startswith(needed) for name in program), f"the phone's program lacks {needed}"
        assert get("swagger/swagger-ui.css")
        assert b"Round 1" in get(f"api/v1/games/{games[-1]['id']}/export?format=html")
    finally:
        demo.terminate()
print("The installed product runs.")
