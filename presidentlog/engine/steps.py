"""What the reducer gives for one action."""

from typing import NamedTuple

from presidentlog.engine.actions import Action, Play
from presidentlog.engine.effects import Effects
from presidentlog.engine.players import PlayerId
from presidentlog.engine.state import State
from presidentlog.rules.codes import FindingCode


class Irregularity(NamedTuple):
    """A broken rule, before the referee has given it a place in the record and made it a `Finding`."""

    code: FindingCode
    topic: str  # of the rule sheet: an option, another topic, or a rule's number such as `C4`
    player: PlayerId
    message: str


class Step(NamedTuple):
    """An action, and what came of it."""

    action: Action
    state: State
    effects: Effects = ()
    irregularity: Irregularity | None = None

    @property
    def is_on_pile(self) -> bool:
        """Whether it is a play that took effect, as one after the end does not."""
        moves = self.state.moves
        return isinstance(self.action, Play) and bool(moves) and moves[0].plays[-1:] == (self.action,)

    @property
    def is_lead(self) -> bool:
        return self.is_on_pile and len(self.state.moves[0].plays) == 1


def flag(action: Action, code: FindingCode, topic: str, message: str) -> Irregularity:
    return Irregularity(code, topic, action.actor, message)


def flag_unchanged(state: State, action: Action, code: FindingCode, topic: str, message: str) -> Step:
    """The step of an irregular action that changes nothing."""
    return Step(action, state, (), flag(action, code, topic, message))
