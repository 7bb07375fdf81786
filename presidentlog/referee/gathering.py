"""Goes through a round's steps, and gathers their evidence."""

from collections.abc import Sequence
from itertools import pairwise

from presidentlog.budget import Budget
from presidentlog.cards.faces import JOKER, UNKNOWN, Cards, rank_of
from presidentlog.engine.actions import (
    CallRevolution,
    Count,
    Deal,
    Drop,
    Give,
    Hold,
    Pass,
    PassAll,
    Play,
    Show,
    Turn,
    fills_passes,
)
from presidentlog.engine.effects import HandedOn, LaidAside
from presidentlog.engine.exchange import debt_paid_by, is_of_exchange
from presidentlog.engine.handovers import names_earlier_handover, presumed_handover
from presidentlog.engine.legality import possible_outcomes
from presidentlog.engine.players import NOBODY, PlayerId
from presidentlog.engine.round import Debt, Round
from presidentlog.engine.state import State
from presidentlog.engine.steps import Step
from presidentlog.referee.evidence import UNCOUNTED, UNRECORDED, Claim, ClaimKind, Evidence, Fact, FactKind, Gift
from presidentlog.rules.combos import readings
from presidentlog.rules.kinds.specials import AK47_RANKS
from presidentlog.rules.pile import AK47, DEVIL, SET

_BUDGET = 200_000
_WORK_OF_A_STEP = 3
_WORK_OF_A_POSSIBLE_TRICK = 25
_FACTS_FOR_ONE_UNIT = 8


class _OutOfBudgetError(Exception):
    pass


def gather(steps: Sequence[Step]) -> Evidence:
    """The evidence of one round. The first step is its deal."""
    round = steps[-1].state.round
    try:
        return _Gatherer(steps).evidence()
    except _OutOfBudgetError:
        return Evidence(round.deck, _dealt_sizes(round), False, (), (), (), whole=False)


def gather_on(evidence: Evidence, steps: Sequence[Step], since: int) -> Evidence:
    """As `gather`, given the evidence of the steps before `since`. Passes alone leave it the very same object.

    Once play is under way, an ordinary play only adds its fact. So a tap need not go through its whole round again.
    """
    facts, round = evidence.facts, steps[since - 1].state.round
    if not (facts and facts[-1].kind == "play" and round.led) or round.rules.hands_cards_on:
        return gather(steps)
    for at in range(since, len(steps)):
        action, after, _, irregularity = steps[at]
        if irregularity or after.round.doubts is not round.doubts:
            return gather(steps)
        if isinstance(action, Play) and not _may_need_narrowing(action.cards):
            facts += (Fact(at, "play", action.player, action.cards),)
        elif not isinstance(action, (Pass, PassAll)):
            return gather(steps)
    return evidence if facts is evidence.facts else evidence._replace(facts=facts)


