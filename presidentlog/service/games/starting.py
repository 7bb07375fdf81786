"""Starts games, and archives them."""

import os
from collections.abc import Mapping, Sequence

from presidentlog.answers.record import Receipt
from presidentlog.engine.actions import Start
from presidentlog.log.events import Archived
from presidentlog.log.pending import PendingEvents
from presidentlog.log.roles import HOST, Viewer
from presidentlog.notation.headers import setup_action
from presidentlog.rules.ruleset import Rules
from presidentlog.service.caller import Caller
from presidentlog.service.writing.writer import GameWriter


def new_game_id() -> str:
    return os.urandom(6).hex()


class GameCommands:
    def __init__(self, writer: GameWriter) -> None:
        self._writer = writer

    def create(self, caller: Caller, players: Sequence[str], rules: Rules, headers: Mapping[str, str]) -> Receipt:
        return self.start(caller, setup_action(players, rules, headers))

    def start(self, caller: Caller, setup: Start, scorer: str | None = None) -> Receipt:
        """A scorer's game is their own, unless they name another."""
        caller.must_score()
        id = new_game_id()
        if caller.member:
            scorer = scorer or caller.member.name
            caller = caller._replace(viewer=Viewer(HOST), game=id)
        return self._writer.start(caller, id, setup, scorer)

    def archive(self, caller: Caller, id: str, archived: bool) -> Receipt:
        caller.must_own()

        def command(pending: PendingEvents) -> None:
            if pending.game.archived != archived:
                pending.add(Archived(archived))

        return self._writer.run(caller, id, command)
