"""Rules as the front ends show them: the sheet, the options to choose from, and the keypad."""

from typing import Literal, NamedTuple

from presidentlog.analysis.keypad import Shape, keypad
from presidentlog.rules.mixes import can_change, usual_value
from presidentlog.rules.option import Option
from presidentlog.rules.options import OPTIONS
from presidentlog.rules.rulebooks import RULEBOOKS, Rulebook
from presidentlog.rules.ruleset import Rules
from presidentlog.rules.sheet import Example, Rule, card_order, examples, rule_sheet

SuitsMatter = Literal["never", "runs", "always"]


class OptionChoice(NamedTuple):
    value: str
    meaning: str


class OptionInForce(NamedTuple):
    name: str
    question: str
    value: str
    usual: str
    choices: list[OptionChoice]
    other: str | None  # what else the value may be


class KeypadView(NamedTuple):
    shapes: tuple[Shape, ...]
    cards: list[str]  # every kind, weakest first
    suited: bool
    suits: SuitsMatter
    wild: str | None


class SheetView(NamedTuple):
    rules: Rules
    order: tuple[str, ...]
    sheet: tuple[Rule, ...]
    examples: list[Example]
    options: list[OptionInForce]  # those that the rulebook lets a table change
    keypad: KeypadView


class RulebookPage(NamedTuple):
    rulebooks: list[Rulebook]
    next: int | None


def rulebook_page(after: int, limit: int) -> RulebookPage:
    end = after + limit
    return RulebookPage(list(RULEBOOKS.values())[after:end], end if end < len(RULEBOOKS) else None)


def sheet_view(rules: Rules, players: int = 4) -> SheetView:
    options = [_option_in_force(rules, option) for option in OPTIONS.values() if can_change(rules.book, option)]
    return SheetView(
        rules, card_order(rules), rule_sheet(rules), list(examples(rules)), options, _keypad_view(rules, players)
    )


def _option_in_force(rules: Rules, option: Option) -> OptionInForce:
    book, name = rules.book, option.name
    usual = usual_value(book, option)
    values = dict.fromkeys((*book.choices.get(name, option.values), usual, rules[name]))
    choices = [OptionChoice(value, option.meaning(value)) for value in values]
    other = option.other.kind if option.other and name not in book.choices else None
    return OptionInForce(name, option.question, rules[name], usual, choices, other)


def _keypad_view(rules: Rules, players: int) -> KeypadView:
    deck = rules.deck(players)
    in_deck = set(map(deck.kind_of, deck.cards))
    cards = [kind for kind in deck.order if kind in in_deck]
    return KeypadView(keypad(rules, players), cards, rules.book.suited, _where_suits_matter(rules), rules.wild or None)


def _where_suits_matter(rules: Rules) -> SuitsMatter:
    if not rules.suits_matter:
        return "never"
    return "runs" if rules.needing_suits <= {"sequences"} else "always"
