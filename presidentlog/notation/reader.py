"""Reads a game, or some lines that go on from one. Nothing is skipped: a line that cannot be read is an error."""

import re
from collections.abc import Sequence

from presidentlog import limits
from presidentlog.cards.reading import is_tidy
from presidentlog.engine.actions import (
    Action,
    Adjust,
    Deal,
    End,
    Hold,
    Join,
    Leave,
    Pass,
    SetRules,
    Turn,
    shared_play,
)
from presidentlog.engine.players import NOBODY, PlayerId
from presidentlog.engine.state import State
from presidentlog.errors import UnreadableError, quoted
from presidentlog.files import decode
from presidentlog.notation.head import HeaderReader
from presidentlog.notation.lines import RoundHeading, read_action, read_line, split_label, with_part
from presidentlog.notation.notes import read_tags, split_line
from presidentlog.notation.record import MARKS, Note, Record, VariationAction
from presidentlog.notation.roster import Roster
from presidentlog.notation.sense import check_makes_sense
from presidentlog.referee.history import GameHistory

_BeforeDeal = Join | Leave | SetRules  # at the top of a round, these take effect before its deal
_PLAYERS = re.compile(r"(?:^|\W)players\W*[:：]", re.IGNORECASE)


def read_record(data: bytes | str) -> tuple[Record, GameHistory]:
    """A whole game, and its history. Raises `UnreadableError` with the line at fault."""
    text, warning = decode(data)
    lines = text.split("\n")
    head = HeaderReader()
    first = head.read(lines)
    history = GameHistory(head.setup, head.players_line)
    body = _ActionReader(
        history, Record([head.setup], [head.players_line], {}, (warning,) if warning else ()), limits.CLOSED_LOG
    )
    body.annotate(0, head.notes, head.players_line)
    body.read(lines, first)
    return body.record, history


def read_more(text: str, history: GameHistory, ids_used: int = 0) -> Record:
    """Lines that go on from a history, which grows by them. The record holds only the new actions."""
    body = _ActionReader(history, Record([], [], {}), limits.BATCH, nameless=True)
    body.roster = Roster(history.state.table.names, ids_used)
    body.read(decode(text).text.split("\n"), 0)
    return body.record


def lacks_deal(state: State, action: Action) -> bool:
    """Whether this action would start round 1, if it came with no `Round` line before it."""
    return not state.round.is_dealt and not state.is_over and not isinstance(action, _BeforeDeal | Adjust | End)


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
    return checked_variation([read_action(line, roster, state.table.rules.book.suited) for line in lines])


def checked_variation(actions: Sequence[Action]) -> tuple[Action, ...]:
    if not all(isinstance(action, VariationAction) for action in actions):
        raise UnreadableError("A variation holds only plays, passes, gifts, drops and calls.")
    return tuple(actions)


def _tidy_turn(player: PlayerId, body: str, suited: bool) -> Turn | None:
    """A play or pass as an export writes it, which needs none of the care that typed text does."""
    if body == "pass":
        return Pass(player)
    cards = body.split()
    return shared_play(player, *cards) if cards and is_tidy(cards, suited) else None


