"""Folds a game's events. This is the only way that a stored game becomes state."""

import json
from collections.abc import Sequence

from presidentlog.engine.actions import Action
from presidentlog.errors import DamagedError
from presidentlog.log.chain import FORMAT, GENESIS, Data, Row, Secrets
from presidentlog.log.codec import ACTION_OF, read_action, read_nested, unmasked
from presidentlog.log.talk import TALK_TYPES, Talk
from presidentlog.log.timeline import Correction, Entry, Timeline
from presidentlog.referee.course import Course

SETUP_ID = 1
_UNREADABLE = (LookupError, TypeError, ValueError, AttributeError, AssertionError, StopIteration, RecursionError)


class Game:
    """Grows as events are taken. Stored consequences are history: the state comes from the actions alone."""

    def __init__(self, id: str) -> None:
        self.id = id
        self.version = 0
        self.head = GENESIS
        self.started_at = ""
        self.archived = False
        self.timeline = Timeline()
        self.talk = Talk()
        self.moves: list[int] = []  # the ids of actions and corrections, in the order of the log
        self.ids_taken = 0  # by players, in any action that the log has ever held
        self.has_cards = False  # likewise, or in what was said about one
        self.secretive: set[int] = set()  # the actions that hold a hand or a gift, or once did
        self.views: dict[object, Course] = {}  # kept by `sight`, for as long as only plays and passes come
        self._course: Course | None = None
        self._followed = 0  # the course has followed `timeline.order` up to here

    @property
    def course(self) -> Course:
        """With every secret that this store has. Outside the process, only `sight.view` may be shown."""
        if self._course is None:
            self._course = Course(self.timeline.last_form(SETUP_ID).action, SETUP_ID)
            self._followed = 1
        if self._followed < len(self.timeline.order):
            self._course.extend(self.timeline.live(self._followed))
            self._followed = len(self.timeline.order)
        return self._course

    @property
    def setup(self) -> Action:
        return self.timeline.last_form(SETUP_ID).action

    def take_rows(self, rows: Sequence[Row]) -> None:
        """Raises `DamagedError`, naming the event, if one cannot be read."""
        try:
            try:
                events = json.loads(f"[{','.join([row.body for row in rows])}]")  # far quicker than one by one
            except ValueError:
                events = []
            if len(events) != len(rows):
                events = (json.loads(row.body) for row in rows)
            for data, row in zip(events, rows, strict=True):
                self.take(data, row.hash, row.secrets)
            self.course  # noqa: B018  (an action that the engine cannot read must fail here, not in a later request)
        except _UNREADABLE as error:
            seq = min(self.version + 1, rows[-1].seq)
            raise DamagedError(f"Game {self.id} cannot be read at event {seq}. Run `presidentlog verify`.") from error

    def take(self, data: Data, hash: str, secrets: Secrets) -> None:
        if data["seq"] != self.version + 1:
            raise ValueError("an event is missing")
        if "derived" not in data:
            type = data["type"]
            if type in ACTION_OF:
                self._take_action(data, read_action(ACTION_OF[type], data), secrets)
            elif type == "corrected":
                self._take_correction(data, secrets)
            elif type == "archived":
                self.archived = data["archived"]
            elif type in TALK_TYPES:
                if "target" in data and data["target"] not in self.timeline.entries:
                    raise ValueError("it is about an action that is not in the log")
                self.talk.take(data, self.timeline)
                self.has_cards |= "variation" in data or "action" in data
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
            self.secretive.add(id)
        if action.type not in ("play", "pass"):
            self.views = {}

    def _note_contents(self, action: Action) -> None:
        if action.names:
            self.ids_taken = max(self.ids_taken, max(action.names)[0] + 1)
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
        place = self.timeline.correct(Correction(id, op, target, entry, data.get("reason", ""), by, data["at"]))
        self.moves.append(id)
        if secrets:
            self.secretive.add(self.timeline.subject(id))
        self.views = {}
        if place == 0 or self._course is None:
            self._course = None
        elif place < self._followed:
            dropped = set(self.timeline.order[place:])
            keep = len(self._course.ids)
            while self._course.ids[keep - 1] in dropped:
                keep -= 1
            self._course.cut(keep)
            self._followed = place
