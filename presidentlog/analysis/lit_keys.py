"""Which keys each player could play, as far as their hand and the deck are known."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import Annotated, NamedTuple

from presidentlog.analysis.keypad import SINGLES, keypad, shape_to_follow
from presidentlog.cards import tally
from presidentlog.cards.deck import Deck
from presidentlog.cards.faces import KING_OF_HEARTS, UNKNOWN, Card, Cards, rank_of
from presidentlog.engine.actions import Pass, Play
from presidentlog.engine.legality import lacks_opening_card
from presidentlog.engine.open_round import is_known
from presidentlog.engine.players import NOBODY, PlayerId
from presidentlog.engine.presuming import turns_of
from presidentlog.engine.state import State
from presidentlog.referee.hands import Hands
from presidentlog.rules.combos import KINDS, readings
from presidentlog.rules.evaluation import evaluate_play, is_legal
from presidentlog.rules.kinds.base import Kind
from presidentlog.rules.kinds.specials import AK47_RANKS
from presidentlog.rules.pile import SET, Combo, Pile
from presidentlog.rules.plays import plays_on
from presidentlog.rules.ruleset import Rules

_LARGEST_HAND_LISTED = 18  # a larger one may have too many sequences to list at every tap


class LitKeys(NamedTuple):
    """One player's keys."""

    shape: Annotated[str, "Of their play, unless another is chosen."]
    may_lead: bool
    lit: Annotated[dict[str, list[str]], "By shape, the keys that they could play."]
    singles: Annotated[list[str], "Keys that lead one card, unless a shape is chosen."]
    with_wilds: Annotated[dict[str, Cards], "From a key's cards to those that it plays, with wild ones."]


class _LegalKey(NamedTuple):
    shape: str
    id: str
    cards: Cards


def keys_by_player(state: State, hands: Hands | None) -> dict[str, LitKeys]:
    """For everyone who is still in the round, after any passes that their play would presume."""
    if not state.in_play or hands is None:
        return {}
    players = state.active.in_order_of(state.round.seats)
    return {state.name(player): lit_keys(state, hands, player, fill_passes=True) for player in players}


def lit_keys(state: State, hands: Hands, player: PlayerId, fill_passes: bool = False) -> LitKeys:
    """With NOBODY for a player, they are those of a lead by anybody."""
    piles = _piles_for(state, player, fill_passes)
    shape = shape_to_follow(piles[0] if piles else state.tricks[0].pile)
    lit: dict[str, list[str]] = {}
    with_wilds: dict[str, Cards] = {}
    for key, cards in _playable(state, hands, player, piles):
        lit.setdefault(key.shape, []).append(key.id)
        if cards != key.cards:
            with_wilds[" ".join(key.cards)] = cards
    may_lead = not all(pile.top for pile in piles)
    return LitKeys(shape, may_lead, lit, _singles(state, piles, shape, lit) if may_lead else [], with_wilds)


def possible_plays(state: State, hands: Hands | None) -> list[Cards]:
    """What the player who is due could play."""
    if not state.in_play or hands is None:
        return []
    piles = _piles_for(state, state.turn, fill_passes=False)
    return list(dict.fromkeys(cards for _, cards in _playable(state, hands, state.turn, piles)))


def may_hold(state: State, hands: Hands, player: PlayerId, cards: Cards) -> bool:
    """As far as ranks go."""
    kinds = tuple(hands.deck.kind_of(card) for card in cards if card != UNKNOWN)
    return _Holding(hands, state, player).may_have(kinds)


def _piles_for(state: State, player: PlayerId, fill_passes: bool) -> list[Pile]:
    """Each that the player's play may go on, the likeliest first."""
    return list(dict.fromkeys(reached.trick.pile for reached in turns_of(state, Pass(player, fill_passes))))


def _playable(state: State, hands: Hands, player: PlayerId, piles: Sequence[Pile]) -> Iterator[tuple[_LegalKey, Cards]]:
    """Each key with the cards that the player would make it from."""
    round, seats = state.round, len(state.round.seats)
    rules = round.rules
    if not rules.is_refereed:  # anything that could be led may be played
        piles = [Pile()]
    legal = dict.fromkeys(key for pile in piles for key in _legal_keys(rules, seats, pile))
    jumped_on = [trick.pile for trick in state.tricks if rules.uses("jump_in")]
    legal |= dict.fromkeys(key for pile in jumped_on for key in _jumping_keys(rules, seats, pile))
    if player == NOBODY:
        yield from ((key, key.cards) for key in legal)
        return
    hand = hands.now(player)
    if is_known(rules, hand) and len(hand) <= _LARGEST_HAND_LISTED:
        way_to_play = _KnownHand(rules, [*piles, *jumped_on], hand).way_to_play
    else:
        way_to_play = _Holding(hands, state, player).way_to_play
    for key in legal:
        cards = way_to_play(key.cards)
        if cards and (round.led or not lacks_opening_card(round, Play(player, cards))):
            yield key, cards


