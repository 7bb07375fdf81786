"""Hands as hindsight reconstructs them."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property, lru_cache
from operator import attrgetter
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

_STEP_OF_FACT = attrgetter("at")


class Hand(NamedTuple):
    """Weakest first, with `?` for each card that nothing reveals."""

    cards: Cards
    inferred: tuple[bool, ...]  # worked out, where the others were recorded as dealt, given or shown


class _Position(NamedTuple):
    """All that one step changes about a hand."""

    size: int
    plays_made: int
    pending: tuple[Gift, ...]  # that the player has yet to make or get
    missed: bool  # some of their plays may have gone unrecorded


class Hands:
    """Every hand of one round, at any of its steps."""

    def __init__(self, steps: Sequence[Step], evidence: Evidence) -> None:
        self.steps, self.evidence, self.deck = steps, evidence, evidence.deck
        self.facts = [self._king_settled(fact) if fact.any_king else fact for fact in evidence.facts]
        self._plays: dict[PlayerId, list[Fact]] = {player: [] for player in evidence.sizes}
        self.played = dict.fromkeys(evidence.sizes, 0)
        for fact in self.facts:
            if fact.kind == "play":
                self._plays[fact.player].append(fact)
                self.played[fact.player] += self.deck.tally_of(fact.cards)
        self.has_only_plays = len(self.facts) == sum(map(len, self._plays.values()))
        self.final = dict(self.played) if self.has_only_plays else least_hands(evidence, self.facts)
        self._trace = Trace(steps, evidence) if evidence.has_handovers else None
        if not self._trace:
            self._eliminate()
        self._latest: dict[PlayerId, tuple[object, Hand]] = {}
        self._now: dict[PlayerId, Cards] = {}

    def at(self, index: int, player: PlayerId) -> Hand:
        """The player's hand just after this step."""
        position = index if self._trace else self._position(index, player)
        if player not in self._latest or self._latest[player][0] != position:  # most steps leave most hands alone
            cards = self._cards_at(index, player)
            self._latest[player] = (position, Hand(cards, self._inferred(player, cards)))
        return self._latest[player][1]

    def now(self, player: PlayerId) -> Cards:
        """The cards of the player's hand after the last step."""
        if player not in self._now:
            self._now[player] = self._cards_at(len(self.steps) - 1, player)
        return self._now[player]

    def played_or_held(self, player: PlayerId) -> Tally:
        """The cards that this player is known to have played, or to hold at the end."""
        if self._trace:
            return self.played[player] + self._trace.after(len(self.steps) - 1, player)
        return self.final[player]

    def _cards_at(self, index: int, player: PlayerId) -> Cards:
        state = self.steps[index].state
        count = max(0, state.counts[player])
        if len(self._plays[player]) > len(self.deck.cards):  # no real hand, and too costly to work through
            return unknown(count)
        if self._trace:
            sure = self._trace.after(index, player)
            return _as_hand(self.deck, cards_in(sure, self.deck.order) if size(sure) <= count else (), count)
        position = self._position(index, player)
        cards = self._as_recorded(player, position.pending) if position.pending and not state.round.led else None
        return _as_hand(self.deck, tuple(cards or self._worked_back(player, position)), count)

    def _position(self, index: int, player: PlayerId) -> _Position:
        return _Position(
            max(0, self.steps[index].state.counts[player]),
            bisect_right(self._plays[player], index, key=_STEP_OF_FACT),
            tuple([gift for gift in self.evidence.gifts if self._is_pending(gift, index, player)]),
            index >= self._first_missed.get(player, len(self.steps)),
        )

    def _is_pending(self, gift: Gift, index: int, player: PlayerId) -> bool:
        """Whether the player has yet to make or get this gift. An unrecorded one is made just before the lead."""
        if player not in (gift.giver, gift.receiver):
            return False
        return not self.steps[index].state.round.led if gift.at == UNRECORDED else gift.at > index

    @cached_property
    def _first_missed(self) -> dict[PlayerId, int]:
        """For those who have one, the first step from which some of their plays may have gone unrecorded."""
        first: dict[PlayerId, int] = {}
        for index, step in enumerate(self.steps):
            for player in step.state.round.doubts.count_is_upper_bound:
                first.setdefault(player, index)
            if type(step.action) is Count:
                first.setdefault(step.action.player, index)
        return first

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

    def _worked_back(self, player: PlayerId, position: _Position) -> list[Card]:
        """From the hand after the exchange, less the plays that are made, and with the gifts to come undone."""
        count, plays_made, pending, missed = position
        deck, plays = self.deck, self._plays[player]
        coming = [face_of(card) for fact in plays[plays_made:] for card in fact.cards if card != UNKNOWN]
        blind = sum([fact.cards.count(UNKNOWN) for fact in plays[:plays_made]])
        cards = coming + list(cards_in(without(self.final[player], self.played[player], blind), deck.order))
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

    def _inferred(self, player: PlayerId, cards: Cards) -> tuple[bool, ...]:
        deck = self.deck
        told = sum(deck.tally(gift_cards(gift, self.facts)) for gift in self.evidence.gifts if gift.receiver == player)
        own = 0
        for fact in self.facts:
            if fact.player == player and fact.kind != "play":
                own = union(own, deck.tally(fact.cards))
        told, marks = told + own, []
        for card in cards:
            one = deck.tally((deck.kind_of(card),))  # nothing, for an unknown card
            marks.append(not covers(told, one))
            told = remainder(told, one)
        return tuple(marks)

    def _king_settled(self, fact: Fact) -> Fact:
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
        unseen_in = {player: sizes[player] - size(known[player]) for player in sizes}
        all_unseen, all_known = sum(unseen_in.values()), sum(known.values())
        for player in sizes:
            unseen_elsewhere = all_unseen - unseen_in[player]
            if 0 <= unseen_elsewhere < 8:
                left: Tally = without(deck.supply, all_known - known[player], unseen_elsewhere)
                self.final[player] = union(known[player], left)


@lru_cache(maxsize=4096)
def _as_hand(deck: Deck, cards: Cards, count: int) -> Cards:
    """Weakest first, and filled up with `?`."""

    def strength(card: Card) -> tuple[int, str]:
        kind = deck.kind_of(card)
        return (deck.order.index(kind) if kind in deck.order else -1), card

    known = sorted((card for card in cards if card != UNKNOWN), key=strength)[:count]
    return tuple(known) + unknown(count - len(known))


def _take(deck: Deck, hand: list[Card], cards: Cards) -> None:
    for card in cards:
        alike = (each for each in hand if deck.kind_of(each) == deck.kind_of(card))
        found = card if card in hand else next(alike, None)
        if found:
            hand.remove(found)
