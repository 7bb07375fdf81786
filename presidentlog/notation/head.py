"""Reads the top of a file: its title, headers and notes on the game."""

import re
from dataclasses import replace

from presidentlog import limits
from presidentlog.engine.actions import Play
from presidentlog.errors import UnreadableError, near_miss, quoted
from presidentlog.notation.headers import RESERVED, checked_header, checked_headers, setup_action
from presidentlog.notation.lines import read_action, split_label, tidy
from presidentlog.notation.notes import read_tags, split_line
from presidentlog.notation.roster import Roster, checked_name, split_names
from presidentlog.rules.choosing import parse_rules
from presidentlog.rules.ruleset import Rules


class HeaderReader:
    """The headers. They end at the first line after `Players:` that is a player's or has no colon."""

    def __init__(self) -> None:
        self.roster: Roster | None = None
        self.rules: Rules | None = None
        self.headers: list[tuple[str, str]] = []
        self.notes: list[str] = []
        self.players_line = 0
        self.labels: list[tuple[int, str]] = []  # of the other headers, each with its line

    def read(self, lines: list[str]) -> int:
        """Gives the index of the first line after the headers."""
        end = len(lines)
        for index, line in enumerate(lines):
            try:
                changes_rules = (
                    self.roster and self.rules and not lines[index - 1].strip() and line.startswith("Rules:")
                )
                if changes_rules or (line.strip() and not self._take(line, index + 1)):
                    end = index
                    break
            except UnreadableError as error:
                error.line = error.line or index + 1
                raise
        if self.roster is None:
            raise self._no_players(min(end + 1, len(lines)))
        try:
            self.setup = setup_action(self.roster.names, self.rules or parse_rules("pa"))
            self.setup = replace(self.setup, headers=checked_headers(self.headers))
        except UnreadableError as error:
            error.line = self.players_line
            raise
        return end

    def _take(self, line: str, number: int) -> bool:
        bare = line.strip().lstrip("\ufeff")
        if bare[:1] in "#＃{｛":
            self.notes += split_line(bare)[1]
            return True
        label, value = split_label(re.split(r"\s#(?![0-9])", bare, maxsplit=1)[0], self.roster)
        word = tidy(label)
        if value is None or re.fullmatch("round ?[0-9]*", word) or (word in RESERVED and word not in RESERVED[:2]):
            return self._take_title(bare, word)
        if word in ("players", "rules"):
            value, notes = split_line(value)
            self.notes += notes
            return self._take_players(value, number) if word == "players" else self._take_rules(value)
        if self.roster and self._is_action(label, value):
            return False
        if near_miss(word, ["Rules"]) and _reads_as_rules(value):
            raise UnreadableError(f"There is no header {quoted(label)}. Did you mean 'Rules'?")
        self.labels.append((number, label))
        if value.startswith('"'):
            value = read_tags(f"[text {value}]")["text"][0] if re.fullmatch(r'"[^"]*\\u0023[^"]*"', value) else value
        self.headers.append(checked_header(label, value) if len(label) <= limits.NAME.most else ("Game", bare))
        limits.HEADERS.check(len(self.headers))
        return True

    def _take_title(self, line: str, word: str) -> bool:
        if self.roster is not None:
            return False
        if re.fullmatch("round ?[0-9]+", word) or word in RESERVED:
            return False
        if re.search(r"\w", line):
            taken = any(name == "Game" for name, _ in self.headers)
            self.headers.append(checked_header("Title" if taken else "Game", line.strip(",;\t ")))
            limits.HEADERS.check(len(self.headers))
        return True

    def _take_players(self, value: str, number: int) -> bool:
        if self.roster is not None:
            raise UnreadableError("There is a second 'Players:' line. A file holds one game.")
        self.roster, self.players_line = Roster(), number
        names = split_names(value)
        if len(names[-1]) > 3 and names[-1].endswith(".") and not re.search(r"(?i)\b(?:[a-z]|jr|sr)\.$", names[-1]):
            names[-1] = names[-1][:-1]  # a phone's full stop, and not an initial
        if len(names) == 1 and " " in names[0]:
            raise UnreadableError("Put commas between the players' names.")
        for name in names:
            self.roster.add(name)
        return True

    def _take_rules(self, value: str) -> bool:
        if self.rules is not None:
            raise UnreadableError("There is a second 'Rules:' line. Put all the options on one.")
        self.rules = parse_rules(value.strip().rstrip("."))
        return True

    def _is_action(self, label: str, value: str) -> bool:
        """A misspelt name must not pass for a header, so a line that reads as an action is taken for one."""
        assert self.roster
        if self.roster.get(label) is not None:
            return True
        if tidy(label) in ("game", "date", "season", "passes", "title"):
            return False
        try:
            trial = Roster([*self.roster.names, checked_name(label)])
            action = read_action(split_line(f"{label}: {value}")[0], trial, not self.rules or self.rules.book.suited)
        except UnreadableError:
            return False
        return not (isinstance(action, Play) and value.isdigit()) or bool(near_miss(label, self.roster.names))

    def _no_players(self, line: int) -> UnreadableError:
        for number, label in self.labels:
            if near_miss(label, ["Players"]):
                return UnreadableError(f"There is no header {quoted(label)}. Did you mean 'Players'?", line=number)
        return UnreadableError("Expected a header such as 'Players: Ann, Bob, Cy' before the play.", line=line)


def _reads_as_rules(value: str) -> bool:
    try:
        parse_rules(value)
    except UnreadableError:
        return False
    return True
