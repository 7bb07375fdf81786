"""Makes games, and reads them."""

import os
from collections.abc import Mapping, Sequence

from presidentlog.analysis.recap import recap
from presidentlog.errors import NotFoundError, UnreadableError, quoted
from presidentlog.league.store_log import STORE_LOG_ID
from presidentlog.league.summary import summarise
from presidentlog.log.chain import Data
from presidentlog.log.visibility import hidden_ids
from presidentlog.notation.headers import setup_action
from presidentlog.rules.ruleset import Rules
from presidentlog.service.caller import Caller
from presidentlog.service.recorders import show_recorders
from presidentlog.service.reports import show_actions, show_findings
from presidentlog.service.repository import GameRepository, Receipt, checked_rows
from presidentlog.service.state_view import show_state
from presidentlog.store import events, phones


def new_id() -> str:
    return os.urandom(6).hex()


class Games:
    def __init__(self, repository: GameRepository) -> None:
        self._repository = repository

    def create(self, caller: Caller, players: Sequence[str], rules: Rules, headers: Mapping[str, str]) -> Receipt:
        caller.must_own()
        setup = setup_action(players, rules, headers)
        return self._repository.write(caller, new_id(), lambda pending: pending.start(setup), new=True)

    def resolve(self, prefix: str) -> str:
        """The id of the one game that starts so."""
        prefix = prefix.strip().lower()
        if not (prefix.isascii() and prefix.isalnum()):
            raise NotFoundError(f"There is no game {quoted(prefix)}. `presidentlog games` lists them.")
        with self._repository.store.reading() as db:
            first = events.next_game(db, "", prefix)
            second = first and events.next_game(db, first, prefix)
            purged = events.purged_at(db, prefix)
        if first is None or first == STORE_LOG_ID:
            reason = f"It was purged on {purged[:10]}." if purged else "`presidentlog games` lists them."
            raise NotFoundError(f"There is no game {quoted(prefix)}. {reason}")
        if second:
            raise UnreadableError(f"{quoted(prefix)} could be {first} or {second}. Give more of the id.")
        return first

    def summary(self, caller: Caller, id: str) -> Data:
        with self._repository.open(caller, id) as game:
            return summarise(game)._asdict()

    def state(self, caller: Caller, id: str, at: int | None = None) -> Data:
        with self._repository.view(caller, id, at) as (game, history):
            shown, names = show_state(game, history, caller), history.state.table.names
        with self._repository.store.reading() as db:
            return shown | {"recorders": show_recorders(phones.recorders(db, id), caller, names)}

    def events(self, caller: Caller, id: str, after: int = 0, limit: int = 1000) -> Data:
        with self._repository.open(caller, id) as game:
            last = min(after + limit, game.version)
            with self._repository.store.reading() as db:
                rows = checked_rows(db, id, after, last) if after < last else []
            return {"events": self._repository.shown(caller, game, rows), "next": last if last < game.version else None}

    def actions(self, caller: Caller, id: str, round: int | None = None, at: int | None = None) -> list[Data]:
        with self._repository.open(caller, id) as today:
            game, history = self._repository.as_of(caller, today, at)
            return show_actions(game, history, caller.viewer, round, hidden_ids(today))

    def findings(self, caller: Caller, id: str, at: int | None = None) -> list[Data]:
        findings: list[Data] = self.audit(caller, id, at)["findings"]
        return findings

    def audit(self, caller: Caller, id: str, at: int | None = None) -> Data:
        """The findings, and where the referee cannot tell whether there are more."""
        with self._repository.view(caller, id, at) as (_, history):
            return {"findings": show_findings(history), "cannot_tell": history.cannot_tell()}

    def recap(self, caller: Caller, id: str, at: int | None = None) -> str:
        with self._repository.view(caller, id, at) as (game, history):
            return recap(history, summarise(game).disputes)

    def archive(self, caller: Caller, id: str, archived: bool) -> Receipt:
        caller.must_own()
        fields = {"type": "archived", "archived": archived}
        return self._repository.write(
            caller, id, lambda pending: pending.game.archived != archived and pending.add(fields)
        )
