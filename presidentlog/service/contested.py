"""Which play a dispute is about, as the record now stands. A refused play may have been recorded since."""

from presidentlog.cards.faces import face_of, may_be
from presidentlog.engine.actions import Action
from presidentlog.log.game import Game
from presidentlog.log.talk import Dispute
from presidentlog.referee.course import Course


def anchor_index(game: Game, dispute: Dispute) -> int:
    """The place of the contested action, or of the one that a refused or void action would follow."""
    return game.course.index_of(game.timeline.anchor(dispute.target))


def next_move(course: Course, after: int, refused: Action) -> int | None:
    """The place of what this player is next recorded as playing or passing in that round."""
    later = range(after + 1, course.stretch_at(after).stop)
    moves = (index for index in later if course.steps[index].action.type in ("play", "pass"))
    return next((index for index in moves if course.steps[index].action.player == refused.player), None)


def recorded_as(course: Course, after: int, refused: Action) -> int | None:
    """The place of a refused play in the record, if somebody has recorded it all the same."""
    just_before = course.steps[after]
    if _is_same_move(just_before.action, refused) and just_before.state.turn != refused.player:
        return after
    index = next_move(course, after, refused)
    return index if index is not None and _is_same_move(course.steps[index].action, refused) else None


def subject(game: Game, target: int, refused: Action | None, exchange: bool) -> tuple[object, ...]:
    """Equal for two disputes about one play, or about one exchange."""
    course = game.course
    index = course.index_of(game.timeline.anchor(target))
    if exchange:
        return "exchange", course.stretch_at(index).start
    if refused is None:
        return "action", target
    recorded = recorded_as(course, index, refused)
    if recorded is None:
        return "refused", course.ids[index], refused.player, sorted(refused.cards)
    return "action", course.ids[recorded]


def disputes_about(game: Game, about: tuple[object, ...]) -> list[Dispute]:
    disputes = game.talk.disputes.values()
    return [each for each in disputes if subject(game, each.target, each.refused, each.exchange) == about]


def _is_same_move(one: Action, other: Action) -> bool:
    """One phone may have noted suits, or seen cards, that the other did not."""
    if (one.type, one.player, len(one.cards)) != (other.type, other.player, len(other.cards)):
        return False
    pairs = zip(sorted(map(face_of, one.cards)), sorted(map(face_of, other.cards)), strict=True)
    return all(may_be(mine, theirs) or may_be(theirs, mine) for mine, theirs in pairs)
