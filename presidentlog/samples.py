"""Finds the sample games: inside the package when it is installed or zipped, and beside it in a checkout."""

from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path


def sample_files() -> list[Traversable]:
    packaged = files("presidentlog") / "sample_games"
    folder = packaged if packaged.is_dir() else Path(__file__).parents[1] / "sample_games"
    return sorted((each for each in folder.iterdir() if each.name.endswith(".plog")), key=lambda each: each.name)
