"""Real cards for those that a record has without a suit, or not at all."""

from collections.abc import Iterable, Sequence
from random import Random

from presidentlog.cards.faces import UNKNOWN, Card, Cards, rank_of
from presidentlog.engine.open_round import without
from presidentlog.rules.ruleset import Rules


class Guesser:
    """For groups of cards from one deck, such as the hands and what has been played."""

    def __init__(self, rules: Rules, players: int, groups: Sequence[Cards]) -> None:
        deck = rules.deck(players)
        real = set(deck.cards) if rules.suits_matter else {*deck.cards, *map(rules.likeness, deck.cards)}
        self._settled = [tuple(card for card in group if card in real) for group in groups]
        self._suitless = [[card for card in group if card not in real and card != UNKNOWN] for group in groups]
        self._unknown = [group.count(UNKNOWN) for group in groups]
        suited_first = sorted(sum(self._settled, ()), key=lambda card: card == rank_of(card))
        plain_first = sorted(deck.cards, key=lambda card: deck.kind_of(card) != rank_of(card))  # K is no lone K♥
        self.spare = without(tuple(plain_first), tuple(suited_first))
        self.has_to_guess = any(self._suitless) or any(self._unknown)

    def guess(self, chance: Random) -> tuple[list[Cards], list[Card]]:
        """The groups, and the cards that are in none."""
        spare = list(self.spare)
        if not self.has_to_guess:
            return self._settled, spare
        random = chance.random
        spare.sort(key=lambda _: random())
        groups = [cards + taken(spare, ranks) for cards, ranks in zip(self._settled, self._suitless, strict=True)]
        spare.sort(key=lambda _: random())
        for at, number in enumerate(self._unknown):
            groups[at], spare = (*groups[at], *spare[:number]), spare[number:]
        return groups, spare


def taken(cards: list[Card], wanted: Iterable[Card]) -> Cards:
    """Takes each from the list: that very card, or the first of a rank that has no suit."""
    found = []
    for each in wanted:
        for at, card in enumerate(cards):
            if card.startswith(each) and each in (card, rank_of(card)):
                found.append(cards.pop(at))
                break
    return tuple(found)
