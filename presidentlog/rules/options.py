"""Every option, by name."""

from presidentlog.errors import UnreadableError, near_miss, quoted
from presidentlog.rules.house_rules import HOUSE_RULES
from presidentlog.rules.option import Option
from presidentlog.rules.table_options import TABLE_OPTIONS
from presidentlog.words import plain

OPTIONS = {option.name: option for option in (*TABLE_OPTIONS, *HOUSE_RULES)}


def find_option(name: str) -> Option:
    key = plain(name).lower().replace(" ", "_").replace("-", "_")
    if key not in OPTIONS:
        hint = near_miss(key, OPTIONS) or " `presidentlog rules` lists them."
        raise UnreadableError(f"There is no option {quoted(name)}.{hint}")
    return OPTIONS[key]
