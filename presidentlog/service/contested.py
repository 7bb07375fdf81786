"""Which play a dispute is about, as the record now stands. A refused play may have been recorded since."""

from presidentlog.cards.faces import face_of, may_be, rank_of
from presidentlog.engine.actions import Action
from presidentlog.log.codec import SECRET_TYPES
from presidentlog.log.discussion import Dispute
from presidentlog.log.game_log import GameLog
from presidentlog.referee.history import GameHistory


def anchor_index(game: GameLog, dispute: Dispute) -> int:
    """The place of the contested action, or of the one that a refused or void action would follow."""
    return game.history.index_of(game.timeline.anchor(dispute.target))


def _next_move(history: GameHistory, after: int, refused: Action) -> int | None:
    """The place of what this player is next recorded as playing or passing in that round."""
    later = range(after + 1, history.deal_span_at(after).stop)
    moves = (index for index in later if history.steps[index].action.type in ("play", "pass"))
    return next((index for index in moves if history.steps[index].action.player == refused.player), None)


def made_instead(history: GameHistory, after: int, refused: Action) -> int | None:
    """The place of that move, if nobody else played before it."""
    index = _next_move(history, after, refused)
    between = history.steps[after + 1 : index]
    return index if all(step.action.type not in ("play", "pass", "pass_all") for step in between) else None


def recorded_as(history: GameHistory, after: int, refused: Action) -> int | None:
    """The place of a refused play in the record, if somebody has recorded it all the same."""
    just_before = history.steps[after]
    if _is_same_move(just_before.action, refused) and just_before.state.turn != refused.player:
        return after
    index = _next_move(history, after, refused)
    return index if index is not None and _is_same_move(history.steps[index].action, refused) else None


def recorded_lately(history: GameHistory, refused: Action) -> int | None:
    """For a refused play that names no moment: its place, if the player made it last and has not been due since."""
    for index in reversed(history.deal_span_at(len(history.steps))):
        action, state, _, _ = history.steps[index]
        if state.turn == refused.player:
            break
        if action.type in ("play", "pass") and action.player == refused.player:
            return index if _is_same_move(action, refused) else None
    return None


def is_gone(game: GameLog, dispute: Dispute) -> bool:
    """Whether the play has been undone or put right since it was contested, so that what follows it is good play."""
    history, index = game.history, anchor_index(game, dispute)
    if not (dispute.refused or dispute.exchange):
        entry = game.timeline.entries[dispute.target]
        return entry is None or not _is_same_move(entry.action, dispute.contested)
    refused = dispute.refused
    if refused and recorded_as(history, index, refused) is None and made_instead(history, index, refused):
        return True
    same = about_the_same(game, dispute)
    return any(each.ruling and each.ruling.took_back and each.ruling.since > dispute.id for each in same)


def subject(game: GameLog, target: int, refused: Action | None, exchange: bool) -> tuple[object, ...]:
    """Equal for two disputes about one play, or about one exchange."""
    history = game.history
    index = history.index_of(game.timeline.anchor(target))
    if exchange:
        return "exchange", history.deal_span_at(index).start
    if refused is None:
        return "action", target
    recorded = recorded_as(history, index, refused)
    if recorded is None:
        while history.steps[index].action.type in SECRET_TYPES:  # a hand entered meanwhile does not move the play on
            index -= 1
        return "refused", history.ids[index], refused.player, sorted(rank_of(face_of(card)) for card in refused.cards)
    return "action", history.ids[recorded]


def disputes_about(game: GameLog, about: tuple[object, ...]) -> list[Dispute]:
    disputes = game.discussion.disputes.values()
    return [each for each in disputes if subject(game, each.target, each.refused, each.exchange) == about]


def about_the_same(game: GameLog, dispute: Dispute) -> list[Dispute]:
    """This dispute, and every other about its play or exchange."""
    return disputes_about(game, subject(game, dispute.target, dispute.refused, dispute.exchange))


def _is_same_move(one: Action, other: Action) -> bool:
    """One phone may have noted suits, or seen cards, that the other did not."""
    if (one.type, one.player, len(one.cards)) != (other.type, other.player, len(other.cards)):
        return False
    pairs = zip(sorted(map(face_of, one.cards)), sorted(map(face_of, other.cards)), strict=True)
    return all(may_be(mine, theirs) or may_be(theirs, mine) for mine, theirs in pairs)
