"""What a recorder says about the play: checks on it, counts put right, and gaps."""

from presidentlog.engine.actions import NOBODY, Action
from presidentlog.engine.exchange import open_play, still_to_come
from presidentlog.engine.finishing import exposed_champion, resettled, set_count
from presidentlog.engine.playing import pass_all
from presidentlog.engine.state import Move, State, Step, flag_unchanged, with_item
from presidentlog.rules.pile import EMPTY_PILES
from presidentlog.words import counted


def skip(state: State, action: Action) -> Step:
    if tricks := tuple(trick for trick in state.tricks if trick.skipped == action.player):
        return Step(action, state._replace(tricks=tricks))
    if state.round.loose and state.active >> action.player & 1 and state.in_play and not state.tricks[0].plays:
        return Step(action, state)  # by a play that was missed
    message = f"The record has {state.name(action.player)} skipped, but the last play did not skip them."
    return flag_unchanged(state, action, "record_mismatch", "equal", message)


def out(state: State, action: Action) -> Step:
    player = action.player
    if not state.active >> player & 1 or state.round.told:
        return Step(action, state)
    if (state.round.loose | state.unsure) >> player & 1:
        return Step(action, *set_count(state, player, 0))
    message = (
        f"The record has {state.name(player)} out, but with {counted(state.counts[player], 'card')} still in hand."
    )
    return flag_unchanged(state, action, "record_mismatch", "U2", message)


def clear(state: State, action: Action) -> Step:
    if not state.in_play:
        return Step(action, state)
    if state.table.implied:
        return pass_all(state, action)
    if tricks := tuple(trick for trick in state.tricks if not trick.plays):
        return Step(action, state._replace(tricks=tricks))
    message = f"The record clears the pile, but it was still {state.name(state.turn)}'s turn."
    return flag_unchanged(state, action, "record_mismatch", "C5", message)


def count(state: State, action: Action) -> Step:
    """The table outranks the count, so this is never irregular."""
    round, player, bit = state.round, action.player, 1 << action.player
    if round.told:
        return Step(action, state)
    if action.number is None:  # some cards, and nobody counted them
        number, loose = max(round.sizes[player], state.counts[player]), round.loose | bit
    else:
        number, loose = action.number, round.loose & ~bit
    state = state._replace(round=round._replace(loose=loose), unsure=state.unsure & ~bit | round.may_fall)
    state, effects = set_count(state, player, number)
    if number and (coming := still_to_come(round, player)):  # before the lead, it is the count after the exchange
        state = state._replace(counts=with_item(state.counts, player, number - coming))
    return Step(action, state, effects)


def show(state: State, action: Action) -> Step:
    player = action.player
    held = state.counts[player] + max(0, still_to_come(state.round, player))
    if len(action.cards) <= held:
        return Step(action, state)
    message = f"If the record is right, {state.name(player)} had {counted(held, 'card')} left, fewer than were shown."
    return flag_unchanged(state, action, "card_not_held", "U2", message)


def gap(state: State, action: Action) -> Step:
    """Actions were missed. Anyone may lead next, in either order of ranks, and anyone may have gone out."""
    if not state.in_play:
        return Step(action, state)
    state, gifts = (state, ()) if state.round.led else open_play(state)
    round, in_revolution = state.round, state.tricks[0].pile.in_revolution
    orders = (in_revolution, not in_revolution) if round.rules.uses("revolution") else (in_revolution,)
    moves = tuple(Move(EMPTY_PILES[order], (), 0, NOBODY) for order in orders)
    if (champion := exposed_champion(round, state.active)) != NOBODY:
        round = round._replace(may_fall=round.may_fall | 1 << champion)
    round = round.doubted()._replace(loose=state.active)
    return Step(action, resettled(state._replace(round=round, unsure=state.active, moves=moves)), gifts)
