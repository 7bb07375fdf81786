"""Which play a dispute is about, as the record now stands. A refused play may have been recorded since."""

from dataclasses import dataclass

from presidentlog.cards.faces import face_of, may_be, rank_of
from presidentlog.engine.actions import Action, Pass, PassAll, Play, Turn, cards_of
from presidentlog.engine.players import PlayerId
from presidentlog.log.discussion import Dispute
from presidentlog.log.game_log import GameLog
from presidentlog.log.secrets import SecretAction
from presidentlog.referee.history import GameHistory
from presidentlog.rules.judging import Question


@dataclass(frozen=True)
class AboutAction:
    id: int


@dataclass(frozen=True)
class AboutRefusal:
    after: int  # the id of the action that it would have followed
    player: PlayerId
    ranks: tuple[str, ...]


@dataclass(frozen=True)
class AboutExchange:
    deal_step: int


Subject = AboutAction | AboutRefusal | AboutExchange | Question


def anchor_index(game: GameLog, dispute: Dispute) -> int:
    """The index of the contested action, or of the one that a refused or void action would follow."""
    return game.history.index_of(game.timeline.anchor(dispute.target))


def _next_turn(history: GameHistory, after: int, refused: Turn) -> int | None:
    """The index of what this player is next recorded as playing or passing in that round."""
    later = range(after + 1, history.deal_span_at(after).stop)
    turns = (index for index in later if isinstance(history.steps[index].action, Turn))
    return next((index for index in turns if history.steps[index].action.actor == refused.player), None)


def made_instead(history: GameHistory, after: int, refused: Turn) -> int | None:
    """The index of that play or pass, if nobody else played before it."""
    index = _next_turn(history, after, refused)
    between = history.steps[after + 1 : index]
    return index if all(not isinstance(step.action, Play | Pass | PassAll) for step in between) else None


def recorded_as(history: GameHistory, after: int, refused: Turn) -> int | None:
    """The index of a refused play in the record, if somebody has recorded it all the same."""
    just_before = history.steps[after]
    if _is_same_turn(just_before.action, refused) and just_before.state.turn != refused.player:
        return after
    index = _next_turn(history, after, refused)
    return index if index is not None and _is_same_turn(history.steps[index].action, refused) else None


def recorded_lately(history: GameHistory, refused: Turn) -> int | None:
    """For a refused play that names no moment: its index, if the player made it last and has not been due since."""
    for index in reversed(history.last_deal_span):
        action, state, _, _ = history.steps[index]
        if state.turn == refused.player:
            break
        if isinstance(action, Turn) and action.player == refused.player:
            return index if _is_same_turn(action, refused) else None
    return None


def is_gone(game: GameLog, dispute: Dispute) -> bool:
    """Whether the play has been undone or put right since it was contested, so that what follows it is good play."""
    history, index = game.history, anchor_index(game, dispute)
    if not (dispute.refused or dispute.exchange):
        action = game.timeline.last_form(dispute.target).action
        return game.timeline.is_void(dispute.target) or not _is_same_turn(action, dispute.contested)
    refused = dispute.refused
    if refused and recorded_as(history, index, refused) is None and made_instead(history, index, refused):
        return True
    same = about_the_same(game, dispute)
    return any(each.ruling and each.ruling.took_back and each.ruling.since > dispute.id for each in same)


def subject_of(game: GameLog, target: int, refused: Turn | None, exchange: bool) -> Subject:
    """Equal for two disputes about one play, or about one exchange."""
    history = game.history
    index = history.index_of(game.timeline.anchor(target))
    if exchange:
        return AboutExchange(history.deal_span_at(index).start)
    if refused is None:
        return AboutAction(target)
    recorded = recorded_as(history, index, refused)
    if recorded is None:
        while isinstance(
            history.steps[index].action, SecretAction
        ):  # a hand entered meanwhile does not move the play on
            index -= 1
        ranks = sorted(rank_of(face_of(card)) for card in cards_of(refused))
        return AboutRefusal(history.ids[index], refused.player, tuple(ranks))
    return AboutAction(history.ids[recorded])


def disputes_about(game: GameLog, about: Subject) -> list[Dispute]:
    disputes = game.discussion.disputes.values()
    return [each for each in disputes if _subject(game, each) == about]


def about_the_same(game: GameLog, dispute: Dispute) -> list[Dispute]:
    """This dispute, and every other about its play or exchange."""
    return disputes_about(game, _subject(game, dispute))


def _subject(game: GameLog, dispute: Dispute) -> Subject:
    return dispute.question or subject_of(game, dispute.target, dispute.refused, dispute.exchange)


def _is_same_turn(one: Action, other: Action) -> bool:
    """One phone may have noted suits, or seen cards, that the other did not."""
    if (type(one), one.actor, len(cards_of(one))) != (type(other), other.actor, len(cards_of(other))):
        return False
    pairs = zip(sorted(map(face_of, cards_of(one))), sorted(map(face_of, cards_of(other))), strict=True)
    return all(may_be(mine, theirs) or may_be(theirs, mine) for mine, theirs in pairs)
