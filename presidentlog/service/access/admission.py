"""A caller's part in one game: their role there, and their seat."""

from presidentlog.engine.players import NOBODY
from presidentlog.league.store_log import may_be_game
from presidentlog.log.roles import HOST, PLAYER, Viewer, mark_of
from presidentlog.service.caller import LOCAL_OWNER, Caller
from presidentlog.service.repository import GameRepository
from presidentlog.store import catalogue, log_index, members, parts
from presidentlog.store.parts import PartInGame
from presidentlog.words import name_key


class Admission:
    def __init__(self, repository: GameRepository) -> None:
        self._repository = repository

    def admit(self, caller: Caller, id: str) -> Caller:
        """Raises `ForbiddenError` unless the caller's token opens the game."""
        if viewer := self._members_part(caller, id):
            looks_back = viewer.role == PLAYER and not self._repository.store.glance(catalogue.is_current, id)
            caller = caller._replace(viewer=viewer, game=id, looks_back=looks_back)
        caller.must_open(id)
        if not (caller.phone and may_be_game(id)):
            return caller
        part = self._repository.store.glance(parts.find, id, caller.phone)
        return _with_part(caller, part)

    def _members_part(self, caller: Caller, id: str) -> Viewer | None:
        member = caller.member
        if not (member and may_be_game(id)):
            return None
        with self._repository.store.reading() as db:
            store_log = log_index.read_store_log(db)
            spellings = members.spellings_of(store_log, member)
            if not members.among_theirs(db, member, spellings, [id]):
                return None
            is_scorer = members.scores(member, store_log, members.scorer_of(db, id))
        seats = {name_key(name): seat for seat, name in enumerate(self._repository.names(LOCAL_OWNER, id))}
        seat = next((seats[key] for key in spellings if key in seats), NOBODY)
        if seat == NOBODY and not is_scorer:
            return None
        return Viewer(HOST if is_scorer else PLAYER, seat, mark_of(member.id))


def _with_part(caller: Caller, part: PartInGame) -> Caller:
    viewer = caller.viewer
    if viewer.role == PLAYER and part.hosts:
        return caller._replace(viewer=viewer._replace(role=HOST))
    if viewer.is_host and viewer.player == NOBODY:
        return caller._replace(viewer=viewer._replace(player=part.seat), chooses_seat=True)
    return caller
