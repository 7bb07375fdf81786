"""What a game's events add up to, besides its timeline and its discussion."""

from bisect import bisect_right
from collections import Counter
from copy import copy
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from presidentlog.engine.actions import Action, Join, Start, cards_of, names_in
from presidentlog.engine.players import PlayerId
from presidentlog.log.events import (
    Annotated,
    AnnotationEdited,
    Corrected,
    Details,
    DisputeCommented,
    Disputed,
    DisputeRuled,
)
from presidentlog.log.secrets import SecretAction, secret_parts
from presidentlog.words import name_key

_LENGTH_OF_A_LINE = 40  # what an action in a variation counts for


class _Copyable:
    def copy(self) -> Self:
        other = copy(self)
        vars(other).update({name: copy(part) for name, part in vars(self).items()})
        return other


class Rename(NamedTuple):
    seq: int
    player: PlayerId
    old: str


@dataclass
class Changes(_Copyable):
    """A game's actions and corrections, by which a request is known to be late."""

    ids: list[int] = field(default_factory=list)  # in the order of the log
    harmless: set[int] = field(default_factory=set)  # they leave the play as it was: hands, gifts and spellings
    renames: list[Rename] = field(default_factory=list)
    late_seqs: dict[int, int] = field(default_factory=dict)  # of the actions whose own event follows inferred ones

    def add_action(self, id: int, seq: int, action: Action) -> None:
        self.ids.append(id)
        if seq != id:
            self.late_seqs[id] = seq
        if isinstance(action, SecretAction):
            self.harmless.add(id)

    def add_correction(self, id: int, old: Action, new: Action) -> None:
        """A correction is harmless if it is about a hand or gift, or only respells names and titles."""
        self.ids.append(id)
        was = names_in(old)
        renamed = {player: name for player, name in names_in(new).items() if was.get(player, name) != name}
        given_up = {name_key(each.old): each.player for each in self.renames}
        takes_anothers_name = any(given_up.get(name_key(name), player) != player for player, name in renamed.items())
        self.renames += [Rename(id, player, was[player]) for player in renamed]
        is_about_cards = isinstance(old, SecretAction) and isinstance(new, SecretAction)
        only_respells = old != new and _without_spellings(old) == _without_spellings(new) and not takes_anothers_name
        if is_about_cards or only_respells:
            self.harmless.add(id)

    def ids_until(self, seq: int) -> list[int]:
        ids = self.ids[: bisect_right(self.ids, seq)]
        return ids[:-1] if self.late_seqs.get(ids[-1], 0) > seq else ids


@dataclass
class SecretsHeld(_Copyable):
    ids: set[int] = field(default_factory=set)  # of the actions that hold a hand or a gift, or once did
    number: int = 0  # of hands and gifts whose cards came with their events
    lacks_some: bool = False  # a fuller copy of the log may yet bring them


@dataclass
class Usage(_Copyable):
    """All that the log has ever held counts, even what is void."""

    entries_by: Counter[str] = field(default_factory=Counter)
    characters_by: Counter[str] = field(default_factory=Counter)
    player_ids: int = 0
    has_cards: bool = False

    def note_action(self, action: Action) -> None:
        if newcomers := names_in(action):
            self.player_ids = max(self.player_ids, max(newcomers) + 1)
        self.has_cards |= bool(cards_of(action) or secret_parts(action))

    def note_words(self, details: Details, by: str) -> None:
        self.characters_by[by] += characters_in(details)
        self.has_cards |= isinstance(details, Annotated) and bool(details.note.variation)
        self.has_cards |= isinstance(details, Disputed) and bool(details.refused or details.question)


def characters_in(details: Details) -> int:
    """Of a note, comment or reason."""
    if isinstance(details, Annotated):
        return len(details.note.text) + len(details.note.variation) * _LENGTH_OF_A_LINE
    if isinstance(details, Corrected):
        return len(details.why.reason)
    return (
        len(details.text) if isinstance(details, AnnotationEdited | Disputed | DisputeCommented | DisputeRuled) else 0
    )


def _without_spellings(action: Action) -> Action:
    """Without the names and headers that have no bearing on the play."""
    if isinstance(action, Start):
        headers = tuple((name, value) for name, value in action.headers if name == "Passes")
        return Start(tuple((player, "") for player, _ in action.names), action.rules, headers)
    return Join(action.player, "") if isinstance(action, Join) else action
