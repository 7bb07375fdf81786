"""The codes that findings have."""

from typing import Literal, get_args

FindingCode = Literal[
    "game_over",
    "round_over",
    "not_your_turn",
    "must_lead",
    "wrong_pass",
    "wrong_gift",
    "card_exhausted",
    "card_not_held",
    "not_a_combination",
    "wrong_shape",
    "too_low",
    "bad_deal",
    "record_mismatch",
]

# One action gets one finding: the first in this order that applies.
FINDING_ORDER: tuple[FindingCode, ...] = get_args(FindingCode)
ABOUT_THE_PILE: tuple[FindingCode, ...] = ("not_a_combination", "wrong_shape", "too_low")
