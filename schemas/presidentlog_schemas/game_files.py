"""Games as files, in and out."""

from typing import assert_never

from presidentlog.analysis.report import Report, history_report, report
from presidentlog.answers.study import Export, WholeGame
from presidentlog.errors import UnreadableError
from presidentlog.log.files import GameFile, LogFile, NotationFile, load_log
from presidentlog_schemas.jsonl import is_jsonl, read_jsonl, write_jsonl


def read_game_file(data: bytes) -> GameFile:
    return read_jsonl(data) if is_jsonl(data) else NotationFile(data)


def report_file(name: str, data: bytes, suggest: bool = False) -> Report:
    """Never raises for bad input."""
    try:
        file = read_game_file(data)
        if isinstance(file, LogFile):
            return history_report(name, load_log(file).history, suggest, counts_lines=False)
    except UnreadableError as error:
        return Report(name, error=error)
    return report(name, data, suggest)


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
