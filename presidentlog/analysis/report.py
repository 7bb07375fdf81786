"""The report on a game file."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Annotated, NamedTuple

from presidentlog.analysis.offers import Suggestion
from presidentlog.bringing.chat import ReadGame
from presidentlog.bringing.files import bring, new_proposal
from presidentlog.bringing.results import as_record
from presidentlog.errors import UnreadableError
from presidentlog.json_form import IfAny, Sent
from presidentlog.notation.assumptions import NO_ASSUMPTIONS, Assumptions
from presidentlog.referee.history import Finding, GameHistory, RoundResult, named_scores
from presidentlog.rules.codes import FindingCode
from presidentlog.rules.rulebooks import USUAL_RULEBOOK


class FindingView(NamedTuple):
    line: Annotated[IfAny[int], "In a file."]
    action_id: Annotated[IfAny[int], "In a stored game."]
    code: FindingCode
    player: str | None
    rule: str
    message: str
    rule_text: IfAny[str]
    proven_at: Annotated[IfAny[int], "The later line or action by which it is certain."]
    rests_on: Annotated[tuple[int, ...], "The other entries that must be right for it to hold."]
    inferred: Annotated[bool, "From counting or hindsight, so a mistap may be the cause."]


def view_of_finding(finding: Finding, counts_lines: bool = False, rule_text: str | None = None) -> FindingView:
    """With `counts_lines`, its places are lines of a file, and not action ids."""
    at, code, player, rule, message, proven_at, rests_on, inferred, _ = finding
    line, action_id = (at, None) if counts_lines else (None, at)
    return FindingView(line, action_id, code, player, rule, message, rule_text, proven_at, rests_on, inferred)


class Unreadable(NamedTuple):
    line: int | None
    message: str


class Report(NamedTuple):
    """Either `error` is set, or the findings, rounds and scores are. The rest is None where there is nothing to say."""

    file: str
    findings: IfAny[list[FindingView]] = None
    rounds: IfAny[list[RoundResult]] = None
    scores: IfAny[dict[str, int]] = None
    warnings: IfAny[Sequence[str]] = None
    cannot_tell: Annotated[IfAny[list[str]], "Where the referee ran out of budget, and so accuses nobody."] = None
    suggestion: IfAny[Suggestion] = None
    error: IfAny[Unreadable] = None
    assumed_rules: Annotated[IfAny[str], "Where neither the file nor its sender named any."] = None

    @property
    def ok(self) -> Sent[bool]:
        return not (self.error or self.findings)


def unreadable(file: str, error: UnreadableError) -> Report:
    return Report(file, error=Unreadable(error.line, error.message))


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
        return unreadable(file, error)
    assumed_rules = USUAL_RULEBOOK if brought.takes_rules and not assumed.rules else None
    return made._replace(warnings=proposal.warnings or None, assumed_rules=assumed_rules)


def _summed_up(file: str, histories: Iterable[GameHistory]) -> Report:
    """The games' rounds one after another, and their scores added up. Rows count as lines."""
    findings, rounds, scores = list[FindingView](), list[RoundResult](), Counter[str]()
    for history in histories:
        findings += [view_of_finding(finding, counts_lines=True) for finding in history.findings()]
        rounds += history.results()
        scores.update(named_scores(history.state))
    return Report(file, findings, rounds, dict(scores))


def history_report(file: str, history: GameHistory, suggest: bool, counts_lines: bool) -> Report:
    findings = [view_of_finding(finding, counts_lines) for finding in history.findings()]
    cannot_tell = history.cannot_tell() or None
    made = Report(file, findings, history.results(), named_scores(history.state), cannot_tell=cannot_tell)
    if not (suggest and findings):
        return made
    from presidentlog.analysis import suggest as search  # most runs do without it

    return made._replace(suggestion=search.suggest(history))
