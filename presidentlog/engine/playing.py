"""Plays and passes."""

from presidentlog.cards.faces import may_be, with_symbols
from presidentlog.engine.actions import NOBODY, Action, PlayerId, Players
from presidentlog.engine.exchange import open_play
from presidentlog.engine.finishing import go_out
from presidentlog.engine.state import Effect, Irregularity, Move, State, Step, Trick, among, fault, with_item
from presidentlog.engine.turns import inferred_passes, pass_until, passing, settle, settle_all
from presidentlog.rules.evaluation import evaluate_play, explain, fault_rank
from presidentlog.rules.pile import PlayOutcome
from presidentlog.words import counted, listed

_KEPT_ON_PILE = 60  # more plays than a legal trick is likely to hold; only the last one matters to the rules

Possibility = tuple[
    Trick, Players, PlayOutcome
]  # a trick, who passed unrecorded on the way to the player, and the play on it


def play(state: State, action: Action) -> Step:
    return _ordinary_play(state, action) or _any_play(state, action)


def _ordinary_play(state: State, action: Action) -> Step | None:
    """A short way to what `_any_play` would give for nearly every play: legal, plain to see, and not a last card."""
    table, round, counts, active, unsure, _, tricks = state
    pile, plays, passed, turn, _, _ = tricks[0]
    player, left = action.player, counts[action.player] - len(action.cards)
    if turn != player or left <= 0 or len(tricks) > 1 or unsure or round.loose or not round.led:
        return None
    outcome, *others = evaluate_play(round.rules, pile, action.cards)
    after = outcome.pile
    if (
        others
        or outcome.fault
        or after.in_revolution != pile.in_revolution
        or after.reversed_for_trick != pile.reversed_for_trick
    ):
        return None
    move = Move(
        after, (*plays[-_KEPT_ON_PILE:], action), passed, player, outcome.skips, outcome.wins, NOBODY, outcome.foul
    )
    trick = settle(move, round, active)
    return Step(
        action, State(table, round, with_item(counts, player, left), active, 0, (move,), (trick,)), _set_off(trick)
    )


def _set_off(trick: Trick) -> tuple[Effect, ...]:
    skip = () if trick.skipped == NOBODY else (Effect("skipped", trick.skipped),)
    return skip if trick.winner == NOBODY else (*skip, Effect("trick_won", trick.winner))


def _any_play(state: State, action: Action) -> Step:
    player, cards = action.player, action.cards
    before = state
    possibilities, in_turn = outcomes(state, action)
    state, effects = (state, ()) if state.round.led else open_play(state)
    round = state.round
    trick, passers, outcome = possibilities[0]
    irregularity = _judge(before, state, action, possibilities[0], in_turn)
    effects += inferred_passes(passers)
    if (
        outcome.pile.in_revolution != trick.pile.in_revolution
        or outcome.pile.reversed_for_trick != trick.pile.reversed_for_trick
    ):
        effects += (Effect("order_reversed", player),)

    bit = 1 << player
    moves = _moves_of(action, possibilities)
    left = state.counts[player] - len(cards)
    unsure = state.unsure & ~bit | round.loose & bit | round.may_fall
    if left <= 0 and state.active & bit:
        state, ending = go_out(state._replace(moves=moves, unsure=unsure), player)
        effects += ending
    else:
        counts = with_item(state.counts, player, left if left > 0 else 0)
        tricks = settle_all(moves, round, state.active, unsure)
        state = State(state.table, round, counts, state.active, unsure, moves, tricks)
    return Step(action, state, effects + (_set_off(state.tricks[0]) if state.tricks else ()), irregularity)


def _moves_of(play: Action, possibilities: list[Possibility]) -> tuple[Move, ...]:
    """Of moves that differ only in their past, the first."""
    moves: dict[object, Move] = {}
    for trick, _, outcome in possibilities:
        passed = trick.passed & ~(1 << play.player)
        key = (outcome.pile, passed, outcome.skips, outcome.wins, outcome.foul)
        if key not in moves:
            plays = (*trick.plays[-_KEPT_ON_PILE:], play)
            moves[key] = Move(
                outcome.pile, plays, passed, play.player, outcome.skips, outcome.wins, NOBODY, outcome.foul
            )
    return tuple(moves.values())


def pass_(state: State, action: Action) -> Step:
    player, round = action.player, state.round
    trick = state.tricks[0]
    if trick.turn == player and trick.plays and len(state.tricks) == 1 and not state.unsure:  # as nearly always
        move = passing(trick, round)
        trick = settle(move, round, state.active)
        after = State(state.table, round, state.counts, state.active, 0, (move,), (trick,))
        return Step(action, after, () if trick.plays else (Effect("trick_won", trick.winner),))
    due = [reached for trick in state.tricks if (reached := _reach(state, trick, player))]
    if not due:
        return Step(action, state, (), _out_of_turn(state, action))
    if following := [(trick, passers) for trick, passers in due if trick.plays]:
        moves = tuple(passing(trick, round) for trick, _ in following)
        return _passed(
            state._replace(unsure=state.unsure & ~(1 << player) | round.may_fall), action, moves, following[0][1]
        )
    if round.led and due[0][0].turn == NOBODY:  # after a gap, until somebody leads
        return Step(action, state)
    irregularity = fault(state, action, "must_lead", "C3", f"{state.name(player)} has the lead, and may not pass.")
    state, gifts = open_play(state) if not round.led else (state, ())
    moves = tuple(Move(trick.pile, (), 0, round.ring[player][0]) for trick, _ in due)
    return Step(action, _passed(state, action, moves, ()).state, gifts, irregularity)


