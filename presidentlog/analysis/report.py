"""The report on a game file."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from presidentlog.bringing.chat import ReadGame
from presidentlog.bringing.files import bring, new_proposal
from presidentlog.bringing.results import as_record
from presidentlog.errors import UnreadableError
from presidentlog.notation.assumptions import NO_ASSUMPTIONS, Assumptions
from presidentlog.referee.history import Finding, GameHistory, RoundResult, named_scores
from presidentlog.rules.rulebooks import USUAL_RULEBOOK

if TYPE_CHECKING:
    from presidentlog.analysis.offers import Suggestion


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
    assumed_rules: str | None = None  # where neither the file nor its sender named any

    @property
    def ok(self) -> bool:
        return not (self.error or self.findings)


def report(file: str, data: bytes | str, suggest: bool = False, assumed: Assumptions = NO_ASSUMPTIONS) -> Report:
    """On a sheet, a chat or a game's notes. Never raises for bad input: an unreadable file's report says so."""
    proposal = new_proposal(assumed)
    try:
        brought = bring(data, assumed, proposal, asks_of_headers=False)
        kind, games = brought
        proposal.check_is_settled()
        histories = (each.history if isinstance(each, ReadGame) else as_record(each, assumed)[1] for each in games)
        made = (
            history_report(file, next(histories), suggest, counts_lines=True)
            if kind == "notation"
            else _summed_up(file, histories)
        )
    except UnreadableError as error:
        return Report(file, error=error)
    assumed_rules = USUAL_RULEBOOK if brought.takes_rules and not assumed.rules else None
    return made._replace(warnings=proposal.warnings or None, assumed_rules=assumed_rules)


def _summed_up(file: str, histories: Iterable[GameHistory]) -> Report:
    """The games' rounds one after another, and their scores added up. Rows count as lines."""
    findings, rounds, scores = list[FindingView](), list[RoundResult](), Counter[str]()
    for history in histories:
        findings += [FindingView(finding, counts_lines=True) for finding in history.findings()]
        rounds += history.results()
        scores.update(named_scores(history.state))
    return Report(file, findings, rounds, dict(scores))


def history_report(file: str, history: GameHistory, suggest: bool, counts_lines: bool) -> Report:
    findings = [FindingView(finding, counts_lines) for finding in history.findings()]
    cannot_tell = history.cannot_tell() or None
    made = Report(file, findings, history.results(), named_scores(history.state), cannot_tell=cannot_tell)
    if not (suggest and findings):
        return made
    from presidentlog.analysis import suggest as search  # most runs do without it

    return made._replace(suggestion=search.suggest(history))
