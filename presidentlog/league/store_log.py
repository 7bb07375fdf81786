"""The store's own log, for what belongs to no one game: merged names, saved rules and purges."""

import json
from collections.abc import Sequence

from presidentlog.errors import DamagedError
from presidentlog.log.chain import FORMAT, GENESIS, Data, Row, encode, first_break, link
from presidentlog.log.pending import now
from presidentlog.rules.choosing import stored_rules
from presidentlog.rules.ruleset import Rules
from presidentlog.words import name_key

STORE_LOG_ID = "_store"


def may_be_game(id: str) -> bool:
    """Whether an id from outside may be looked up as a game's."""
    return id.isascii() and id != STORE_LOG_ID


class StoreLog:
    def __init__(self, rows: Sequence[Row]) -> None:
        self.version, self.head = 0, GENESIS
        self.merged: dict[str, str] = {}  # from a folded spelling to the name that it counts as
        self.saved: dict[str, tuple[str, Rules]] = {}  # by folded name
        if broken := first_break(STORE_LOG_ID, rows):
            raise DamagedError(f"The store's own log is damaged: event {broken[0]} {broken[1]}.")
        for row in rows:
            try:
                self._take(json.loads(row.body), row)
            except (LookupError, TypeError, ValueError) as error:
                raise DamagedError(f"The store's own log cannot be read at event {row.seq}.") from error

    def add(self, by: str, fields: Data) -> Row:
        seq = self.version + 1
        data = {"seq": seq, "at": now(), "by": by, "format": FORMAT, "game": STORE_LOG_ID, **fields}
        body = encode(data)
        row = Row(seq, body, link(self.head, body))
        self._take(data, row)
        return row

    def spellings(self, name: str) -> list[str]:
        """Every folded spelling of the person with this name."""
        key = name_key(self.merged.get(name_key(name), name))
        return [key, *(other for other, into in self.merged.items() if name_key(into) == key)]

    def _take(self, data: Data, row: Row) -> None:
        self.version, self.head = row.seq, row.hash
        if data["type"] == "players_merged":
            key, into = name_key(data["name"]), str(data["into"])
            if key == name_key(into):  # a name merged into itself stands alone again
                self.merged.pop(key, None)
                return
            into = (
                into
                if name_key(self.merged.get(name_key(into), into)) == key
                else self.merged.get(name_key(into), into)
            )
            self.merged = {other: into if name_key(name) == key else name for other, name in self.merged.items()}
            self.merged[key] = into
            self.merged.pop(name_key(into), None)
        elif data["type"] == "rules_saved":
            self.saved[name_key(data["name"])] = (data["name"], stored_rules(data["rulebook"], data["options"]))
        elif data["type"] == "rules_removed":
            self.saved.pop(name_key(data["name"]), None)
