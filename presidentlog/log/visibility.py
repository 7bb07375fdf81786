"""Which cards a reader may see. It is decided here alone.

Until its round has surely ended, a recorded hand or gift is known only to its holders and to whoever entered it.
"""

from typing import NewType

from presidentlog.cards.faces import unknown
from presidentlog.engine.actions import Action, Deal
from presidentlog.log.endings import is_end_confirmed
from presidentlog.log.game_log import GameLog
from presidentlog.log.remembered import KeptView
from presidentlog.log.roles import Viewer
from presidentlog.log.secrets import secret_parts, with_secret_cards
from presidentlog.referee.history import GameHistory

# A history with `?` for the cards that its reader may not see. Only `visible_history` makes one.
VisibleHistory = NewType("VisibleHistory", GameHistory)


def first_hidden_step(history: GameHistory, game: GameLog | None = None) -> int:
    """The first step after the last finished round. In a stored `game`, a round's end must also be confirmed."""
    end = len(history.steps)
    for start in () if history.state.table.ended else reversed(history.starts):
        is_complete = history.steps[end - 1].state.round.complete
        if is_complete and (game is None or is_end_confirmed(game, range(start, end))):
            break
        end = start
    return end


def hidden_ids(game: GameLog) -> set[int]:
    """The actions whose secrets are still kept, void ones included."""
    history, timeline = game.history, game.timeline
    if history.state.table.ended:
        return set()
    first_hidden = first_hidden_step(history, game)
    hidden = set(history.ids[first_hidden:])
    if not timeline.corrections:
        return hidden
    round_end = first_hidden - 1  # the step that ended the last finished round
    while round_end > 0 and history.steps[round_end - 1].state.round.complete:
        round_end -= 1
    dealt_since = False
    for id in timeline.order[timeline.position_of(history.ids[max(round_end, 0)]) :]:
        dealt_since = dealt_since or isinstance(timeline.last_form(id).action, Deal)  # even a void deal dealt cards
        if dealt_since or timeline.is_void(id):
            hidden.add(id)
    return hidden


def visible_history(game: GameLog, viewer: Viewer, hidden: set[int] | None = None) -> VisibleHistory:
    """`hidden` is for a past or trial copy of a game: the actions that are hidden in the real one today."""
    if viewer.sees_all or not game.secrets.ids:
        return VisibleHistory(game.history)
    return VisibleHistory(_kept_view(game, viewer) if hidden is None else _hiding(game, viewer, hidden))


def as_known_to(viewer: Viewer, action: Action, by: str) -> Action:
    """A hidden action, with `?` for each hand or gift that is not this viewer's to know."""
    parts = secret_parts(action)
    if not parts:
        return action
    known = [cards if viewer.knows(by, holders) else unknown(len(cards)) for cards, holders in parts]
    return with_secret_cards(action, known)


def _kept_view(game: GameLog, viewer: Viewer) -> GameHistory:
    """The last view is used again, or carried on, so that a tap does not replay its round for every reader."""
    history = game.history
    kept = game.remembered.views.get(viewer) or KeptView(0, 0, history)
    if kept.steps == len(history.steps):
        return kept.history
    first_hidden = first_hidden_step(history, game)
    if kept.first_hidden_step == first_hidden < kept.steps:  # no round has ended since, so every new step is hidden
        seen = _carried_on(game, viewer, kept)
    else:
        seen = _hiding(game, viewer, hidden_ids(game))
    game.remembered.views[viewer] = KeptView(len(history.steps), first_hidden, seen)
    return seen


def _carried_on(game: GameLog, viewer: Viewer, kept: KeptView) -> GameHistory:
    """A view is the game's own history for as long as it has nothing to hide."""
    history, seen = game.history, kept.history
    for index in range(kept.steps, len(history.steps)):
        id = history.ids[index]
        action, by = game.timeline.last_form(id)
        known = as_known_to(viewer, action, by)
        if seen is history and known != action:
            seen = history.branch(index)
        if seen is not history:
            seen.add(id, known)
    return seen


def _hiding(game: GameLog, viewer: Viewer, hidden: set[int]) -> GameHistory:
    """Replays the game from the first action that this viewer knows only in part."""
    history = game.history
    partly_known: dict[int, Action] = {}
    for id in hidden & game.secrets.ids:
        action, by = game.timeline.last_form(id)
        known = as_known_to(viewer, action, by)
        if known != action and not game.timeline.is_void(id):
            partly_known[id] = known
    if not partly_known:
        return history
    first = min(map(history.index_of, partly_known))
    seen = history.branch(first)
    for id, step in zip(history.ids[first:], history.steps[first:], strict=True):
        seen.add(id, partly_known.get(id, step.action))
    return seen
