"""The exchange of cards between the deal and the lead."""

from presidentlog.engine.actions import Action, PlayerId, Players
from presidentlog.engine.finishing import Change, set_count
from presidentlog.engine.state import Debt, Effect, Round, State, Step, fault
from presidentlog.rules.ruleset import Rules
from presidentlog.words import counted


def debts(rules: Rules, standing: Players) -> tuple[Debt, ...]:
    if not rules.uses("exchange"):
        return ()
    owed: list[Debt] = []
    for place, number in enumerate(rules["exchange"].split("-")[: len(standing) // 2]):
        high, low = standing[place], standing[-1 - place]
        owed += [
            Debt(low, high, int(number), rules["tribute"], False),
            Debt(high, low, int(number), rules["returns"], True),
        ]
    return tuple(owed)


def owed_gift(round: Round, action: Action) -> Debt | None:
    """The gift that this action counts as: one still unrecorded, with the same giver and receiver."""
    return next((debt for debt in round.owed if (debt.giver, debt.receiver) == (action.player, action.to)), None)


def still_to_come(round: Round, player: PlayerId) -> int:
    """By how many cards the gifts that are not yet made will change this hand."""
    owed = () if round.led else round.owed
    return sum(debt.number * ((debt.receiver == player) - (debt.giver == player)) for debt in owed)


def give(state: State, action: Action) -> Step:
    round, giver, receiver = state.round, action.player, action.to
    debt = owed_gift(round, action)
    moved = len(action.cards)
    problem = _problem(state, action, debt)
    if problem and round.guessed and not round.led:  # it may be right for the places as they really were
        return Step(action, state)
    irregularity = fault(state, action, "wrong_gift", *problem) if problem else None
    if debt:
        state = state._replace(round=round._replace(owed=tuple(each for each in round.owed if each != debt)))
        moved -= debt.number * round.led  # at the lead it was taken to have happened
    if debt and not problem:
        return Step(action, state._replace(counts=_moved(state.counts, giver, receiver, moved)))
    if giver == receiver or receiver not in round.seats or not state.active >> receiver & 1:
        return Step(action, state, (), irregularity)
    moved = max(min(moved, state.counts[giver]), 1 - state.counts[receiver])
    state, _ = set_count(state, receiver, state.counts[receiver] + moved)
    return Step(action, *set_count(state, giver, state.counts[giver] - moved), irregularity)


def open_play(state: State) -> Change:
    """Ends the exchange. A gift that nobody recorded took place."""
    round, counts = state.round, state.counts
    for debt in round.owed:
        counts = _moved(counts, debt.giver, debt.receiver, debt.number)
    effects = tuple(Effect("gave", debt.giver, debt.receiver, debt.number) for debt in round.owed)
    counts = tuple(max(count, state.active >> player & 1) for player, count in enumerate(counts))
    return state._replace(round=round._replace(led=True, openers=-1), counts=counts), effects


def _moved(counts: tuple[int, ...], giver: PlayerId, receiver: PlayerId, number: int) -> tuple[int, ...]:
    return tuple(count + number * ((player == receiver) - (player == giver)) for player, count in enumerate(counts))


def _problem(state: State, action: Action, debt: Debt | None) -> tuple[str, str] | None:
    round, giver, receiver = state.round, state.name(action.player), state.name(action.to)
    if not round.debts:
        return "exchange", f"{giver} gave cards to {receiver}, but this round has no exchange."
    if round.led:
        return "C7", f"{giver} gave cards to {receiver} after the lead."
    if not debt:
        owed = [each for each in round.owed if each.giver == action.player]
        owes = f"owes cards to {state.name(owed[0].receiver)}, not" if owed else "owes no cards"
        return "exchange", f"{giver} {owes} to {receiver}."
    if len(action.cards) != debt.number:
        return "exchange", f"{giver} owes {receiver} {counted(debt.number, 'card')}, not {len(action.cards)}."
    return None