class _ActionReader:
    """The actions. The lines at the top of a round are gathered into one deal, which is made when play begins."""

    def __init__(self, history: GameHistory, record: Record, limit: limits.Limit, nameless: bool = False) -> None:
        self.history, self.record = history, record
        self.limit = limit  # on its actions and notes
        self.nameless = nameless  # whether a line with no name is the action of whoever is due
        self.roster = Roster(history.state.table.names)
        self.suited = history.state.table.rules.book.suited
        self.ids_by_name = {name: player for player, name in enumerate(self.roster.names) if name}
        self.known: dict[str, Turn] = {}  # by line, since most lines come again and again
        self.deal: Deal | None = None  # while its lines are being gathered
        self.deal_line = 0
        self.blamed_line = 0  # where an error in the deal's seats, places or dealer is reported
        self.deal_notes: list[str] = []
        self.holds: list[tuple[Hold, int, list[str]]] = []  # each with its line and notes
        self.unread_notes: list[tuple[int, str, int]] = []  # notes wait until every player is known

    def read(self, lines: list[str], first: int) -> None:
        known, number = self.known, first
        if len(lines) > 2 * limits.EVENTS.most:  # so that the refusal is quick, even if half of them are blank
            raise limits.EVENTS.error()
        try:
            for number, line in enumerate(lines[first:], first + 1):
                action = known.get(line) or self._tidy_turn(line)
                if action and not self.deal and self.history.starts[-1]:
                    self._add(action, number)
                elif line and not line.isspace():
                    self._take(line, number)
            self._make_deal()
            self.limit.check(len(self.record.actions) + len(self.unread_notes))
            for index, inside, number in self.unread_notes:  # noqa: B007  (an error below names this line)
                self.record.notes.setdefault(index, []).append(read_note(inside, self.history.state))
        except UnreadableError as error:
            error.line = error.line or number
            raise

    def _tidy_turn(self, line: str) -> Turn | None:
        name, _, body = line.partition(": ")
        turn = _tidy_turn(self.ids_by_name[name], body, self.suited) if name in self.ids_by_name else None
        if turn:
            self.known[line] = turn
        return turn

    def annotate(self, index: int, insides: list[str], number: int) -> None:
        self.unread_notes += [(index, inside, number) for inside in insides]

    def _take(self, line: str, number: int) -> None:
        text, notes = split_line(line)
        if not text.strip(" \t\ufeff\u00a0,;"):
            self._note(notes, number, on_deal=self.deal is not None)
            return
        if _PLAYERS.search(text[:20]) and self.roster.get(split_label(text)[0]) is None:
            raise UnreadableError("There is a second 'Players:' line. A file holds one game.")
        read = read_line(text, self.roster, self.suited, self.history.state.turn if self.nameless else NOBODY)
        match read:
            case RoundHeading():
                self._start_round(read, number)
            case Deal():
                self._add_to_deal(read, number)
            case Hold() if self.deal or lacks_deal(self.history.state, read):
                self._begin_deal(number)
                self.holds.append((read, number, notes))
                return
            case _:
                self._take_action(read, number)
                if isinstance(read, Turn) and not notes and not self.nameless:
                    self.known[line] = read
        if notes:
            self._note(notes, number, on_deal=isinstance(read, RoundHeading | Deal))

    def _take_action(self, action: Action, number: int) -> None:
        cards_are_dealt = self.holds or (self.deal and self.deal.dealer != NOBODY)
        if cards_are_dealt or not isinstance(action, _BeforeDeal):
            if lacks_deal(self.history.state, action):
                self._begin_deal(number)
            self._make_deal()
        check_makes_sense(self.history.state, action)
        self._add(action, number)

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

    def _start_round(self, heading: RoundHeading, number: int) -> None:
        self._make_deal()
        state = self.history.state
        due = state.round.number + 1
        repeats_misdealt_round = heading.number == due - 1 and self._is_just_after_misdeal()
        if heading.number != due and not repeats_misdealt_round and not state.is_surely_over:
            raise UnreadableError(f"Expected 'Round {due}' here, not 'Round {heading.number}'.")
        self._begin_deal(number)
        self.blamed_line = number

    def _add_to_deal(self, part: Deal, number: int) -> None:
        if not self.deal and self.history.state.round.is_dealt and not self._is_just_after_misdeal():
            raise UnreadableError("'Seats', 'Places' and 'deals' belong at the top of a round, after its 'Round' line.")
        self.deal = with_part(self._begin_deal(number), part)
        self.blamed_line = number

    def _begin_deal(self, number: int) -> Deal:
        if not self.deal:
            self.deal, self.deal_line = Deal(), number
        return self.deal

    def _is_just_after_misdeal(self) -> bool:
        round = self.history.state.round
        return round.deal.is_redeal and not round.led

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
