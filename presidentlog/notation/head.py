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
from presidentlog.notation.chat import day_in_front, without_time
from presidentlog.notation.dates import read_date
from presidentlog.notation.headers import ESCAPED, RESERVED, checked_header, checked_headers, setup_action, written_date
from presidentlog.notation.lines import split_label, tidy
from presidentlog.notation.notes import read_tags, split_line
from presidentlog.notation.placings import Placings
from presidentlog.notation.roster import Roster
from presidentlog.notation.sentences import Setting
from presidentlog.notation.strays import (
    Holds,
    attempt,
    has_first_heading,
    lists_players,
    looks_like_play,
    starts_with_round_one,
    what_it_holds,
)
from presidentlog.rules.choosing import parse_rules
from presidentlog.rules.ruleset import Rules
from presidentlog.words import listed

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
        self.warned_of: list[_Line] = []  # likewise, those that a warning has named
        self.comments: list[_Line] = []  # that start like a place: "#1 Bob"
        self.players_end = 0  # the index of the line after the names, where each has its own
        self.end = len(lines)

    def read(self) -> Iterator[tuple[int, str]]:
        """Gives the lines that are left, each with its number."""
        for index, line in enumerate(self.lines):
            follows_blank = not self.lines[index - 1].strip()
            changes_rules = self.roster and self.rules and follows_blank and line.startswith("Rules:")
            if index < self.players_end or not line.strip():
                continue
            with at_line(index + 1):
                if changes_rules or not self._take(_Line(index + 1, line.strip().lstrip("\ufeff"))):
                    self.end = index
                    break
        if self.roster is None:
            raise self._no_players(self.end + 1 if self.end < len(self.lines) else 1)
        self._sort_others()
        with at_line(self.players_line):
            self._set_up(self.roster.names)
        return chain(self.strays, enumerate(self.lines[self.end :], self.end + 1))

    def doubts(self, has_rounds: bool) -> Iterator[str]:
        """Warnings about what was kept as a header, or as nothing, and may have been meant as more."""
        for number, text in sorted({*self.others, *self.comments} - {*self.strays} - {*self.warned_of}):
            if (text[0] != "#" and looks_like_play(text, self._setting)) or (
                not has_rounds and lists_players(text, self._setting)
            ):
                yield f"Line {number}, {quoted(text)}, was not read as a play or a result, and counts for nothing."
                break
        first_said = next(filter(str.strip, chain((line.text for line in self.strays), self.lines[self.end :])), "")
        if (day := day_in_front(first_said)) and not written_date(self.setup.headers):
            yield f"There is no Date line, so the game is dated today and not by the chat's {quoted(day)}."

    def _set_up(self, names: list[str]) -> None:
        try:
            self.setup = setup_action(names, self._rules)
        except UnreadableError as error:
            error.message += f" The names that were read are {listed(map(quoted, names))}."
            raise
        self.setup = replace(self.setup, headers=checked_headers(self.headers))

    @property
    def _rules(self) -> Rules:
        return self.rules or self.assumed.rules_or_default()

    @property
    def _setting(self) -> Setting:
        return Setting(self.roster or Roster(), self._rules.book.suited)

    def _take(self, line: _Line) -> bool:
        if line.text[:1] in "#＃{｛":
            self.notes += split_line(line.text)[1]
            self.comments += [line] if re.match("#[0-9]", line.text) else []
            return True
        label, value = self._label_and_value(line.text)
        word = tidy(label)
        if value is not None and word in ("players", "rules"):
            value, notes = split_line(value)
            self.notes += notes
            rest = self._take_players(value, line.number) if word == "players" else self._take_rules(value)
            if rest and not self._take(line._replace(text=rest)):
                self.strays.append(line._replace(text=rest))
            return True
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
            if opening[1].lower() == "players" or _reads_as_rules(_first_sentence(rest)[0]):
                return opening[1], rest
        return split_label(_without_comment(text), self.roster)

    def _has_header(self, name: str) -> bool:
        label = re.compile(rf"\W*{name}\W*[:：]", re.IGNORECASE)
        return any(label.match(line[:20]) for line in islice(self.lines, limits.BATCH.most))

    def _take_players(self, value: str, number: int) -> str:
        """Gives any sentence that follows on the line, as `_take_rules` does."""
        if self.roster is not None:
            raise UnreadableError("There is a second 'Players:' line. A file holds one game.")
        self.roster, self.players_line = Roster(), number
        limits.LINE.check(len(value))
        value, rest = players_line.split_off_sentence(value)
        if not value.strip():
            below = players_line.names_below(self.lines[number : number + limits.PLAYERS.most + 1])
            value, self.players_end = ", ".join(below), number + len(below)
        limits.TEXT.check(len(value))
        self.roster.add_all(players_line.read_players(value, lambda: "\n".join(self.lines)))
        return rest

    def _take_rules(self, value: str) -> str:
        if self.rules is not None:
            raise UnreadableError("There is a second 'Rules:' line. Put all the options on one.")
        rules, rest = (value, "") if _reads_as_rules(value) else _first_sentence(value)
        self.rules = parse_rules(rules.strip().rstrip("."))
        return rest

    def _sort_others(self) -> None:
        held, headers = {}, 0
        for line in self.others:
            held[line] = what_it_holds(line.text, self._setting, line.number < self.players_line)
            headers += held[line] is Holds.HEADER and bool(re.search(r"\w", line.text))
            with at_line(line.number):
                limits.HEADERS.check(headers)
        results = [line for line in self.others if held[line] is Holds.RESULT]
        actions = [line for line in self.others if held[line] is Holds.ACTION]
        if actions and has_first_heading(islice(self.lines, self.end, None), self._setting):
            self.warnings.append(f"Line {actions[0].number} stands above round 1, so it is a header and no action.")
            self.warned_of, actions = actions, []
        actions = sorted(actions + self.strays)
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
        if named >= needed or any(tidy(label) == "results" and value for label, value in labels):
            return True
        self.warned_of += results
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


def _first_sentence(text: str) -> tuple[str, str]:
    first, _, rest = text.partition(". ")
    return first, rest.strip()


def _reads_as_rules(value: str) -> bool:
    try:
        parse_rules(value.strip().rstrip("."))
    except UnreadableError:
        return False
    return True
