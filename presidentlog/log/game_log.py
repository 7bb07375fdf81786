"""Folds a game's events. This is the only way that a stored game becomes state."""

import copy
import json
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from presidentlog.engine.actions import Action, PlayerId
from presidentlog.errors import DamagedError
from presidentlog.log.chain import FORMAT, GENESIS, Data, Row, Secrets, first_break
from presidentlog.log.codec import ACTION_OF, SECRET_TYPES, read_action, read_nested, unmasked
from presidentlog.log.discussion import TALK_TYPES, Discussion
from presidentlog.log.timeline import Correction, Entry, Timeline
from presidentlog.referee.history import GameHistory
from presidentlog.words import name_key

SETUP_ID = 1
_UNREADABLE = (LookupError, TypeError, ValueError, AttributeError, AssertionError, StopIteration, RecursionError)
_ROWS_AT_ONCE = 2_000  # other threads get no turn while JSON is being read
_LENGTH_OF_A_LINE = 40  # what an action in a variation counts for


class Rename(NamedTuple):
    seq: int
    player: PlayerId
    old: str


class GameLog:
    """Grows as events are taken. Stored consequences are history: the state comes from the actions alone."""

    def __init__(self, id: str) -> None:
        self.id = id
        self.version = 0
        self.head = GENESIS
        self.started_at = ""
        self.timeline = Timeline()
        self.discussion = Discussion()
        self.moves: list[int] = []  # the ids of actions and corrections, in the order of the log
        self.asides: set[int] = set()  # those of them that leave the play as it was: hands, gifts, names and titles
        self.renames: list[Rename] = []
        self.entries_by: Counter[str] = Counter()
        self.characters_by: Counter[str] = Counter()  # of notes, comments and reasons
        self.player_ids_used = 0  # by players, in any action that the log has ever held
        self.has_cards = False  # likewise, or in what was said about one
        self.ids_with_secrets: set[int] = set()  # the actions that hold a hand or a gift, or once did
        self.views: dict[object, tuple[int, int, GameHistory]] = {}  # kept by `sight`, until the next correction
        self.past_verdicts: dict[object, Data] = {}  # on the log as it once stood, so they never go stale
        self._archivings: tuple[tuple[int, bool], ...] = ()  # each with its seq
        self._late_seqs: dict[int, int] = {}  # by id, for actions whose own event comes after inferred ones
        self._history: GameHistory | None = None
        self._followed = 0  # the course has followed `timeline.order` up to here

    @property
    def history(self) -> GameHistory:
        """With every secret that this store has. Outside the process, only `sight.view` may be shown."""
        if self._history is None:
            self._history = GameHistory(self.timeline.last_form(SETUP_ID).action, SETUP_ID)
            self._followed = 1
        if self._followed < len(self.timeline.order):
            self._history.extend(self.timeline.live(self._followed))
            self._followed = len(self.timeline.order)
        return self._history

    @property
    def setup(self) -> Action:
        return self.timeline.last_form(SETUP_ID).action

    @property
    def archived(self) -> bool:
        return bool(self._archivings) and self._archivings[-1][1]

    def as_of(self, seq: int, head: str = "", like: "GameLog | None" = None) -> "GameLog":
        """The game as it stood at an event, for reading. `head` is that event's hash, if the reader needs it.

        The steps that it has in common with this game, or with one that is more `like` it, are not worked out again.
        """
        then = GameLog(self.id)
        then.version, then.head, then.started_at = seq, head, self.started_at
        then.moves = self.moves[: bisect_right(self.moves, seq)]
        if self._late_seqs.get(then.moves[-1], 0) > seq:
            then.moves.pop()
        then.timeline, then.discussion = self.timeline.as_of(then.moves[-1]), self.discussion.as_of(seq)
        then.ids_with_secrets = {id for id in self.ids_with_secrets if id in then.timeline.entries}
        then._archivings = tuple(each for each in self._archivings if each[0] <= seq)
        then._start_from((like or self).history)
        return then

    def _start_from(self, history: GameHistory) -> None:
        shared = 0
        for (id, action), known_id, step in zip(self.timeline.live(), history.ids, history.steps, strict=False):
            if id != known_id or action is not step.action:
                break
            shared += 1
        if shared:
            self._history = history.branch(shared)
            self._followed = self.timeline.place_of(history.ids[shared - 1]) + 1

    def fork(self) -> "GameLog":
        """A copy that can take events of its own."""
        history = self.history
        other = copy.copy(self)
        other.timeline, other.discussion = self.timeline.copy(), self.discussion.copy()
        other.moves, other.renames = list(self.moves), list(self.renames)
        other.asides, other.ids_with_secrets = set(self.asides), set(self.ids_with_secrets)
        other.entries_by, other.characters_by = self.entries_by.copy(), self.characters_by.copy()
        other._late_seqs = dict(self._late_seqs)
        other._history, other.views = history.branch(len(history.steps)), {}
        return other

    def names_at(self, seq: int) -> tuple[str, ...]:
        """By player, with the renames since this event undone."""
        names = dict(enumerate(self.history.state.table.names))
        names |= {each.player: each.old for each in reversed(self.renames) if each.seq > seq and each.player in names}
        return tuple(names.values())

    def load(self, rows: Sequence[Row]) -> None:
        """Raises `DamagedError`, naming the event, if one has been altered or cannot be read."""
        if broken := first_break(self.id, rows, self.version, self.head):
            raise damaged(self.id, *broken)
        try:
            for data, row in zip(_bodies(rows), rows, strict=True):
                self.apply_event(data, row.hash, row.secrets)
            self.history  # noqa: B018  (an action that the engine cannot read must fail here, not in a later request)
        except _UNREADABLE as error:
            seq = min(self.version + 1, rows[-1].seq)
            raise DamagedError(f"Game {self.id} cannot be read at event {seq}. Run `presidentlog verify`.") from error

    def apply_event(self, data: Data, hash: str, secrets: Secrets) -> None:
        if data["seq"] != self.version + 1:
            raise ValueError("an event is missing")
        if "derived" not in data:
            type = data["type"]
            self.entries_by[data["by"]] += 1
            if type in ACTION_OF:
                self._take_action(data, read_action(ACTION_OF[type], data), secrets)
            elif type == "corrected":
                self._take_correction(data, secrets)
            elif type == "archived":
                self._archivings += ((data["seq"], data["archived"]),)
            elif type in TALK_TYPES:
                if "target" in data and data["target"] not in self.timeline.entries:
                    raise ValueError("it is about an action that is not in the log")
                self.discussion.apply_event(data, self.timeline)
                self.has_cards |= "variation" in data or "action" in data
                self.characters_by[data["by"]] += len(data.get("text", ""))
                self.characters_by[data["by"]] += len(data.get("variation", ())) * _LENGTH_OF_A_LINE
            else:
                raise ValueError(f"the type {type} is unknown")
        self.version += 1
        self.head = hash

    def _take_action(self, data: Data, action: Action, secrets: Secrets) -> None:
        id = data["action_id"]
        if (action.type == "start") != (id == SETUP_ID) or (self.moves and id <= self.moves[-1]):
            raise ValueError("the action is out of place")
        if id == SETUP_ID:
            if data["format"] > FORMAT:
                raise DamagedError(f"Game {self.id} was written by a newer presidentlog. Upgrade to open it.")
            self.started_at = data["at"]
        self._note_contents(action)
        self.timeline.add(id, Entry(unmasked(action, secrets) if secrets else action, data["by"]))
        self.moves.append(id)
        if secrets:
            self.ids_with_secrets.add(id)
        if data["seq"] != id:
            self._late_seqs[id] = data["seq"]
        if action.type in SECRET_TYPES:
            self.asides.add(id)

    def _note_contents(self, action: Action) -> None:
        if action.names:
            self.player_ids_used = max(self.player_ids_used, max(action.names)[0] + 1)
        elif action.cards or action.hands:
            self.has_cards = True

    def _take_correction(self, data: Data, secrets: Secrets) -> None:
        id, op, target, by = data["action_id"], data["op"], data["target"], data["by"]
        action = unmasked(read_nested(data["action"]), secrets) if op != "void" else None
        entry = Entry(action, data.get("entered_by") or by) if action else None
        sets_up = action is not None and action.type == "start"
        if sets_up != (target == SETUP_ID) or (sets_up and op != "replace") or id <= self.moves[-1] or target >= id:
            raise ValueError("the correction is out of place")
        if entry and target not in self.timeline.entries:
            raise ValueError("only an action can be replaced")
        if action:
            self._note_contents(action)
        subject, reason = self.timeline.subject(target), data.get("reason", "")
        old = action if action and op == "insert_before" else self.timeline.last_form(subject).action
        place = self.timeline.correct(Correction(id, op, target, entry, reason, by, data["at"]))
        self._note_change(id, old, self.timeline.last_form(self.timeline.subject(id)).action)
        self.characters_by[by] += len(reason)
        self.moves.append(id)
        if secrets:
            self.ids_with_secrets.add(self.timeline.subject(id))
        self.views = {}
        if place == 0 or self._history is None:
            self._history = None
        elif place < self._followed:
            dropped = set(self.timeline.order[place:])
            keep = len(self._history.ids)
            while self._history.ids[keep - 1] in dropped:
                keep -= 1
            self._history.cut(keep)
            self._followed = place

    def _note_change(self, id: int, old: Action, new: Action) -> None:
        """A correction is an aside if it is about a hand or gift, or only respells names and titles."""
        was = dict(old.names)
        renamed = {player: name for player, name in new.names if was.get(player, name) != name}
        given_up = {name_key(each.old): each.player for each in self.renames}
        takes_anothers_name = any(given_up.get(name_key(name), player) != player for player, name in renamed.items())
        self.renames += [Rename(id, player, was[player]) for player in renamed]
        is_about_cards = old.type in SECRET_TYPES and new.type in SECRET_TYPES
        only_respells = old != new and _unlabelled(old) == _unlabelled(new) and not takes_anothers_name
        if is_about_cards or only_respells:
            self.asides.add(id)


def damaged(id: str, seq: int, problem: str) -> DamagedError:
    rescue = f" `presidentlog export {id} --at {seq - 1}` still gives what came before." * (seq > 1)
    return DamagedError(f"Game {id} is damaged: event {seq} {problem}. Restore it from a backup.{rescue}")


def _unlabelled(action: Action) -> Action:
    """Without the names and headers that have no bearing on the play."""
    headers = tuple(header for header in action.headers if header[0] == "Passes")
    return action._replace(names=tuple((player, "") for player, _ in action.names), headers=headers)


def _bodies(rows: Sequence[Row]) -> Iterator[Data]:
    for first in range(0, len(rows), _ROWS_AT_ONCE):
        bodies = [row.body for row in rows[first : first + _ROWS_AT_ONCE]]
        try:
            events = json.loads(f"[{','.join(bodies)}]")  # far quicker than one by one
        except ValueError:
            events = []
        yield from events if len(events) == len(bodies) else map(json.loads, bodies)
