"""Hands as hindsight reconstructs them."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from presidentlog.cards.deck import Deck
from presidentlog.cards.faces import KING_OF_HEARTS, UNKNOWN, Card, Cards, face_of, unknown
from presidentlog.cards.tally import Tally, cards_in, covers, remainder, size, union, without
from presidentlog.engine.actions import Count
from presidentlog.engine.players import PlayerId
from presidentlog.engine.steps import Step
from presidentlog.referee.evidence import UNRECORDED, Evidence, Fact, Gift, gift_cards
from presidentlog.referee.solver import fits, least_hands, without_king
from presidentlog.referee.tracing import Trace


class Hand(NamedTuple):
    """Weakest first, with `?` for each card that nothing reveals."""

    cards: Cards
    inferred: tuple[bool, ...]  # worked out, where the others were recorded as dealt, given or shown


class Hands:
    """Every hand of one round, at any of its steps."""

    def __init__(self, steps: Sequence[Step], evidence: Evidence) -> None:
        self.steps, self.evidence, self.deck = steps, evidence, evidence.deck
        self.facts = [self._king_settled(fact) for fact in evidence.facts]
        self.final = least_hands(evidence, self.facts)
        self._trace = Trace(steps, evidence) if evidence.has_handovers else None
        if not self._trace:
            self._eliminate()
        self._plays = {
            player: [fact for fact in self.facts if fact.kind == "play" and fact.player == player]
            for player in evidence.sizes
        }
        self._played = {
            player: sum(self.deck.tally(fact.cards) for fact in plays) for player, plays in self._plays.items()
        }
        self._missed_from: dict[PlayerId, int] = {}
        self._latest: dict[PlayerId, tuple[object, Hand]] = {}

    def at(self, index: int, player: PlayerId) -> Hand:
        """The player's hand just after this step."""
        state = self.steps[index].state
        count = max(0, state.counts[player])
        if len(self._plays[player]) > len(self.deck.cards):  # no real hand, and too costly to work through
            return Hand(unknown(count), (False,) * count)
        if self._trace:
            sure = self._trace.after(index, player)
            return self._as_hand(player, list(cards_in(sure, self.deck.order)) if size(sure) <= count else [], count)
        plays_made = bisect_right(self._plays[player], index, key=lambda fact: fact.at)
        pending = tuple(gift for gift in self.evidence.gifts if self._is_pending(gift, index, player))
        missed = index >= self._first_missed(player)
        position = (count, plays_made, pending, missed)
        if player not in self._latest or self._latest[player][0] != position:  # most steps leave most hands alone
            cards = self._as_recorded(player, pending) if pending and not state.round.led else None
            cards = cards or self._worked_back(player, count, plays_made, pending, missed)
            self._latest[player] = (position, self._as_hand(player, cards, count))
        return self._latest[player][1]

    def played_or_held(self, player: PlayerId) -> Tally:
        """The cards that this player is known to have played, or to hold at the end."""
        if self._trace:
            return self._played[player] + self._trace.after(len(self.steps) - 1, player)
        return self.final[player]

    def _as_hand(self, player: PlayerId, cards: list[Card], count: int) -> Hand:
        known = sorted((card for card in cards if card != UNKNOWN), key=self._sort_key)[:count]
        return Hand(tuple(known) + unknown(count - len(known)), self._inferred(player, known, count))

    def _is_pending(self, gift: Gift, index: int, player: PlayerId) -> bool:
        """Whether the player has yet to make or get this gift. An unrecorded one is made just before the lead."""
        if player not in (gift.giver, gift.receiver):
            return False
        return not self.steps[index].state.round.led if gift.at == UNRECORDED else gift.at > index

    def _first_missed(self, player: PlayerId) -> int:
        """The first step from which some of the player's plays may have gone unrecorded."""
        if player not in self._missed_from:
            missed = (
                index
                for index, step in enumerate(self.steps)
                if player in step.state.round.doubts.count_is_upper_bound
                or (isinstance(step.action, Count) and step.action.player == player)
            )
            self._missed_from[player] = next(missed, len(self.steps))
        return self._missed_from[player]

    def _as_recorded(self, player: PlayerId, pending: tuple[Gift, ...]) -> list[Card] | None:
        """During the exchange: the hand as it was entered, with the gifts made so far. None if those are not known."""
        dealt = next((fact.cards for fact in self.facts if fact.kind == "hold" and fact.player == player), (UNKNOWN,))
        made = [gift for gift in self.evidence.gifts if gift not in pending]
        came = [card for gift in made if gift.receiver == player for card in gift_cards(gift, self.facts)]
        went = tuple(card for gift in made if gift.giver == player for card in gift_cards(gift, self.facts))
        if UNKNOWN in (*dealt, *went):
            return None
        cards = [*dealt, *came]
        _take(self.deck, cards, went)
        return cards

    def _worked_back(
        self, player: PlayerId, count: int, plays_made: int, pending: tuple[Gift, ...], missed: bool
    ) -> list[Card]:
        """From the hand after the exchange, less the plays that are made, and with the gifts to come undone."""
        deck, plays = self.deck, self._plays[player]
        coming = [face_of(card) for fact in plays[plays_made:] for card in fact.cards if card != UNKNOWN]
        blind = sum(fact.cards.count(UNKNOWN) for fact in plays[:plays_made])
        cards = coming + list(cards_in(without(self.final[player], self._played[player], blind), deck.order))
        after_gifts = count + sum(gift.number if gift.receiver == player else -gift.number for gift in pending)
        if len(cards) > after_gifts or (missed and len(cards) < after_gifts):  # nobody knows which went unrecorded
            cards = coming + self._shown(player)
        for gift in pending:
            if gift.giver == player:
                cards += [card for card in gift_cards(gift, self.facts) if card != UNKNOWN]
        for gift in pending:
            if gift.receiver == player:
                _take(deck, cards, gift_cards(gift, self.facts))
        if pending and len(cards) > count:  # some are still to come in a gift, and nobody knows which
            own = [card for gift in pending if gift.giver == player for card in gift_cards(gift, self.facts)]
            _take(deck, cards, tuple(own))
            sure = without(deck.tally(cards), 0, len(cards) + len(own) - count)
            return [*own, *cards_in(sure, deck.order)]
        return cards

    def _shown(self, player: PlayerId) -> list[Card]:
        """Cards that the player last showed, and did not go on to play."""
        mine = [fact for fact in self.facts if fact.player == player]
        shows = [fact for fact in mine if fact.kind in ("show", "had")]
        if not shows:
            return []
        since = sum(self.deck.tally(fact.cards) for fact in mine if fact.kind == "play" and fact.at > shows[-1].at)
        return list(cards_in(without(self.deck.tally(shows[-1].cards), since), self.deck.order))

    def _inferred(self, player: PlayerId, known: list[Card], count: int) -> tuple[bool, ...]:
        deck = self.deck
        told = sum(deck.tally(gift_cards(gift, self.facts)) for gift in self.evidence.gifts if gift.receiver == player)
        own = 0
        for fact in self.facts:
            if fact.player == player and fact.kind != "play":
                own = union(own, deck.tally(fact.cards))
        told, marks = told + own, []
        for card in known:
            one = deck.tally((deck.kind_of(card),))
            marks.append(not covers(told, one))
            told = remainder(told, one)
        return (*marks, *[False] * (count - len(known)))

    def _sort_key(self, card: Card) -> tuple[int, str]:
        kind = self.deck.kind_of(card)
        return (self.deck.order.index(kind) if kind in self.deck.order else -1), card

    def _king_settled(self, fact: Fact) -> Fact:
        if not fact.any_king:
            return fact
        readings = [without_king(fact, king) for king in ("K", KING_OF_HEARTS)]
        facts = self.evidence.facts
        possible = [one for one in readings if fits(self.evidence, [one if each == fact else each for each in facts])]
        return possible[0] if len(possible) == 1 else without_king(fact)

    def _eliminate(self) -> None:
        """Where the whole deck was dealt, a hand holds whatever the other hands have no room for."""
        evidence, deck = self.evidence, self.deck
        if not evidence.exact or sum(evidence.sizes.values()) != len(deck.cards):
            return
        sizes = dict(evidence.sizes)
        for gift in evidence.gifts:
            sizes[gift.giver] -= gift.number
            sizes[gift.receiver] += gift.number
        known = dict(self.final)
        for player in sizes:
            others = [other for other in sizes if other != player]
            unseen = sum(sizes[other] - size(known[other]) for other in others)
            if 0 <= unseen < 8:
                left: Tally = without(deck.supply, sum(known[other] for other in others), unseen)
                self.final[player] = union(known[player], left)


def _take(deck: Deck, hand: list[Card], cards: Cards) -> None:
    for card in cards:
        alike = (each for each in hand if deck.kind_of(each) == deck.kind_of(card))
        found = card if card in hand else next(alike, None)
        if found:
            hand.remove(found)
