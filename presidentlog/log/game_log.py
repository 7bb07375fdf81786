"""A whole game, secrets and all, built up from its events. This is the only way that a stored game becomes state."""

import copy
import json
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from presidentlog.engine.actions import Action, Join, Start, Turn, cards_of, names_in
from presidentlog.engine.players import PlayerId
from presidentlog.errors import DamagedError, NewerFormatError
from presidentlog.log.chain import FORMAT, GENESIS, JsonObject, Row, first_break
from presidentlog.log.codec import read_event
from presidentlog.log.discussion import Discussion
from presidentlog.log.events import (
    ActionRecorded,
    Annotated,
    AnnotationEdited,
    Archived,
    Consequence,
    Corrected,
    DiscussionEvent,
    DisputeCommented,
    Disputed,
    DisputeRuled,
    Event,
    GameStarted,
)
from presidentlog.log.reasons import as_data
from presidentlog.log.roles import Viewer
from presidentlog.log.secrets import SecretAction, secret_parts
from presidentlog.log.timeline import SETUP_ID, Correction, Entry, Timeline
from presidentlog.referee.history import GameHistory
from presidentlog.words import name_key

_UNREADABLE = (LookupError, TypeError, ValueError, AttributeError, AssertionError, StopIteration, RecursionError)
_ROWS_AT_ONCE = 2_000  # other threads get no turn while JSON is being read
_LENGTH_OF_A_LINE = 40  # what an action in a variation counts for


class Rename(NamedTuple):
    seq: int
    player: PlayerId
    old: str


class KeptView(NamedTuple):
    """A history with one viewer's secrets hidden, and what it was made from."""

    steps: int
    first_hidden_step: int
    history: GameHistory


class Shared(NamedTuple):
    """What viewers have in common while this is the last hash. See `GameView.shared`."""

    head: str
    by_source: list[tuple[object, object]]


class Write(NamedTuple):
    """The rows of one transaction, and the fingerprint of the log before them."""

    after: str
    rows: list[Row]


