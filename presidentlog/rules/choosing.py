"""Makes `Rules` from a rulebook and options, and refuses a mix that has no clear meaning."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache

from presidentlog.errors import UnreadableError
from presidentlog.rules.option import Option
from presidentlog.rules.options import OPTIONS, find_option
from presidentlog.rules.rulebooks import RULEBOOKS, Rulebook, find_rulebook
from presidentlog.rules.ruleset import Rules
from presidentlog.words import plain

_COMMON_RULE_NUMBERS = {"finish": "C6"}


class MixError(UnreadableError):
    """Options that cannot be played together. `options` names them."""

    def __init__(self, message: str, *options: str) -> None:
        super().__init__(message)
        self.options = options


def usual_value(book: Rulebook, option: Option) -> str:
    return book.options.get(option.name, option.default)


def can_change(book: Rulebook, option: Option) -> bool:
    """Whether a table that plays this rulebook may change the option."""
    return option.name not in book.never and (book.only is None or option.name in book.only)


def make_rules(rulebook: str, options: Mapping[str, object] | None = None) -> Rules:
    """A rulebook with some options changed. Refuses a mix that has no clear meaning, and says why."""
    book = find_rulebook(rulebook)
    chosen = dict(book.options)
    for name, written in (options or {}).items():
        option = find_option(name)
        chosen[option.name] = value = option.parse(written)
        allowed = can_change(book, option) and value in book.choices.get(option.name, (value,))
        if value != usual_value(book, option) and not allowed:
            raise MixError(f"{option.name}={value} cannot be played on {book.name}: {book.refusal}.", option.name)
    rules = stored_rules(book.name, chosen)
    _check_mix(rules)
    return rules


def stored_rules(rulebook: str, options: Mapping[str, str]) -> Rules:
    """The rules as a stored game lists them. An option that it lacks is played as before that option existed."""
    full = tuple(options.get(name, option.default) for name, option in OPTIONS.items())
    return _interned(rulebook, full)


def with_options(rules: Rules, options: Mapping[str, object]) -> Rules:
    return make_rules(rules.book.name, {**rules.changes, **options})


def chosen_rules(text: str | None, options: Mapping[str, object] | None, otherwise: Rules) -> Rules:
    """The rules that `text` names, or else `otherwise`, with some options changed."""
    rules = parse_rules(text) if text else otherwise
    return with_options(rules, options) if options else rules


@lru_cache(maxsize=1024)
def _interned(rulebook: str, values: tuple[str, ...]) -> Rules:
    """Equal rules are one object, so that what is remembered about their plays is shared between games."""
    parsed = {name: OPTIONS[name].parse(value) for name, value in zip(OPTIONS, values, strict=True)}
    return build_rules(RULEBOOKS[rulebook], parsed)


def build_rules(book: Rulebook, options: Mapping[str, str]) -> Rules:
    """Checks nothing. An option that is left out has its default."""
    values = {name: options.get(name, option.default) for name, option in OPTIONS.items()}
    in_use = [option for option in OPTIONS.values() if values[option.name] != option.default]
    rule_numbers = {name: option.rule for name, option in OPTIONS.items()}
    return Rules(
        book,
        values,
        changes={name: value for name, value in values.items() if value != usual_value(book, OPTIONS[name])},
        in_use=frozenset(option.name for option in in_use),
        needing_suits=frozenset(option.name for option in in_use if option.needs_suits),
        play_rules={option.name: option.play_rule for option in in_use if option.play_rule},
        rule_numbers={**_COMMON_RULE_NUMBERS, **rule_numbers, **book.cites},
    )


def parse_rules(text: str) -> Rules:
    """Rules from text such as `classic, revolution, target=11`."""
    rulebook, _, options = plain(text).replace(";", ",").partition(",")
    return make_rules(rulebook.strip(), parse_options(options))


def parse_options(text: str) -> dict[str, str]:
    """Options from text such as `revolution, target=11`."""
    options: dict[str, str] = {}
    for part in filter(str.strip, text.split(",")):
        written, has_value, value = part.partition("=")
        option = find_option(written.strip())
        value = option.parse(value if has_value else "on")
        if options.setdefault(option.name, value) != value:
            raise UnreadableError(f"The option {option.name} is given twice, with different values.")
    return options


def one_option_away(rules: Rules) -> Iterator[tuple[str, str, Rules]]:
    """The rules that differ from these in one option, each with that option and its value."""
    for name, option in OPTIONS.items():
        for value in option.values:
            if value != rules[name]:
                with suppress(MixError):
                    yield name, value, with_options(rules, {name: value})


def _check_mix(rules: Rules) -> None:
    jobs: dict[str, str] = {}
    for name in filter(rules.uses, OPTIONS):
        option = OPTIONS[name]
        if option.clash and (reason := option.clash(rules)):
            raise MixError(f"{name}={rules[name]} cannot be played here: {reason}.", name)
        for rank in option.ranks(rules) if option.ranks else ():
            if jobs.setdefault(rank, name) != name:
                raise MixError(
                    f"{jobs[rank]} and {name} would give the {rank}s two jobs. Choose one.", name, jobs[rank]
                )
