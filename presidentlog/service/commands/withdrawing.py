"""Takes back what a scorer had from a game that they no longer host.

They may have kept its links, so the host's and the players' are replaced. Seated phones stay signed in.
"""

from presidentlog.log.roles import HOST
from presidentlog.store import grants, log_index, members, parts, phones, shown_links
from presidentlog.store.database import Database


def withdraw_links(db: Database) -> None:
    """Call it after any change to who scores a game, to the members, or to which names count as one."""
    store_log = log_index.read_store_log(db)
    everyone = {member.id: member for member in members.everyone(db)}
    for game, shown_to, scorer in shown_links.every(db):
        member = everyone.get(shown_to)
        if member and members.scores(member, members.spellings_of(store_log, member), scorer):
            continue
        grants.raise_generation(db, game, grants.EVERY_WRITER)
        phones.remove_holders(db, game, HOST)
        parts.end_hosting(db, game)
        shown_links.forget(db, game, shown_to)


def free_the_table(db: Database, game: str) -> None:
    """If a member's phone records it, and that member has ceased to be its scorer."""
    recorder = phones.find(db, phones.recorders(db, game).get(phones.TABLE, ""))
    member = recorder and members.find(db, recorder.holder)
    if not (recorder and member) or parts.find(db, game, recorder.id).hosts:
        return
    spellings = members.spellings_of(log_index.read_store_log(db), member)
    if not members.scores(member, spellings, members.scorer_of(db, game)):
        phones.set_recorder(db, game, phones.TABLE, None)