class GameLog:
    """Nothing here may be shown to anybody as it is. A reader gets a `GameView` of it."""

    def __init__(self, id: str) -> None:
        self.id = id
        self.version = 0  # the last `seq`
        self.head = GENESIS  # the last hash
        self.started_at = self.started_on = ""  # the time in UTC, and the local day
        self.timeline = Timeline()
        self.discussion = Discussion()
        self.change_ids: list[int] = []  # of actions and corrections, in the order of the log
        self.harmless_ids: set[int] = set()  # those of them that leave the play as it was: hands, gifts and spellings
        self.ids_with_secrets: set[int] = set()  # the actions that hold a hand or a gift, or once did
        self.secrets_held = 0  # hands and gifts whose cards came with their events
        self.lacks_secrets = False  # some came without, and a fuller copy of the log may yet bring them
        self.renames: list[Rename] = []
        self.entries_by: defaultdict[str, int] = defaultdict(int)
        self.characters_by: Counter[str] = Counter()  # of notes, comments and reasons
        self.player_ids_used = 0  # in any action that the log has ever held
        self.has_cards = False  # whether the log has ever named a card, even in a void action or a variation
        self.kept_views: dict[Viewer, KeptView] = {}  # by `visibility`, until the next correction
        self.memos: dict[Viewer, dict[object, object]] = {}  # answers about the past, which never go stale
        self.shared = Shared("", [])
        self.last_write: Write | None = None  # if this process made it
        self._archivings: tuple[tuple[int, bool], ...] = ()  # each with its seq
        self._late_seqs: dict[int, int] = {}  # by id, for actions whose own event comes after inferred ones
        self._history: GameHistory | None = None
        self._followed = 0  # `_history` has followed `timeline.order` up to here

    @property
    def history(self) -> GameHistory:
        """The timeline run through the reducer."""
        if self._history is None:
            self._history = GameHistory(self.setup, SETUP_ID)
            self._followed = 1
        if self._followed < len(self.timeline.order):
            self._history.extend(self.timeline.live(self._followed))
            self._followed = len(self.timeline.order)
        return self._history

    @property
    def setup(self) -> Start:
        setup = self.timeline.last_form(SETUP_ID).action
        assert isinstance(setup, Start)
        return setup

    @property
    def names(self) -> tuple[str, ...]:
        """By player."""
        return self.history.state.table.names

    @property
    def archived(self) -> bool:
        return bool(self._archivings) and self._archivings[-1][1]

    @property
    def was_ever_archived(self) -> bool:
        return bool(self._archivings)

    def as_of(self, seq: int, head: str = "", like: "GameLog | None" = None) -> "GameLog":
        """The game as it stood at an event, for reading. `head` is that event's hash, if the reader needs it.

        The steps that it has in common with this game, or with one that is more `like` it, are not worked out again.
        """
        then = GameLog(self.id)
        then.version, then.head, then.started_at, then.started_on = seq, head, self.started_at, self.started_on
        then.change_ids = self.change_ids[: bisect_right(self.change_ids, seq)]
        if self._late_seqs.get(then.change_ids[-1], 0) > seq:
            then.change_ids.pop()
        then.timeline = self.timeline.as_of(then.change_ids[-1])
        then.discussion = self.discussion.as_of(seq)
        then.ids_with_secrets = {id for id in self.ids_with_secrets if id in then.timeline}
        then._archivings = tuple(each for each in self._archivings if each[0] <= seq)
        then._share_steps_with((like or self).history)
        return then

    def fork(self) -> "GameLog":
        """A copy that can take events of its own."""
        history = self.history
        other = copy.copy(self)
        other.timeline, other.discussion = self.timeline.copy(), self.discussion.copy()
        other.change_ids, other.renames = list(self.change_ids), list(self.renames)
        other.harmless_ids, other.ids_with_secrets = set(self.harmless_ids), set(self.ids_with_secrets)
        other.entries_by, other.characters_by = self.entries_by.copy(), self.characters_by.copy()
        other._late_seqs = dict(self._late_seqs)
        other._history, other.kept_views = history.branch(len(history.steps)), {}
        other.shared = Shared("", [])
        return other

    def names_at(self, seq: int) -> tuple[str, ...]:
        """By player, with the renames since this event undone."""
        names = list(self.names)
        for rename in reversed(self.renames):
            if rename.seq > seq and rename.player < len(names):
                names[rename.player] = rename.old
        return tuple(names)

    def load(self, rows: Sequence[Row]) -> None:
        """Applies the next stored events. Raises `DamagedError`, naming the event, if one is altered or unreadable."""
        if broken := first_break(self.id, rows, self.version, self.head):
            raise damaged(self.id, *broken)
        try:
            for data, row in zip(_parsed(rows), rows, strict=True):
                self.apply_event(read_event(data, row.secrets), row)
            self.history  # noqa: B018  (an action that the engine cannot read must fail here, not in a later request)
        except _UNREADABLE as error:
            seq = min(self.version + 1, rows[-1].seq)
            raise DamagedError(f"Game {self.id} cannot be read at event {seq}. Run `presidentlog verify`.") from error

    def apply_event(self, event: Event, row: Row) -> None:
        """`row` is the same event as it is stored."""
        seq, at, by, id, details, digests = event
        if seq != self.version + 1:
            raise ValueError("an event is missing")
        match details:
            case ActionRecorded():
                self._add_action(seq, id, details.action, by)
            case Consequence():
                self.version, self.head = seq, row.hash
                return
            case GameStarted():
                if details.format > FORMAT:
                    raise NewerFormatError(f"Game {self.id} was written by a newer presidentlog. Upgrade to open it.")
                self.started_at, self.started_on = at, details.day or at[:10]
                self._add_action(seq, id, details.setup, by)
            case Corrected():
                self._correct(event, details)
            case Archived():
                self._archivings += ((seq, details.archived),)
            case _:
                self._discuss(event, details)
        if digests:
            self._note_secrets(event, row)
        self.entries_by[by] += 1
        self.version, self.head = seq, row.hash

    def _add_action(self, seq: int, id: int, action: Action, by: str) -> None:
        if id <= (self.change_ids[-1] if self.change_ids else 0):
            raise ValueError("the action is out of place")
        self.timeline.add(id, action, by)
        self.change_ids.append(id)
        if seq != id:
            self._late_seqs[id] = seq
        if self.has_cards and isinstance(action, Turn):  # as most are, and there is nothing more to note
            return
        if isinstance(action, Start) != (id == SETUP_ID):
            raise ValueError("the action is out of place")
        self._note_contents(action)
        if isinstance(action, SecretAction):
            self.harmless_ids.add(id)

    def _note_secrets(self, event: Event, row: Row) -> None:
        self.secrets_held += len(row.secrets)
        self.lacks_secrets |= len(row.secrets) < len(event.digests)
        if row.secrets and isinstance(event.details, ActionRecorded | Corrected):
            self.ids_with_secrets.add(self.timeline.subject(event.action_id))

    def _note_contents(self, action: Action) -> None:
        if newcomers := names_in(action):
            self.player_ids_used = max(self.player_ids_used, max(newcomers) + 1)
        if cards_of(action) or secret_parts(action):
            self.has_cards = True

    def _discuss(self, event: Event, details: DiscussionEvent) -> None:
        self.discussion.apply_event(event, details, self.timeline)
        if isinstance(details, Annotated):
            self.has_cards |= bool(details.note.variation)
            self.characters_by[event.by] += len(details.note.text) + len(details.note.variation) * _LENGTH_OF_A_LINE
        elif isinstance(details, AnnotationEdited | Disputed | DisputeCommented | DisputeRuled):
            self.has_cards |= isinstance(details, Disputed) and bool(details.refused or details.question)
            self.characters_by[event.by] += len(details.text)

    def _correct(self, event: Event, details: Corrected) -> None:
        id, op, target, action = event.action_id, details.op, details.target, details.action
        is_setup = isinstance(action, Start)
        misuses_setup = is_setup != (target == SETUP_ID) or (is_setup and op != "replace")
        if misuses_setup or id <= self.change_ids[-1] or target >= id:
            raise ValueError("the correction is out of place")
        if action and target not in self.timeline:
            raise ValueError("only an action can be replaced")
        if action:
            self._note_contents(action)
        inserted = action if op == "insert_before" else None
        old = inserted or self.timeline.last_form(self.timeline.subject(target)).action
        entry = Entry(action, details.entered_by or event.by) if action else None
        why = as_data(details.why, is_adoption=bool(details.adoption))
        correction = Correction(id, op, target, why, event.by, event.at, details.adoption)
        position = self.timeline.correct(correction, entry)
        self._note_change(id, old, self.timeline.last_form(self.timeline.subject(id)).action)
        self.characters_by[event.by] += len(details.why.reason)
        self.change_ids.append(id)
        self.kept_views = {}
        self._forget_steps_from(position)

    def _note_change(self, id: int, old: Action, new: Action) -> None:
        """A correction is harmless if it is about a hand or gift, or only respells names and titles."""
        was = names_in(old)
        renamed = {player: name for player, name in names_in(new).items() if was.get(player, name) != name}
        given_up = {name_key(each.old): each.player for each in self.renames}
        takes_anothers_name = any(given_up.get(name_key(name), player) != player for player, name in renamed.items())
        self.renames += [Rename(id, player, was[player]) for player in renamed]
        is_about_cards = isinstance(old, SecretAction) and isinstance(new, SecretAction)
        only_respells = old != new and _without_spellings(old) == _without_spellings(new) and not takes_anothers_name
        if is_about_cards or only_respells:
            self.harmless_ids.add(id)

    def _forget_steps_from(self, position: int) -> None:
        """`position` is the first in `timeline.order` that has changed."""
        if position == 0 or self._history is None:
            self._history = None
        elif position < self._followed:
            dropped = set(self.timeline.order[position:])
            keep = len(self._history.ids)
            while self._history.ids[keep - 1] in dropped:
                keep -= 1
            self._history.cut(keep)
            self._followed = position

    def _share_steps_with(self, history: GameHistory) -> None:
        shared = 0
        for (id, action), known_id, step in zip(self.timeline.live(), history.ids, history.steps, strict=False):
            if id != known_id or action is not step.action:
                break
            shared += 1
        if shared:
            self._history = history.branch(shared)
            self._followed = self.timeline.position_of(history.ids[shared - 1]) + 1


def damaged(id: str, seq: int, problem: str) -> DamagedError:
    rescue = f" `presidentlog export {id} --at {seq - 1}` still gives what came before." if seq > 1 else ""
    return DamagedError(f"Game {id} is damaged: event {seq} {problem}. Restore it from a backup.{rescue}")


def _without_spellings(action: Action) -> Action:
    """Without the names and headers that have no bearing on the play."""
    if isinstance(action, Start):
        headers = tuple((name, value) for name, value in action.headers if name == "Passes")
        return Start(tuple((player, "") for player, _ in action.names), action.rules, headers)
    return Join(action.player, "") if isinstance(action, Join) else action


def _parsed(rows: Sequence[Row]) -> Iterator[JsonObject]:
    for first in range(0, len(rows), _ROWS_AT_ONCE):
        bodies = [row.body for row in rows[first : first + _ROWS_AT_ONCE]]
        try:
            events = json.loads(f"[{','.join(bodies)}]")  # far quicker than one by one
        except ValueError:
            events = []
        yield from events if len(events) == len(bodies) else map(json.loads, bodies)
