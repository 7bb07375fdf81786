"""Plays and passes. Each works out its moves, and `_move_on` takes the turn on from there for all of them."""

from functools import cache

from presidentlog.engine.actions import Action, Clear, Pass, PassAll, Play
from presidentlog.engine.doubts import for_powers_that_need_counts
from presidentlog.engine.effects import Effects, InferredPass, OrderReversed, PlayTurned, Skipped, TrickWon
from presidentlog.engine.exchange import end_exchange
from presidentlog.engine.finishing import go_out
from presidentlog.engine.handovers import hand_on, handovers_of
from presidentlog.engine.last_plays import with_going_out
from presidentlog.engine.legality import Possibility, irregularity_of_play, out_of_turn, possible_outcomes
from presidentlog.engine.players import NOBODY, PlayerId, Players
from presidentlog.engine.round import NO_DOUBTS
from presidentlog.engine.state import Move, State, Trick, with_item
from presidentlog.engine.steps import Irregularity, Step, flag
from presidentlog.engine.turns import arrival, lead_move, next_turn, next_turns, onward_from, pass_move, pass_until
from presidentlog.quick import from_fields
from presidentlog.rules.evaluation import plain_outcome
from presidentlog.rules.pile import PlayOutcome

_KEPT_ON_PILE = 60  # more plays than a legal trick is likely to hold; only the last one matters to the rules

_skipped, _trick_won = cache(Skipped), cache(TrickWon)  # a frozen dataclass is slow to make


def play(state: State, action: Play) -> Step:
    player = action.player
    left = state.counts[player] - len(action.cards)
    if left > 0 and (move := _plain_play(state, action)):
        return _move_on(state, action, (move,), with_item(state.counts, player, left))

    before, rules = state, state.round.rules
    possibilities, in_turn = possible_outcomes(state, action)
    state, effects = end_exchange(state)
    if rules.effects_hang_on_counts:
        state = for_powers_that_need_counts(state)
        possibilities = with_going_out(state, action, possibilities)
    irregularity = irregularity_of_play(before, action, state.counts[player], possibilities[0], in_turn)
    trick, passers, outcome = possibilities[0]
    effects += _inferred_passes(passers)
    if outcome.reverses_order_of(trick.pile):
        effects += (OrderReversed(player),)

    state = _seen_to_hold_cards(state, player)
    if player in state.round.doubts.count_is_upper_bound:  # these may have been their last
        state = state._replace(maybe_out=state.maybe_out.plus(player))
    moves = _distinct_moves(state, action, possibilities)
    if rules.hands_cards_on:
        state, handed_on = hand_on(state, action, moves)
        effects += handed_on
    left = state.counts[player] - len(action.cards)
    if left <= 0 and player in state.active:
        state, going_out = go_out(state._replace(moves=moves), player)
        effects += going_out
        if state.round.complete:
            return Step(action, state, effects, irregularity)
    if outcome.pile.turned != trick.pile.turned:
        effects += (PlayTurned(player),)
    return _move_on(state, action, moves, with_item(state.counts, player, max(left, 0)), effects, irregularity)


def pass_(state: State, action: Pass) -> Step:
    player, round = action.player, state.round
    trick = _plain_trick(state, player)
    if trick and trick.plays:
        return _move_on(state, action, (pass_move(trick, round),), state.counts)

    due = [reached for trick in state.tricks if (reached := arrival(state, trick, player))]
    if not due:
        return Step(action, state, (), out_of_turn(state, action))
    if following := [reached for reached in due if reached.trick.plays]:
        moves = tuple(pass_move(reached.trick, round) for reached in following)
        effects = _inferred_passes(following[0].passers)
        return _move_on(_seen_to_hold_cards(state, player), action, moves, state.counts, effects)
    if round.led and due[0].trick.turn == NOBODY:  # after a gap, until somebody leads
        return Step(action, state)

    irregularity = flag(state, action, "must_lead", "C3", f"{state.name(player)} has the lead, and may not pass.")
    state, gifts = end_exchange(state)
    moves = tuple(lead_move(trick.pile, onward_from(round, trick.pile, player)[0]) for trick, _ in due)
    return _move_on(state, action, moves, state.counts, gifts, irregularity)


