"""The report on a game file."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from presidentlog.errors import UnreadableError
from presidentlog.notation.reader import read_record
from presidentlog.referee.history import Finding, GameHistory, RoundResult, named_scores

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


def report(file: str, data: bytes | str, suggest: bool = False) -> Report:
    """On a file in the notation. Never raises for bad input: an unreadable file gets a report that says so."""
    try:
        record, history = read_record(data)
    except UnreadableError as error:
        return Report(file, error=error)
    return history_report(file, history, suggest, counts_lines=True)._replace(warnings=record.warnings or None)


def history_report(file: str, history: GameHistory, suggest: bool, counts_lines: bool) -> Report:
    findings = [FindingView(finding, counts_lines) for finding in history.findings()]
    cannot_tell = history.cannot_tell() or None
    made = Report(file, findings, history.results(), named_scores(history.state), cannot_tell=cannot_tell)
    if not (suggest and findings):
        return made
    from presidentlog.analysis import suggest as search  # most runs do without it

    return made._replace(suggestion=search.suggest(history))