class _Gatherer:
    def __init__(self, steps: Sequence[Step]) -> None:
        self.steps, self.round = steps, steps[-1].state.round
        self.budget = Budget(_BUDGET)
        self.sizes = _dealt_sizes(self.round)
        self.exact = not self.round.deal.is_bad and sum(self.sizes.values()) <= len(self.round.deck.cards)
        deal = steps[0].action
        hands = deal.hands if isinstance(deal, Deal) else ()
        self.holds = {player: Fact(0, "hold", player, cards) for player, cards in hands if player in self.sizes}
        self.facts: list[Fact] = []
        self.overdrawn: list[Fact] = []
        self.gifts: list[Gift] = []
        self.drops: list[Gift] = []
        self.claims: list[Claim] = []
        self.moved_unseen = self.round.doubts.handovers_unseen
        self.first_play: int | None = None

    def evidence(self) -> Evidence:
        self._spend(len(self.steps) * _WORK_OF_A_STEP)
        self._go_through_steps()
        deck, facts, overdrawn = self.round.deck, self.facts, tuple(self.overdrawn)
        drops = tuple(self.drops)
        if self.round.doubts.standing_guessed or self.moved_unseen:
            # Nobody knows who really gave what to whom, so only the plays count.
            plays, sizes = tuple(fact for fact in facts if fact.kind == "play"), dict.fromkeys(self.sizes, UNCOUNTED)
            moved_unseen = self.moved_unseen or any(gift.during for gift in self.gifts)
            return Evidence(deck, sizes, False, plays, (), (), overdrawn, drops=drops, moved_unseen=moved_unseen)
        self._add_unrecorded_gifts()
        if self.holds and not self.round.deal.is_bad:
            facts = sorted([*self.holds.values(), *facts])
        claims = tuple(self.claims) if self.round.rules.is_refereed else ()
        return Evidence(deck, self.sizes, self.exact, tuple(facts), tuple(self.gifts), claims, overdrawn, drops=drops)

    def _go_through_steps(self) -> None:
        steps, has_led = self.steps, False
        for at in range(1, len(steps)):
            step = steps[at]
            action, irregularity = step.action, step.irregularity
            if not has_led and step.state.round.led:
                has_led = True
                self._add_lead(at)
            if type(action) is Pass:
                continue
            if irregularity and (irregularity.code in ("round_over", "game_over") or action.actor not in self.sizes):
                continue
            match action:
                case Play():
                    self._add_play(at, action)
                case Give() if is_of_exchange(steps[at - 1].state.round, action):
                    self._add_gift(at, action)
                case Give() | Drop() if not irregularity:
                    self._name_handover(at, action)
                case Hold(player, cards):
                    self.holds[player] = Fact(at, "hold", player, cards)
                case Show() if not irregularity:
                    self._add_show(at, action)
                case Count() if not irregularity:
                    self._add_count(at, action)
                case CallRevolution(player) if not irregularity:
                    self.claims.append(Claim(at, "call", player, cards=(JOKER, JOKER)))

    def _add_lead(self, at: int) -> None:
        """Whoever leads claims to hold the opening card, if the round has one."""
        action, _, _, irregularity = self.steps[at]
        card = self.round.opening_card
        was_out_of_turn = irregularity and irregularity.code == "not_your_turn"
        may_not_be_the_lead = fills_passes(action) and has_missed_plays(self.steps)
        if isinstance(action, Turn) and card and not was_out_of_turn and not may_not_be_the_lead:
            kind: ClaimKind = "later_opening" if self.round.deal.standing else "opening"
            self.claims.append(Claim(at, kind, action.player, cards=(card,)))

    def _add_play(self, at: int, play: Play) -> None:
        before, step = self.steps[at - 1].state, self.steps[at]
        self.first_play = self.first_play or at
        fact = Fact(at, "play", play.player, play.cards, False, UNCOUNTED)
        if _may_need_narrowing(play.cards):
            self._spend(len(before.tricks) * _WORK_OF_A_POSSIBLE_TRICK)
            fact = _narrowed(before, play, step, fact)
        if step.irregularity and before.counts[play.player] < len(play.cards):
            self.overdrawn.append(fact)
        else:
            self.facts.append(fact)
        if self.round.rules.hands_cards_on:
            self._add_handovers(at)

    def _add_handovers(self, at: int) -> None:
        """With unknown cards, until an action names them."""
        for effect in self.steps[at].effects:
            if isinstance(effect, HandedOn):
                self.gifts.append(Gift(UNRECORDED, effect.player, effect.to, effect.number, False, at))
                self._outdate_shows(effect.player, effect.to)
            elif isinstance(effect, LaidAside):
                self.drops.append(Gift(UNRECORDED, effect.player, NOBODY, effect.number, False, at))

    def _name_handover(self, at: int, action: Give | Drop) -> None:
        """Where there is no referee, it may differ from the one that was presumed, or come with no play at all."""
        giver, receiver = action.player, action.to if isinstance(action, Give) else NOBODY
        if isinstance(action, Give) and (receiver not in self.sizes or receiver == giver):
            return
        handovers, during = self.gifts if isinstance(action, Give) else self.drops, at
        was_presumed = presumed_handover(self.steps[at - 1].state, action) and not self.moved_unseen
        if was_presumed and handovers:
            during = handovers.pop().during
        if not self.steps[at].state.round.led or names_earlier_handover(self.steps[at - 1].state, action):
            self.moved_unseen = True  # in the midst of the exchange or named late, so that its time is not known
        handovers.append(Gift(at, giver, receiver, len(action.cards), False, during))
        self._outdate_shows(giver, receiver, since=0 if isinstance(action, Give) else during)
        self.facts.append(Fact(at, "give" if isinstance(action, Give) else "play", giver, action.cards))

    def _add_show(self, at: int, show: Show) -> None:
        before = self.steps[at - 1].state
        exchange_is_over = before.round.led or not before.round.exchange.unrecorded
        kind: FactKind = "show" if exchange_is_over else "had"
        self.facts.append(Fact(at, kind, show.player, show.cards, room=before.counts[show.player]))

    def _add_gift(self, at: int, give: Give) -> None:
        giver, receiver, number = give.player, give.to, len(give.cards)
        if receiver not in self.sizes or receiver == giver:
            return
        before, (_, after, _, irregularity) = self.steps[at - 1].state, self.steps[at]
        debt = debt_paid_by(before.round, give)
        if debt and not irregularity and debt.kind != "any":
            self.claims.append(Claim(at, debt.kind, giver, len(self.gifts)))
        self.gifts.append(Gift(at, giver, receiver, number, from_deal=not irregularity and self._is_from_deal(debt)))
        self._outdate_shows(giver, receiver)
        self.facts.append(Fact(at, "give", giver, give.cards))
        gave_more_than_held = after.counts[receiver] - before.counts[receiver] != number
        if irregularity and not debt and gave_more_than_held:
            self.sizes[giver], self.exact = UNCOUNTED, False

    def _add_count(self, at: int, count: Count) -> None:
        before, after, player = self.steps[at - 1].state, self.steps[at].state, count.player
        change = after.counts[player] - before.counts[player]
        if count.left is None or change > 0:
            rules = self.round.rules
            self.moved_unseen |= before.round.led and (rules.has_power("gives") or not rules.is_refereed)
            self._outdate_shows(player)
            self.sizes[player] = UNCOUNTED if count.left is None else min(UNCOUNTED, self.sizes[player] + change)
        missed_plays_explain_it = change < 0 and bool(before.round.doubts.count_is_upper_bound)
        if count.left is None or (change and not missed_plays_explain_it):
            self.exact = False

    def _add_unrecorded_gifts(self) -> None:
        """A finding on one would stand at the round's first play."""
        gave_elsewhere = {
            gift.giver for gift in self.gifts if not gift.during
        }  # to the wrong player, and has a finding for that
        for debt in self.round.exchange.unrecorded:
            if debt.kind != "any" and self.first_play and debt.giver not in gave_elsewhere:
                self.claims.append(Claim(self.first_play, debt.kind, debt.giver, len(self.gifts)))
            self.gifts.append(Gift(UNRECORDED, debt.giver, debt.receiver, debt.number, self._is_from_deal(debt)))

    def _is_from_deal(self, debt: Debt | None) -> bool:
        """For a return of cards that were dealt, that is a claim, which can be disproved."""
        if debt is None or not self.round.rules.is_refereed:
            return False
        return not (debt.is_return and debt.kind in ("any", "dealt"))

    def _outdate_shows(self, *players: PlayerId, since: int = 0) -> None:
        """These players' hands have changed other than by play, so what they showed is only what they once had."""
        self._spend(len(self.facts) // _FACTS_FOR_ONE_UNIT)
        self.facts = [
            fact._replace(kind="had") if fact.kind == "show" and fact.player in players and fact.at >= since else fact
            for fact in self.facts
        ]

    def _spend(self, work: int) -> None:
        if not self.budget.spend(work):
            raise _OutOfBudgetError


def _dealt_sizes(round: Round) -> dict[PlayerId, int]:
    return {player: round.deal.sizes[player] for player in round.seats}


def has_missed_plays(steps: Sequence[Step]) -> bool:
    """Whether the record says so, or a count had to be brought down."""
    counted = ((before.state, step) for before, step in pairwise(steps) if isinstance(step.action, Count))
    was_too_high = any(sum(step.state.counts) < sum(before.counts) for before, step in counted)
    return was_too_high or any(step.state.round.doubts.count_is_upper_bound for step in steps)


def _may_need_narrowing(cards: Cards) -> bool:
    return UNKNOWN in cards or (len(cards) == len(AK47_RANKS) and "K" in cards)


def _narrowed(before: State, play: Play, step: Step, fact: Fact) -> Fact:
    """Gives a `?` its rank where only one makes the play legal, and notes that the king of an AK-47 may be K♥."""
    rules, cards = before.round.rules, fact.cards
    if "K" in cards and any(combo.kind == AK47 for combo in readings(rules, cards)):
        return fact._replace(any_king=True)
    pile_is_known = not (step.state.round.doubts.untracked or before.round.doubts.standing_guessed)
    if UNKNOWN not in cards or step.irregularity or rules.wild or not (pile_is_known and rules.is_refereed):
        return fact
    possibilities, _ = possible_outcomes(before, play)
    combos = {each.outcome.combo for each in possibilities}
    ranks = {combo.rank if combo.kind == SET else "6" if combo.kind == DEVIL else UNKNOWN for combo in combos}
    rank = ranks.pop()
    if ranks or (rank_of(rank) == "K" and rules.uses("kh_as_king")):
        return fact
    return fact._replace(cards=tuple(rank if card == UNKNOWN else card for card in cards))
