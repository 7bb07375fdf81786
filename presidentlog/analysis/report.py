"""The report on a game file."""

from typing import Any

from presidentlog.errors import UnreadableError
from presidentlog.notation.reader import read_record
from presidentlog.referee.history import Finding, GameHistory, named_scores

Report = dict[str, Any]


def report(file: str, data: bytes | str, suggest: bool = False) -> Report:
    """Never raises for bad input: an unreadable file gets a report that says so."""
    try:
        record, history = read_record(data)
    except UnreadableError as error:
        return unreadable(file, error)
    return history_report(file, history, suggest) | ({"warnings": list(record.warnings)} if record.warnings else {})


def history_report(file: str, history: GameHistory, suggest: bool = False, place: str = "line") -> Report:
    findings = [finding_fields(finding, place) for finding in history.findings()]
    rounds = [result._asdict() for result in history.results()]
    made = {
        "file": file,
        "ok": not findings,
        "findings": findings,
        "rounds": rounds,
        "scores": named_scores(history.state),
    }
    if cannot_tell := history.cannot_tell():
        made["cannot_tell"] = cannot_tell
    if suggest and findings:
        from presidentlog.analysis import suggest as search  # most runs do without it

        made["suggestion"] = search.suggest([step.action for step in history.steps])._asdict()
    return made


def unreadable(file: str, error: UnreadableError) -> Report:
    return {"file": file, "ok": False, "error": {"line": error.line, "message": error.message}}


def finding_fields(finding: Finding, place: str) -> dict[str, Any]:
    """`place` is `line` or `action_id`."""
    fields = finding._asdict()
    if finding.proven_at is None:
        del fields["proven_at"]
    return {place: fields.pop("at"), **fields}
