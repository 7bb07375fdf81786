"""Which phones record for whom, and which others have opened the caller's seat. None of it is in the log."""

from typing import NamedTuple

from presidentlog.answers.table import Onlooker, RecordersView, Whereabouts
from presidentlog.engine.players import PlayerId
from presidentlog.service.access.tokens import seat_holder
from presidentlog.service.caller import Caller
from presidentlog.store import log_index, members, openings, phones
from presidentlog.store.database import Database
from presidentlog.store.members import MEMBERS_ID
from presidentlog.store.openings import Opening

_MOST_ONLOOKERS = 5
_THE_SCORERS = "the scorer's"  # in place of a phone's id


class Presence(NamedTuple):
    recorders: dict[int, str]  # by seat, the id of the phone that has taken it up
    onlookers: list[Onlooker]

    def view(self, caller: Caller, names: tuple[str, ...]) -> RecordersView:
        where: dict[int, Whereabouts] = {
            seat: "here" if phone == caller.phone else "elsewhere" for seat, phone in self.recorders.items()
        }
        seats = {name: where[seat] for seat, name in enumerate(names) if name and seat in where}
        return RecordersView(where.get(phones.TABLE), seats, self.onlookers)


def presence(db: Database, caller: Caller, id: str, names: tuple[str, ...]) -> Presence:
    at_seat = openings_of_seat(db, id, caller.viewer.player, names) if caller.phone else []
    return Presence(recorders_for(db, caller, id), _onlookers(at_seat, caller.phone))


def recorders_for(db: Database, caller: Caller, id: str) -> dict[int, str]:
    """By seat. To the owner's phone, a table that has a scorer is taken even before their first tap."""
    recorders = phones.recorders(db, id)
    if caller.is_owner and caller.phone and phones.TABLE not in recorders and _has_scorer(db, id):
        return {**recorders, phones.TABLE: _THE_SCORERS}
    return recorders


def _has_scorer(db: Database, id: str) -> bool:
    """One whose link still lasts."""
    scorer = members.scorer_of(db, id)
    links = members.called(db, log_index.read_store_log(db), scorer) if scorer else []
    return any(member.role == "scorer" for member in links)


def openings_of_seat(db: Database, id: str, seat: PlayerId, names: tuple[str, ...]) -> list[Opening]:
    """By its own link, or by that of a member with its name. The newest first."""
    name = name_at(seat, names)
    if name is None:
        return []
    same_person = members.called(db, log_index.read_store_log(db), name)
    return openings.of_links(db, [(id, seat_holder(seat)), *((MEMBERS_ID, member.id) for member in same_person)])


def name_at(seat: PlayerId, names: tuple[str, ...]) -> str | None:
    """None for no seat, and for a player who was taken out of the game."""
    return names[seat] or None if 0 <= seat < len(names) else None


def _onlookers(newest_first: list[Opening], phone: str | None) -> list[Onlooker]:
    """Those that came after this phone, and those that are still there."""
    first_visits = {each.phone: each for each in newest_first}
    visits = [each for each in newest_first if first_visits[each.phone] is each]
    own = next((at for at, each in enumerate(visits) if each.phone == phone), 0)
    others = [*visits[:own], *(each for each in visits[own:] if each.is_signed_in and each.phone != phone)]
    return [Onlooker(each.phone, each.name, each.at) for each in others[:_MOST_ONLOOKERS]]
