"""New events on their way to the store: those of one transaction."""

from presidentlog import limits
from presidentlog.clock import local_day, now
from presidentlog.engine.actions import Action, End, PassAll, Start
from presidentlog.engine.effects import came_before
from presidentlog.engine.steps import Step
from presidentlog.log.chain import FORMAT, NO_SECRETS, Row, Secret, Secrets, link
from presidentlog.log.codec import write_event
from presidentlog.log.events import ActionRecorded, Archived, Consequence, Corrected, Details, Event, GameStarted
from presidentlog.log.game_log import GameLog
from presidentlog.log.secrets import secret_parts
from presidentlog.notation.headers import header


class NewEvents:
    """They follow on from `game`, and leave it as it is. So a tap need not copy a long game."""

    def __init__(self, game: GameLog, by: str) -> None:
        self.game, self.by = game, by
        self.at = now()
        self.stored_version, self.stored_head = game.version, game.head
        self.events: list[Event] = []
        self.rows: list[Row] = []  # the same events, as they will be stored
        self.subject: int | None = None  # the id of the note or dispute that they are about, even if there are none

    @property
    def next_seq(self) -> int:
        return self.stored_version + len(self.rows) + 1

    def add(self, details: Details, action_id: int | None = None) -> int:
        """Gives the event's `action_id`: its own `seq`, unless it belongs to an action that began earlier."""
        seq = self.next_seq
        (limits.CLOSED_LOG if _closes_game(details) else limits.EVENTS).check(seq)
        secrets = _salted_secrets(details)
        digests = tuple(secret.digest for secret in secrets.values())
        event = Event(seq, self.at, self.by, action_id or seq, details, digests)
        body = write_event(event)
        row = Row(seq, body, link(self.rows[-1].hash if self.rows else self.stored_head, body), secrets)
        self.events.append(event)
        self.rows.append(row)
        return event.action_id

    def start(self, setup: Start, today: str | None = None) -> int:
        """`today` is for a sender whose day may not be this machine's."""
        day = None if header(setup.headers, "Date") else today or local_day()
        return self.add(GameStarted(setup, self.game.id, FORMAT, day))

    def action(self, action: Action, public: Step, let_stand: bool = False) -> int:
        """An action with its consequences. `public` is its step as everyone sees it, so that they give nothing away."""
        id = self.next_seq
        recorded = ActionRecorded(action, let_stand, public.irregularity.code if public.irregularity else None)
        is_its_passes = isinstance(action, PassAll)
        earlier = 0 if is_its_passes else sum(map(came_before, public.effects))
        for effect in public.effects[:earlier]:
            self.add(Consequence(effect), id)
        self.add(recorded, id)
        for effect in public.effects[earlier:]:
            self.add(Consequence(effect), id)
        return id

    def outcome(self) -> GameLog:
        """The game as it will be, for looking at before they are stored."""
        return self._applied_to(self.game.fork())

    def settle(self) -> GameLog:
        """The game to keep in memory, once they are stored. A reader may have loaded them into it already."""
        return self._applied_to(self.game) if self.game.version == self.stored_version else self.game

    def _applied_to(self, game: GameLog) -> GameLog:
        for event, row in zip(self.events, self.rows, strict=True):
            game.apply_event(event, row)
        return game


class PendingEvents(NewEvents):
    """Each is applied to `game` at once, so that a command can look at what it has done. Give it a fork."""

    def add(self, details: Details, action_id: int | None = None) -> int:
        id = super().add(details, action_id)
        self.game.apply_event(self.events[-1], self.rows[-1])
        return id

    def outcome(self) -> GameLog:
        return self.game

    def settle(self) -> GameLog:
        return self.game


def _closes_game(details: Details) -> bool:
    """A game that is full still takes these."""
    return isinstance(details, Archived) or (isinstance(details, ActionRecorded) and isinstance(details.action, End))


def _salted_secrets(details: Details) -> Secrets:
    action = details.action if isinstance(details, ActionRecorded | Corrected) else None
    parts = secret_parts(action) if action else []
    return {at: Secret.of(part.cards) for at, part in enumerate(parts)} if parts else NO_SECRETS
