"""Games as files, in and out."""

from collections.abc import Callable
from typing import assert_never

from presidentlog.analysis.report import Report, history_report, report
from presidentlog.answers.imports import Fault, FileKind, FilePreview
from presidentlog.answers.study import Export, WholeGame
from presidentlog.errors import PlayerCountError, UnreadableError
from presidentlog.files import ZIP_START, decode
from presidentlog.log.files import GameFile, LogFile, NotationFile, SheetFile, load_log
from presidentlog.notation.assumptions import NO_ASSUMPTIONS, Assumptions
from presidentlog.sheets.cells import CellError
from presidentlog.sheets.games import is_sheet
from presidentlog_schemas.backups import is_backup, read_backup
from presidentlog_schemas.jsonl import is_jsonl, read_jsonl, write_jsonl

_MOST_SHOWN = 400  # characters of a line or cell at fault


def read_game_file(data: bytes) -> GameFile:
    return read_jsonl(data) if is_jsonl(data) else NotationFile(data)


def read_any_file(data: bytes, assumed: Assumptions) -> GameFile | SheetFile:
    if _is_log(data):
        return read_jsonl(data)
    return SheetFile(data, assumed) if is_sheet(data) else NotationFile(data, assumed)


def _is_log(data: bytes) -> bool:
    return not data.startswith(ZIP_START) and is_jsonl(data)


def report_file(name: str, data: bytes, suggest: bool = False, assumed: Assumptions = NO_ASSUMPTIONS) -> Report:
    """Never raises for bad input."""
    try:
        if _is_log(data):
            return history_report(name, load_log(read_jsonl(data)).history, suggest, counts_lines=False)
    except UnreadableError as error:
        return Report(name, error=error)
    return report(name, data, suggest, assumed)


def preview_file(
    data: bytes, assumed: Assumptions, preview: Callable[[GameFile | SheetFile], FilePreview]
) -> FilePreview:
    """Likewise. An unreadable file's preview has the line or row at fault."""
    kind: FileKind = "notation"
    try:
        if is_backup(data):
            kind = "backup"
            read_backup(data)
            return FilePreview(kind)
        file = read_any_file(data, assumed)
        kind = "sheet" if isinstance(file, SheetFile) else "log" if isinstance(file, LogFile) else kind
        return preview(file)
    except UnreadableError as error:
        other_rules_may_do = any(isinstance(each, PlayerCountError) for each in (error, error.__cause__))
        return FilePreview(kind, _fault(error, data, kind), takes_rules=other_rules_may_do)


def _fault(error: UnreadableError, data: bytes, kind: FileKind) -> Fault:
    fault = Fault(error.code, error.message, error.line)
    if isinstance(error, CellError):
        return fault._replace(cells=[cell[:_MOST_SHOWN] for cell in error.row.cells], column=error.column)
    return fault._replace(cells=_line(data, error.line), column=0) if kind == "notation" and error.line else fault


def _line(data: bytes, number: int) -> list[str]:
    try:
        return [line[:_MOST_SHOWN] for line in decode(data).text.split("\n", number)[number - 1 : number] if line]
    except UnreadableError:
        return []


def write_export(export: Export) -> str:
    match export:
        case str():
            return export
        case LogFile():
            return write_jsonl(export.rows)
        case WholeGame():
            from presidentlog_schemas.standalone import standalone_page  # the other formats need no templates

            return standalone_page(export)
        case _:
            assert_never(export)
