"""Why the record was changed. Events hold that as data, and it is worded here, when it is shown."""

import re
from collections.abc import Sequence
from typing import Literal

from presidentlog.cards.faces import with_symbols
from presidentlog.engine.actions import Adjust, SetRules, cards_of
from presidentlog.engine.state import name_of
from presidentlog.log.events import CorrectionCause, Decision, Done, DoneKind, Why
from presidentlog.log.roles import author, is_player
from presidentlog.log.timeline import Correction, TimelineOutline
from presidentlog.rules.sheet import changes_in_words
from presidentlog.words import sentence

CorrectionEffect = Literal["struck out", "put back", "changed", "changed back", "put in"]

DECIDED: dict[Decision, str] = {"uphold": "Not allowed", "dismiss": "Allowed", "let_stand": "It stands"}

_DONE: dict[DoneKind, str] = {
    "recorded": "The play was recorded.",
    "in_record": "The play was in the record already.",
    "never_recorded": "The play had never been recorded.",
    "gone": "The play had been taken back or put right already.",
    "took_back": "Play went back to just before it.",
    "nothing_to_take_back": "The cards go back, and play goes on from there.",
    "corrected": "The record was corrected.",
    "recorded_instead": "{name}'s turn was recorded as {cards}.",
    "adjusted": "{name} scores {points:+}.",
    "demoted": "{name} drops to last place.",
    "our_rule": "That is our rule from now on: {rules}",
    "next_round": "From the next round on: {rules}",
}
_BY_CAUSE: dict[CorrectionCause | None, str] = {
    None: "{done} by {who}.",
    "undo": "{done} by {who}, with Undo.",
    "ruling": "{done} by a ruling.",
    "ruling_undone": "{done} when a ruling was undone.",
    "adoption": "Taken up as the table's rule by {who}.",
    "setup": "{done} by {who}, to put the set-up right.",
    "import": "{done} to agree with an imported file.",
}

# Before store format 7, the product wrote its own reasons in English, where a person's stand.
_FORMER_REASONS: dict[CorrectionCause, re.Pattern[str]] = {
    "undo": re.compile("undo"),
    "ruling": re.compile("ruling on dispute [0-9]+"),
    "ruling_undone": re.compile("the ruling on dispute [0-9]+ was undone"),
    "setup": re.compile("A mistake in setting up|Changed by the organiser"),
    "import": re.compile("Mended in the imported file"),
}
_FORMER_TAKE_BACK = re.compile(r"Play resumed from there: ([0-9]+) actions? taken back\.")


def as_data(why: Why, is_adoption: bool) -> Why:
    """Whichever release stored it."""
    if why.cause:
        return why
    if is_adoption:
        return Why(cause="adoption")
    return next((Why(cause=cause) for cause, words in _FORMER_REASONS.items() if words.fullmatch(why.reason)), why)


def who(by: str, names: Sequence[str]) -> str:
    return author(by, names) if is_player(by) else "the recorder"


def effect_of(timeline: TimelineOutline, correction: Correction) -> CorrectionEffect:
    """What it does to its action. Voiding a correction does the opposite of what that did."""
    if correction.op != "void":
        return "changed" if correction.op == "replace" else "put in"
    undone = False
    while correction.op == "void" and correction.target not in timeline:
        correction, undone = timeline.corrections[correction.target], not undone
    if correction.op == "replace":
        return "changed back" if undone else "changed"
    return "put back" if undone else "struck out"


def correction_in_words(effect: CorrectionEffect, why: Why, by: str) -> str:
    return f"{_BY_CAUSE[why.cause].format(done=sentence(effect), who=by)} {why.reason}".strip()


def remedy_in_words(done: Sequence[Done], stored_words: str, names: Sequence[str]) -> str:
    """`stored_words` is all that a ruling has from before store format 7."""
    reworded = _FORMER_TAKE_BACK.sub(
        lambda found: _DONE["nothing_to_take_back" if found[1] == "0" else "took_back"], stored_words
    )
    return " ".join(_done_in_words(each, names) for each in done) or reworded


def _done_in_words(done: Done, names: Sequence[str]) -> str:
    kind, action, options = done
    return _DONE[kind].format(
        name=name_of(action.actor, names) if action else "",
        cards=with_symbols(" ".join(cards_of(action) if action else ())) or "a pass",
        points=action.points if isinstance(action, Adjust) else 0,
        rules=" ".join(changes_in_words(action.rules, options)) if isinstance(action, SetRules) else "",
    )
