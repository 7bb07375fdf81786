"""Writes new events: those of one transaction."""

from datetime import UTC, datetime

from presidentlog import limits
from presidentlog.engine.actions import Action
from presidentlog.engine.state import Step
from presidentlog.log.chain import FORMAT, NO_SECRETS, Data, Row, Secret, Secrets, encode, link
from presidentlog.log.codec import EVENT_OF, action_fields, consequences, masked, nested, secret_parts
from presidentlog.log.game_log import GameLog
from presidentlog.notation.record import Note

_CLOSING = ("game_ended", "archived")  # a full game still takes these


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


class PendingEvents:
    """Each event is folded into the game at once, so the game must be a fork that nobody else reads.

    With `folds` off the game is left alone, which spares the fork where nothing needs to see an event's outcome.
    """

    def __init__(self, game: GameLog, by: str, folds: bool = True) -> None:
        self.game, self.by, self.at, self.folds = game, by, now(), folds
        self.base = (game.version, game.head)  # the last event that was stored
        self.rows: list[Row] = []
        self.events: list[Data] = []

    @property
    def next_id(self) -> int:
        return self.base[0] + len(self.rows) + 1

    def add(self, fields: Data, id: int | None = None, secrets: Secrets = NO_SECRETS) -> int:
        """One event. Unless it belongs to an earlier one's action, its `action_id` is its own `seq`."""
        seq = self.next_id
        (limits.CLOSED_LOG if fields["type"] in _CLOSING else limits.EVENTS).check(seq)
        data = {"seq": seq, "at": self.at, "by": self.by, "action_id": id or seq, **fields}
        if secrets:
            data["digests"] = [secret.digest for secret in secrets.values()]
        body = encode(data)
        row = Row(seq, body, link(self.rows[-1].hash if self.rows else self.base[1], body), secrets)
        self.rows.append(row)
        self.events.append(data)
        if self.folds:
            self.game.apply_event(data, row.hash, secrets)
        return id or seq

    def fold_into(self, game: GameLog) -> None:
        """For a draft that has not folded its events: `game` is the one that it began from, or a fork of that."""
        for data, row in zip(self.events, self.rows, strict=True):
            game.apply_event(data, row.hash, row.secrets)
        self.game, self.folds = game, True

    def start(self, setup: Action) -> int:
        return self.add({"type": EVENT_OF["start"], "format": FORMAT, "game": self.game.id, **action_fields(setup)})

    def action(self, action: Action, public: Step, let_stand: bool = False) -> int:
        """An action with its consequences. `public` is its step as everyone sees it, so that they give nothing away."""
        id, secrets = self.next_id, _secrets(action)
        fields = {"type": EVENT_OF[action.type], **action_fields(masked(action) if secrets else action)}
        if let_stand:
            fields["let_stand"] = True
        if public.irregularity:
            fields["finding"] = public.irregularity.code
        events = list(consequences(public)) if public.effects else []
        events.insert(sum("inferred" in each for each in events) if action.type != "pass_all" else 0, fields)
        for each in events:
            self.add(each, id, secrets if each is fields else NO_SECRETS)
        return id

    def correction(
        self, op: str, target: int, action: Action | None, reason: str, entered_by: str | None = None
    ) -> int:
        """`entered_by` is for hands that are carried over unseen from the action that is replaced."""
        fields: Data = {"type": "corrected", "op": op, "target": target, "reason": reason}
        if action:
            fields["action"] = nested(masked(action))
        if entered_by:
            fields["entered_by"] = entered_by
        return self.add(fields, secrets=_secrets(action) if action else NO_SECRETS)

    def annotation(self, target: int, note: Note) -> int:
        extras = {"mark": note.mark, "author": note.author, "ruling": note.ruling}
        fields = {
            name: value for name, value in {**extras, "variation": list(map(nested, note.variation))}.items() if value
        }
        return self.add({"type": "annotated", "target": target, "text": note.text, **fields})


def _secrets(action: Action) -> Secrets:
    parts = secret_parts(action)
    return {at: Secret.of(cards) for at, (cards, _) in enumerate(parts)} if parts else NO_SECRETS
