"""A game's tokens, members' links, and the phones that are signed in."""

from collections.abc import Mapping

from presidentlog.answers.access import GameTokens, MemberLink, PhoneView
from presidentlog.answers.table import RecordersView, Whereabouts
from presidentlog.errors import ForbiddenError
from presidentlog.league.membership import Member
from presidentlog.league.store_log import STORE_LOG_ID
from presidentlog.log.roles import PLAYER
from presidentlog.service.caller import Caller
from presidentlog.service.reader import GameReader
from presidentlog.service.tokens import TokenSigner, game_grants, viewer_of
from presidentlog.store import members, phones
from presidentlog.store.database import Database, Store
from presidentlog.store.phones import Phone


class AccessViews:
    def __init__(self, store: Store, reader: GameReader, tokens: TokenSigner) -> None:
        self._store, self._reader, self._tokens = store, reader, tokens

    def tokens(self, caller: Caller, id: str) -> GameTokens:
        caller.must_host()
        self._tokens.need_key()
        with self._reader.view(caller, id) as game, self._store.reading() as db:
            return self._tokens.game_tokens(id, game_grants(db, id, game.names))

    def members(self, caller: Caller) -> list[Member]:
        caller.must_score()
        with self._store.reading() as db:
            return members.everyone(db)

    def membership(self, caller: Caller) -> Member:
        if not caller.member:
            raise ForbiddenError("This token is no member's.")
        return caller.member

    def member_link(self, caller: Caller, id: str) -> MemberLink:
        caller.must_own()
        self._tokens.need_key()
        with self._store.reading() as db:
            return MemberLink(members.get(db, id), self._tokens.member_token(id))

    def owners_phones(self, caller: Caller) -> list[PhoneView]:
        caller.must_own()
        return self._phones(caller, STORE_LOG_ID, ())

    def phones(self, caller: Caller, id: str) -> list[PhoneView]:
        caller.must_host()
        with self._reader.view(caller, id) as game:
            names = game.names
        return self._phones(caller, id, names)

    def _phones(self, caller: Caller, game: str, names: tuple[str, ...]) -> list[PhoneView]:
        self._tokens.need_key()
        with self._store.reading() as db:
            return [_phone_view(phone, caller, names) for phone in self._tokens.signed_in_phones(db, game)]


def recorders_view(db: Database, caller: Caller, id: str, names: tuple[str, ...]) -> RecordersView:
    return recorders_among(phones.recorders(db, id), caller, names)


def recorders_among(by_seat: Mapping[int, str], caller: Caller, names: tuple[str, ...]) -> RecordersView:
    where: dict[int, Whereabouts] = {
        seat: "here" if phone == caller.phone else "elsewhere" for seat, phone in by_seat.items()
    }
    seats = {name: where[seat] for seat, name in enumerate(names) if name and seat in where}
    return RecordersView(where.get(phones.TABLE), seats)


def _phone_view(phone: Phone, caller: Caller, names: tuple[str, ...]) -> PhoneView:
    viewer = viewer_of(phone.holder)
    player = dict(enumerate(names)).get(viewer.player) if viewer.role == PLAYER else None
    return PhoneView(phone.id, phone.name, viewer.role, player, phone.since, is_yours=phone.id == caller.phone)
