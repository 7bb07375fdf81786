"""Takes back what somebody had from a game that they no longer host.

A scorer may have kept its links, so the host's and the players' are replaced. Seated phones stay signed in.
"""

from presidentlog.engine.players import NOBODY
from presidentlog.log.roles import HOST, SPECTATOR
from presidentlog.service.access.tokens import TokenSigner, seat_holder
from presidentlog.store import grants, log_index, members, parts, phones, shown_links
from presidentlog.store.database import Database


def withdraw_links(db: Database, tokens: TokenSigner) -> None:
    """Call it after any change to who scores a game, to the members, or to which names count as one."""
    store_log = log_index.read_store_log(db)
    everyone = {member.id: member for member in members.everyone(db)}
    for game, shown_to, scorer in shown_links.every(db):
        member = everyone.get(shown_to)
        if member and members.scores(member, store_log, scorer):
            continue
        grants.raise_generation(db, game, grants.EVERY_WRITER)
        retire_hosts(db, tokens, game)
        shown_links.forget(db, game, shown_to)


def retire_hosts(db: Database, tokens: TokenSigner, game: str, but_for: str | None = None) -> None:
    """Each phone that hosts by the host's link or a hand-over is left with its seat, or else only watches."""
    for phone in phones.of_game(db, game):
        if phone.holder != HOST or phone.id == but_for or not tokens.is_signed_in(db, phone):
            continue
        seat = parts.find(db, game, phone.id).seat
        holder = SPECTATOR if seat == NOBODY else seat_holder(seat)
        phones.remove(db, phone.id)  # with what it recorded for
        phones.keep(db, phone._replace(holder=holder, link=tokens.link_digest(db, game, holder)))
    parts.end_hosting(db, game, but_for)


def free_the_table(db: Database, game: str) -> None:
    """If a member's phone records it, and that member has ceased to be its scorer."""
    recorder = phones.find(db, phones.recorders(db, game).get(phones.TABLE, ""))
    member = recorder and members.find(db, recorder.holder)
    if not (recorder and member) or parts.find(db, game, recorder.id).hosts:
        return
    if not members.scores(member, log_index.read_store_log(db), members.scorer_of(db, game)):
        phones.set_recorder(db, game, phones.TABLE, None)
