"""The report on a game file."""

from typing import Any

from presidentlog.errors import UnreadableError
from presidentlog.notation.reader import read_record
from presidentlog.referee.course import Course, Finding, named_scores

Report = dict[str, Any]


def report(file: str, data: bytes | str, suggest: bool = False) -> Report:
    """Never raises for bad input: an unreadable file gets a report that says so."""
    try:
        record, course = read_record(data)
    except UnreadableError as error:
        return unreadable(file, error)
    return course_report(file, course, suggest) | ({"warnings": list(record.warnings)} if record.warnings else {})


def course_report(file: str, course: Course, suggest: bool = False, place: str = "line") -> Report:
    findings = [finding_fields(finding, place) for finding in course.findings()]
    rounds = [result._asdict() for result in course.results()]
    made = {
        "file": file,
        "ok": not findings,
        "findings": findings,
        "rounds": rounds,
        "scores": named_scores(course.state),
    }
    if cannot_tell := course.cannot_tell():
        made["cannot_tell"] = cannot_tell
    if suggest and findings:
        from presidentlog.analysis import suggest as search  # most runs do without it

        made["suggestion"] = search.suggest([step.action for step in course.steps])._asdict()
    return made


def unreadable(file: str, error: UnreadableError) -> Report:
    return {"file": file, "ok": False, "error": {"line": error.line, "message": error.message}}


def finding_fields(finding: Finding, place: str) -> dict[str, Any]:
    """`place` is `line` or `action_id`."""
    fields = finding._asdict()
    if finding.proven_at is None:
        del fields["proven_at"]
    return {place: fields.pop("at"), **fields}
