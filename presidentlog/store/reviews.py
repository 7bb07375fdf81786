"""Reviews that have been worked out. Each is kept with a digest of its round, and can be worked out again."""

import json
from collections.abc import Iterable, Mapping, Sequence

from sqlite_utils import Database

Figures = Sequence[tuple[float | None, float | None]]  # in the order of a round's placings: luck, and places lost


def create(db: Database) -> None:
    columns = {"game": str, "round": int, "digest": str, "figures": str, "worked": str}
    db.table("reviews").create(columns, pk=("game", "round"), if_not_exists=True)


def of_game(db: Database, game: str) -> dict[int, tuple[str, str]]:
    """By round: the digest, and the work."""
    rows = db.execute("SELECT round, digest, worked FROM reviews WHERE game = ?", [game])
    return {round: (digest, worked) for round, digest, worked in rows}


def find(db: Database, game: str, round: int, digest: str) -> str | None:
    rows = db.table("reviews").rows_where("game = ? AND round = ? AND digest = ?", [game, round, digest])
    return next((row["worked"] for row in rows), None)


def figures_in(db: Database, games: Iterable[str]) -> dict[tuple[str, int], Figures]:
    """By game and round."""
    query = "SELECT game, round, figures FROM reviews WHERE game IN (SELECT value FROM json_each(?))"
    return {(game, round): json.loads(figures) for game, round, figures in db.execute(query, [json.dumps(list(games))])}


def keep(db: Database, game: str, round: int, digest: str, figures: Figures, worked: str) -> None:
    row = {"game": game, "round": round, "digest": digest, "figures": json.dumps(figures), "worked": worked}
    db.table("reviews").insert(row, replace=True)


def forget_changed(db: Database, game: str, first: int, digests: Mapping[int, str]) -> None:
    """`digests` is by round, from round `first` on."""
    rows = db.execute("SELECT round, digest FROM reviews WHERE game = ? AND round >= ?", [game, first]).fetchall()
    for round, digest in rows:
        if digests.get(round) != digest:
            db.table("reviews").delete((game, round))
