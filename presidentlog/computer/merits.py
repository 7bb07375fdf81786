"""What cards are worth to hold and to play. It is all found by asking the engine what goes on what."""

from collections import Counter
from functools import cache
from math import comb, exp, prod
from typing import NamedTuple

from presidentlog.analysis.keypad import keypad
from presidentlog.cards import tally
from presidentlog.cards.faces import Cards, rank_of, without_suits
from presidentlog.cards.tally import Tally
from presidentlog.rules.evaluation import evaluate_play, is_legal
from presidentlog.rules.pile import Pile, PlayOutcome
from presidentlog.rules.ruleset import Rules

# In turns. Every set in a hand takes one to get rid of, and these give some of that back.
_EASE = 0.85  # for one that goes on any other
_CONTROL = 0.9  # for one that nobody can beat
_IN_HAND = 0.3  # the share of a deal that a player is taken to hold still


class Merit(NamedTuple):
    """Of one play, in the order of ranks that it leaves."""

    control: float  # the chance that it wins the trick
    gains: tuple[tuple[int, list[float]], ...]  # where a tally counts its cards, and what it gains by that count
    clean: Tally  # a mask of the cards that are no foul to go out on
    is_foul: bool
    hands_on: int
    reverses: bool


class Merits:
    """For one rule set and number of players, in one order of the ranks."""

    def __init__(self, rules: Rules, players: int, in_revolution: bool) -> None:
        self._rules, self._players, self._deck = rules, players, rules.deck(players)
        self._empty = Pile(in_revolution=in_revolution)
        self._supply = Counter(map(self._deck.kind_of, self._deck.cards))
        keys = dict.fromkeys(key.cards for shape in keypad(rules, players) for key in shape.keys)
        self._rivals = {cards: chance for cards in keys if (chance := self._expected(cards)) > 0.001}
        self._control, self.last_play = cache(self._control_of), cache(self._last_play)
        self._worths = self._worths_by_place()
        self._gains = cache(self._gains_by_count)
        clean = (card for card in set(map(rules.likeness, self._deck.cards)) if not self._led((card,)).foul)
        self._clean = sum(0xFF << tally.place_of(self._deck.unit[card]) for card in clean)

    def of_hand(self, hand: Tally) -> float:
        return sum([worths[hand >> place & 0xFF] for place, worths in self._worths.items()])

    def gain_without(self, hand: Tally, cards: Tally) -> float:
        return sum([gains[hand >> place & 0xFF] for place, gains in self._gains(cards)])

    def must_foul(self, hand: Tally) -> bool:
        return bool(hand) and not hand & self._clean

    def of_play(self, outcome: PlayOutcome, cards: Tally, reverses: bool) -> Merit:
        control = 1 if outcome.wins else self._control(self._plain(outcome.cards))
        hands_on = outcome.gives + outcome.drops
        return Merit(control, self._gains(cards), self._clean, bool(outcome.foul), hands_on, reverses)

    def _last_play(self, ranks: Tally) -> bool:
        """Whether these cards could be led together, and cleanly."""
        outcome = self._led(tally.cards_in(ranks, self._deck.order))
        return not (outcome.fault or outcome.foul)

    def _worths_by_place(self) -> dict[int, list[float]]:
        """For each kind of card, and each card with powers of its own: the worth of holding none, one and so on."""
        worths = {kind: self._worths_of(kind, supply) for kind, supply in self._supply.items()}
        if self._rules.wild in worths:  # it can be any other
            best = max(each[1] for each in worths.values())
            worths[self._rules.wild] = [best * number for number in range(self._supply[self._rules.wild] + 1)]
        for card in self._rules.cards_with_powers:
            if card in self._deck.cards and card not in worths:
                extra = max(0.0, self._worth((card,)) - worths[rank_of(card)][1])
                worths[card] = [extra * number for number in range(self._deck.cards.count(card) + 1)]
        return {tally.place_of(self._deck.unit[card]): each for card, each in worths.items()}

    def _worths_of(self, kind: str, supply: int) -> list[float]:
        """Each number of cards is split in the way that is worth most."""
        sets = {
            size: self._worth((kind,) * size) for size in range(1, supply + 1) if not self._led((kind,) * size).fault
        }
        worths = [0.0]
        for number in range(1, supply + 1):
            worths.append(max(worth + worths[number - size] for size, worth in sets.items() if size <= number))
        return worths

    def _worth(self, cards: Cards) -> float:
        rules, outcome = self._rules, self._led(cards)
        tops = (self._led((rank,) * len(cards)).pile for rank in rules.ranks)
        ease = sum(is_legal(rules, top, cards) for top in tops) / len(rules.ranks)
        control = 1 if outcome.wins else self._control(cards)
        return _EASE * ease + _CONTROL * control - 1

    def _control_of(self, cards: Cards) -> float:
        pile = self._led(cards).pile._replace(in_revolution=self._empty.in_revolution)
        beating = (chance for rival, chance in self._rivals.items() if is_legal(self._rules, pile, rival))
        return exp(-sum(beating))

    def _expected(self, cards: Cards) -> float:
        """How many such plays the other hands hold."""
        ways = prod(comb(self._supply[kind], number) for kind, number in Counter(cards).items())
        return (self._players - 1) * ways * (_IN_HAND / self._players) ** len(cards)

    def _gains_by_count(self, cards: Tally) -> tuple[tuple[int, list[float]], ...]:
        gains = []
        for place, worths in self._worths.items():
            if used := cards >> place & 0xFF:
                gains.append((place, [worths[max(0, held - used)] - worth for held, worth in enumerate(worths)]))
        return tuple(gains)

    def _plain(self, cards: Cards) -> Cards:
        """Suits count only for a single card."""
        return cards if len(cards) == 1 else without_suits(cards)

    def _led(self, cards: Cards) -> PlayOutcome:
        return evaluate_play(self._rules, self._empty, cards)[0]