def pass_all(state: State, action: PassAll | Clear) -> Step:
    if not any(trick.plays for trick in state.tricks):
        return Step(action, state)
    ends = [pass_until(state, trick, NOBODY) for trick in state.tricks]
    moves = tuple(last_pass or lead_move(trick.pile, trick.turn, trick.skipped) for (trick, _), last_pass in ends)
    first_end, _ = ends[0]
    return _move_on(state, action, moves, state.counts, _inferred_passes(first_end.passers))


def _move_on(
    state: State,
    action: Action,
    moves: tuple[Move, ...],
    counts: tuple[int, ...],
    effects: Effects = (),
    irregularity: Irregularity | None = None,
) -> Step:
    """Finds who is due after these moves, and adds any skip or won trick to the `effects` that came before."""
    table, round, _, active, maybe_out, _, _ = state
    is_plain = len(moves) == 1 and not maybe_out
    tricks = (next_turn(moves[0], round, active),) if is_plain else next_turns(moves, round, active, maybe_out)
    shown = tricks[0]
    if shown.skipped and not moves[0].skipped:
        effects += tuple(map(_skipped, shown.skipped))
    if shown.winner != NOBODY:
        effects += (_trick_won(shown.winner),)
    after = from_fields(State, (table, round, counts, active, maybe_out, moves, tricks))
    return from_fields(Step, (action, after, effects, irregularity))


def _plain_trick(state: State, player: PlayerId) -> Trick | None:
    """The trick, if there is no doubt how it stands and it is this player's turn.

    That holds for nearly every action, which then need not go through the possibilities.
    """
    tricks = state.tricks
    return tricks[0] if len(tricks) == 1 and tricks[0].turn == player and not state.maybe_out else None


def _plain_play(state: State, action: Play) -> Move | None:
    """The move of a play with a plain outcome on a plain trick, once play has begun."""
    trick, round = _plain_trick(state, action.player), state.round
    if not trick or not round.led:
        return None
    if round.doubts is not NO_DOUBTS and (round.doubts.count_is_upper_bound or round.doubts.untracked):
        return None
    outcome = plain_outcome(round.rules, trick.pile, action.cards)
    return _play_move(action, trick, outcome) if outcome else None


def _play_move(action: Play, trick: Trick, outcome: PlayOutcome) -> Move:
    player, passed = action.player, trick.passed
    if player in passed:  # they jumped in, or played out of turn
        passed = passed.minus(player)
    earlier = trick.plays if len(trick.plays) <= _KEPT_ON_PILE else trick.plays[1:]
    plays = earlier + (action,)  # noqa: RUF005  (quicker than unpacking)
    return from_fields(Move, (outcome.pile, plays, passed, player, outcome.skips, outcome.wins, (), outcome.foul, ()))


def _distinct_moves(state: State, action: Play, possibilities: list[Possibility]) -> tuple[Move, ...]:
    """Of moves that differ only in their past, the first."""
    moves: dict[object, Move] = {}
    for trick, _, outcome in possibilities:
        passed = trick.passed.minus(action.player) if action.player in trick.passed else trick.passed
        future = (outcome.pile, passed, outcome.skips, outcome.wins, outcome.foul, outcome.gives, outcome.drops)
        if future not in moves:
            move = moves[future] = _play_move(action, trick, outcome)
            if outcome.gives or outcome.drops:
                moves[future] = move._replace(unnamed=handovers_of(state, action, outcome))
    return tuple(moves.values())


def _seen_to_hold_cards(state: State, player: PlayerId) -> State:
    """Whoever plays or passes was not out."""
    may_fall = state.round.doubts.may_fall
    if not (state.maybe_out or may_fall):
        return state
    return state._replace(maybe_out=state.maybe_out.minus(player).plus(*may_fall))


def _inferred_passes(players: Players) -> Effects:
    return tuple(map(InferredPass, players))
