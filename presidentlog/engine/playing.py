"""Plays and passes."""

from presidentlog.cards.faces import may_be, with_symbols
from presidentlog.engine.actions import NOBODY, Action, Player, Players
from presidentlog.engine.exchange import open_play
from presidentlog.engine.finishing import go_out
from presidentlog.engine.state import Effect, Irregularity, Move, State, Step, Trick, among, fault, with_item
from presidentlog.engine.turns import inferred_passes, pass_until, passing, settle, settle_all
from presidentlog.rules.laying import explain, lay, mildness
from presidentlog.rules.pile import Landing
from presidentlog.words import counted, listed

_KEPT_ON_PILE = 60  # more plays than a legal trick is likely to hold; only the last one matters to the rules

Course = tuple[Trick, Players, Landing]  # a trick, who passed unrecorded on the way to the player, and the play on it


def play(state: State, action: Action) -> Step:
    return _ordinary_play(state, action) or _any_play(state, action)


def _ordinary_play(state: State, action: Action) -> Step | None:
    """A short way to what `_any_play` would give for nearly every play: legal, plain to see, and not a last card."""
    table, round, counts, active, unsure, _, tricks = state
    pile, laid, passed, turn, _, _ = tricks[0]
    player, left = action.player, counts[action.player] - len(action.cards)
    if turn != player or left <= 0 or len(tricks) > 1 or unsure or round.loose or not round.led:
        return None
    landing, *others = lay(round.rules, pile, action.cards)
    after = landing.pile
    if others or landing.fault or after.revolved != pile.revolved or after.turned != pile.turned:
        return None
    move = Move(
        after, (*laid[-_KEPT_ON_PILE:], action), passed, player, landing.skips, landing.wins, NOBODY, landing.foul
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
    courses, in_turn = landings(state, action)
    state, effects = (state, ()) if state.round.led else open_play(state)
    round = state.round
    trick, passers, landing = courses[0]
    irregularity = _judge(before, state, action, courses[0], in_turn)
    effects += inferred_passes(passers)
    if landing.pile.revolved != trick.pile.revolved or landing.pile.turned != trick.pile.turned:
        effects += (Effect("order_reversed", player),)

    bit = 1 << player
    moves = _moves_of(action, courses)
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


def _moves_of(play: Action, courses: list[Course]) -> tuple[Move, ...]:
    """Of moves that differ only in their past, the first."""
    moves: dict[object, Move] = {}
    for trick, _, landing in courses:
        passed = trick.passed & ~(1 << play.player)
        outcome = (landing.pile, passed, landing.skips, landing.wins, landing.foul)
        if outcome not in moves:
            laid = (*trick.laid[-_KEPT_ON_PILE:], play)
            moves[outcome] = Move(
                landing.pile, laid, passed, play.player, landing.skips, landing.wins, NOBODY, landing.foul
            )
    return tuple(moves.values())


def pass_(state: State, action: Action) -> Step:
    player, round = action.player, state.round
    trick = state.tricks[0]
    if trick.turn == player and trick.laid and len(state.tricks) == 1 and not state.unsure:  # as nearly always
        move = passing(trick, round)
        trick = settle(move, round, state.active)
        after = State(state.table, round, state.counts, state.active, 0, (move,), (trick,))
        return Step(action, after, () if trick.laid else (Effect("trick_won", trick.winner),))
    due = [reached for trick in state.tricks if (reached := _reach(state, trick, player))]
    if not due:
        return Step(action, state, (), _out_of_turn(state, action))
    if following := [(trick, passers) for trick, passers in due if trick.laid]:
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


def landings(state: State, action: Action) -> tuple[list[Course], bool]:
    """The courses in which a play is least at fault, and whether it is the player's turn in them."""
    rules, player, cards = state.round.rules, action.player, action.cards
    due: list[Course] = []
    others: list[Course] = []
    for trick in state.tricks:
        reached = _reach(state, trick, player)
        for landing in lay(rules, trick.pile, cards):
            if landing.any_time and state.active >> player & 1:
                due.append((trick, (), landing))
            elif reached:
                due.append((*reached, landing))
            else:
                others.append((trick, (), landing))
    courses = due or others
    if legal := [course for course in courses if not course[2].fault]:
        return legal, bool(due)
    mildest = max(mildness(landing.fault) for _, _, landing in courses)
    return [course for course in courses if mildness(course[2].fault) == mildest], bool(due)


def _reach(state: State, trick: Trick, player: Player) -> tuple[Trick, Players] | None:
    """The trick at this player's turn, if it is that or implied passes bring it there."""
    if trick.turn == player or (trick.turn == NOBODY and (state.round.openers & state.active) >> player & 1):
        return trick, ()
    if state.table.implied and trick.laid:
        trick, _, passers = pass_until(trick, player, state.round, state.active)
        if trick.laid:
            return trick, passers
    return None


def _passed(state: State, action: Action, moves: tuple[Move, ...], passers: Players) -> Step:
    tricks = settle_all(moves, state.round, state.active, state.unsure)
    won = (Effect("trick_won", tricks[0].winner),) if tricks[0].winner != NOBODY else ()
    return Step(action, state._replace(moves=moves, tricks=tricks), inferred_passes(passers) + won)


def _judge(before: State, state: State, action: Action, course: Course, in_turn: bool) -> Irregularity | None:
    trick, _, landing = course
    rules, name, held = state.round.rules, state.name(action.player), state.counts[action.player]
    if not in_turn:
        return _out_of_turn(before, action)
    if held < len(action.cards):
        message = f"If the record is right, {name} had {counted(held, 'card')} left, too few for this play."
        return fault(state, action, "card_not_held", "U2", message)
    if (not landing.fault or landing.fault.code == "too_low") and _lacks_opening_card(before, action):
        message = f"{name}'s first lead must include {with_symbols(rules.opening_card or '')}."
        return fault(state, action, "wrong_shape", "must_open", message)
    if not landing.fault:
        return None
    last = trick.laid[-1] if trick.laid else action
    seen_through = trick.pile.in_a_row == 0 and rules.uses("transparent")
    owner, top = ("the", ()) if seen_through else (f"{state.name(last.player)}'s", last.cards)
    message = explain(rules, trick.pile, landing, f"{name}'s", owner, top)
    return fault(state, action, landing.fault.code, landing.fault.topic, message)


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
    elif trick.skipped == player and trick.laid:
        topic, message = "equal", f"{name} was skipped. It is {whose} turn."
    elif trick.laid:
        topic, message = "C4", f"It is {whose} turn, not {name}'s."
    else:
        topic = "C5" if round.led else "later_lead" if round.standing else "first_lead"
        message = f"It is {whose} lead, not {name}'s."
    return fault(state, action, "not_your_turn", topic, message)
