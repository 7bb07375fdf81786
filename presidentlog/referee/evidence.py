"""What a round's record says about who had which cards."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from presidentlog.cards.deck import Deck
from presidentlog.cards.faces import Cards, unknown
from presidentlog.engine.players import NOBODY, PlayerId

UNRECORDED = -1  # in place of a step, for a gift that nobody recorded
NO_GIFT = -1  # for a claim that is not about a gift
UNCOUNTED = 120  # the size of a hand that nobody counted: more than any deck

# Cards as dealt, played, shown or given. A show becomes a `had` if a gift may since have taken its cards away.
FactKind = Literal["hold", "play", "show", "give", "had"]
# That a gift was of the best or worst cards, that the leader held the opening card, or that a caller held both jesters.
ClaimKind = Literal["best", "worst", "opening", "call"]


class Fact(NamedTuple):
    """One action that puts cards in a hand. `at` is its index among the round's steps."""

    at: int
    kind: FactKind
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
    kind: ClaimKind
    player: PlayerId
    gift: int = NO_GIFT  # its index in `Evidence.gifts`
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


def gift_cards(gift: Gift, facts: Sequence[Fact]) -> Cards:
    """What these facts say was given."""
    said = (fact.cards for fact in facts if fact.at == gift.at) if gift.at != UNRECORDED else iter(())
    return next(said, unknown(gift.number))


def partner(evidence: Evidence, claim: Claim) -> PlayerId:
    return evidence.gifts[claim.gift].receiver if claim.gift != NO_GIFT else NOBODY
