"""Finds the sample games: inside the package when it is installed, and beside it in a checkout."""

from pathlib import Path


def sample_files() -> list[Path]:
    package = Path(__file__).parent
    folder = package / "sample_games" if (package / "sample_games").is_dir() else package.parent / "sample_games"
    return sorted(folder.glob("*.plog"))
