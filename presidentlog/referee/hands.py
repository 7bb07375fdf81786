"""Hands as hindsight reconstructs them."""

from collections.abc import Sequence
from typing import NamedTuple

from presidentlog.cards.deck import Deck
from presidentlog.cards.faces import KING_OF_HEARTS, UNKNOWN, Card, Cards, face_of, unknown
from presidentlog.cards.tally import Tally, cards_in, covers, remainder, size, union, without
from presidentlog.engine.actions import Player
from presidentlog.engine.state import Step
from presidentlog.referee.evidence import Evidence, Fact, gift_cards
from presidentlog.referee.solver import fits, least_hands, without_king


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
        self._eliminate()

    def at(self, index: int, player: Player) -> Hand:
        """The player's hand just after this step."""
        deck, count = self.deck, max(0, self.steps[index].state.counts[player])
        plays = [fact for fact in self.facts if fact.kind == "play" and fact.player == player]
        coming = [face_of(card) for fact in plays if fact.at > index for card in fact.cards if card != UNKNOWN]
        blind = sum(fact.cards.count(UNKNOWN) for fact in plays if fact.at <= index)
        played = sum(deck.tally(fact.cards) for fact in plays)
        cards = coming + list(cards_in(without(self.final[player], played, blind), deck.order))
        missed = any(step.state.round.loose >> player & 1 or step.action[:2] == ("count", player) for step in
                     self.steps[: index + 1])  # fmt: skip
        if len(cards) > count or (missed and len(cards) < count):  # some went unrecorded, and nobody knows which
            cards = coming + self._shown(player)
        for gift in self.evidence.gifts:
            if gift.at > index and player in (gift.giver, gift.receiver):
                cards += gift_cards(gift, self.facts) if gift.giver == player else ()
        for gift in self.evidence.gifts:
            if gift.at > index and player == gift.receiver:
                _take(deck, cards, gift_cards(gift, self.facts))
        known = sorted((card for card in cards if card != UNKNOWN), key=self._sort_key)[:count]
        return Hand(tuple(known) + unknown(count - len(known)), self._inferred(player, known, count))

    def _shown(self, player: Player) -> list[Card]:
        """Cards that the player last showed, and did not go on to play."""
        mine = [fact for fact in self.facts if fact.player == player]
        shows = [fact for fact in mine if fact.kind in ("show", "had")]
        if not shows:
            return []
        since = sum(self.deck.tally(fact.cards) for fact in mine if fact.kind == "play" and fact.at > shows[-1].at)
        return list(cards_in(without(self.deck.tally(shows[-1].cards), since), self.deck.order))

    def _inferred(self, player: Player, known: list[Card], count: int) -> tuple[bool, ...]:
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
