"""Is there any deal, with any gifts, that fits some facts and makes some claims true?

All that passed through a hand is what was dealt plus what came in, and equally what was played or held plus what went
out. Once the gifts are known, that gives the least that each hand was dealt, and the hands fit if the deck covers them.
So the search is over the gifts alone: first their ranks, then, where it can matter, their suits. Cards that were handed
on in play are too many to guess at, and stay unknown, which can only make a fit easier.
"""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import combinations
from operator import or_
from typing import NamedTuple

from presidentlog.budget import Budget
from presidentlog.cards.faces import JOKER, KING_OF_HEARTS, SUITS, UNKNOWN, Cards, face_of, suit_of
from presidentlog.cards.tally import Tally, cards_in, count_in, covers, most_in, size, suited, union, without
from presidentlog.engine.players import PlayerId
from presidentlog.referee.evidence import Claim, Evidence, Fact, gift_cards

_QUICK, _THOROUGH = 300, 60_000  # guesses; a search that runs out proves nothing, so it counts as a fit
_BUDGET = 800_000
_WORK_OF_A_GUESS = 15
_WORK_OF_A_GUESS_PER_HAND = 3
_WORK_OF_A_FACT = 2
_WORK_OF_A_HAND = 10

_MOST_PLAYED, _MOST_GIVEN = 127, 40

Gifts = tuple[Cards, ...]


class Bounds(NamedTuple):
    """The least that a hand held."""

    dealt: Tally
    final: Tally  # after the exchange
    barred: Tally = 0  # a mask of the cards that it must not have kept
    unseen: int = 0  # how many more other cards it needs


BoundsByPlayer = dict[PlayerId, Bounds | None]


def fits(evidence: Evidence, facts: Sequence[Fact], claims: Sequence[Claim] = (), thorough: bool = True) -> bool:
    """False only where that is proved. A search that runs out of budget counts as a fit."""
    budget = Budget(_BUDGET)
    if _fits(evidence, facts, claims, thorough, budget):
        return True
    return any(_fits(evidence, reading, claims, thorough, budget) for reading in _with_hearts(evidence, facts))


def least_hands(evidence: Evidence, facts: Sequence[Fact]) -> dict[PlayerId, Tally]:
    """What each hand is known to have held after the exchange, without any search."""
    facts = [without_king(fact) for fact in facts]
    search = _Search(evidence, facts, ())
    bounds = {player: search.bounds(player, search.given) for player in evidence.sizes}
    return {player: each.final if each else search.seen[player] for player, each in bounds.items()}


def without_king(fact: Fact, king: str = UNKNOWN) -> Fact:
    """The fact with this card in the place of a king that may be K♥."""
    if not fact.any_king:
        return fact
    return fact._replace(cards=tuple(king if card == "K" else card for card in fact.cards), any_king=False)


def _with_hearts(evidence: Evidence, facts: Sequence[Fact]) -> Iterator[Sequence[Fact]]:
    """The facts with some of the kings that may be K♥ read as that."""
    open_kings = [fact for fact in facts if fact.any_king]
    for number in range(1, evidence.deck.cards.count(KING_OF_HEARTS) + 1 if open_kings else 0):
        for hearts in combinations(open_kings, number):
            yield [without_king(fact, KING_OF_HEARTS) if fact in hearts else fact for fact in facts]


def _fits(evidence: Evidence, facts: Sequence[Fact], claims: Sequence[Claim], thorough: bool, budget: Budget) -> bool:
    if not budget.spend(len(facts) * _WORK_OF_A_FACT + len(evidence.sizes) * _WORK_OF_A_HAND):
        return True
    plays = [fact.cards for fact in facts if fact.kind == "play"]
    if sum(map(len, plays)) > _MOST_PLAYED:
        return True  # far outside any real round, and past what a tally can count
    if sum([gift.number for gift in evidence.gifts]) > _MOST_GIVEN:
        return not evidence.has_handovers or evidence.deck.has_all(plays)
    if not claims and len(plays) == len(facts):  # hands unseen, as at most tables
        return evidence.deck.has_all(plays)
    if _Search(evidence, facts, claims).succeeds(thorough, budget):
        return True
    opening = next((claim for claim in claims if claim.kind in ("opening", "later_opening")), None)
    if opening and not (evidence.exact and sum(evidence.sizes.values()) == len(evidence.deck.cards)):
        face_down = evidence.deck.tally(opening.cards * evidence.deck.cards.count(opening.cards[0]))
        others = [claim for claim in claims if claim != opening]
        return _Search(evidence, facts, others, face_down).succeeds(thorough, budget)
    return False


