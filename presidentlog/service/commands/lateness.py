"""Whether a request was made before its sender had heard of something that matters to it."""

from bisect import bisect_right
from dataclasses import replace

from presidentlog.engine.actions import Action, AnyDeal, CardAction, Deal
from presidentlog.engine.players import PlayerId
from presidentlog.errors import ConflictError
from presidentlog.log.game_log import GameLog
from presidentlog.log.secrets import SecretAction
from presidentlog.log.visibility import visible_history
from presidentlog.notation.lines import with_part
from presidentlog.service.caller import Caller


class AlreadyRecordedError(ConflictError):
    """`version` is where a client that was about to record the same action should go on from."""

    def __init__(self, version: int) -> None:
        super().__init__("Somebody else has just recorded that.", code="already_recorded")
        self.version = version


def check_on_time(game: GameLog, caller: Caller, expected: int | None, action: Action | None = None) -> None:
    """Only a change to the play makes a request late, and only a new deal makes a hand or gift late."""
    if expected is None or expected == game.version:
        return
    if expected > game.version:
        raise ConflictError(f"The game is at version {game.version}, not yet at {expected}.", code="version_conflict")
    since = game.change_ids[bisect_right(game.change_ids, expected) :]
    changing_play = [id for id in since if id not in game.harmless_ids]
    if isinstance(action, SecretAction):
        rivals, is_late = since, any(_is_deal(game, id) for id in changing_play)
    else:
        rivals, is_late = changing_play, bool(changing_play)
    if action and rivals and _is_recorded_as(game, caller, action, rivals[0]):
        raise AlreadyRecordedError(rivals[1] - 1 if len(rivals) > 1 else game.version)
    if is_late:
        raise ConflictError(f"The game has moved on to version {game.version}.", code="version_conflict")


def former_names(game: GameLog, expected: int | None) -> dict[str, PlayerId]:
    """A sender who says what they have seen may have tapped before a name was put right."""
    return {} if expected is None else {each.old: each.player for each in game.renames}


def _is_deal(game: GameLog, id: int) -> bool:
    return isinstance(game.timeline.last_form(game.timeline.subject(id)).action, AnyDeal)


def _is_recorded_as(game: GameLog, caller: Caller, offered: Action, id: int) -> bool:
    if id in game.timeline.corrections or game.timeline.is_void(id):
        return False
    history = visible_history(game, caller.viewer)
    stored = history.steps[history.index_of(id)].action
    if isinstance(offered, Deal) and isinstance(stored, Deal):  # the stored one has its seating filled in
        return with_part(stored, offered) == stored and offered.hands in ((), stored.hands)
    return _with_sorted_cards(offered) == _with_sorted_cards(stored)


def _with_sorted_cards(action: Action) -> Action:
    return replace(action, cards=tuple(sorted(action.cards))) if isinstance(action, CardAction) else action
