"""What it changes in a play that it is, or may be, its player's last."""

from collections.abc import Iterator

from presidentlog.engine.actions import Play
from presidentlog.engine.legality import Possibility
from presidentlog.engine.state import State
from presidentlog.rules.pile import Foul, PlayOutcome
from presidentlog.rules.power_play import as_last_play


def with_going_out(state: State, play: Play, possibilities: list[Possibility]) -> list[Possibility]:
    """`state` is the one before the play, with the exchange over."""
    return [each._replace(outcome=outcome) for each in possibilities for outcome in _outcomes(state, play, each)]


def _outcomes(state: State, play: Play, possibility: Possibility) -> Iterator[PlayOutcome]:
    rules, outcome = state.round.rules, possibility.outcome
    left = state.counts[play.player] - len(play.cards)
    count_is_sure = play.player not in state.round.doubts.count_is_upper_bound
    handed_on = outcome.gives + outcome.drops
    if handed_on and left > 0:  # a hand that is emptied so is a clean finish
        outcome = outcome._replace(foul=Foul.NO if count_is_sure else min(outcome.foul, Foul.MAYBE))
    is_last = left <= handed_on
    if not (is_last and rules.has_powers_on_going_out):
        yield outcome
    if rules.has_powers_on_going_out and (is_last or not count_is_sure):
        for is_first_out in _may_be_first_out(state, outcome.foul):
            yield as_last_play(rules, possibility.trick.pile, outcome, is_first_out)._replace(foul=outcome.foul)


def _may_be_first_out(state: State, foul: Foul) -> tuple[bool, ...]:
    """Each answer that the record leaves possible, the likelier first."""
    top, certain = state.round.places.top, state.round.doubts.certain_places
    if foul is Foul.YES or top[: certain.top if certain else None]:
        return (False,)
    if certain or foul is Foul.MAYBE:
        return (not top, bool(top))
    return (True,)
