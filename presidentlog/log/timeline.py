"""The actions as now believed: the log with its corrections applied."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, Protocol

from presidentlog.engine.actions import Action
from presidentlog.log.events import CorrectionOp
from presidentlog.referee.history import index_in

SETUP_ID = 1  # of the action that starts every game


class Entry(NamedTuple):
    """One form of an action, and whose token entered it."""

    action: Action
    by: str


class Correction(NamedTuple):
    id: int
    op: CorrectionOp
    target: int
    reason: str
    by: str
    at: str


class TimelineOutline(Protocol):
    """A timeline's ids and corrections without its actions, and so with no secrets. `Timeline` explains each part."""

    @property
    def order(self) -> Sequence[int]: ...
    @property
    def corrections(self) -> Mapping[int, Correction]: ...
    @property
    def last_correction(self) -> int: ...
    def __contains__(self, id: int) -> bool: ...
    def is_void(self, id: int) -> bool: ...
    def stands(self, correction: int) -> bool: ...
    def voided_by(self, id: int) -> int | None: ...
    def subject(self, id: int) -> int: ...
    def anchor(self, id: int) -> int: ...
    def anchors(self) -> dict[int, int]: ...


class Timeline:
    """Every action keeps its id and its position, even while it is void. An inserted action has its correction's id."""

    def __init__(self) -> None:
        self.order: list[int] = []
        self.entries: dict[int, Entry | None] = {}  # None while void
        self.corrections: dict[int, Correction] = {}
        self._new_forms: dict[int, Entry | None] = {}  # by correction: what it put in the place of its target
        self._originals: dict[int, Entry | None] = {}  # of actions that have been corrected
        self._aimed_at: dict[int, tuple[int, ...]] = {}  # by action or correction: the corrections of it
        self._undone: set[int] = set()  # corrections that were voided

    def __contains__(self, id: int) -> bool:
        """Whether this is the id of an action, void or not."""
        return id in self.entries

    @property
    def last_correction(self) -> int:
        """Its id, or 0 if there is none."""
        return next(reversed(self.corrections), 0)

    def copy(self) -> "Timeline":
        other = Timeline()
        other.order, other.entries = list(self.order), dict(self.entries)
        other.corrections, other._originals = dict(self.corrections), dict(self._originals)
        other._aimed_at, other._undone = dict(self._aimed_at), set(self._undone)
        other._new_forms = dict(self._new_forms)
        return other

    def as_of(self, last_id: int) -> "Timeline":
        """As it stood when this was the newest action or correction."""
        then = Timeline()
        then.order, then.entries = [id for id in self.order if id <= last_id], dict(self.entries)
        while next(reversed(then.entries)) > last_id:  # entries are in the order of their ids
            then.entries.popitem()
        then.entries |= {id: original for id, original in self._originals.items() if id <= last_id}
        for correction in self.corrections.values():
            if correction.id > last_id:
                break
            if correction.op == "insert_before":  # it is in its place already
                then.corrections[correction.id] = correction
            else:
                then.correct(correction, self._new_forms[correction.id])
        return then

    def add(self, id: int, entry: Entry) -> None:
        self.order.append(id)
        self.entries[id] = entry

    def correct(self, correction: Correction, entry: Entry | None) -> int:
        """Gives the first position in `order` that has changed."""
        id, target = correction.id, correction.target
        self.corrections[id] = correction
        if correction.op == "insert_before":
            position = self.position_of(target)
            self.order.insert(position, id)
            self.entries[id] = entry
            return position
        self._new_forms[id] = entry
        self._aimed_at[target] = (*self._aimed_at.get(target, ()), id)
        while target not in self.entries:  # a correction of a correction
            if any(map(self.stands, self._aimed_at[target])):
                self._undone.add(target)
            else:
                self._undone.discard(target)
            target = self.corrections[target].target
        original = self._originals.setdefault(target, self.entries[target])
        standing = [each for each in self._aimed_at[target] if self.stands(each)]
        self.entries[target] = self._new_forms[standing[-1]] if standing else original
        return self.position_of(target)

    def is_void(self, id: int) -> bool:
        return self.entries[id] is None

    def stands(self, correction: int) -> bool:
        """Whether a correction has not itself been voided."""
        return correction not in self._undone and self.entries.get(correction, True) is not None

    def voided_by(self, id: int) -> int | None:
        """The correction that keeps this action or correction void, if one does."""
        standing = [each for each in self._aimed_at.get(id, ()) if self.stands(each)]
        return standing[-1] if standing and self.corrections[standing[-1]].op == "void" else None

    def subject(self, id: int) -> int:
        """The action that this one is, or that this correction is about in the end."""
        while id not in self.entries:
            id = self.corrections[id].target
        return id

    def last_form(self, id: int) -> Entry:
        """An action as it stands, or as it first stood if it is void."""
        entry = self.entries[id] or self._originals[id]
        assert entry
        return entry

    def position_of(self, id: int) -> int:
        return index_in(self.order, id)

    def live(self, start: int = 0) -> Iterator[tuple[int, Action]]:
        entries = self.entries
        return ((id, entry.action) for id in self.order[start:] if (entry := entries[id]))

    def anchor(self, id: int) -> int:
        """The action itself, or the nearest before it that is not void."""
        position = self.position_of(id)
        while not self.entries[self.order[position]]:
            position -= 1
        return self.order[position]

    def anchors(self) -> dict[int, int]:
        """The anchor of every action."""
        anchors, last = {}, self.order[0]
        for id in self.order:
            anchors[id] = last = id if self.entries[id] else last
        return anchors
