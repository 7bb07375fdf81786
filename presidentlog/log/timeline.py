"""The actions as now believed: the log with its corrections applied."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, Protocol

from presidentlog.engine.actions import Action
from presidentlog.log.events import CorrectionOp, Why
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
    why: Why
    by: str
    at: str
    adoption: int | None = None  # see `Corrected`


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
        self.corrections: dict[int, Correction] = {}
        self._actions: dict[int, Action] = {}  # as first entered, in the order of their ids
        self._entered_by: dict[int, str] = {}
        self._corrected: dict[int, Entry | None] = {}  # by action: what stands in its place, or None while it is void
        self._new_forms: dict[int, Entry | None] = {}  # by correction: what it put in the place of its target
        self._aimed_at: dict[int, tuple[int, ...]] = {}  # by action or correction: the corrections of it
        self._undone: set[int] = set()  # corrections that were voided

    def __contains__(self, id: int) -> bool:
        """Whether this is the id of an action, void or not."""
        return id in self._actions

    @property
    def last_correction(self) -> int:
        """Its id, or 0 if there is none."""
        return next(reversed(self.corrections), 0)

    def copy(self) -> "Timeline":
        other = Timeline()
        vars(other).update({name: part.copy() for name, part in vars(self).items()})
        return other

    def as_of(self, last_id: int) -> "Timeline":
        """As it stood when this was the newest action or correction."""
        then = Timeline()
        then.order = [id for id in self.order if id <= last_id]
        then._actions, then._entered_by = dict(self._actions), dict(self._entered_by)
        while next(reversed(then._actions)) > last_id:
            then._actions.popitem()
        for correction in self.corrections.values():
            if correction.id > last_id:
                break
            if correction.op == "insert_before":  # it is in its position already
                then.corrections[correction.id] = correction
            else:
                then.correct(correction, self._new_forms[correction.id])
        return then

    def add(self, id: int, action: Action, by: str) -> None:
        self.order.append(id)
        self._actions[id] = action
        self._entered_by[id] = by

    def correct(self, correction: Correction, entry: Entry | None) -> int:
        """`entry` is None for a void. Gives the first position in `order` that has changed."""
        id, target = correction.id, correction.target
        self.corrections[id] = correction
        if entry and correction.op == "insert_before":
            position = self.position_of(target)
            self.order.insert(position, id)
            self._actions[id], self._entered_by[id] = entry
            return position
        self._new_forms[id] = entry
        self._aimed_at[target] = (*self._aimed_at.get(target, ()), id)
        while target not in self:  # a correction of a correction
            if self._standing_correction(target):
                self._undone.add(target)
            else:
                self._undone.discard(target)
            target = self.corrections[target].target
        if standing := self._standing_correction(target):
            self._corrected[target] = self._new_forms[standing]
        else:
            self._corrected.pop(target, None)
        return self.position_of(target)

    def is_void(self, id: int) -> bool:
        return id in self._corrected and self._corrected[id] is None

    def stands(self, correction: int) -> bool:
        """Whether a correction has not itself been voided."""
        return correction not in self._undone and not self.is_void(correction)

    def voided_by(self, id: int) -> int | None:
        """The correction that keeps this action or correction void, if one does."""
        standing = self._standing_correction(id)
        return standing if standing and self.corrections[standing].op == "void" else None

    def subject(self, id: int) -> int:
        """The action that this one is, or that this correction is about in the end."""
        while id not in self:
            id = self.corrections[id].target
        return id

    def last_form(self, id: int) -> Entry:
        """An action as it stands, or as it first stood if it is void."""
        return self._corrected.get(id) or Entry(self._actions[id], self._entered_by[id])

    def position_of(self, id: int) -> int:
        return index_in(self.order, id)

    def live(self, start: int = 0) -> Iterator[tuple[int, Action]]:
        """The actions that are not void, from this position on, each with its id."""
        for id in self.order[start:]:
            if id not in self._corrected:
                yield id, self._actions[id]
            elif entry := self._corrected[id]:
                yield id, entry.action

    def anchor(self, id: int) -> int:
        """The action itself, or the nearest before it that is not void."""
        position = self.position_of(id)
        while self.is_void(self.order[position]):
            position -= 1
        return self.order[position]

    def anchors(self) -> dict[int, int]:
        """The anchor of every action."""
        anchors, last = {}, self.order[0]
        for id in self.order:
            anchors[id] = last = last if self.is_void(id) else id
        return anchors

    def _standing_correction(self, id: int) -> int | None:
        """The newest correction of this action or correction that has not been voided."""
        aimed = self._aimed_at.get(id)
        return next(filter(self.stands, reversed(aimed)), None) if aimed else None
