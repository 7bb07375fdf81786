"""A card is its own text: `10H`, `7` (suit unknown), `JK`, `?` (unknown) or `JK=7S` (a declared wild card)."""

Card = str
Cards = tuple[Card, ...]

UNKNOWN = "?"
JOKER = "JK"
KING_OF_HEARTS = "KH"
SUITS = ("C", "D", "H", "S")
USUAL_RANKS = ("3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2")
NUMBERED_RANKS = tuple(str(number) for number in range(12, 0, -1))

_RANK_OF_SUITED = {rank + suit: rank for rank in USUAL_RANKS for suit in SUITS if rank + suit != KING_OF_HEARTS}
_SYMBOLS = str.maketrans("CDHS", "♣♦♥♠")


def face_of(card: Card) -> Card:
    """The card that was in the hand, whatever it was declared to be."""
    return card.partition("=")[0]


def rank_of(card: Card) -> str:
    return card[:-1] if card[-1] in "CDHS" else card


def suit_of(card: Card) -> str:
    """The suit's letter, or nothing where there is none or it is unknown."""
    return card[-1] if card[-1] in "CDHS" else ""


def may_be(card: Card, exact: Card) -> bool:
    """Whether a card, as far as it is known, could be this exact one."""
    return face_of(card) in (exact, rank_of(exact), UNKNOWN)


def with_symbols(text: str) -> str:
    """Cards or suits with ♣♦♥♠ in place of letters."""
    return text.translate(_SYMBOLS)


def unknown(number: int) -> Cards:
    return (UNKNOWN,) * number


def without_suits(cards: Cards) -> Cards:
    """K♥ keeps its suit, since some rules set it apart from the other kings. So does a declared wild card."""
    return tuple(map(_RANK_OF_SUITED.get, cards, cards))