def _played_before_handovers(evidence: Evidence, facts: Sequence[Fact]) -> dict[PlayerId, Tally]:
    """For those who gave or got cards in play: what they had played by the time that they first got any."""
    handovers = [gift for gift in evidence.gifts if gift.during]
    early: dict[PlayerId, Tally] = {}
    for player in {player for gift in handovers for player in (gift.giver, gift.receiver)}:
        first = min((gift.during for gift in handovers if gift.receiver == player), default=None)
        plays = (fact for fact in facts if fact.kind == "play" and fact.player == player)
        early[player] = sum(evidence.deck.tally(fact.cards) for fact in plays if first is None or fact.at < first)
    return early


class _OutOfGuesses(Exception):
    pass


class _Search:
    def __init__(self, evidence: Evidence, facts: Sequence[Fact], claims: Sequence[Claim], undealt: Tally = 0) -> None:
        self.evidence, self.deck = evidence, evidence.deck
        self.undealt = undealt  # cards that nobody was dealt
        self.dealt = dict.fromkeys(evidence.sizes, 0)  # by player: known to have been dealt
        self.seen = dict(self.dealt)  # played or shown after the exchange
        self.had = dict(self.dealt)  # held at some time, and perhaps given away
        played, tally = dict(self.dealt), self.deck.tally_of
        # At each show: whose it is, all that they had played and shown, and how many cards they can have had.
        self.shows: list[tuple[PlayerId, Tally, int]] = []
        for fact in facts:
            if fact.kind == "play":
                played[fact.player] += tally(fact.cards)
                continue
            _, kind, player, cards, _, room = fact
            if kind == "hold":
                self.dealt[player] = tally(cards)
            elif kind != "give":
                shown = self.seen if kind == "show" else self.had
                shown[player] = union(shown[player], played[player] + tally(cards))
                if kind == "show":
                    self.shows.append((player, played[player] + tally(cards), size(played[player]) + room))
        for player, cards_played in played.items():
            self.seen[player] = union(self.seen[player], cards_played) if self.seen[player] else cards_played
        self.gift_claims = {claim.player: claim for claim in claims if claim.kind in ("best", "worst")}
        self.claimed_from_deal = {claim.gift for claim in claims if claim.kind == "dealt"}
        self.before_handover = _played_before_handovers(evidence, facts)
        for claim in claims:
            if claim.kind == "later_opening":
                held = self.before_handover if claim.player in self.before_handover else self.seen
                held[claim.player] = union(held[claim.player], tally(claim.cards))
            elif claim.cards:
                self.dealt[claim.player] = union(self.dealt[claim.player], tally(claim.cards))
        self.given: Gifts = tuple(tuple(map(face_of, gift_cards(gift, facts))) for gift in evidence.gifts)
        known = (undealt, *self.dealt.values(), *self.seen.values(), *self.had.values(), *map(tally, self.given))
        self.named_suits = suited(reduce(or_, (*known, *self.before_handover.values()))) if self.given else 0
        self.gifts_of: dict[PlayerId, list[int]] = {player: [] for player in evidence.sizes}
        for index, gift in enumerate(evidence.gifts):
            self.gifts_of[gift.giver].append(index)
            self.gifts_of[gift.receiver].append(index)
        self.guesses = 0

    def succeeds(self, thorough: bool, budget: Budget) -> bool:
        self.budget = budget
        self.work_of_a_guess = _WORK_OF_A_GUESS + len(self.evidence.sizes) * _WORK_OF_A_GUESS_PER_HAND
        if any(size(union(then, self.seen[player])) > most for player, then, most in self.shows):
            return False
        if self._likeliest_gifts_fit():
            return True
        hands = self._hands(self.given)
        if not self._plausible(hands):
            return False
        everything = tuple(index for index, gift in enumerate(self.evidence.gifts) if not gift.during)
        try:
            return self._attempt(hands, everything, _QUICK)
        except _OutOfGuesses:
            if not thorough:
                return True
        try:  # one pair's trade may be impossible whatever the others gave
            pairs = {tuple(each for each in gifts_of if each in everything) for gifts_of in self.gifts_of.values()} - {
                ()
            }
            return all(self._attempt(hands, some, _THOROUGH) for some in (*sorted(pairs), everything))
        except _OutOfGuesses:
            return True

    def bounds(self, player: PlayerId, given: Gifts) -> Bounds | None:
        """None if the hand cannot be. Exact once the gifts are, and never too strict before that."""
        dealt, seen, room = self.dealt[player], self.seen[player], self.evidence.sizes[player]
        if not self.gifts_of[player]:
            whole = union(union(dealt, seen), self.had[player]) if dealt or self.had[player] else seen
            return Bounds(whole, whole) if size(whole) <= room else None
        received = gave = gave_from_deal = received_unknown = gave_unknown = number_in = number_out = 0
        may_return_a_gift = False
        for index in self.gifts_of[player]:
            gift, cards = self.evidence.gifts[index], self.deck.tally_of(given[index])
            if gift.receiver == player:
                received += cards
                received_unknown += given[index].count(UNKNOWN)
                number_in += gift.number
            else:
                gave += cards
                gave_unknown += given[index].count(UNKNOWN)
                number_out += gift.number
                is_from_deal = gift.from_deal or index in self.claimed_from_deal
                gave_from_deal += cards if is_from_deal else 0
                may_return_a_gift |= not is_from_deal
        dealt = union(dealt, gave_from_deal)
        if player in self.before_handover:
            dealt = union(dealt, self._dealt_by_early_plays(player, given))
        seen = seen if may_return_a_gift else union(seen, received)
        # `whole` is all that passed through the hand. It less what came in was dealt, and less what went out was left.
        whole = union(union(dealt + received, seen + gave), self.had[player])
        dealt = union(dealt, without(whole, received, received_unknown))
        final = union(seen, without(whole, gave, gave_unknown))
        if size(whole) > room + number_in or size(dealt) > room or size(final) > room + number_in - number_out:
            return None
        claim = self.gift_claims.get(player)
        if not claim:
            return Bounds(dealt, final)
        owed_first = self._owed_first(claim, given)
        if whole & owed_first:
            gone, gone_unknown = self.deck.tally_of(given[claim.gift]), given[claim.gift].count(UNKNOWN)
            if count_in(without(dealt, gone), owed_first) > gone_unknown:
                return None
            if count_in(without(whole, received + gone), owed_first) > received_unknown + gone_unknown:
                return None
        came_in_gifts = most_in(received, owed_first) + received_unknown
        unseen = room + number_in - number_out - size(final) + count_in(final, owed_first) - came_in_gifts
        return Bounds(dealt, final, owed_first, unseen)

    def _hands(self, given: Gifts) -> BoundsByPlayer:
        return {player: self.bounds(player, given) for player in self.evidence.sizes}

    def _likeliest_gifts_fit(self) -> bool:
        """Most rounds need no search: an unseen gift will do as the best or worst that its receiver was seen with.

        Trying that first halves the time that hindsight takes on legal games.
        """
        guess = list(self.given)
        for index, gift in enumerate(self.evidence.gifts):
            if gift.during:
                continue
            if set(guess[index]) == {UNKNOWN}:
                seen = cards_in(self.seen[gift.receiver], self.deck.worth.kinds)
                claim = self.gift_claims.get(gift.giver)
                guess[index] = seen[-gift.number :] if claim and claim.kind == "best" else seen[: gift.number]
            if len(guess[index]) != gift.number or UNKNOWN in guess[index] or any(map(self._suits, guess[index])):
                return False
        self.budget.spend(self.work_of_a_guess)
        return self._plausible(self._hands(tuple(guess)))

    def _dealt_by_early_plays(self, player: PlayerId, given: Gifts) -> Tally:
        """What was played before any card was handed on to this player came from the deal or the exchange."""
        exchange = [(self.evidence.gifts[index], given[index]) for index in self.gifts_of[player]]
        came = [card for gift, cards in exchange if not gift.during and gift.receiver == player for card in cards]
        went = [card for gift, cards in exchange if not gift.during and gift.giver == player for card in cards]
        tally = self.deck.tally
        return without(self.before_handover[player] + tally(went), tally(came), came.count(UNKNOWN))

    def _owed_first(self, claim: Claim, given: Gifts) -> Tally:
        """A mask of the cards that the giver must not have kept."""
        owed_before = self.deck.worth.better if claim.kind == "best" else self.deck.worth.worse
        return owed_before(*given[claim.gift])

    def _plausible(self, hands: BoundsByPlayer) -> bool:
        dealt = final = self.undealt
        needs = []
        for bounds in hands.values():
            if bounds is None:
                return False
            dealt, final = dealt + bounds.dealt, final + bounds.final
            if bounds.unseen > 0 and self.evidence.exact:
                needs.append(bounds)
        if not (covers(self.deck.supply, dealt) and covers(self.deck.supply, final)):
            return False
        # The cards that nobody saw must be able to fill the givers' hands with none that they should have given.
        free = without(self.deck.supply, final) if needs else 0
        return all(
            sum(other.unseen for other in needs if other.barred & barred == barred)
            <= size(free) - count_in(free, barred)
            for _, _, barred, _ in needs
        )

    def _attempt(self, hands: BoundsByPlayer, gifts: Sequence[int], guesses: int) -> bool:
        """A gift's first card sets the bar for what its giver kept, so the first cards of a pair's gifts go first."""
        self.guesses = guesses
        places = [(index, place) for index in gifts for place in range(len(self.given[index]))]
        places.sort(key=lambda each: (self.gifts_of[self.evidence.gifts[each[0]].giver][0], each[1]))
        ranks = [(index, place, False) for index, place in places if self.given[index][place] == UNKNOWN]
        todo = ranks + [(index, place, True) for index, place in places]
        if not self.deck.worth.goes_by_rank:  # a card's rank then says little, so gifts that are owed are settled first
            owed = {claim.gift for claim in self.gift_claims.values()}
            todo.sort(key=lambda each: (each[0] not in owed, each[0]))
        return self._extend(self.given, hands, todo)

    def _extend(self, given: Gifts, hands: BoundsByPlayer, todo: list[tuple[int, int, bool]]) -> bool:
        """Tries each value for the next open rank or suit."""
        if not todo:
            return True
        (index, place, for_suit), rest = todo[0], todo[1:]
        gift, cards = self.evidence.gifts[index], given[index]
        choices = self._suits(cards[place]) if for_suit else self._ranks(index, place, cards)
        if for_suit and not choices:
            return self._extend(given, hands, rest)
        for card in choices:
            self.guesses -= 1
            if self.guesses < 0 or not self.budget.spend(self.work_of_a_guess):
                raise _OutOfGuesses
            guess = (*given[:index], (*cards[:place], card, *cards[place + 1 :]), *given[index + 1 :])
            receiver = self.bounds(gift.receiver, guess)
            changed = hands | {gift.receiver: receiver, gift.giver: receiver and self.bounds(gift.giver, guess)}
            if self._plausible(changed) and self._extend(guess, changed, rest):
                return True
        return False

    def _ranks(self, index: int, place: int, cards: Cards) -> list[str]:
        """Those no nearer the bar than the last guess, and the likeliest first: what the receiver was seen with."""
        gift, deck = self.evidence.gifts[index], self.deck
        claim = self.gift_claims.get(gift.giver)
        order = deck.worth.kinds[::-1] if claim and claim.kind == "best" else deck.worth.kinds
        if place and self.given[index][place - 1] == UNKNOWN:
            order = order[: order.index(cards[place - 1]) + 1]
        seen = self.seen[gift.receiver]
        return sorted(order, key=lambda kind: not seen & deck.only[kind])

    def _suits(self, card: str) -> list[str]:
        """Nothing where the suit is known, or no fact names a suit of that rank."""
        if suit_of(card) or card == JOKER or card not in self.deck.only:
            return []
        if not self.named_suits & self.deck.only[card]:
            return []
        return [card + suit for suit in SUITS if self.deck.kind_of(card + suit) == card]
