"""A table's rules on one page, for its players: what differs from the usual game, and then the rest."""

from typing import NamedTuple

from presidentlog.rules.house_rules import HOUSE_RULES
from presidentlog.rules.options import find_option
from presidentlog.rules.powers import POWERS, powers_in
from presidentlog.rules.ruleset import Rules
from presidentlog.rules.sheet import changes_in_words, paragraphs

_CARDS = ("deck", "decks", "jokers", "deal", "order", "ranks", "suits", "wild", "seats")
_LEAD = ("first_lead", "must_open", "C3", "combinations", "sequences", "C4", "follow", "equal", "pass_locks", "C5")
_GOING_OUT = ("C6", "finish", "foul_finish", "downfall", "titles", "scoring", "penalties", "target", "rounds")
_NEXT_ROUND = ("C8", "dealer", "reseat", "exchange", "tribute", "returns", "wilds_owed", "G6", "later_lead")
_ABOUT_THE_RECORD = ("C1", "C2", "C7", "C10", "C11", "U1", "U2", "H1", "H2", "H3", "H4")
_RULES_OF_PLAY = {"ranks", "suits", "wild", "sequences", "referee", *(option.name for option in HOUSE_RULES)}
_POWER_RULES = {power.rule for power in POWERS.values()}


class Section(NamedTuple):
    heading: str
    lines: list[str]


def differences(rules: Rules) -> Section:
    """Powers come first and the other rules of play next, since those are what surprise a newcomer."""
    names = sorted(rules.changes, key=lambda name: (not find_option(name).group, name not in _RULES_OF_PLAY))
    lines = [
        f"{line} {_fine_print(rules, name)}".strip()
        for name, line in zip(names, changes_in_words(rules, names), strict=True)
    ]
    return Section(f"What differs from the usual {rules.book.title}", lines)


def the_rest(rules: Rules) -> list[Section]:
    said: dict[str, list[str]] = {}
    for topic, text in paragraphs(rules):
        if text and topic not in (*rules.changes, *_ABOUT_THE_RECORD, *_POWER_RULES):
            said.setdefault(topic, []).append(text)
    others = [topic for topic in said if topic not in (*_CARDS, *_LEAD, *_GOING_OUT, *_NEXT_ROUND)]
    topics = {
        "The cards": _CARDS,
        "The play": (*_LEAD, *others),
        "Going out": _GOING_OUT,
        "The next round": _NEXT_ROUND,
    }
    sections = (
        Section(heading, [text for topic in its_topics for text in said.get(topic, ())])
        for heading, its_topics in topics.items()
    )
    return [section for section in sections if section.lines]


def _fine_print(rules: Rules, name: str) -> str:
    powers = powers_in(rules[name]) if find_option(name).group else ()
    return " ".join(dict.fromkeys(POWERS[power].fine_print for power in powers))
