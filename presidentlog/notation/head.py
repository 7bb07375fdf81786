"""Reads the top of a file: its title, headers and notes on the game."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice
from typing import NamedTuple

from presidentlog import limits
from presidentlog.errors import UnreadableError, at_line, near_miss, quoted
from presidentlog.notation import players_line
from presidentlog.notation.assumptions import Assumptions
from presidentlog.notation.chat import without_time
from presidentlog.notation.dates import read_date
from presidentlog.notation.headers import ESCAPED, RESERVED, checked_header, checked_headers, setup_action
from presidentlog.notation.lines import split_label, tidy
from presidentlog.notation.notes import read_tags, split_line
from presidentlog.notation.placings import Placings
from presidentlog.notation.roster import Roster
from presidentlog.notation.sentences import Setting
from presidentlog.notation.strays import Holds, attempt, is_result_label, starts_with_round_one, what_it_holds
from presidentlog.rules.choosing import parse_rules
from presidentlog.rules.ruleset import Rules

_IN_WORDS = re.compile(r"(?:the )?(players|rules)(?: (?:are|were|is|was|[-–—=]))?\s+(?=\w)", re.IGNORECASE)
_AFTER_SENDER = re.compile(r"[^:]{1,40}: (?=(?:the )?(?:players|rules)\b)", re.IGNORECASE)


class _Line(NamedTuple):
    number: int
    text: str


class HeaderReader:
    """The headers. They end at the first line after `Players:` that is an action or has no colon.

    A line above `Players:` cannot be told from an action until the players are known, so all are sorted at the end.
    """

    def __init__(self, lines: list[str], assumed: Assumptions) -> None:
        self.lines, self.assumed = lines, assumed
        self.roster: Roster | None = None
        self.rules: Rules | None = None
        self.headers: list[tuple[str, str]] = []
        self.notes: list[str] = []
        self.warnings: list[str] = []
        self.players_line = 0
        self.others: list[_Line] = []  # neither the players nor the rules
        self.strays: list[_Line] = []  # those of them that are actions
        self.end = len(lines)

    def read(self) -> Iterator[tuple[int, str]]:
        """Gives the lines that are left, each with its number."""
        for index, line in enumerate(self.lines):
            follows_blank = not self.lines[index - 1].strip()
            changes_rules = self.roster and self.rules and follows_blank and line.startswith("Rules:")
            with at_line(index + 1):
                if changes_rules or (line.strip() and not self._take(_Line(index + 1, line.strip().lstrip("\ufeff")))):
                    self.end = index
                    break
        if self.roster is None:
            raise self._no_players(min(self.end + 1, len(self.lines)))
        self._sort_others()
        with at_line(self.players_line):
            self.setup = setup_action(self.roster.names, self._rules)
            self.setup = replace(self.setup, headers=checked_headers(self.headers))
        return chain(self.strays, enumerate(self.lines[self.end :], self.end + 1))

    @property
    def _rules(self) -> Rules:
        return self.rules or self.assumed.rules_or_default()

    @property
    def _setting(self) -> Setting:
        return Setting(self.roster or Roster(), self._rules.book.suited)

    def _take(self, line: _Line) -> bool:
        if line.text[:1] in "#＃{｛":
            self.notes += split_line(line.text)[1]
            return True
        label, value = self._label_and_value(line.text)
        word = tidy(label)
        if value is not None and word in ("players", "rules"):
            value, notes = split_line(value)
            self.notes += notes
            return self._take_players(value, line.number) if word == "players" else self._take_rules(value)
        if re.fullmatch("round ?[0-9]+" if value is None else "round ?[0-9]*", word) or word in RESERVED:
            return False
        if self.roster and (value is None or what_it_holds(line.text, self._setting, False) is Holds.ACTION):
            return False
        if value is not None and near_miss(word, ["Rules"]) and _reads_as_rules(value):
            raise UnreadableError(f"There is no header {quoted(label)}. Did you mean 'Rules'?")
        self.others.append(line)
        if len(self.others) > limits.BATCH.most:
            raise limits.HEADERS.error() if self.roster else self._no_players(line.number)
        return True

    def _label_and_value(self, text: str) -> tuple[str, str | None]:
        """The players and the rules may also come in a sentence or a chat, if no header gives them."""
        message = without_time(_without_comment(text))
        if message != _without_comment(text) and (sender := _AFTER_SENDER.match(message)):
            message = message[sender.end() :]
        label, value = split_label(message, self.roster)
        if value is not None and tidy(label).removeprefix("the ").removesuffix(" are") in ("players", "rules"):
            return tidy(label).removeprefix("the ").removesuffix(" are"), value
        if value is None and (opening := _IN_WORDS.match(label)) and not self._has_header(opening[1]):
            rest = label[opening.end() :]
            if opening[1].lower() == "players" or _reads_as_rules(rest.rstrip(".")):
                return opening[1], rest
        return split_label(_without_comment(text), self.roster)

    def _has_header(self, name: str) -> bool:
        label = re.compile(rf"\W*{name}\W*[:：]", re.IGNORECASE)
        return any(label.match(line[:20]) for line in islice(self.lines, limits.BATCH.most))

    def _take_players(self, value: str, number: int) -> bool:
        if self.roster is not None:
            raise UnreadableError("There is a second 'Players:' line. A file holds one game.")
        self.roster, self.players_line = Roster(), number
        self.roster.add_all(players_line.read_players(value, lambda: "\n".join(self.lines)))
        return True

    def _take_rules(self, value: str) -> bool:
        if self.rules is not None:
            raise UnreadableError("There is a second 'Rules:' line. Put all the options on one.")
        self.rules = parse_rules(value.strip().rstrip("."))
        return True

    def _sort_others(self) -> None:
        held = {line: what_it_holds(line.text, self._setting, line.number < self.players_line) for line in self.others}
        results = [line for line in self.others if held[line] is Holds.RESULT]
        actions = [line for line in self.others if held[line] is Holds.ACTION]
        self.strays = sorted(actions + (results if results and self._are_round_ones(results, actions) else []))
        for line in self.others:
            if line not in self.strays:
                with at_line(line.number):
                    self._add_header(line)

    def _are_round_ones(self, results: list[_Line], actions: list[_Line]) -> bool:
        """As against summing the game up. An action above a result puts it within round 1."""
        if actions and actions[0] < results[0]:
            return True
        following = chain((line.text for line in actions), islice(self.lines, self.end, None))
        sums_up = starts_with_round_one(following, self._setting)
        if sums_up is not None:
            return not sums_up
        said = [each for line in results for each in attempt(line.text, self._setting)]
        named = sum(len(each.placings) for each in said if isinstance(each, Placings))
        needed = 1 if self._rules.book.one_winner else len(self._setting.roster.names) - 1
        labels = [split_label(line.text) for line in results]
        if named >= needed or any(is_result_label(label) and value for label, value in labels):
            return True
        self.warnings.append(
            f"Line {results[0].number} does not give every place, so it counts for no round. "
            f"A line such as 'Result: {', '.join(self._setting.roster.names)}' would."
        )
        return False

    def _add_header(self, line: _Line) -> None:
        label, value = split_label(
            _without_comment(line.text), self.roster if line.number > self.players_line else None
        )
        if value is None:
            if re.search(r"\w", line.text):
                taken = any(name == "Game" for name, _ in self.headers)
                self.headers.append(checked_header("Title" if taken else "Game", line.text.strip(",;\t ")))
        elif len(label) > limits.NAME.most:
            self.headers.append(("Game", line.text))
        else:
            value = read_tags(f"[text {value}]")["text"][0] if ESCAPED.fullmatch(value) else value
            self.headers.append(checked_header(label, self._dated(value) if tidy(label) == "date" else value))
        limits.HEADERS.check(len(self.headers))

    def _dated(self, value: str) -> str:
        date = read_date(value)
        day = date.day(self.assumed.dates)
        if value and not day:
            self.warnings.append(f"{date.problem} The game is listed as undated. A date such as 2026-03-14 would do.")
        return day or value

    def _no_players(self, line: int) -> UnreadableError:
        for number, text in self.others[: limits.HEADERS.most]:
            label, value = split_label(text)
            if value is not None and near_miss(label, ["Players"]):
                return UnreadableError(f"There is no header {quoted(label)}. Did you mean 'Players'?", line=number)
        return UnreadableError("Expected a header such as 'Players: Ann, Bob, Cy' before the play.", line=line)


def _without_comment(text: str) -> str:
    return re.split(r"\s#(?![0-9])", text, maxsplit=1)[0]


def _reads_as_rules(value: str) -> bool:
    try:
        parse_rules(value)
    except UnreadableError:
        return False
    return True
