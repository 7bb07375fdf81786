"""Gathers what a round's record says about who had which cards."""

from collections.abc import Sequence
from typing import NamedTuple

from presidentlog.budget import Budget
from presidentlog.cards.deck import Deck
from presidentlog.cards.faces import JOKER, UNKNOWN, Card, Cards, rank_of, unknown
from presidentlog.engine.actions import NOBODY, PlayerId
from presidentlog.engine.exchange import owed_gift
from presidentlog.engine.playing import outcomes
from presidentlog.engine.state import Debt, State, Step
from presidentlog.rules.combos import readings
from presidentlog.rules.pile import AK47, DEVIL, SET

UNRECORDED = -1
UNCOUNTED = 120  # the size of a hand that nobody counted: more than any deck

_BUDGET = 200_000
_WORK_OF_A_STEP = 3
_WORK_OF_A_POSSIBLE_TRICK = 25


class Fact(NamedTuple):
    """One line that puts cards in a hand. `at` is its place among the round's steps."""

    at: int
    kind: str  # hold, play, show, give, or `had` for cards shown that may since have been given away
    player: PlayerId
    cards: Cards
    any_king: bool = False  # a bare K here may be K♥
    room: int = UNCOUNTED  # for a show: how many cards the hand had, which bounds what it can go on to play


class Gift(NamedTuple):
    at: int  # or UNRECORDED
    giver: PlayerId
    receiver: PlayerId
    number: int
    from_deal: bool  # it cannot hold a card that the giver received


class Claim(NamedTuple):
    """Something that a legal round makes true of a hand as dealt, and that nobody could see."""

    at: int  # where a finding would stand
    kind: str  # best, worst, opening or call
    player: PlayerId
    gift: int = UNRECORDED  # its place in `Evidence.gifts`
    cards: Cards = ()


class Evidence(NamedTuple):
    deck: Deck
    sizes: dict[PlayerId, int]  # at most so many cards were dealt
    exact: bool  # and exactly so many
    facts: tuple[Fact, ...]
    gifts: tuple[Gift, ...]
    claims: tuple[Claim, ...]
    overdrawn: tuple[Fact, ...] = ()  # plays of more cards than the player had left
    whole: bool = True  # False if the round was too long to go through, so that nothing is known


