"""The one way from a state and an action to the next state."""

from collections.abc import Callable

from presidentlog.engine import dealing, doubts, exchange, finishing, playing, remarks, seating
from presidentlog.engine.actions import NOBODY, Action
from presidentlog.engine.state import State, Step, fault, flag_unchanged, with_item

Handler = Callable[[State, Action], Step]


def apply(state: State, action: Action) -> Step:
    """Never fails and never refuses: whether an irregular action may stand is for the caller to say."""
    if len(state.tricks) > 1 and action.type not in ("deal", "redeal"):
        state = doubts.charged(state, action)
    step = _judged(state, action)
    return doubts.excused(state, step, _judged) if step.irregularity else step


def _judged(state: State, action: Action) -> Step:
    kind, player, round = action.type, action.player, state.round
    if kind in _MOVES and state.tricks and player in round.ring and not state.table.ended:
        return _MOVES[kind](state, action)
    if kind in _ANY_TIME and (kind == "join" or not state.table.overrun):
        return _ANY_TIME[kind](state, action)
    if _is_past_the_end(state, kind):
        irregularity = fault(state, action, "game_over", "target", "The game is already over.")
        return Step(action, state._replace(table=state.table._replace(overrun=True)), (), irregularity)
    if kind == "deal":
        return dealing.deal(state, action)
    if not round.number:
        return flag_unchanged(state, action, "round_over", "C2", "No round has been dealt yet.")
    if round.complete and kind in _AFTER_END:
        return flag_unchanged(state, action, "round_over", "finish", f"Round {round.number} is already over.")
    if player != NOBODY and player not in round.ring:
        code = "not_your_turn" if kind in _MOVES else "record_mismatch"
        return flag_unchanged(state, action, code, "C10", f"{state.name(player)} is not in this round.")
    return _IN_ROUND[kind](state, action)


def _is_past_the_end(state: State, kind: str) -> bool:
    table = state.table
    return table.overrun or (table.ended and kind != "clear") or (kind in _AFTER_END and state.is_surely_over)


def _adjust(state: State, action: Action) -> Step:
    bank, player = state.table.bank, action.player
    if player < len(bank):
        bank = with_item(bank, player, bank[player] + (action.number or 0))
    return Step(action, state._replace(table=state.table._replace(bank=bank)))


def _set_rules(state: State, action: Action) -> Step:
    assert action.rules
    return Step(action, state._replace(table=state.table._replace(rules=action.rules)))


def _end(state: State, action: Action) -> Step:
    return Step(action, state._replace(table=state.table._replace(ended=True)))


_MOVES: dict[str, Handler] = {
    "play": playing.play,
    "pass": playing.pass_,
    "give": exchange.give,
    "call_revolution": dealing.call_revolution,
}
_IN_ROUND: dict[str, Handler] = {
    "hold": dealing.hold,
    "redeal": dealing.redeal,
    "pass_all": playing.pass_all,
    "skip": remarks.skip,
    "out": remarks.out,
    "clear": remarks.clear,
    "count": remarks.count,
    "show": remarks.show,
    "gap": remarks.gap,
    "result": finishing.result,
}
_ANY_TIME: dict[str, Handler] = {
    "join": seating.join,
    "leave": seating.leave,
    "set_rules": _set_rules,
    "adjust": _adjust,
    "demote": finishing.demote,
    "end": _end,
}
_AFTER_END = frozenset({*_MOVES, "deal", "redeal", "pass_all"})

ACTION_TYPES = ("deal", *_MOVES, *_IN_ROUND, *_ANY_TIME)
