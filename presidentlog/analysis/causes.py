"""How a refused play or pass may be innocent: what the record may have got wrong, each tried against the rules."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, Literal, NamedTuple

from presidentlog.engine.actions import Action, Count, Gap, Play, Turn, with_fill_passes
from presidentlog.engine.effects import came_before, presumed_passers
from presidentlog.engine.legality import oversight_in
from presidentlog.engine.presuming import Oversight
from presidentlog.engine.reducer import apply
from presidentlog.json_form import IfAny
from presidentlog.referee.history import NEVER_STORED, GameHistory

CauseKind = Literal["has_cards", "missed_play", "other_player", "came_earlier", "went_out"]

_MOST_OTHER_PLAYERS = 2


class Cause(NamedTuple):
    kind: CauseKind
    player: str | None = None  # whom it is about. A missed play has none if it may have been anybody's
    before: Annotated[IfAny[int], "For `came_earlier`: the action that it belongs before."] = None


def innocent_causes(history: GameHistory, action: Turn) -> list[Cause]:
    """The likeliest first, for a recorder who knew whose action it was."""
    state, player = history.state, action.player
    if not state.round.is_dealt or player not in state.round.seats:
        return []
    causes = list(_as_last_play(history, action)) if isinstance(action, Play) else []
    if not state.counts[player] or (isinstance(action, Play) and state.counts[player] < len(action.cards)):
        causes += [Cause("has_cards", state.name(player))] if _fits(history, Count(player), action) else []
    if not state.in_play:
        return causes
    did_not_pass, went_out = _oversight(history, action)
    if did_not_pass:
        causes.append(Cause("missed_play", state.name(did_not_pass[0])))
    elif _fits(history, Gap(), action):
        causes.append(Cause("missed_play"))
    if isinstance(action, Play):
        causes += [*_other_players(history, action), *earlier_place(history, action)]
    if len(went_out) == 1:
        causes.append(Cause("went_out", state.name(went_out[0])))
    return causes


def earlier_place(history: GameHistory, play: Play) -> Iterator[Cause]:
    """The play in place of its player's presumed pass in this trick, if it fits there and all since still does."""
    for index in reversed(history.last_deal_span):
        action, _, effects, _ = history.steps[index]
        if play.player in presumed_passers(effects):
            later = (step.action for step in history.steps[index:])
            if _fits(history.branch(index), with_fill_passes(play), *later):
                yield Cause("came_earlier", history.state.name(action.actor), history.ids[index])
            return
        if action.actor == play.player or history.steps[index].is_lead:
            return


def _as_last_play(history: GameHistory, play: Play) -> Iterator[Cause]:
    """For a player who has only just been counted out."""
    last = len(history.steps) - 1
    count = history.steps[last].action
    if (
        isinstance(count, Count)
        and (count.player, count.left) == (play.player, 0)
        and _fits(history.branch(last), play)
    ):
        yield Cause("came_earlier", history.state.name(play.player), history.ids[last])


def _oversight(history: GameHistory, action: Turn) -> Oversight:
    """If nothing else is wrong with the action."""
    if not isinstance(action, Play) or history.trial(action)[1]:
        return Oversight()
    return oversight_in(history.state, action) or Oversight()


def _other_players(history: GameHistory, play: Play) -> list[Cause]:
    """Those whose play would presume the fewest passes come first."""
    state = history.state
    others = state.active.minus(play.player).in_order_of(state.round.seats)
    plays = (replace(play, player=other, fill_passes=True) for other in others)
    fitting = [each for each in plays if _fits(history, each)]
    fitting.sort(key=lambda each: sum(map(came_before, apply(state, each).effects)))
    return [Cause("other_player", state.name(each.player)) for each in fitting[:_MOST_OTHER_PLAYERS]]


def _fits(history: GameHistory, *actions: Action) -> bool:
    """Whether none of them would be refused."""
    branch = history.branch(len(history.steps))
    for action in actions:
        if branch.trial(action)[1] or branch.objection_to(action):
            return False
        branch.add(NEVER_STORED, action)
    return True
