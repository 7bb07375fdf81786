"""Reads a game, or some lines that go on from one. Nothing is skipped: a line that cannot be read is an error."""

import re
from collections.abc import Sequence

from presidentlog import limits
from presidentlog.cards.reading import is_tidy
from presidentlog.engine.actions import NOBODY, Action
from presidentlog.engine.state import State
from presidentlog.errors import UnreadableError, quoted
from presidentlog.files import decode
from presidentlog.notation.head import Head
from presidentlog.notation.lines import read_line, split_label, with_part
from presidentlog.notation.notes import read_tags, split_line
from presidentlog.notation.record import MARKS, VARIATION_TYPES, Note, Record
from presidentlog.notation.roster import Roster
from presidentlog.notation.sense import check_makes_sense
from presidentlog.referee.history import GameHistory

_BEFORE_DEAL = ("join", "leave", "set_rules")
_CHECKED = frozenset({*_BEFORE_DEAL, "deal", "redeal", "result", "call_revolution"})
_PLAYERS = re.compile(r"(?:^|\W)players\W*[:：]", re.IGNORECASE)


def read_record(data: bytes | str) -> tuple[Record, GameHistory]:
    """A whole game, and its course. Raises `UnreadableError` with the line at fault."""
    text, warning = decode(data)
    lines = text.split("\n")
    head = Head()
    first = head.read(lines)
    history = GameHistory(head.setup, head.players_line)
    body = _Body(
        history, Record([head.setup], [head.players_line], {}, (warning,) if warning else ()), limits.CLOSED_LOG
    )
    body.annotate(0, head.notes, head.players_line)
    body.read(lines, first)
    return body.record, history


def read_more(text: str, history: GameHistory, taken: int = 0) -> Record:
    """Lines that go on from a course, which grows by them. The record holds only the new actions."""
    body = _Body(history, Record([], [], {}), limits.BATCH, nameless=True)
    body.roster = Roster(history.state.table.names, taken)
    body.read(decode(text).text.split("\n"), 0)
    return body.record


def lacks_deal(state: State, action: Action) -> bool:
    """Whether this action would start round 1, if it came with no `Round` line before it."""
    return not state.round.number and not state.is_over and action.type not in (*_BEFORE_DEAL, "adjust", "end")


def read_note(inside: str, state: State) -> Note:
    tags = read_tags(inside)
    one = {name: values[0] for name, values in tags.items()}
    if one.get("mark", "!") not in MARKS:
        raise UnreadableError(f"{quoted(one['mark'])} is not a mark. Expected {' '.join(MARKS)}")
    variation = _read_variation(tags.get("then", ()), state)
    return Note(one["text"], one.get("mark", ""), one.get("by", ""), variation, one.get("ruling", ""))


def _read_variation(lines: Sequence[str], state: State) -> tuple[Action, ...]:
    limits.BATCH.check(len(lines))
    roster = Roster(state.table.names)
    return checked_variation([read_line(line, roster, state.table.rules.book.suited) for line in lines])


def checked_variation(actions: Sequence[Action]) -> tuple[Action, ...]:
    if any(action.type not in VARIATION_TYPES for action in actions):
        raise UnreadableError("A variation holds only plays, passes, gifts and calls.")
    return tuple(actions)


