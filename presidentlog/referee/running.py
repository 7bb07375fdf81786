"""The round that is being recorded. Its evidence is carried on from tap to tap, and not gathered afresh."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from presidentlog.budget import attempt
from presidentlog.engine.actions import AnyDeal, CallRevolution, cards_of
from presidentlog.engine.steps import Step
from presidentlog.referee.audit import audit_newest
from presidentlog.referee.evidence import Evidence, Proof
from presidentlog.referee.gathering import gather, gather_on
from presidentlog.referee.solver import fits

if TYPE_CHECKING:
    from presidentlog.referee.hands import Hands


class RunningRound:
    """It belongs to one history. Each method takes that history's `steps`, and the index of its last deal."""

    def __init__(self) -> None:
        self._evidence: Evidence | None = None
        self._stop = 0  # `_evidence` is of the steps before this
        self._hands: Hands | None = None  # good only while their evidence is the very object in `_evidence`

    def cut(self, length: int) -> None:
        """The history has forgotten all but its first steps."""
        if self._stop > length:
            self._evidence = None

    def proof_against(self, step: Step, steps: Sequence[Step], deal: int) -> Proof | None:
        """For a step that would come next."""
        before, after = steps[-1].state.round, step.state.round
        shows_cards = cards_of(step.action) or isinstance(step.action, CallRevolution)
        bears_on_hands = shows_cards or after.led != before.led or after.rules.forbids_passing
        if not deal or not bears_on_hands or isinstance(step.action, AnyDeal):
            return None
        with_step = [*steps[deal:], step]
        evidence = gather_on(self._evidence_of(steps, deal), with_step, len(with_step) - 1)
        return audit_newest(with_step, evidence)

    def hands(self, steps: Sequence[Step], deal: int) -> "Hands | None":
        """From the recorded facts alone. None if those clash."""
        from presidentlog.referee.hands import Hands  # judging a file does without it, and so starts sooner

        evidence = self._evidence_of(steps, deal)
        if self._hands and self._hands.evidence is evidence:  # there have been only passes since
            return self._hands
        if not fits(evidence, evidence.facts, thorough=False):
            return None
        hands, is_complete = attempt(lambda: Hands(steps[deal:], evidence))
        self._hands = hands if is_complete else None
        return hands

    def _evidence_of(self, steps: Sequence[Step], deal: int) -> Evidence:
        kept = self._evidence if self._stop > deal else None
        if kept and self._stop == len(steps):
            return kept
        evidence = gather_on(kept, steps[deal:], self._stop - deal) if kept else gather(steps[deal:])
        self._evidence, self._stop = evidence if evidence.whole else None, len(steps)
        return evidence
