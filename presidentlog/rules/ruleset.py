"""The rules in force at a table: a rulebook, and a value for every option."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache

from presidentlog.cards.deck import Deck, deck_of
from presidentlog.cards.faces import JOKER
from presidentlog.errors import UnreadableError

from presidentlog.rules import table_options  # isort: skip
from presidentlog.rules import house_rules  # noqa: F401  (registers its options, after the table's)
from presidentlog.rules.option import OPTIONS, Option, find_option
from presidentlog.rules.pile import Pile
from presidentlog.rules.rulebooks import RULEBOOKS, Rulebook, find_rulebook
from presidentlog.words import plain

_COMMON = {"finish": "C6"}


class MixError(UnreadableError):
    """Options that cannot be played together. `options` names them."""

    def __init__(self, message: str, *options: str) -> None:
        super().__init__(message)
        self.options = options


class Rules:
    """Never changed once made. `str()` gives the text of a `Rules:` line, and `rules[name]` an option's value."""

    def __init__(self, book: Rulebook, options: Mapping[str, str]) -> None:
        self.book = book
        self.options = {name: options.get(name, option.default) for name, option in OPTIONS.items()}
        self.in_use = tuple(option for option in OPTIONS.values() if self.uses(option.name))
        self.amends = {option.name: option.amend for option in self.in_use if option.amend}
        self.pass_locks = self.uses("pass_locks")
        self.wild: str = {"none": "", "joker": JOKER}.get(self["wild"], self["wild"])
        self.target = int(self["target"]) if self.uses("target") else None
        self.opening_card: str | None = self["first_lead"] if self.uses("first_lead") else None
        if self.opening_card == "3C" and self.wild == "3":
            self.opening_card = "4C"
        joker = {JOKER: len(book.ranks) if book.suited else -1} if self.uses("jokers") else {}
        self.strength = {rank: place for place, rank in enumerate(book.ranks)} | joker

    def __getitem__(self, name: str) -> str:
        return self.options[name]

    def __str__(self) -> str:
        changes = (name if value == "on" else f"{name}={value}" for name, value in self.changes.items())
        return ", ".join([self.book.name, *changes])

    def __repr__(self) -> str:
        return f"<Rules {self}>"

    @property
    def changes(self) -> dict[str, str]:
        """The options that differ from the rulebook."""
        return {name: value for name, value in self.options.items() if value != usual_value(self.book, OPTIONS[name])}

    @property
    def suits_matter(self) -> bool:
        return self.book.runs or any(option.suits for option in self.in_use)

    @property
    def can_reverse(self) -> bool:
        return self.uses("revolution") or self.uses("eleven_back")

    def uses(self, name: str) -> bool:
        return self.options[name] != OPTIONS[name].default

    def changed(self, options: Mapping[str, object]) -> "Rules":
        return make_rules(self.book.name, {**self.changes, **options})

    def cite(self, topic: str) -> str:
        """The number of the rule on an option or another topic. A rule's number stands for itself."""
        return self.book.cites.get(topic) or (OPTIONS[topic].rule if topic in OPTIONS else _COMMON.get(topic, topic))

    def deck(self, players: int) -> Deck:
        book, decks = self.book, self.options["decks"]
        copies = 1 + (players > 8) if decks == "auto" else int(decks)
        return deck_of(book.ranks, book.suited, int(self.options["jokers"]), book.specials, copies)

    def top_rank(self, pile: Pile) -> str:
        """The strongest ordinary rank, in the order that holds on this pile."""
        return self.book.ranks[0 if pile.is_reversed else -1]

    def title(self, place: int, players: int) -> str:
        """The title for a place, counted from 0."""
        words = table_options.TITLE_SETS.get(self["titles"]) or tuple(self["titles"].split("/"))
        if place in (0, players - 1):
            return words[-1 if place else 0]
        if players == 3:
            return words[2 if len(words) == 5 else 1]
        return words[1 if place == 1 else 3 if place == players - 2 and len(words) == 5 else 2]

    def points(self, place: int, players: int) -> int:
        if self["scoring"] == "places":
            return players - 1 - place
        by_place = self["scoring"].split("-")
        return int(by_place[place]) if place < len(by_place) else 0

    def check_players(self, number: int) -> None:
        fewest, most = self.book.players
        if not fewest <= number <= most:
            raise UnreadableError(f"{self.book.name} is for {fewest} to {most} players, not {number}.")


def usual_value(book: Rulebook, option: Option) -> str:
    return book.options.get(option.name, option.default)


def is_open(book: Rulebook, option: Option) -> bool:
    """Whether a table that plays this rulebook may change the option."""
    return option.name not in book.never and (book.only is None or option.name in book.only)


def make_rules(rulebook: str, options: Mapping[str, object] | None = None) -> Rules:
    """A rulebook with some options changed. Refuses a mix that has no clear meaning, and says why."""
    book = find_rulebook(rulebook)
    chosen = dict(book.options)
    for name, written in (options or {}).items():
        option = find_option(name)
        chosen[option.name] = value = option.parse(written)
        allowed = is_open(book, option) and value in book.choices.get(option.name, (value,))
        if value != usual_value(book, option) and not allowed:
            raise MixError(f"{option.name}={value} cannot be played on {book.name}: {book.refusal}.", option.name)
    rules = stored_rules(book.name, chosen)
    _check_mix(rules)
    return rules


def stored_rules(rulebook: str, options: Mapping[str, str]) -> Rules:
    """The rules as a stored game lists them. An option that it lacks is played as before that option existed."""
    full = tuple(options.get(name, option.default) for name, option in OPTIONS.items())
    return _interned(rulebook, full)


@lru_cache(maxsize=1024)
def _interned(rulebook: str, full: tuple[str, ...]) -> Rules:
    return Rules(
        RULEBOOKS[rulebook], {name: OPTIONS[name].parse(value) for name, value in zip(OPTIONS, full, strict=True)}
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


def neighbours(rules: Rules) -> Iterator[tuple[str, str, Rules]]:
    """The rules that differ from these in one option, each with that option and its value."""
    for name, option in OPTIONS.items():
        for value in option.values:
            if value != rules[name]:
                with suppress(MixError):
                    yield name, value, rules.changed({name: value})


def _check_mix(rules: Rules) -> None:
    jobs: dict[str, str] = {}
    for option in rules.in_use:
        name = option.name
        if option.clash and (reason := option.clash(rules)):
            raise MixError(f"{name}={rules[name]} cannot be played here: {reason}.", name)
        for rank in option.ranks(rules) if option.ranks else ():
            if jobs.setdefault(rank, name) != name:
                raise MixError(
                    f"{jobs[rank]} and {name} would give the {rank}s two jobs. Choose one.", name, jobs[rank]
                )
