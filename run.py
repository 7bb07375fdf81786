"""Runs presidentlog or its tests from a checkout, in a virtual environment that it makes on first use.

python3 run.py demo      any presidentlog command
python3 run.py test      the tests; further arguments go to pytest
python3 run.py bench     the benchmarks
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extras: str) -> None:
    """Installs again only when the dependencies have changed."""
    pins = ROOT / "constraints.txt"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + pins.read_bytes()).hexdigest()
    stamp = VENV / f"installed{extras}"
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing into .venv ...", file=sys.stderr)
    if not PYTHON.exists():
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--constraint", pins.name, "--editable", f".{extras}"], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The install failed. pip's message is above.")
    stamp.write_text(wanted)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("presidentlog needs Python 3.11 or later.")
    extras, module = {"test": ("[dev]", "pytest"), "bench": ("[bench]", "benchmarks")}.get(
        "".join(arguments[:1]), ("", "presidentlog_cli")
    )
    install(extras)
    if extras:
        os.chdir(ROOT)
    command = [str(PYTHON), "-m", module, *arguments[bool(extras) :]]
    if os.name != "nt":
        os.execv(PYTHON, command)  # so that signals reach the server itself
    try:
        return subprocess.call(command)
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
