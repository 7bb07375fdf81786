"""Gives members their links, revokes them, and says who scores a game."""

import os

from presidentlog import limits
from presidentlog.answers.access import MemberLink
from presidentlog.errors import NotFoundError, quoted
from presidentlog.league.membership import Member, MemberRole
from presidentlog.log.pending import now
from presidentlog.notation.roster import checked_name
from presidentlog.service.caller import Caller
from presidentlog.service.commands.retries import do_once
from presidentlog.service.repository import GameRepository
from presidentlog.service.tokens import TokenSigner
from presidentlog.store import members, phones
from presidentlog.store.database import Database
from presidentlog.store.members import MEMBERS_ID
from presidentlog.words import name_key


class MemberCommands:
    def __init__(self, repository: GameRepository, tokens: TokenSigner) -> None:
        self._repository, self._store, self._tokens = repository, repository.store, tokens

    def add(self, caller: Caller, name: str, role: MemberRole) -> MemberLink:
        """They need not have played yet."""
        caller.must_own()
        self._tokens.need_key()
        name = checked_name(name)

        def work(db: Database) -> Member:
            taken = {member.id for member in members.everyone(db)}
            limits.MEMBERS.check(len(taken) + 1)
            while (id := f"m{os.urandom(4).hex()}") in taken:
                pass
            member = Member(id, name, role, now())
            members.keep(db, member)
            return member

        member = Member(*do_once(self._store, caller, MEMBERS_ID, work))
        return MemberLink(member, self._tokens.member_token(member.id))

    def revoke(self, caller: Caller, id: str) -> None:
        """With the phones that signed in by the link. Their games and records stay."""
        caller.must_own()

        def work(db: Database) -> None:
            members.remove(db, members.get(db, id).id)
            for phone in phones.of_game(db, MEMBERS_ID):
                if phone.holder == id:
                    phones.remove(db, phone.id)

        do_once(self._store, caller, MEMBERS_ID, work)
        self._repository.announce(MEMBERS_ID)

    def appoint(self, caller: Caller, id: str, scorer: str | None) -> None:
        """The game's scorer from now on, or none."""
        caller.must_own()
        self._repository.names(caller, id)  # raises if there is no such game
        do_once(self._store, caller, id, lambda db: members.set_scorer(db, id, scorer and checked_scorer(db, scorer)))
        self._repository.announce(id)


def checked_scorer(db: Database, name: str) -> str:
    for member in members.everyone(db):
        if member.role == "scorer" and name_key(member.name) == name_key(name):
            return member.name
    raise NotFoundError(f"{quoted(name)} has no scorer's link. Add them to the members as a scorer first.")
