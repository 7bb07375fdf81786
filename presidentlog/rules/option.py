"""What an option is."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from presidentlog.errors import UnreadableError, near_miss, quoted
from presidentlog.rules.ruleset import PlayRule, Rules
from presidentlog.words import listed, plain

_SWITCHES = {"true": "on", "yes": "on", "false": "off", "no": "off"}


class FreeValue(NamedTuple):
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
    other: FreeValue | None = None
    ranks: Callable[[Rules], tuple[str, ...]] | None = None  # the ranks that it gives a job
    clash: Callable[[Rules], str | None] | None = None  # why it cannot be played with the other options
    needs_suits: bool = False  # whether it makes suits matter
    play_rule: PlayRule | None = None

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


def switch(on: str, off: str = "") -> dict[str, str]:
    """The meanings of an option that is either on or off."""
    return {"off": off, "on": on}
