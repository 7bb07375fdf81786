"""run.py, with a stand-in project whose install needs no network."""

import ast
import importlib.util
import shutil
import subprocess
import venv

import pytest

from tests.support.server import ROOT


@pytest.fixture
def launch(tmp_path, monkeypatch):
    """Installs as run.py does from a folder, and says whether it made the environment afresh, reused it, or left it."""
    create = venv.create
    monkeypatch.setattr(venv, "create", lambda path, **how: create(path, **how | {"with_pip": False}))
    (tmp_path / "checkout").mkdir()
    for name in ("run.py", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, tmp_path / "checkout")

    def install(folder="checkout", pip=lambda *_, **__: 0, extras=""):
        spec = importlib.util.spec_from_file_location("run", tmp_path / folder / "run.py")
        run = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(run)
        calls, leftover = [], run.VENV / "leftover"
        monkeypatch.setattr(subprocess, "call", lambda *given, **more: (calls.append(given), pip())[1])
        run.install(extras)
        outcome = "afresh" if not leftover.exists() else "reused" if calls else "left"
        leftover.touch()
        return outcome

    return install


def test_a_sound_environment_is_kept(launch, tmp_path):
    assert [launch(), launch()] == ["afresh", "left"]
    (tmp_path / "checkout/constraints.txt").write_text("click==8.2.0")
    assert launch() == "reused"


@pytest.mark.parametrize(
    ("name", "outcome"),
    [
        ("hatch_build.py", "reused"),
        ("api/page/package-lock.json", "reused"),
        ("api/page/src/game/Menu.tsx", "reused"),
        ("api/page/src/wire/schema.d.ts", "left"),
        ("api/page/node_modules/preact/package.json", "left"),
    ],
)
def test_the_page_is_built_again_when_its_sources_change(launch, tmp_path, name, outcome):
    path = tmp_path / "checkout" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("before")
    launch()
    path.write_text("after")
    assert launch() == outcome


def test_going_back_to_earlier_sources_builds_their_page_again(launch, tmp_path):
    launch(extras="[dev]")
    (tmp_path / "checkout/hatch_build.py").touch()
    launch()
    (tmp_path / "checkout/hatch_build.py").unlink()
    assert [launch(extras="[dev]"), launch(), launch(extras="[dev]")] == ["reused", "reused", "left"]


def test_an_interrupted_install_is_begun_again(launch, tmp_path):
    def interrupt():
        (tmp_path / "checkout/.venv/leftover").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        launch(pip=interrupt)
    assert launch() == "afresh"


def test_a_moved_checkout_gets_a_new_environment(launch, tmp_path):
    launch()
    (tmp_path / "checkout").rename(tmp_path / "moved")
    assert launch("moved") == "afresh"


def test_an_environment_whose_python_has_gone_or_changed_is_made_again(launch, tmp_path):
    launch()
    made_for = tmp_path / "checkout/.venv/made-for"
    made_for.write_text(made_for.read_text().replace("\n3.", "\n2."))
    assert launch() == "afresh"
    for python in (tmp_path / "checkout/.venv").glob("*/python*"):
        if not python.is_dir():
            python.unlink()
    assert launch() == "afresh"


def test_an_old_python_can_read_it_as_far_as_its_message():
    tree = ast.parse((ROOT / "run.py").read_text(encoding="utf-8"), feature_version=(3, 7))
    assert ast.unparse(tree.body[1]) == "from __future__ import annotations"
