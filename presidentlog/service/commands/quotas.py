"""How much one game, and one player in it, may hold. Ending or archiving a game is never past a quota."""

from presidentlog import limits
from presidentlog.engine.actions import Action, Adjust, Deal, Demote, End, Redeal, Result
from presidentlog.log.game_log import GameLog
from presidentlog.log.pending import PendingEvents
from presidentlog.log.roles import is_player


def check_quotas(before: GameLog, pending: PendingEvents) -> None:
    """`before` is the game without the pending events."""
    after, by = pending.game, pending.by
    if is_player(by) and pending.rows:
        uncounted = 0 if pending.applies else 1
        limits.PLAYER_ENTRIES.check(after.entries_by.get(by, 0) + uncounted)
    if after.characters_by[by] > before.characters_by[by]:
        if is_player(by):
            limits.PLAYER_WRITING.check(after.characters_by[by])
        limits.WRITING.check(after.characters_by.total())
    if len(after.discussion.disputes) > len(before.discussion.disputes):
        limits.DISPUTES.check(len(after.discussion.disputes))


def check_room_in_round(game: GameLog, action: Action) -> None:
    """A round that is full can still be closed and scored."""
    if not isinstance(action, Deal | Redeal | Result | End | Adjust | Demote):
        limits.ROUND.check(len(game.history.steps) - game.history.starts[-1])
