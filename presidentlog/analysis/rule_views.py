"""Rules as the front ends show them: the sheet, the options to choose from, and the keypad."""

from typing import Any

from presidentlog.analysis.keypad import keypad
from presidentlog.rules.choosing import can_change, usual_value
from presidentlog.rules.option import Option
from presidentlog.rules.options import OPTIONS
from presidentlog.rules.rulebooks import Rulebook
from presidentlog.rules.ruleset import Rules
from presidentlog.rules.sheet import card_order, examples, rule_sheet

Shown = dict[str, Any]


def show_rulebook(book: Rulebook) -> Shown:
    return {"name": book.name, "title": book.title, "summary": book.summary, "players": list(book.players)}


def show_sheet(rules: Rules, players: int = 4) -> Shown:
    return show_rulebook(rules.book) | {
        "rules": str(rules),
        "one_winner": rules.book.one_winner,
        "order": list(card_order(rules)),
        "sheet": [rule._asdict() for rule in rule_sheet(rules)],
        "examples": [example._asdict() for example in examples(rules)],
        "options": [_show_option(rules, option) for option in OPTIONS.values() if can_change(rules.book, option)],
        "keypad": _show_keypad(rules, players),
    }


def _show_option(rules: Rules, option: Option) -> Shown:
    book, name = rules.book, option.name
    values = dict.fromkeys((*book.choices.get(name, option.values), usual_value(book, option), rules[name]))
    return {
        "name": name,
        "question": option.question,
        "value": rules[name],
        "usual": usual_value(book, option),
        "choices": [{"value": value, "meaning": option.meaning(value)} for value in values],
        "other": option.other.kind if option.other and name not in book.choices else None,
    }


def _show_keypad(rules: Rules, players: int) -> Shown:
    deck = rules.deck(players)
    in_deck = set(map(deck.kind_of, deck.cards))
    only_runs = rules.needing_suits <= {"sequences"}
    return {
        "shapes": [
            shape._asdict() | {"keys": [key._asdict() for key in shape.keys]} for shape in keypad(rules, players)
        ],
        "cards": [kind for kind in deck.order if kind in in_deck],
        "suited": rules.book.suited,
        "suits": "never" if not rules.suits_matter else "runs" if only_runs else "always",
        "wild": rules.wild or None,
    }
