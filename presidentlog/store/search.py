"""The full-text index of names, headers, notes and disputes. It is a projection."""

from collections.abc import Iterable, Mapping, Set
from typing import Any

from sqlite_utils import Database

from presidentlog.league.searching import Text, search_form

_SHORTEST_INDEXED = 3  # the index holds every three letters in a row, so that any part of a word is found
_MOST_WORDS = 20


def create(db: Database) -> None:
    """Leaves the index empty, and in this release's shape."""
    texts = db.table("texts")
    db.table("texts_fts").drop(ignore=True)
    texts.drop(ignore=True)
    texts.create({"id": int, "game": str, "text": str, "shown": str, "round": int, "action_id": int}, pk="id")
    texts.create_index(["game"])
    texts.enable_fts(["text"], tokenize="trigram", create_triggers=True)


def keep(db: Database, game: str, texts: Set[Text]) -> None:
    """Only what has changed is indexed, so that one more note costs no more in a game that has thousands."""
    table = db.table("texts")
    stored = {_text(row): row["id"] for row in table.rows_where("game = ?", [game])}
    for text in stored.keys() - texts:
        table.delete(stored[text])
    add(db, [(game, texts - stored.keys())])


def add(db: Database, games: Iterable[tuple[str, Set[Text]]]) -> None:
    db.table("texts").insert_all(
        {"game": game, "text": search_form(text), "shown": text, "round": round, "action_id": action_id}
        for game, texts in games
        for text, round, action_id in sorted(texts)
    )


def erase(db: Database, game: str) -> None:
    """The index keeps traces of deleted rows until it is optimised."""
    db.table("texts").delete_where("game = ?", [game])
    db.table("texts").optimize()


def games_with(db: Database, words: str) -> list[str] | None:
    """The games in which each word is part of some text. None if there are no words to look for."""
    found = [_games_with_word(db, word) for word in search_form(words).split()[:_MOST_WORDS]]
    return list(set.intersection(*found)) if found else None


def best_match(db: Database, game: str, words: str) -> Text | None:
    """The note or remark of this game that holds most of the words, if any holds one."""
    wanted = search_form(words).split()[:_MOST_WORDS]
    holds = " + ".join(["(instr(text, ?) > 0)"] * len(wanted)) or "0"
    found = db.query(
        f"SELECT *, {holds} AS words FROM texts WHERE game = ? AND action_id AND words ORDER BY words DESC, id LIMIT 1",
        [*wanted, game],
    )
    return next(map(_text, found), None)


def _text(row: Mapping[str, Any]) -> Text:
    return Text(row["shown"], row["round"], row["action_id"])


def _games_with_word(db: Database, word: str) -> set[str]:
    texts = db.table("texts")
    if len(word) < _SHORTEST_INDEXED:
        rows = texts.rows_where("instr(text, ?)", [word], select="game")
    else:
        phrase = '"' + word.replace('"', '""') + '"'
        rows = texts.search(phrase, columns=["game"])
    return {row["game"] for row in rows}
