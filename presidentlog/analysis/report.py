"""The report on a game file."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from presidentlog.errors import UnreadableError
from presidentlog.notation.assumptions import NO_ASSUMPTIONS, Assumptions
from presidentlog.notation.reader import read_record
from presidentlog.referee.history import Finding, GameHistory, RoundResult, named_scores
from presidentlog.sheets.games import as_record, is_sheet, read_sheet

if TYPE_CHECKING:
    from presidentlog.analysis.suggest import Suggestion


class FindingView(NamedTuple):
    finding: Finding
    counts_lines: bool = False  # its places are lines of a file, and not action ids
    rule_text: str | None = None

    @property
    def line(self) -> int | None:
        return self.finding.at if self.counts_lines else None

    @property
    def action_id(self) -> int | None:
        return None if self.counts_lines else self.finding.at


class Report(NamedTuple):
    """Either `error` is set, or the findings, rounds and scores are. The rest is None where there is nothing to say."""

    file: str
    findings: list[FindingView] | None = None
    rounds: list[RoundResult] | None = None
    scores: dict[str, int] | None = None
    warnings: Sequence[str] | None = None
    cannot_tell: list[str] | None = None
    suggestion: "Suggestion | None" = None
    error: UnreadableError | None = None

    @property
    def ok(self) -> bool:
        return not (self.error or self.findings)


def report(file: str, data: bytes | str, suggest: bool = False, assumed: Assumptions = NO_ASSUMPTIONS) -> Report:
    """On a sheet or a file in the notation. Never raises for bad input: an unreadable file's report says so."""
    try:
        if is_sheet(data):
            return _sheet_report(file, data, assumed)
        record, history = read_record(data, assumed)
    except UnreadableError as error:
        return Report(file, error=error)
    return history_report(file, history, suggest, counts_lines=True)._replace(warnings=record.warnings or None)


def _sheet_report(file: str, data: bytes | str, assumed: Assumptions) -> Report:
    """Its games' rounds one after another, and their scores added up. Rows count as lines."""
    sheet = read_sheet(data, assumed.dates)
    findings, rounds, scores = list[FindingView](), list[RoundResult](), Counter[str]()
    for game in sheet.games:
        _, history = as_record(game, assumed)
        findings += [FindingView(finding, counts_lines=True) for finding in history.findings()]
        rounds += history.results()
        scores.update(named_scores(history.state))
    return Report(file, findings, rounds, dict(scores), sheet.warnings or None)


def history_report(file: str, history: GameHistory, suggest: bool, counts_lines: bool) -> Report:
    findings = [FindingView(finding, counts_lines) for finding in history.findings()]
    cannot_tell = history.cannot_tell() or None
    made = Report(file, findings, history.results(), named_scores(history.state), cannot_tell=cannot_tell)
    if not (suggest and findings):
        return made
    from presidentlog.analysis import suggest as search  # most runs do without it

    return made._replace(suggestion=search.suggest(history))
