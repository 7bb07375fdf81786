"""Prints the lowest version of each dependency that pyproject.toml allows, as requirements for pip."""

import re
import tomllib
from pathlib import Path

for requirement in tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]:
    bounded = re.match(r"([\w-]+)>=([0-9.]+)", requirement)
    assert bounded, f"{requirement} has no lowest version."
    print(f"{bounded[1]}=={bounded[2]}")