def pass_all(state: State, action: Action) -> Step:
    """Everyone who is still due in this trick passes."""
    ends = [(trick, *pass_until(trick, NOBODY, state.round, state.active)[1:]) for trick in state.tricks]
    if not any(move for _, move, _ in ends):
        return Step(action, state)
    moves = tuple(move or Move(trick.pile, (), 0, trick.turn, skipped=trick.skipped) for trick, move, _ in ends)
    return _passed(state, action, moves, ends[0][2])


def outcomes(state: State, action: Action) -> tuple[list[Possibility], bool]:
    """The courses in which a play is least at fault, and whether it is the player's turn in them."""
    rules, player, cards = state.round.rules, action.player, action.cards
    due: list[Possibility] = []
    others: list[Possibility] = []
    for trick in state.tricks:
        reached = _reach(state, trick, player)
        for outcome in evaluate_play(rules, trick.pile, cards):
            if outcome.any_time and state.active >> player & 1:
                due.append((trick, (), outcome))
            elif reached:
                due.append((*reached, outcome))
            else:
                others.append((trick, (), outcome))
    possibilities = due or others
    if legal := [possibility for possibility in possibilities if not possibility[2].fault]:
        return legal, bool(due)
    best_rank = max(fault_rank(outcome.fault) for _, _, outcome in possibilities)
    return [possibility for possibility in possibilities if fault_rank(possibility[2].fault) == best_rank], bool(due)


def _reach(state: State, trick: Trick, player: PlayerId) -> tuple[Trick, Players] | None:
    """The trick at this player's turn, if it is that or implied passes bring it there."""
    if trick.turn == player or (trick.turn == NOBODY and (state.round.openers & state.active) >> player & 1):
        return trick, ()
    if state.table.implied and trick.plays:
        trick, _, passers = pass_until(trick, player, state.round, state.active)
        if trick.plays:
            return trick, passers
    return None


def _passed(state: State, action: Action, moves: tuple[Move, ...], passers: Players) -> Step:
    tricks = settle_all(moves, state.round, state.active, state.unsure)
    won = (Effect("trick_won", tricks[0].winner),) if tricks[0].winner != NOBODY else ()
    return Step(action, state._replace(moves=moves, tricks=tricks), inferred_passes(passers) + won)


def _judge(before: State, state: State, action: Action, possibility: Possibility, in_turn: bool) -> Irregularity | None:
    trick, _, outcome = possibility
    rules, name, held = state.round.rules, state.name(action.player), state.counts[action.player]
    if not in_turn:
        return _out_of_turn(before, action)
    if held < len(action.cards):
        message = f"If the record is right, {name} had {counted(held, 'card')} left, too few for this play."
        return fault(state, action, "card_not_held", "U2", message)
    if (not outcome.fault or outcome.fault.code == "too_low") and _lacks_opening_card(before, action):
        message = f"{name}'s first lead must include {with_symbols(rules.opening_card or '')}."
        return fault(state, action, "wrong_shape", "must_open", message)
    if not outcome.fault:
        return None
    last = trick.plays[-1] if trick.plays else action
    seen_through = trick.pile.in_a_row == 0 and rules.uses("transparent")
    owner, top = ("the", ()) if seen_through else (f"{state.name(last.player)}'s", last.cards)
    message = explain(rules, trick.pile, outcome, f"{name}'s", owner, top)
    return fault(state, action, outcome.fault.code, outcome.fault.topic, message)


def _lacks_opening_card(state: State, action: Action) -> bool:
    round, card = state.round, state.round.rules.opening_card
    if round.led or round.standing or round.guessed or not card or not round.rules.uses("must_open"):
        return False
    all_dealt = sum(round.sizes) >= len(round.rules.deck(len(round.seats)).cards)
    held = all_dealt or card in dict(round.hands).get(action.player, ())
    return held and not any(may_be(each, card) for each in action.cards)


def _out_of_turn(state: State, action: Action) -> Irregularity:
    round, trick, player = state.round, state.tricks[0], action.player
    name = state.name(player)
    due = among(round.seats, round.openers & state.active) if trick.turn == NOBODY else (trick.turn,)
    whose = listed((f"{state.name(each)}'s" for each in due), "or")
    if not state.active >> player & 1:
        topic, message = "C4", f"{name} is already out of this round."
    elif trick.passed >> player & 1:
        topic, message = "pass_locks", f"{name} has passed, and is out of this trick. It is {whose} turn."
    elif trick.skipped == player and trick.plays:
        topic, message = "equal", f"{name} was skipped. It is {whose} turn."
    elif trick.plays:
        topic, message = "C4", f"It is {whose} turn, not {name}'s."
    else:
        topic = "C5" if round.led else "later_lead" if round.standing else "first_lead"
        message = f"It is {whose} lead, not {name}'s."
    return fault(state, action, "not_your_turn", topic, message)
