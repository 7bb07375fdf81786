"""Reads the option values that are not one of a few words. Each function gives None for text that will not do."""

import re

from presidentlog import limits
from presidentlog.cards.faces import JOKER, SUITS, USUAL_RANKS, suit_of
from presidentlog.cards.reading import parse_cards
from presidentlog.errors import UnreadableError

_SUIT_NAMES = {"C": "clubs ♣ ♧", "D": "diamonds ♦ ♢", "H": "hearts ♥ ♡ ❤", "S": "spades ♠ ♤"}
_SUITS_BY_NAME = {name: suit for suit, names in _SUIT_NAMES.items() for name in (suit.lower(), *names.split())}


def card(text: str) -> str | None:
    one = _one_card(text)
    return one if one and "=" not in one and (suit_of(one) or one == JOKER) else None


def rank(text: str) -> str | None:
    one = _one_card(text)
    return one if one in USUAL_RANKS else None


def rank_order(text: str) -> str | None:
    ranks = [rank(part) for part in _parts(text)[: len(USUAL_RANKS) + 1]]
    fits = None not in ranks and 2 <= len(ranks) == len(set(ranks))
    return "-".join(filter(None, ranks)) if fits else None


def suit_order(text: str) -> str | None:
    suits = [_SUITS_BY_NAME.get(part.lower(), "") for part in _parts(text)]
    return "-".join(suits) if sorted(suits) == sorted(SUITS) else None


def gift_sizes(text: str) -> str | None:
    written = points(text)
    sizes = [int(part) for part in written.split("-")] if written else [0]
    return written if sizes == sorted(sizes, reverse=True) and 0 < sizes[-1] <= sizes[0] <= limits.CARDS.most else None


def target(text: str) -> str | None:
    return str(int(text)) if re.fullmatch("[0-9]{1,7}", text) and 1 <= int(text) <= limits.POINTS.most else None


def points(text: str) -> str | None:
    parts = [part.strip() for part in text.split("-")]
    fits = len(parts) <= 16 and all(re.fullmatch("[0-9]{1,6}", part) for part in parts)
    return "-".join(str(int(part)) for part in parts) if fits else None


def phrase(text: str) -> str | None:
    """Words that a `Rules:` line can carry."""
    fits = 0 < len(text) <= limits.NAME.most and text.isprintable() and not re.search("[,;/={}#]", text)
    return text if fits else None


def titles(text: str) -> str | None:
    words = [word.strip() for word in text.split("/")]
    return "/".join(words) if len(words) in (4, 5) and all(map(phrase, words)) else None


def _parts(text: str) -> list[str]:
    return re.split("[-< ]+", text.strip())


def _one_card(text: str) -> str | None:
    try:
        cards = parse_cards(text)
    except UnreadableError:
        return None
    return cards[0] if len(cards) == 1 else None
