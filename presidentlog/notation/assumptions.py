"""What whoever hands a file in says about it."""

from collections.abc import Mapping
from typing import NamedTuple

from presidentlog.notation.dates import DateOrder
from presidentlog.rules.choosing import parse_rules
from presidentlog.rules.rulebooks import USUAL_RULEBOOK
from presidentlog.rules.ruleset import Rules


class Assumptions(NamedTuple):
    """Each holds only where the file itself leaves the matter open."""

    rules: Rules | None = None
    dates: DateOrder | None = None
    roles: Mapping[str, str] = {}  # answers to a proposal, by the part that each is about

    def rules_or_default(self) -> Rules:
        return self.rules or parse_rules(USUAL_RULEBOOK)


NO_ASSUMPTIONS = Assumptions()
