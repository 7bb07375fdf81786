"""Makes games, and reads them."""

import os
from collections.abc import Mapping, Sequence

from presidentlog.analysis.recap import recap
from presidentlog.errors import NotFoundError, UnreadableError, quoted
from presidentlog.history.ledger import LEDGER_ID
from presidentlog.history.summary import summarise
from presidentlog.log.chain import Data
from presidentlog.log.sight import sealed
from presidentlog.notation.headers import setup_action
from presidentlog.rules.ruleset import Rules
from presidentlog.service.caller import Caller
from presidentlog.service.desk import Desk, Receipt, checked_rows
from presidentlog.service.recorders import show_recorders
from presidentlog.service.reports import show_actions, show_findings
from presidentlog.service.state_view import show_state
from presidentlog.store import events, phones


def new_id() -> str:
    return os.urandom(6).hex()


class Games:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    def create(self, caller: Caller, players: Sequence[str], rules: Rules, headers: Mapping[str, str]) -> Receipt:
        caller.must_own()
        setup = setup_action(players, rules, headers)
        return self._desk.write(caller, new_id(), lambda draft: draft.start(setup), new=True)

    def resolve(self, prefix: str) -> str:
        """The id of the one game that starts so."""
        prefix = prefix.strip().lower()
        if not (prefix.isascii() and prefix.isalnum()):
            raise NotFoundError(f"There is no game {quoted(prefix)}. `presidentlog games` lists them.")
        with self._desk.store.reading() as db:
            first = events.next_game(db, "", prefix)
            second = first and events.next_game(db, first, prefix)
            purged = events.purged_at(db, prefix)
        if first is None or first == LEDGER_ID:
            reason = f"It was purged on {purged[:10]}." if purged else "`presidentlog games` lists them."
            raise NotFoundError(f"There is no game {quoted(prefix)}. {reason}")
        if second:
            raise UnreadableError(f"{quoted(prefix)} could be {first} or {second}. Give more of the id.")
        return first

    def summary(self, caller: Caller, id: str) -> Data:
        with self._desk.open(caller, id) as game:
            return summarise(game)._asdict()

    def state(self, caller: Caller, id: str, at: int | None = None) -> Data:
        with self._desk.view(caller, id, at) as (game, course):
            shown, names = show_state(game, course, caller), course.state.table.names
        with self._desk.store.reading() as db:
            return shown | {"recorders": show_recorders(phones.recorders(db, id), caller, names)}

    def events(self, caller: Caller, id: str, after: int = 0, limit: int = 1000) -> Data:
        with self._desk.open(caller, id) as game:
            last = min(after + limit, game.version)
            with self._desk.store.reading() as db:
                rows = checked_rows(db, id, after, last) if after < last else []
            return {"events": self._desk.shown(caller, game, rows), "next": last if last < game.version else None}

    def actions(self, caller: Caller, id: str, round: int | None = None, at: int | None = None) -> list[Data]:
        with self._desk.open(caller, id) as today:
            game, course = self._desk.as_of(caller, today, at)
            return show_actions(game, course, caller.viewer, round, sealed(today))

    def findings(self, caller: Caller, id: str, at: int | None = None) -> list[Data]:
        findings: list[Data] = self.audit(caller, id, at)["findings"]
        return findings

    def audit(self, caller: Caller, id: str, at: int | None = None) -> Data:
        """The findings, and where the referee cannot tell whether there are more."""
        with self._desk.view(caller, id, at) as (_, course):
            return {"findings": show_findings(course), "cannot_tell": course.cannot_tell()}

    def recap(self, caller: Caller, id: str, at: int | None = None) -> str:
        with self._desk.view(caller, id, at) as (game, course):
            return recap(course, summarise(game).disputes)

    def archive(self, caller: Caller, id: str, archived: bool) -> Receipt:
        caller.must_own()
        fields = {"type": "archived", "archived": archived}
        return self._desk.write(caller, id, lambda draft: draft.game.archived != archived and draft.add(fields))
