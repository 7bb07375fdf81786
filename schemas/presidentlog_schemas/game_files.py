"""A game file of either kind: the notation, or an event log."""

from presidentlog.analysis.report import Report, history_report, report, unreadable
from presidentlog.errors import UnreadableError
from presidentlog.service import Service
from presidentlog.service.caller import Caller
from presidentlog.service.transfer import Imported, fold_log
from presidentlog_schemas.jsonl import is_jsonl, read_jsonl


def import_file(service: Service, caller: Caller, data: bytes, as_new: bool = False) -> Imported:
    if is_jsonl(data):
        return service.transfer.import_log(caller, *read_jsonl(data), as_new)
    return service.transfer.import_plog(caller, data, as_new)


def report_file(name: str, data: bytes, suggest: bool = False) -> Report:
    try:
        if is_jsonl(data):
            return history_report(name, fold_log(*read_jsonl(data)).history, suggest, "action_id")
    except UnreadableError as error:
        return unreadable(name, error)
    return report(name, data, suggest)
