"""How much one game, and one player in it, may hold. Ending or archiving a game is never past a quota."""

from presidentlog import limits
from presidentlog.engine.actions import Action, Adjust, Deal, Demote, End, Redeal, Result
from presidentlog.log.events import Consequence, Disputed
from presidentlog.log.game_log import GameLog
from presidentlog.log.pending import NewEvents
from presidentlog.log.roles import is_player
from presidentlog.log.totals import characters_in


def check_quotas(before: GameLog, new: NewEvents) -> None:
    """`before` is the game without the new events."""
    usage, by, details = before.usage, new.by, [event.details for event in new.events]
    if is_player(by) and details:
        limits.PLAYER_ENTRIES.check(usage.entries_by[by] + sum(not isinstance(each, Consequence) for each in details))
    if characters := sum(map(characters_in, details)):
        if is_player(by):
            limits.PLAYER_WRITING.check(usage.characters_by[by] + characters)
        limits.WRITING.check(usage.characters_by.total() + characters)
    if disputes := sum(isinstance(each, Disputed) for each in details):
        limits.DISPUTES.check(len(before.discussion.disputes) + disputes)


def check_room_in_round(game: GameLog, action: Action) -> None:
    """A round that is full can still be closed and scored."""
    if not isinstance(action, Deal | Redeal | Result | End | Adjust | Demote):
        limits.ROUND.check(len(game.history.steps) - game.history.starts[-1])
