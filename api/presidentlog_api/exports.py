"""A game in each format that it can leave in. The command line exports through here too."""

from presidentlog.service import Service
from presidentlog.service.caller import Caller
from presidentlog_schemas.jsonl import write_jsonl


def export(service: Service, caller: Caller, id: str, format: str, at: int | None = None) -> str:
    if format == "jsonl":
        return write_jsonl(service.transfer.export_log(caller, id, at))
    if format == "html":
        from presidentlog_api.standalone import standalone_page  # the other formats need no templates

        return standalone_page(service.study.whole(caller, id, at=at))
    return service.games.recap(caller, id, at) if format == "recap" else service.transfer.export_plog(caller, id, at)