def gather(steps: Sequence[Step]) -> Evidence:
    """The evidence of one round. The first step is its deal."""
    first, final = steps[0].state.round, steps[-1].state.round
    rules, deck = final.rules, final.rules.deck(len(final.seats))
    sizes = {player: final.sizes[player] for player in final.seats}
    exact = not final.bad_deal and sum(sizes.values()) <= len(deck.cards)
    budget, nothing = Budget(_BUDGET), Evidence(deck, sizes, False, (), (), (), whole=False)
    if not budget.spend(len(steps) * _WORK_OF_A_STEP):
        return nothing
    holds = {player: Fact(0, "hold", player, cards) for player, cards in steps[0].action.hands if player in sizes}
    facts: list[Fact] = []
    overdrawn: list[Fact] = []
    gifts: list[Gift] = []
    claims: list[Claim] = []
    lead = first_play = UNRECORDED
    for at in range(1, len(steps)):
        action, after, _, irregularity = steps[at]
        kind = action.type
        if kind == "pass" and lead != UNRECORDED:
            continue
        before, player = steps[at - 1].state, action.player
        if kind in ("give", "count") and not budget.spend(len(facts) // 8):
            return nothing
        if lead == UNRECORDED and after.round.led:
            lead = at
            opens = kind in ("play", "pass") and not (irregularity and irregularity.code == "not_your_turn")
            if opens and rules.opening_card and not first.standing:
                claims.append(Claim(at, "opening", player, cards=(rules.opening_card,)))
        if irregularity and (irregularity.code in ("round_over", "game_over") or player not in sizes):
            continue
        if kind == "play":
            first_play = at if first_play == UNRECORDED else first_play
            fact = Fact(at, kind, player, action.cards)
            if UNKNOWN in action.cards or len(action.cards) == 4:
                if not budget.spend(len(before.tricks) * _WORK_OF_A_POSSIBLE_TRICK):
                    return nothing
                fact = _narrowed(before, steps[at], fact)
            short = irregularity is not None and before.counts[player] < len(action.cards)
            (overdrawn if short else facts).append(fact)
        elif kind == "hold":
            holds[player] = Fact(at, kind, player, action.cards)
        elif kind == "show" and not irregularity:
            settled = before.round.led or not before.round.owed
            facts.append(Fact(at, kind if settled else "had", player, action.cards, room=before.counts[player]))
        elif kind == "give" and action.to in sizes and action.to != player:
            debt = owed_gift(before.round, action)
            if debt and not irregularity and debt.kind != "any":
                claims.append(Claim(at, debt.kind, player, len(gifts)))
            gifts.append(Gift(at, player, action.to, len(action.cards), not irregularity and _from_deal(debt)))
            facts = _outdated(facts, player, action.to)
            facts.append(Fact(at, kind, player, action.cards))
            if irregularity and after.counts[action.to] - before.counts[action.to] != len(action.cards) and not debt:
                sizes[player], exact = UNCOUNTED, False
        elif kind == "call_revolution" and not irregularity:
            claims.append(Claim(at, "call", player, cards=(JOKER, JOKER)))
        elif kind == "count" and not irregularity:
            change = after.counts[player] - before.counts[player]
            if action.number is None or change > 0:
                facts = _outdated(facts, player)
                sizes[player] = UNCOUNTED if action.number is None else min(UNCOUNTED, sizes[player] + change)
            exact = exact and action.number is not None and (change == 0 or (bool(before.round.loose) and change < 0))
    if final.guessed:  # nobody knows who really traded with whom, so only the plays count
        plays = tuple(fact for fact in facts if fact.kind == "play")
        return Evidence(deck, dict.fromkeys(sizes, UNCOUNTED), False, plays, (), (), tuple(overdrawn))
    slipped = {gift.giver for gift in gifts}  # gave to the wrong player, and has a finding for that
    for debt in final.owed:
        if debt.kind != "any" and first_play != UNRECORDED and debt.giver not in slipped:
            claims.append(Claim(first_play, debt.kind, debt.giver, len(gifts)))
        gifts.append(Gift(UNRECORDED, debt.giver, debt.receiver, debt.number, _from_deal(debt)))
    if holds and not final.bad_deal:
        facts = sorted([*holds.values(), *facts])
    return Evidence(deck, sizes, exact, tuple(facts), tuple(gifts), tuple(claims), tuple(overdrawn))


def gift_cards(gift: Gift, facts: Sequence[Fact]) -> Cards:
    """What these facts say was given."""
    said = (fact.cards for fact in facts if fact.at == gift.at) if gift.at != UNRECORDED else iter(())
    return next(said, unknown(gift.number))


def partner(evidence: Evidence, claim: Claim) -> PlayerId:
    return evidence.gifts[claim.gift].receiver if claim.gift != UNRECORDED else NOBODY


def _outdated(facts: list[Fact], *players: PlayerId) -> list[Fact]:
    """These players' hands have changed other than by play, so what they showed is only what they once had."""
    return [each._replace(kind="had") if each.kind == "show" and each.player in players else each for each in facts]


def _from_deal(debt: Debt | None) -> bool:
    return debt is not None and not (debt.is_return and debt.kind == "any")


def _narrowed(before: State, step: Step, fact: Fact) -> Fact:
    """Gives a `?` its rank where only one makes the play legal, and frees the king of an AK-47."""
    rules, cards = before.round.rules, fact.cards
    if rules.book.specials and "K" in cards and any(combo.kind == AK47 for combo in readings(rules, cards)):
        return fact._replace(any_king=True)
    pile_is_known = not (step.state.round.untracked or before.round.guessed)
    if UNKNOWN not in cards or step.irregularity or rules.wild or not pile_is_known:
        return fact
    combos = {outcome.combo for _, _, outcome in outcomes(before, step.action)[0]}
    ranks = {combo.rank if combo.kind == SET else "6" if combo.kind == DEVIL else UNKNOWN for combo in combos}
    rank: Card = ranks.pop()
    if ranks or (rank_of(rank) == "K" and rules.uses("kh_as_king")):
        return fact
    return fact._replace(cards=tuple(rank if card == UNKNOWN else card for card in cards))
