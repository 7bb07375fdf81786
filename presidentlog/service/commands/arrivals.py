"""Takes in a game from a phone that may do nothing but send them."""

from presidentlog.answers.access import Created, GameTokens
from presidentlog.answers.record import Imported
from presidentlog.errors import ConflictError, ForbiddenError
from presidentlog.log.files import LogFile, load_log
from presidentlog.log.roles import HOST
from presidentlog.service.caller import Caller
from presidentlog.service.commands.importing import logs
from presidentlog.service.commands.retries import do_once
from presidentlog.service.repository import GameRepository
from presidentlog.service.tokens import TokenSigner
from presidentlog.store import arrivals, events, grants, projections
from presidentlog.store.database import Database


class ArrivalCommands:
    def __init__(self, repository: GameRepository, tokens: TokenSigner) -> None:
        self._repository, self._tokens = repository, tokens

    def receive(self, caller: Caller, file: LogFile) -> Created:
        """The sender gets the host's first link, for as long as the game has not gone on here without it."""
        phone = caller.phone
        if not (caller.is_sender and phone):
            raise ForbiddenError("Only a phone that has signed in to send games may do this.")
        game = load_log(file)
        projection, findings = projections.projection_of(game), len(game.history.findings())

        def work(db: Database) -> Imported:
            _check_may_send(db, file, phone)
            arrivals.add(db, file.id, phone)
            return logs.store_log(db, file, projection, findings)

        id, version, status, findings, warnings, rules = do_once(self._repository.store, caller, file.id, work)
        self._repository.announce(id)
        host = self._tokens.first_hosts_link(id) if version == game.version else ""
        return Created(id, version, GameTokens(host, "", {}), rules, status, findings, warnings)


def _check_may_send(db: Database, file: LogFile, phone: str) -> None:
    stored = events.version(db, file.id)
    if stored and arrivals.sender(db, file.id) != phone:  # any spectator has its log
        raise ConflictError("The club has this game already, from elsewhere. Send its file to the organiser.")
    if 0 < stored < len(file.rows) and grants.generation(db, file.id, HOST):
        raise ConflictError("Somebody hosts this game at the club now. Send its file to the organiser.")
