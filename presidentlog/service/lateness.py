"""Whether a request was made before its sender had heard of something that matters to it."""

from bisect import bisect_right

from presidentlog.engine.actions import Action, PlayerId
from presidentlog.errors import ConflictError
from presidentlog.log.codec import SECRET_TYPES
from presidentlog.log.game_log import GameLog
from presidentlog.log.visibility import view
from presidentlog.service.caller import Caller


class AlreadyRecordedError(ConflictError):
    """`version` is where a client that was about to record the same action should go on from."""

    def __init__(self, version: int) -> None:
        super().__init__("Somebody else has just recorded that.", code="already_recorded")
        self.version = version


def check_on_time(game: GameLog, caller: Caller, expected: int | None, action: Action | None) -> None:
    """Only actions and corrections that change the play make a request late, and only a new deal a hand or gift."""
    if expected is None or expected == game.version:
        return
    if expected > game.version:
        raise ConflictError(f"The game is at version {game.version}, not yet at {expected}.", code="version_conflict")
    since = game.moves[bisect_right(game.moves, expected) :]
    in_play = [id for id in since if id not in game.asides]
    is_aside = action is not None and action.type in SECRET_TYPES
    rivals = since if is_aside else in_play
    if action and rivals and _is_recorded_as(game, caller, action, rivals[0]):
        raise AlreadyRecordedError(rivals[1] - 1 if len(rivals) > 1 else game.version)
    if any(_is_deal(game, id) for id in in_play) if is_aside else in_play:
        raise ConflictError(f"The game has moved on to version {game.version}.", code="version_conflict")


def former_names(game: GameLog, expected: int | None) -> dict[str, PlayerId]:
    """A sender who says what they have seen may have tapped before a name was put right."""
    return {} if expected is None else {each.old: each.player for each in game.renames}


def _is_deal(game: GameLog, id: int) -> bool:
    return game.timeline.last_form(game.timeline.subject(id)).action.type in ("deal", "redeal")


def _is_recorded_as(game: GameLog, caller: Caller, offered: Action, id: int) -> bool:
    if id in game.timeline.corrections or not game.timeline.entries[id]:
        return False
    history = view(game, caller.viewer)
    stored = history.steps[history.index_of(id)].action
    if offered.type == stored.type == "deal":  # the stored one has its seats filled in
        return all(mine in (theirs, unset) for mine, theirs, unset in zip(offered, stored, Action("deal"), strict=True))
    return offered._replace(cards=tuple(sorted(offered.cards))) == stored._replace(cards=tuple(sorted(stored.cards)))
