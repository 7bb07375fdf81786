"""What a reader may see. It is decided here alone: state, hints, refusals, findings and exports all come from a view.

Until its round has surely ended, a recorded hand or gift is known only to its holders and to whoever entered it.
"""

from typing import NamedTuple

from presidentlog.cards.faces import unknown
from presidentlog.engine.actions import NOBODY, Action, PlayerId
from presidentlog.log.chain import NO_SECRETS, Data, Secrets
from presidentlog.log.codec import ACTION_OF, read_action, read_nested, secret_parts, with_parts
from presidentlog.log.endings import is_vouched_for
from presidentlog.log.game_log import GameLog
from presidentlog.log.roles import HOST, OWNER, PLAYER, SPECTATOR, by_player
from presidentlog.referee.history import GameHistory


class Viewer(NamedTuple):
    role: str
    player: PlayerId = NOBODY
    local: bool = False  # has the store's file, and so everything in it

    @property
    def by(self) -> str:
        """How events name this viewer."""
        return by_player(self.player) if self.role == PLAYER else self.role

    @property
    def is_host(self) -> bool:
        return self.role in (OWNER, HOST)

    def entered(self, by: str) -> bool:
        """The owner and the host are one party, so that the owner, who also plays, sees no more than the host."""
        return by in (OWNER, HOST) if self.is_host else by == self.by

    def knows(self, by: str, holders: tuple[PlayerId, ...]) -> bool:
        return self.local or self.entered(by) or (self.role == PLAYER and self.player in holders)


PUBLIC = Viewer(SPECTATOR)
LOCAL = Viewer(OWNER, local=True)


def first_hidden_step(history: GameHistory, game: GameLog | None = None) -> int:
    """Where the steps begin that no finished round lies after. In a stored `game`, an end must also be vouched for."""
    end = len(history.steps)
    for start in () if history.state.table.ended else reversed(history.starts):
        if history.steps[end - 1].state.round.complete and (game is None or is_vouched_for(game, range(start, end))):
            break
        end = start
    return end


def hidden_ids(game: GameLog) -> set[int]:
    """The actions whose secrets are still kept, void ones included."""
    history, timeline = game.history, game.timeline
    if history.state.table.ended:
        return set()
    closing = first_open = first_hidden_step(history, game)
    while closing > 1 and history.steps[closing - 2].state.round.complete:
        closing -= 1
    hidden, dealt = set(history.ids[first_open:]), False
    if timeline.corrections:
        for id in timeline.order[timeline.place_of(history.ids[max(closing - 1, 0)]) :]:
            dealt = dealt or timeline.last_form(id).action.type == "deal"  # even a void deal put new cards in hands
            if dealt or not timeline.entries[id]:
                hidden.add(id)
    return hidden


def view(game: GameLog, viewer: Viewer, hidden: set[int] | None = None) -> GameHistory:
    """The course as this viewer may know it. For a game as it once stood or might, `hidden` are those of today."""
    history = game.history
    if viewer.local or not game.ids_with_secrets:
        return history
    if hidden is not None:
        return _hiding(game, viewer, hidden)
    length, open_from, seen = game.views.get(viewer, (0, 0, history))
    if length == len(history.steps):
        return seen
    now_open_from = first_hidden_step(history, game)
    if open_from == now_open_from < length:  # the same rounds are open, so every new step is sealed
        seen = _extended(game, viewer, seen, length)
    else:
        seen = _hiding(game, viewer, hidden_ids(game))
    game.views[viewer] = (len(history.steps), now_open_from, seen)
    return seen


def _extended(game: GameLog, viewer: Viewer, seen: GameHistory, length: int) -> GameHistory:
    """A view of the first `length` steps, with the rest added. It is the game's own course while nothing is hidden."""
    history = game.history
    for index in range(length, len(history.steps)):
        id = history.ids[index]
        action, by = game.timeline.last_form(id)
        shown = redacted(action, by, viewer)
        if seen is history and shown != action:
            seen = history.branch(index)
        if seen is not history:
            seen.add(id, shown)
    return seen


def _hiding(game: GameLog, viewer: Viewer, hidden: set[int]) -> GameHistory:
    history, masked = game.history, {}
    for id in hidden & game.ids_with_secrets:
        entry = game.timeline.entries[id]
        if entry and (shown := redacted(entry.action, entry.by, viewer)) != entry.action:
            masked[id] = shown
    if not masked:
        return history
    first, left = len(history.ids), len(masked)
    while left:
        first -= 1
        left -= history.ids[first] in masked
    seen = history.branch(first)
    seen.extend(
        (id, masked.get(id, step.action)) for id, step in zip(history.ids[first:], history.steps[first:], strict=True)
    )
    return seen


def redacted(action: Action, by: str, viewer: Viewer) -> Action:
    parts = secret_parts(action)
    if not parts:
        return action
    return with_parts(action, [cards if viewer.knows(by, holders) else unknown(len(cards)) for cards, holders in parts])


def visible_secrets(game: GameLog, hidden: set[int], viewer: Viewer, data: Data, secrets: Secrets) -> Secrets:
    """The secret parts of one event that this viewer may have."""
    if not secrets:
        return NO_SECRETS
    if game.timeline.subject(data["action_id"]) not in hidden:
        return secrets
    action = read_nested(data["action"]) if "action" in data else read_action(ACTION_OF[data["type"]], data)
    parts, by = secret_parts(action), data.get("entered_by") or data["by"]
    return {at: secret for at, secret in secrets.items() if viewer.knows(by, parts[at][1])}
