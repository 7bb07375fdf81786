"""`presidentlog site`."""

import gzip
import subprocess
import sys

from presidentlog_api.phone.program import program


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_serve_offers_the_very_files_that_site_writes(cli, api, tmp_path):
    cli("site", "public")
    written = files_in(tmp_path / "public")
    assert {"index.html", "sw.js", "engine.json", "web/built/worker.js"} < set(written)
    for name, data in written.items():
        assert api.http.get(f"/app/{name.removesuffix('index.html')}", buffered=True).data == data, name
    assert api.http.get("/app/engine/python-0.bin").status_code == 404


def test_writing_it_again_clears_out_an_earlier_engine_and_spares_other_files(cli, tmp_path):
    cli("site", "public")
    (tmp_path / "public/CNAME").write_text("cards.example.org")
    wanted = files_in(tmp_path / "public")
    (tmp_path / "public/engine/program-0123.bin").write_text("earlier")
    cli("site", "public")
    assert files_in(tmp_path / "public") == wanted


def test_another_sites_folder_and_a_file_are_left_alone(cli, tmp_path):
    (tmp_path / "index.html").write_text("my blog")
    assert "another site's index.html" in cli("site", ".", status=2)
    assert "Cannot write the app" in cli("site", "index.html", status=2)
    assert files_in(tmp_path) == {"index.html": b"my blog"}


def test_the_program_is_always_the_same_and_needs_nothing_but_itself(tmp_path):
    packed = program()
    assert program() == packed
    (tmp_path / "program.zip").write_bytes(gzip.decompress(packed))
    script = """
import sys
sys.path.append("program.zip")
from presidentlog_api.phone.engine import Engine
engine = Engine()
engine.open_store("games")
print([engine.answer(method, "/api/v1/" + path, "{}", b"")[0] for method, path in
       [("POST", "samples"), ("GET", "standings"), ("GET", "backup"), ("GET", "openapi.json")]])"""
    ran = subprocess.run([sys.executable, "-I", "-S", "-c", script], cwd=tmp_path, capture_output=True, text=True)
    assert ran.stdout == "[200, 200, 200, 200]\n", ran.stderr
