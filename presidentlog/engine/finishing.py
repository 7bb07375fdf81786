"""Going out, dropping out, and the end of a round."""

from presidentlog.engine.actions import NOBODY, Action, PlayerId, Players
from presidentlog.engine.state import Effect, Round, State, Step, among, besides, flag_unchanged, with_item
from presidentlog.engine.turns import settle_all
from presidentlog.rules.pile import Foul
from presidentlog.words import listed

Change = tuple[State, tuple[Effect, ...]]


def go_out(state: State, player: PlayerId) -> Change:
    """The player's hand is empty. If they made the last move, it may have been a foul."""
    round, unsure, bit = state.round, state.unsure, 1 << player
    active, counts = state.active & ~bit, with_item(state.counts, player, 0)
    unseen = Foul.MAYBE if round.loose & bit and round.rules.uses("foul_finish") else Foul.NO
    fouls = {move.foul if move.actor == player else unseen for move in state.moves}
    if round.untracked and round.rules.uses("foul_finish") and round.rules.can_reverse:
        fouls.add(Foul.MAYBE)  # either rank may have been the top one
    in_doubt = len(fouls) > 1 or Foul.MAYBE in fouls
    if in_doubt:
        round = round.doubted()._replace(foul_in_doubt=True)
    effects: tuple[Effect, ...] = (Effect("went_out", player),)
    if round.standing[:1] == (player,) and round.may_fall & bit and round.top and state.moves[0].actor != player:
        round = round._replace(bottom=(*round.bottom, player), fallen=player)
    elif fouls == {Foul.YES}:
        at = round.bottom.index(round.fallen) if round.fallen in round.bottom else len(round.bottom)
        round = round._replace(bottom=(*round.bottom[:at], player, *round.bottom[at:]))
    else:
        champion = exposed_champion(round, active)
        if champion != NOBODY and (in_doubt or round.guessed):
            round = round.doubted()._replace(may_fall=round.may_fall | 1 << champion)
            unsure |= 1 << champion
        elif champion != NOBODY:
            round = round._replace(bottom=(*round.bottom, champion), fallen=champion)
            active &= ~(1 << champion)
            effects += (Effect("went_out", champion),)
        round = round._replace(top=(*round.top, player))
    return _carry_on(state._replace(round=round, counts=counts, active=active, unsure=unsure), effects)


def drop_out(state: State, player: PlayerId, to_last: bool = False) -> Change:
    """The player takes the lowest free place, or the very last, with their cards unseen."""
    round, moves = state.round, state.moves
    others = besides(round.bottom, player)
    round = round._replace(top=besides(round.top, player), bottom=(player, *others) if to_last else (*others, player))
    if any(trick.skipped == player for trick in state.tricks):  # they have paid the skip, so it falls on nobody else
        moves = tuple(move._replace(skips=False) for move in moves)
    effects = (Effect("went_out", player),) if state.active >> player & 1 else ()
    return _carry_on(state._replace(round=round, moves=moves, active=state.active & ~(1 << player)), effects)


def come_back(state: State, player: PlayerId) -> Change:
    """The player was counted out too soon."""
    round, active = state.round, state.active | 1 << player
    top, bottom, fallen = besides(round.top, player), besides(round.bottom, player), round.fallen
    if fallen != NOBODY and not top:
        bottom, active, fallen = besides(bottom, fallen), active | 1 << fallen, NOBODY
    effects = (Effect("round_reopened"),) if round.complete else ()
    firm = round.firm and (min(round.firm[0], len(top)), min(round.firm[1], len(bottom)))
    round = round._replace(top=top, bottom=bottom, fallen=fallen, firm=firm, complete=False, finish=())
    return _carry_on(state._replace(round=round, active=active), effects)


def set_count(state: State, player: PlayerId, number: int) -> Change:
    """Puts a count right, taking the player out of the round or back into it."""
    playing = state.active >> player & 1
    if playing and number <= 0:
        return (state, ()) if state.round.complete else go_out(state, player)
    changed = state._replace(counts=with_item(state.counts, player, max(number, 0)))
    if not playing and number > 0 and not state.counts[player]:
        return come_back(changed, player)
    return changed, ()


def resettled(state: State) -> State:
    if state.round.complete:
        return state
    return state._replace(tricks=settle_all(state.moves, state.round, state.active, state.unsure & state.active))


def result(state: State, action: Action) -> Step:
    """Checks a finishing order against the play, or closes a round that was not recorded to its end."""
    round = state.round
    order = reconciled(round, action.places)
    one_winner = round.rules.book.one_winner
    if round.complete and (round.firm is None or one_winner):
        if order == round.finish:
            return Step(action, state)
        return _mismatch(state, action, f"the round finished {', '.join(map(state.name, round.finish))}")
    high, low = round.firm or (None, None)
    top, bottom = round.top[:high], round.bottom[:low]
    if round.fallen in bottom:  # fouls that the record missed may still push the fallen up
        bottom = bottom[: bottom.index(round.fallen)]
    if order[: len(top)] != top:
        return _mismatch(state, action, f"{listed(map(state.name, top))} went out first")
    if order[0] in round.bottom if one_winner else order[::-1][: len(bottom)] != bottom:
        return _mismatch(state, action, f"{listed(map(state.name, round.bottom))} had already dropped to the bottom")
    closed = round._replace(complete=True, finish=order, told=True, firm=None, foul_in_doubt=False)
    effects = () if order == round.finish else (Effect("round_ended"),)
    return Step(action, state._replace(round=closed, tricks=()), effects)


def demote(state: State, action: Action) -> Step:
    round, player = state.round, action.player
    if player not in round.seats:
        return Step(action, state)
    if not round.complete:
        return Step(action, *drop_out(state, player, to_last=True))
    finish = besides(round.finish, player) + (() if round.rules.book.one_winner else (player,))
    return Step(action, state._replace(round=round._replace(finish=finish, told=True)))


def exposed_champion(round: Round, active: int) -> PlayerId:
    """The reigning first, if the next clean finish may bring them down."""
    first = not round.top[: round.firm[0] if round.firm else None]
    if round.rules.uses("downfall") and round.number > 1 and round.standing and first:
        return round.standing[0] if active >> round.standing[0] & 1 else NOBODY
    return NOBODY


def _carry_on(state: State, effects: tuple[Effect, ...]) -> Change:
    round = state.round
    one_winner = round.rules.book.one_winner
    if state.active.bit_count() > 1 and not (one_winner and round.top):
        return resettled(state), effects
    finish = (*round.top, *among(round.seats, state.active), *reversed(round.bottom))
    round = round._replace(complete=True, finish=finish[:1] if one_winner else finish)
    return state._replace(round=round, tricks=()), (*effects, Effect("round_ended"))


def reconciled(round: Round, places: Players) -> Players:
    """A correction may have changed who sat in the round since the order was written."""
    order = tuple(dict.fromkeys(player for player in (*places, *round.seats) if player in round.seats))
    return order[:1] if round.rules.book.one_winner else order


def _mismatch(state: State, action: Action, because: str) -> Step:
    message = f"The result does not match the play: {because}."
    claimed = state._replace(round=state.round._replace(claimed=reconciled(state.round, action.places)))
    return flag_unchanged(claimed, action, "record_mismatch", "finish", message)
