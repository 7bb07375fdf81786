"""Rules as the front ends show them: the sheet, the options to choose from, and the keypad."""

from typing import Annotated, Literal, NamedTuple

from presidentlog.analysis.keypad import Shape, keypad
from presidentlog.cards.faces import rank_of
from presidentlog.json_form import Inline
from presidentlog.rules.choosing import make_rules
from presidentlog.rules.handout import Section, differences, section_of, the_rest
from presidentlog.rules.mixes import can_change, usual_value
from presidentlog.rules.naming import name_of_rules
from presidentlog.rules.option import Option
from presidentlog.rules.options import find_option
from presidentlog.rules.power_options import power_option
from presidentlog.rules.powers import POWERS, Power, TriggerKind
from presidentlog.rules.ready_made import READY_MADE, TYPICAL
from presidentlog.rules.rulebooks import RULEBOOKS, Rulebook
from presidentlog.rules.ruleset import Rules
from presidentlog.rules.sheet import Example, Rule, card_order, examples, rule_sheet
from presidentlog.rules.triggers import TRIGGERS, kind_of, subject_of

SuitsMatter = Literal["never", "runs", "always"]


class OptionChoice(NamedTuple):
    value: str
    meaning: str
    sentence: Annotated[str, "As `meaning`, but never empty."]


class OptionInForce(NamedTuple):
    name: str
    question: str
    section: Annotated[str, "The heading of the handout that it goes under."]
    value: str
    usual: str
    choices: list[OptionChoice]
    other: Annotated[str | None, "What else the value may be."]


class KeypadView(NamedTuple):
    shapes: tuple[Shape, ...]
    cards: Annotated[list[str], "Every kind of card, weakest first."]
    suited: bool
    suits: Annotated[SuitsMatter, "Where suits matter."]
    wild: str | None
    has_revolutions: bool


class TriggerChoice(NamedTuple):
    """A kind of play that can be given powers."""

    option: str
    subject: str  # "a 10"
    kind: TriggerKind
    card: Annotated[str | None, "The rank or card, if it is one."]


class Handout(NamedTuple):
    """The rules on one page."""

    name: str
    note: str
    differences: Section
    sections: list[Section]


class RulebookEntry(NamedTuple):
    name: str
    title: str
    summary: str
    players: Annotated[tuple[int, int], "The fewest and the most."]


class SheetView(NamedTuple):
    book: Inline[RulebookEntry]
    rules: Annotated[Rules, "As a `Rules:` line has them."]
    usual: Annotated[Rules, "The rulebook or ready-made set whose name they have."]
    one_winner: bool
    refereed: bool
    handout: Annotated[Handout, "The rules on one page, for players."]
    order: tuple[str, ...]
    sheet: tuple[Rule, ...]
    examples: list[Example]
    options: Annotated[list[OptionInForce], "Those that this rulebook lets a table change."]
    triggers: Annotated[list[TriggerChoice], "The plays that can be given powers."]
    powers: list[Power]
    keypad: KeypadView


class ReadyMadeView(NamedTuple):
    name: str
    title: str
    summary: str
    rules: Annotated[Rules, "As a `Rules:` line has them."]


class RulebookPage(NamedTuple):
    rulebooks: list[RulebookEntry]
    next: int | None
    ready_made: Annotated[list[ReadyMadeView], "Regional games: typical, and not official."]


def rulebook_page(after: int, limit: int) -> RulebookPage:
    end = after + limit
    entries = list(map(entry_for, RULEBOOKS.values()))
    ready_made = [ReadyMadeView(each.name, each.title, each.summary, make_rules(each.name)) for each in READY_MADE]
    return RulebookPage(entries[after:end], end if end < len(entries) else None, ready_made)


def entry_for(book: Rulebook) -> RulebookEntry:
    return RulebookEntry(book.name, book.title, book.summary, book.players)


def sheet_view(rules: Rules, players: int = 4, name: str = "") -> SheetView:
    """`name` is what the table calls these rules."""
    options = (option for option in map(find_option, rules.options) if can_change(rules.book, option))
    triggers = _trigger_choices(rules)
    return SheetView(
        book=entry_for(rules.book),
        rules=rules,
        usual=name_of_rules(rules).usual,
        one_winner=rules.book.one_winner,
        refereed=rules.is_refereed,
        handout=_handout(rules, name),
        order=card_order(rules),
        sheet=rule_sheet(rules),
        examples=list(examples(rules)),
        options=[_option_in_force(rules, option) for option in options],
        triggers=triggers,
        powers=list(POWERS.values()) if triggers else [],
        keypad=_keypad_view(rules, players),
    )


def _handout(rules: Rules, name: str) -> Handout:
    usual_name = name_of_rules(rules)
    note = TYPICAL if rules is usual_name.usual and rules.changes else ""
    return Handout(name or str(usual_name), note, differences(rules), the_rest(rules))


def _trigger_choices(rules: Rules) -> list[TriggerChoice]:
    choices = []
    for trigger in TRIGGERS:
        option, kind = power_option(trigger), kind_of(trigger)
        card = trigger if kind in ("rank", "card") else None
        if can_change(rules.book, option) and (card is None or rank_of(card) in rules.strength):
            choices.append(TriggerChoice(option.name, subject_of(trigger), kind, card))
    return choices


def _option_in_force(rules: Rules, option: Option) -> OptionInForce:
    book, name = rules.book, option.name
    usual = usual_value(book, option)
    values = dict.fromkeys((*book.choices.get(name, option.values), usual, rules[name]))
    choices = [OptionChoice(value, option.meaning(value), option.in_words(value)) for value in values]
    other = option.other.kind if option.other and name not in book.choices else None
    return OptionInForce(name, option.question, section_of(name), rules[name], usual, choices, other)


def _keypad_view(rules: Rules, players: int) -> KeypadView:
    deck = rules.deck(players)
    in_deck = set(map(deck.kind_of, deck.cards))
    cards = [kind for kind in deck.order if kind in in_deck]
    suits, wild = _where_suits_matter(rules), rules.wild or None
    return KeypadView(keypad(rules, players), cards, rules.book.suited, suits, wild, rules.has_power("revolution"))


def _where_suits_matter(rules: Rules) -> SuitsMatter:
    if not rules.suits_matter:
        return "never"
    return "runs" if rules.needing_suits <= {"sequences"} else "always"
