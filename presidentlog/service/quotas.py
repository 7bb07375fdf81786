"""How much one game, and one player in it, may hold. Ending or archiving a game is never past a quota."""

from presidentlog import limits
from presidentlog.log.game_log import GameLog
from presidentlog.log.pending import PendingEvents
from presidentlog.log.roles import is_player

_END_A_ROUND = ("deal", "redeal", "result", "end", "adjust", "demote")


def check_share(before: GameLog, pending: PendingEvents) -> None:
    """`before` is the game without the draft's events."""
    after, by = pending.game, pending.by
    if is_player(by) and pending.rows:
        limits.PLAYER_ENTRIES.check(after.entries_by[by] + (not pending.folds))
    if after.characters_by[by] > before.characters_by[by]:
        if is_player(by):
            limits.PLAYER_WRITING.check(after.characters_by[by])
        limits.WRITING.check(after.characters_by.total())
    if len(after.discussion.disputes) > len(before.discussion.disputes):
        limits.DISPUTES.check(len(after.discussion.disputes))


def check_room_in_round(game: GameLog, action_type: str) -> None:
    if action_type not in _END_A_ROUND:
        limits.ROUND.check(len(game.history.steps) - game.history.starts[-1])