class _Body:
    """The actions. The lines at the top of a round are gathered into one deal, which is made when play begins."""

    def __init__(self, history: GameHistory, record: Record, limit: limits.Limit, nameless: bool = False) -> None:
        self.history, self.record = history, record
        self.limit = limit  # on its actions and notes
        self.nameless = nameless  # whether a line with no name is the action of whoever is due
        self.roster = Roster(history.state.table.names)
        self.suited = history.state.table.rules.book.suited
        self.exact = {name: player for player, name in enumerate(self.roster.names) if name}
        self.known: dict[str, Action] = {}  # most lines come again and again
        self.deal: Action | None = None
        self.deal_line = self.blamed_line = 0
        self.deal_notes: list[str] = []
        self.holds: list[tuple[Action, int, list[str]]] = []  # each with its line and notes
        self.pending: list[tuple[int, str, int]] = []  # notes wait until every player is known

    def read(self, lines: list[str], first: int) -> None:
        known, number = self.known, first
        if len(lines) > 2 * limits.EVENTS.most:  # so that the refusal is quick, even if half of them are blank
            raise limits.EVENTS.error()
        try:
            for number, line in enumerate(lines[first:], first + 1):
                action = known.get(line) or self._tidy_play(line)
                if action and not self.deal and self.history.starts[-1]:
                    self._add(action, number)
                elif line and not line.isspace():
                    self._take(line, number)
            self._make_deal()
            self.limit.check(len(self.record.actions) + len(self.pending))
            for index, inside, number in self.pending:  # noqa: B007  (an error below names this line)
                self.record.notes.setdefault(index, []).append(read_note(inside, self.history.state))
        except UnreadableError as error:
            error.line = error.line or number
            raise

    def _tidy_play(self, line: str) -> Action | None:
        """A play as an export writes it, which needs none of the care that typed text does."""
        name, _, cards = line.partition(": ")
        if name in self.exact and (written := cards.split()) and is_tidy(written, self.suited):
            self.known[line] = action = Action("play", self.exact[name], tuple(written))
            return action
        return None

    def annotate(self, index: int, insides: list[str], number: int) -> None:
        self.pending += [(index, inside, number) for inside in insides]

    def _take(self, line: str, number: int) -> None:
        text, notes = split_line(line)
        if not text.strip(" \t\ufeff\u00a0,;"):
            self._note(notes, number, on_deal=self.deal is not None)
            return
        if _PLAYERS.search(text[:20]) and self.roster.get(split_label(text)[0]) is None:
            raise UnreadableError("There is a second 'Players:' line. A file holds one game.")
        action = read_line(text, self.roster, self.suited, self.history.state.turn if self.nameless else NOBODY)
        if action.type == "deal":
            self._gather(action, number)
        elif action.type == "hold" and (self.deal or lacks_deal(self.history.state, action)):
            if not self.deal:
                self.deal, self.deal_line = Action("deal"), number
            self.holds.append((action, number, notes))
            return
        else:
            if action.type not in _BEFORE_DEAL or self.holds or (self.deal and self.deal.player != NOBODY):
                if lacks_deal(self.history.state, action) and not self.deal:
                    self.deal, self.deal_line = Action("deal"), number
                self._make_deal()
            if action.type in _CHECKED:
                check_makes_sense(self.history.state, action)
            elif not notes and not self.nameless and self.history.state.round.number:
                self.known[line] = action
            self._add(action, number)
        if notes:
            self._note(notes, number, on_deal=action.type == "deal")

    def _note(self, notes: list[str], number: int, on_deal: bool) -> None:
        if on_deal:
            (self.holds[-1][2] if self.holds else self.deal_notes).extend(notes)
        else:
            self.annotate(len(self.record.actions) - 1, notes, number)

    def _add(self, action: Action, number: int) -> None:
        if len(self.record.actions) >= self.limit.most:
            raise self.limit.error()
        self.history.add(number, action)
        self.record.actions.append(action)
        self.record.lines.append(number)

    def _gather(self, part: Action, number: int) -> None:
        if part.number is not None:
            self._make_deal()
        state = self.history.state
        again = state.round.redealt and not state.round.led
        if part.number is not None and not state.is_surely_over:
            due = state.round.number + 1
            if part.number != due and not (again and part.number == due - 1):
                raise UnreadableError(f"Expected 'Round {due}' here, not 'Round {part.number}'.")
        elif not self.deal and state.round.number and not again and part.number is None:
            raise UnreadableError("'Seats', 'Places' and 'deals' belong at the top of a round, after its 'Round' line.")
        if not self.deal:
            self.deal, self.deal_line = Action("deal"), number
        self.deal = with_part(self.deal, part)
        self.blamed_line = number if part.seats or part.places or part.player != NOBODY else self.deal_line

    def _make_deal(self) -> None:
        if deal := self.deal:
            self.deal = None
            try:
                check_makes_sense(self.history.state, deal)
            except UnreadableError as error:
                error.line = self.blamed_line if deal.mentions else self.deal_line
                raise
            self._add(deal, self.deal_line)
            self.annotate(len(self.record.actions) - 1, self.deal_notes, self.deal_line)
            for hold, line, notes in self.holds:
                self._add(hold, line)
                self.annotate(len(self.record.actions) - 1, notes, line)
            self.deal_notes, self.holds = [], []
