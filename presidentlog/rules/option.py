"""What an option is, and the register of all of them."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from presidentlog.errors import UnreadableError, near_miss, quoted
from presidentlog.rules.pile import Landing, Pile
from presidentlog.words import listed, plain

if TYPE_CHECKING:
    from presidentlog.rules.ruleset import Rules

Amend = Callable[["Rules", Pile, Landing], Landing]

_SWITCHES = {"true": "on", "yes": "on", "false": "off", "no": "off"}


class Open(NamedTuple):
    """The values of an option that are too many to list."""

    kind: str  # "a rank"
    parse: Callable[[str], str | None]
    meaning: str  # `{}` stands for the value
    examples: tuple[str, ...]


class Option(NamedTuple):
    """One thing that tables disagree on. The first of `meanings` is how games are played that do not mention it."""

    name: str
    rule: str
    question: str
    meanings: Mapping[str, str]  # a sentence for the rule sheet by value, empty where there is nothing to say
    other: Open | None = None
    ranks: Callable[[Rules], tuple[str, ...]] | None = None  # the ranks that it gives a job
    clash: Callable[[Rules], str | None] | None = None  # why it cannot be played with the other options
    suits: bool = False  # whether it makes suits matter
    amend: Amend | None = None

    @property
    def default(self) -> str:
        return next(iter(self.meanings))

    @property
    def values(self) -> tuple[str, ...]:
        """The listed values, and examples of the others."""
        return (*self.meanings, *(self.other.examples if self.other else ()))

    def parse(self, value: object) -> str:
        text = plain(str(value))
        word = text.lower()
        for spelling in (word, word.replace(" ", "_"), _SWITCHES.get(word, word)):
            if spelling in self.meanings:
                return spelling
        if self.other and (parsed := self.other.parse(text)):
            return parsed
        expected = listed([*self.meanings, *([self.other.kind] if self.other else [])], "or")
        hint = near_miss(text, self.meanings)
        raise UnreadableError(f"The option {self.name} cannot be {quoted(text)}. Expected {expected}.{hint}")

    def meaning(self, value: str) -> str:
        if value in self.meanings or not self.other:
            return self.meanings[value]
        return self.other.meaning.format(value)


OPTIONS: dict[str, Option] = {}


def register(*options: Option) -> None:
    OPTIONS.update({option.name: option for option in options})


def house_rule(option: Option) -> Callable[[Amend], Amend]:
    """Registers an option with the function that amends each play while the option is not at its default.

    The functions run in the order of registering, so a later rule has the last word.
    """

    def keep(amend: Amend) -> Amend:
        register(option._replace(amend=amend))
        return amend

    return keep


def switch(on: str, off: str = "") -> dict[str, str]:
    return {"off": off, "on": on}


def find_option(name: str) -> Option:
    key = plain(name).lower().replace(" ", "_").replace("-", "_")
    if key not in OPTIONS:
        hint = near_miss(key, OPTIONS) or " `presidentlog rules` lists them."
        raise UnreadableError(f"There is no option {quoted(name)}.{hint}")
    return OPTIONS[key]
