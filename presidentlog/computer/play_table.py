"""Every play of a rule set, numbered, and what the engine has said of each on each pile.

A set of plays is an integer with a bit for each. So the plays that a hand has on a pile are one `&` away. Nothing here
is a rule: each entry is filled from the engine when it is first needed.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from itertools import islice
from typing import TYPE_CHECKING, TypeVar

from presidentlog.cards import tally
from presidentlog.cards.faces import Cards, face_of, unknown, without_suits
from presidentlog.cards.tally import Tally
from presidentlog.engine.actions import Play
from presidentlog.engine.players import NO_PLAYERS, PlayerSet
from presidentlog.engine.round import Round
from presidentlog.engine.state import Move, Trick
from presidentlog.engine.turns import next_turn, pass_move
from presidentlog.rules.evaluation import evaluate_play, is_legal
from presidentlog.rules.pile import Pile, PlayOutcome
from presidentlog.rules.plays import candidates, is_listed
from presidentlog.rules.ruleset import Rules

if TYPE_CHECKING:
    from presidentlog.computer.merits import Merit

Plays = int
K = TypeVar("K", bound=Hashable)
V = TypeVar("V")

MOST_PLAYS = 60_000
_PASS, _FORCED_PASS = -1, -2  # beside the numbers of plays' effects
_BYTES_OF_A_PILE, _BYTES_OF_A_WAY, _BYTES_OF_AN_ENTRY = 700, 900, 75


class Filling(dict[K, V]):
    """Works out what it lacks."""

    def __init__(self, work_out: Callable[[K], V]) -> None:
        self._work_out = work_out

    def __missing__(self, key: K) -> V:
        value = self[key] = self._work_out(key)
        return value


class Option:
    """A legal play, as a computer player weighs it."""

    __slots__ = ("in_revolution", "merit", "outcome", "tally")

    def __init__(self, outcome: PlayOutcome, cards: Tally, in_revolution: bool) -> None:
        self.outcome, self.tally, self.in_revolution = outcome, cards, in_revolution  # as the ranks were before it
        self.merit: Merit | None = None  # once it has been weighed


class Way(Option):
    """With all that a playout needs to make it."""

    __slots__ = ("effect", "hands_on", "pile", "uses")

    effect: int  # the same for all plays that move the turn on alike
    hands_on: int  # at most so many cards
    pile: KnownPile
    uses: tuple[tuple[int, list[Plays]], ...]  # where a tally counts each card, and the plays left by that count


class KnownPile:
    __slots__ = ("cleared", "may_go", "pass_effect", "passed", "pile", "sizes_asked", "unasked", "ways")

    passed: KnownPile
    cleared: KnownPile

    def __init__(self, pile: Pile, all_plays: Plays) -> None:
        self.pile, self.may_go, self.unasked = pile, all_plays, all_plays
        self.pass_effect = _FORCED_PASS if pile.must_match else _PASS
        self.ways: dict[int, Way] = {}  # by a play's number, which is its bit's `bit_length`
        self.sizes_asked: tuple[int, ...] = ()


def plays_of_deck(rules: Rules, players: int) -> list[Cards] | None:
    """The smallest first, so that the plays of most hands make a short integer. None if there are too many."""
    cards = tuple(map(rules.likeness, rules.deck(players).cards))
    found = list(islice(candidates(rules, cards), MOST_PLAYS + 1))
    if len(found) > MOST_PLAYS:
        return None
    return sorted(found, key=len)


class PlayTable:
    def __init__(self, rules: Rules, players: int, plays: Sequence[Cards]) -> None:
        self.rules, self.deck, self._plays = rules, rules.deck(players), plays
        self.bytes = 0  # roughly, of what has been filled in
        self.piles = Filling(self._new_pile)
        self._all = (1 << len(plays)) - 1
        self._of_size: dict[int, Plays] = {}
        self._of_ranks: dict[Cards, Plays] = {}
        self._ways: dict[object, Way] = {}
        self._effects: dict[object, int] = {}
        needing: dict[tuple[str, int], Plays] = {}
        for at, cards in enumerate(plays):
            bit, faces, ranks = 1 << at, tuple(map(face_of, cards)), without_suits(cards)
            self._of_size[len(cards)] = self._of_size.get(len(cards), 0) | bit
            self._of_ranks[ranks] = self._of_ranks.get(ranks, 0) | bit
            for card in set(faces):
                needing[card, faces.count(card)] = needing.get((card, faces.count(card)), 0) | bit
        likenesses = list(map(rules.likeness, self.deck.cards))
        self._left = {card: self._by_count(card, likenesses.count(card), needing) for card in likenesses}
        self._by_kind = [self._of_kind(kind) for kind in self.deck.order]

    def plays_in(self, hand: Tally) -> Plays:
        plays = self._all
        for mask, by_cards in self._by_kind:
            plays &= by_cards[hand & mask]
        return plays

    def ask(self, known: KnownPile, plays: Plays) -> Plays:
        """Those of the plays that go on the pile."""
        while unasked := plays & known.unasked:
            number = unasked.bit_length()
            outcome = evaluate_play.__wrapped__(self.rules, known.pile, self._plays[number - 1])[0]
            answered = 1 << number - 1
            if is_listed(self.rules, outcome):
                known.ways[number] = self._way(known.pile, outcome)
                self.bytes += _BYTES_OF_AN_ENTRY
            else:
                answered |= self._refused_with(known, outcome.cards) if outcome.fault else 0
                known.may_go &= ~answered
                plays &= ~answered
            known.unasked &= ~answered
        return plays

    def _refused_with(self, known: KnownPile, cards: Cards) -> Plays:
        """The engine refuses unseen cards, or unseen suits, only if it would refuse them whatever they were."""
        size, ranks = len(cards), without_suits(cards)
        if size not in known.sizes_asked:
            known.sizes_asked += (size,)
            if not is_legal(self.rules, known.pile, unknown(size)):
                return self._of_size[size]
        return self._of_ranks[ranks] if ranks != cards and not is_legal(self.rules, known.pile, ranks) else 0

    def _way(self, pile: Pile, outcome: PlayOutcome) -> Way:
        effect = (outcome.skips, outcome.wins, outcome.foul, outcome.gives, outcome.drops, outcome.pile.turned)
        key = (outcome.cards, outcome.pile, effect, pile.in_revolution)
        if key not in self._ways:
            way = self._ways[key] = Way(outcome, self.deck.tally(outcome.cards), pile.in_revolution)
            way.effect = self._effects.setdefault(effect, len(self._effects))
            way.hands_on, way.pile = outcome.gives + outcome.drops, self.piles[outcome.pile]
            faces = set(map(face_of, outcome.cards))
            way.uses = tuple((tally.place_of(self.deck.unit[card]), self._left[card]) for card in faces)
            self.bytes += _BYTES_OF_A_WAY
        return self._ways[key]

    def _new_pile(self, pile: Pile) -> KnownPile:
        known = self.piles[pile] = KnownPile(pile, self._all)
        round, plays = Round(self.rules), (Play(0, ()),)
        known.passed = self.piles[pass_move(Trick(pile, plays, NO_PLAYERS, 1), round).pile]
        known.cleared = self.piles[next_turn(Move(pile, plays, NO_PLAYERS, 0, wins=True), round, PlayerSet([0])).pile]
        self.bytes += _BYTES_OF_A_PILE + len(self._plays) // 4
        return known

    def _by_count(self, card: str, supply: int, needing: dict[tuple[str, int], Plays]) -> list[Plays]:
        """For each number of a card, the plays that need no more of it."""
        left = [self._all]
        for count in range(supply, 0, -1):
            left.append(left[-1] & ~needing.get((card, count), 0))
        return left[::-1]

    def _of_kind(self, kind: str) -> tuple[Tally, dict[Tally, Plays]]:
        """A mask for one kind of card, and for what a hand has under it, the plays that need no more of that kind."""
        places = {card: tally.place_of(self.deck.unit[card]) for card in self._left if self.deck.kind_of(card) == kind}

        def plays_left(cards: Tally) -> Plays:
            plays = self._all
            for card, place in places.items():
                plays &= self._left[card][cards >> place & 0xFF]
            return plays

        return sum(0xFF << place for place in places.values()), Filling(plays_left)
