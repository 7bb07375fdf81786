"""A member's part in one game. From there on they are treated as that game's own token for that part would be."""

from presidentlog.league.store_log import may_be_game
from presidentlog.log.roles import HOST, PLAYER, Viewer
from presidentlog.service.caller import LOCAL_OWNER, Caller
from presidentlog.service.repository import GameRepository
from presidentlog.store import log_index, members
from presidentlog.words import name_key


class Admission:
    def __init__(self, repository: GameRepository) -> None:
        self._repository = repository

    def admit(self, caller: Caller, id: str) -> Caller:
        """Raises `ForbiddenError` unless the caller's token opens the game."""
        if viewer := self._members_part(caller, id):
            caller = caller._replace(viewer=viewer, game=id)
        caller.must_open(id)
        return caller

    def _members_part(self, caller: Caller, id: str) -> Viewer | None:
        member = caller.member
        if not (member and may_be_game(id)):
            return None
        with self._repository.store.reading() as db:
            spellings = members.spellings_of(log_index.read_store_log(db), member)
            if not members.among_theirs(db, member, spellings, [id]):
                return None
            scorer = members.scorer_of(db, id)
        if member.role == "scorer" and scorer and name_key(scorer) in spellings:
            return Viewer(HOST)
        seats = {name_key(name): seat for seat, name in enumerate(self._repository.names(LOCAL_OWNER, id))}
        return next((Viewer(PLAYER, seats[key]) for key in spellings if key in seats), None)
