"""New events on their way to the store: those of one transaction."""

from datetime import UTC, date, datetime

from presidentlog import limits
from presidentlog.engine.actions import Action, End, PassAll, Start
from presidentlog.engine.effects import came_before
from presidentlog.engine.steps import Step
from presidentlog.log.chain import FORMAT, NO_SECRETS, Row, Secret, Secrets, link
from presidentlog.log.codec import write_event
from presidentlog.log.events import ActionRecorded, Archived, Consequence, Corrected, Details, Event, GameStarted
from presidentlog.log.game_log import GameLog
from presidentlog.log.secrets import secret_parts
from presidentlog.notation.headers import header


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def local_day() -> str:
    return date.today().isoformat()


class PendingEvents:
    """Each event is applied to `game` at once, so that must be a fork which nobody else reads.

    With `applies` off the game is left alone, which spares the fork where nothing needs to see an event's outcome.
    """

    def __init__(self, game: GameLog, by: str, applies: bool = True) -> None:
        self.game, self.by, self.applies = game, by, applies
        self.at = now()
        self.stored_version, self.stored_head = game.version, game.head
        self.events: list[Event] = []
        self.rows: list[Row] = []  # the same events, as they will be stored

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
        if self.applies:
            self.game.apply_event(event, row)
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

    def apply_to(self, game: GameLog) -> None:
        """For events that were not applied as they came. `game` is the one that they began from, or a fork of it."""
        for event, row in zip(self.events, self.rows, strict=True):
            game.apply_event(event, row)
        self.game, self.applies = game, True


def _closes_game(details: Details) -> bool:
    """A game that is full still takes these."""
    return isinstance(details, Archived) or (isinstance(details, ActionRecorded) and isinstance(details.action, End))


def _salted_secrets(details: Details) -> Secrets:
    action = details.action if isinstance(details, ActionRecorded | Corrected) else None
    parts = secret_parts(action) if action else []
    return {at: Secret.of(part.cards) for at, part in enumerate(parts)} if parts else NO_SECRETS
