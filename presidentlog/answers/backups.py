"""All that a store holds, in a form that any other store can take in."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, NamedTuple

from presidentlog.answers.record import Imported
from presidentlog.league.seasons import Season
from presidentlog.log.files import LogFile
from presidentlog.rules.ruleset import Rules


class LeftOut(NamedTuple):
    """A game that could not be backed up or restored."""

    name: Annotated[str, "Its id."]
    message: str
    code: Annotated[str, "`fork` for one that `keep_both` would take in."] = "damaged"
    title: Annotated[str | None, "Null if its log cannot be read."] = None
    date: str | None = None


class Backup(NamedTuple):
    games: Iterable[LogFile | LeftOut]  # the oldest first, each read only when it is reached
    merged: Mapping[str, str]  # from a spelling to the name that it counts as
    saved_rules: Mapping[str, Rules]  # by name
    departures: Mapping[str, str]  # by game, where it has moved to
    seasons: Sequence[Season] = ()
    renamed: Mapping[str, str] = {}  # from a former name to today's


class Restored(NamedTuple):
    games: list[Imported]
    left_out: list[LeftOut]
    added: Annotated[list[str], "Each merge, season and set of rules, in words."]
    passed_over: Annotated[list[str], "Those of which the store has said otherwise."]


class Gaps(NamedTuple):
    """What a backup lacks."""

    left_out: list[LeftOut]
    without_hands: list[str]  # the ids of games with a hand or gift that was hidden from whoever made it


class Health(NamedTuple):
    status: str
