"""How much one game, and one player in it, may hold. Ending or archiving a game is never past a quota."""

from presidentlog import limits
from presidentlog.log.draft import Draft
from presidentlog.log.game import Game
from presidentlog.log.parties import is_player

_END_A_ROUND = ("deal", "redeal", "result", "end", "adjust", "demote")


def check_share(before: Game, draft: Draft) -> None:
    """`before` is the game without the draft's events."""
    after, by = draft.game, draft.by
    if is_player(by) and draft.rows:
        limits.PLAYER_ENTRIES.check(after.entries_by[by] + (not draft.folds))
    if after.characters_by[by] > before.characters_by[by]:
        if is_player(by):
            limits.PLAYER_WRITING.check(after.characters_by[by])
        limits.WRITING.check(after.characters_by.total())
    if len(after.talk.disputes) > len(before.talk.disputes):
        limits.DISPUTES.check(len(after.talk.disputes))


def check_room_in_round(game: Game, action_type: str) -> None:
    if action_type not in _END_A_ROUND:
        limits.ROUND.check(len(game.course.steps) - game.course.starts[-1])
