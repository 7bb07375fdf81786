"""The rules in force at a table: a rulebook, and a value for every option."""

from collections.abc import Callable, Mapping

from presidentlog.cards.deck import Deck, deck_of
from presidentlog.cards.faces import JOKER
from presidentlog.errors import UnreadableError
from presidentlog.rules.pile import Pile, PlayOutcome
from presidentlog.rules.rulebooks import Rulebook
from presidentlog.rules.titles import title_for

# A house rule's part in judging a play: given the pile and the outcome so far, it gives the outcome as it should be.
PlayRule = Callable[["Rules", Pile, PlayOutcome], PlayOutcome]


class Rules:
    """Made in `choosing`, and never changed. `str()` gives a `Rules:` line, and `rules[name]` an option's value."""

    def __init__(
        self,
        book: Rulebook,
        options: Mapping[str, str],
        *,
        changes: Mapping[str, str],
        in_use: frozenset[str],
        needing_suits: frozenset[str],
        play_rules: Mapping[str, PlayRule],
        rule_numbers: Mapping[str, str],
    ) -> None:
        self.book = book
        self.options = options
        self.changes = changes  # the options that differ from the rulebook
        self.needing_suits = needing_suits  # the options in use that make suits matter
        self.play_rules = play_rules  # by option, in the order in which they run
        self._in_use = in_use
        self._rule_numbers = rule_numbers
        self.suits_matter = book.runs or bool(needing_suits)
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
    def can_reverse(self) -> bool:
        return self.uses("revolution") or self.uses("eleven_back")

    def uses(self, name: str) -> bool:
        """Whether an option has any value but its first, such as `off`, whatever the rulebook's usual value is."""
        return name in self._in_use

    def cite(self, topic: str) -> str:
        """The number of the rule on an option or another topic. A rule's number stands for itself."""
        return self._rule_numbers.get(topic, topic)

    def deck(self, players: int) -> Deck:
        book, decks = self.book, self.options["decks"]
        copies = 1 + (players > 8) if decks == "auto" else int(decks)
        return deck_of(book.ranks, book.suited, int(self.options["jokers"]), book.specials, copies)

    def top_rank(self, pile: Pile) -> str:
        """The strongest ordinary rank, in the order that holds on this pile."""
        return self.book.ranks[0 if pile.is_reversed else -1]

    def title(self, place: int, players: int) -> str:
        """The title for a place, counted from 0."""
        return title_for(self["titles"], place, players)

    def points(self, place: int, players: int) -> int:
        if self["scoring"] == "places":
            return players - 1 - place
        by_place = self["scoring"].split("-")
        return int(by_place[place]) if place < len(by_place) else 0

    def check_players(self, number: int) -> None:
        fewest, most = self.book.players
        if not fewest <= number <= most:
            raise UnreadableError(f"{self.book.name} is for {fewest} to {most} players, not {number}.")