def _singles(state: State, piles: Sequence[Pile], shape: str, lit: dict[str, list[str]]) -> list[str]:
    """For a player who may have either followed a set or led."""
    rules = state.round.rules
    if shape == SINGLES or not shape.startswith(SET):
        return []
    following = {key.id for key in _legal_keys(rules, len(state.round.seats), piles[0]) if key.shape == shape}
    return [id for id in lit.get(SINGLES, ()) if id not in following or id not in lit.get(shape, ())]


@lru_cache(maxsize=4096)
def _legal_keys(rules: Rules, players: int, pile: Pile) -> tuple[_LegalKey, ...]:
    keys = (_LegalKey(shape.id, key.id, key.cards) for shape in keypad(rules, players) for key in shape.keys)
    return tuple(key for key in keys if is_legal(rules, pile, key.cards))


def _jumping_keys(rules: Rules, players: int, pile: Pile) -> Iterator[_LegalKey]:
    on_top = (key for key in _legal_keys(rules, players, pile) if pile.has_on_top(key.id))
    return (key for key in on_top if evaluate_play(rules, pile, key.cards)[0].any_time)


class _KnownHand:
    """Its keys are its legal plays, so a key is not lit for a sequence or a lock that its suits cannot make."""

    def __init__(self, rules: Rules, piles: Sequence[Pile], hand: Cards) -> None:
        self._rules = rules
        outcomes = (outcome for pile in piles for outcome in plays_on(rules, pile, hand))
        most_wilds_first = sorted(outcomes, key=lambda outcome: -outcome.combo.wilds)
        self._plays = {_sort_of(outcome.combo): outcome for outcome in most_wilds_first}

    def way_to_play(self, cards: Cards) -> Cards:
        """As `_Holding` gives it."""
        found = (self._plays.get(_sort_of(combo)) for combo in readings(self._rules, cards)[:1])
        outcome = next(found, None)
        if not outcome:
            return ()
        return tuple(map(_without_suit, outcome.cards)) if outcome.combo.wilds else cards


def _sort_of(combo: Combo) -> tuple[Kind, int, str]:
    return KINDS[combo.kind], combo.size, combo.rank


def _without_suit(card: Card) -> Card:
    face, equals, claim = card.partition("=")
    return rank_of(face) + equals + claim


class _Holding:
    """A player's known cards, and what their unknown ones could be."""

    def __init__(self, hands: Hands, state: State, player: PlayerId) -> None:
        deck, hand = hands.deck, hands.now(player)
        self.deck, self.wild, self.size, self.blind = deck, state.round.rules.wild, len(hand), hand.count(UNKNOWN)
        self.known = _by_kind(deck, hand)
        # Known cards that the hand may or may not still hold stay possible.
        elsewhere = sum([hands.played_or_held(other) for other in state.round.seats if other != player])
        self.most = tally.by_rank(tally.remainder(deck.supply, hands.played[player] + elsewhere))

    def way_to_play(self, cards: Cards) -> Cards:
        """A key's cards, with wild ones for any that the hand cannot have. None at all if it cannot make the play."""
        if len(cards) > self.size:
            return ()
        if self.may_have(cards):
            return cards
        if self.deck.lone_king and cards == AK47_RANKS:
            return cards if self.may_have(("A", KING_OF_HEARTS, "4", "7")) else ()
        return self._with_wilds(cards) if self.wild and self.wild not in cards else ()

    def may_have(self, cards: Cards) -> bool:
        lacking = 0
        for kind, number in _counted(cards):
            if number > self.most[kind]:
                return False
            lacking += max(0, number - self.known[kind])
        return lacking <= self.blind

    def _with_wilds(self, cards: Cards) -> Cards:
        """As few as will do. They stand first for cards that the deck has run out of, and then for unseen ones."""

        def doubt(at: int) -> tuple[bool, bool, int]:
            kind = cards[at]
            number = cards[: at + 1].count(kind)
            return number > self.most[kind], number > self.known[kind], at

        played, is_set = list(cards), len(set(cards)) == 1
        stand_ins = sorted(range(len(cards)), key=doubt, reverse=True)[: min(len(cards) - 1, self.most[self.wild])]
        for used, at in enumerate(stand_ins, 1):
            played[at] = self.wild
            if self.may_have(tuple(played)):
                declared = {each: f"{self.wild}={cards[each]}" for each in stand_ins[:used] if not is_set}
                return tuple(declared.get(each, card) for each, card in enumerate(played))
        return ()


@lru_cache(maxsize=1024)
def _by_kind(deck: Deck, hand: Cards) -> Counter[str]:
    return Counter(map(deck.kind_of, hand))


@cache
def _counted(cards: Cards) -> tuple[tuple[str, int], ...]:
    """For a key's cards, of which there are only so many."""
    return tuple(Counter(cards).items())
