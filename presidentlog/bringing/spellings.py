"""The ways in which one file writes one name."""

from collections.abc import Iterable

from presidentlog.words import name_key


def spellings(written: Iterable[str]) -> dict[str, str]:
    """`bob`, `BOB` and `Bob.` are all written as the file's first `Bob` is."""
    names = list(dict.fromkeys(written))
    best: dict[str, str] = {}
    for name in sorted(names, key=lambda name: (name[-1] in ".!", name.islower() or name.isupper())):
        best.setdefault(_bare(name), name)
    return {name: best[_bare(name)] for name in names}


def without_full_stop(name: str) -> str:
    return name.rstrip(".! ") or name


def _bare(name: str) -> str:
    return name_key(without_full_stop(name))
