"""What a reader may see. It is decided here alone: state, hints, refusals, findings and exports all come from a view.

Until its round has surely ended, a recorded hand or gift is known only to its holders and to whoever entered it.
"""

from typing import NamedTuple

from presidentlog.cards.faces import unknown
from presidentlog.engine.actions import NOBODY, Action, Player
from presidentlog.log.chain import NO_SECRETS, Data, Secrets
from presidentlog.log.codec import ACTION_OF, read_action, read_nested, secret_parts, with_parts
from presidentlog.log.endings import is_vouched_for
from presidentlog.log.game import Game
from presidentlog.log.parties import HOST, OWNER, PLAYER, SPECTATOR, by_player
from presidentlog.referee.course import Course


class Viewer(NamedTuple):
    role: str
    player: Player = NOBODY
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

    def knows(self, by: str, holders: tuple[Player, ...]) -> bool:
        return self.local or self.entered(by) or (self.role == PLAYER and self.player in holders)


PUBLIC = Viewer(SPECTATOR)
LOCAL = Viewer(OWNER, local=True)


def first_open_step(course: Course, game: Game | None = None) -> int:
    """Where the steps begin that no finished round lies after. In a stored `game`, an end must also be vouched for."""
    end = len(course.steps)
    for start in () if course.state.table.ended else reversed(course.starts):
        if course.steps[end - 1].state.round.complete and (game is None or is_vouched_for(game, range(start, end))):
            break
        end = start
    return end


def sealed(game: Game) -> set[int]:
    """The actions whose secrets are still kept, void ones included."""
    course, timeline = game.course, game.timeline
    if course.state.table.ended:
        return set()
    closing = first_open = first_open_step(course, game)
    while closing > 1 and course.steps[closing - 2].state.round.complete:
        closing -= 1
    seals, dealt = set(course.ids[first_open:]), False
    if timeline.corrections:
        for id in timeline.order[timeline.place_of(course.ids[max(closing - 1, 0)]) :]:
            dealt = dealt or timeline.last_form(id).action.type == "deal"  # even a void deal put new cards in hands
            if dealt or not timeline.entries[id]:
                seals.add(id)
    return seals


def view(game: Game, viewer: Viewer, seals: set[int] | None = None) -> Course:
    """The course as this viewer may know it. For a game as it once stood or might, `seals` are those of today."""
    course = game.course
    if viewer.local or not game.secretive:
        return course
    if seals is not None:
        return _hiding(game, viewer, seals)
    length, open_from, seen = game.views.get(viewer, (0, 0, course))
    if length == len(course.steps):
        return seen
    now_open_from = first_open_step(course, game)
    if open_from == now_open_from < length:  # the same rounds are open, so every new step is sealed
        seen = _extended(game, viewer, seen, length)
    else:
        seen = _hiding(game, viewer, sealed(game))
    game.views[viewer] = (len(course.steps), now_open_from, seen)
    return seen


def _extended(game: Game, viewer: Viewer, seen: Course, length: int) -> Course:
    """A view of the first `length` steps, with the rest added. It is the game's own course while nothing is hidden."""
    course = game.course
    for index in range(length, len(course.steps)):
        id = course.ids[index]
        action, by = game.timeline.last_form(id)
        shown = redacted(action, by, viewer)
        if seen is course and shown != action:
            seen = course.branch(index)
        if seen is not course:
            seen.add(id, shown)
    return seen


def _hiding(game: Game, viewer: Viewer, seals: set[int]) -> Course:
    course, hidden = game.course, {}
    for id in seals & game.secretive:
        entry = game.timeline.entries[id]
        if entry and (shown := redacted(entry.action, entry.by, viewer)) != entry.action:
            hidden[id] = shown
    if not hidden:
        return course
    first, left = len(course.ids), len(hidden)
    while left:
        first -= 1
        left -= course.ids[first] in hidden
    seen = course.branch(first)
    seen.extend(
        (id, hidden.get(id, step.action)) for id, step in zip(course.ids[first:], course.steps[first:], strict=True)
    )
    return seen


def redacted(action: Action, by: str, viewer: Viewer) -> Action:
    parts = secret_parts(action)
    if not parts:
        return action
    return with_parts(action, [cards if viewer.knows(by, holders) else unknown(len(cards)) for cards, holders in parts])


def visible_secrets(game: Game, seals: set[int], viewer: Viewer, data: Data, secrets: Secrets) -> Secrets:
    """The secret parts of one event that this viewer may have."""
    if not secrets:
        return NO_SECRETS
    if game.timeline.subject(data["action_id"]) not in seals:
        return secrets
    action = read_nested(data["action"]) if "action" in data else read_action(ACTION_OF[data["type"]], data)
    parts, by = secret_parts(action), data.get("entered_by") or data["by"]
    return {at: secret for at, secret in secrets.items() if viewer.knows(by, parts[at][1])}
