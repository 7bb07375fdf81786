"""A round as frames for a replay: the table and the hands after each action."""

from collections.abc import Iterator
from dataclasses import replace
from typing import assert_never

from presidentlog.answers.record import NamedAction
from presidentlog.answers.study import Frame
from presidentlog.answers.table import Line, TableView
from presidentlog.cards.faces import unknown
from presidentlog.engine.actions import Action, Deal, Play, SetRules
from presidentlog.engine.effects import (
    Effect,
    HandedOn,
    InferredGift,
    InferredPass,
    LaidAside,
    OrderReversed,
    PlayTurned,
    RoundEnded,
    RoundReopened,
    Skipped,
    TrickWon,
    WentOut,
)
from presidentlog.engine.players import NOBODY, PlayerId
from presidentlog.engine.state import State
from presidentlog.log.secrets import face_down
from presidentlog.log.visibility import VisibleHistory
from presidentlog.notation.lines import headline
from presidentlog.referee.hands import Hand
from presidentlog.service.common_views.record import finding_view, rules_change_at
from presidentlog.service.common_views.table import happenings, play_views, table_view, why_dropped
from presidentlog.words import counted


def frames_of(history: VisibleHistory, span: range, seat: PlayerId = NOBODY, since: int = 0) -> Iterator[Frame]:
    """With a `seat`, the other hands show only their size. Steps before `since` get no frame."""
    hands, trick = history.hands(span), 0
    findings = {finding.at: finding for finding in history.findings_in(span)}
    for index in span:
        (action, state, effects, _), id = history.steps[index], history.ids[index]
        trick += history.steps[index].is_lead
        if index < since:
            continue
        held = {
            state.name(player): hands.at(index - span.start, player)
            if seat in (NOBODY, player)
            else _face_down_hand(state.counts[player])
            for player in state.round.seats
        }
        action = _as_seen_from(action, seat)
        yield Frame(
            line=Line(id, headline(action, state)),
            table=_table_after(action, state),
            action=NamedAction(action, state.table.names),
            trick=trick,
            effects=[rules_change_at(history, index)]
            if isinstance(action, SetRules)
            else [_in_words(effect, state) for effect in effects],
            happened=happenings(history.steps[index]),
            hands=held,
            findings=[finding_view(findings[id], state)] if id in findings else [],
        )


def _face_down_hand(count: int) -> Hand:
    return Hand(unknown(count), (False,) * count)


def _table_after(action: Action, state: State) -> TableView:
    """A play that wins its trick stays in sight for a frame."""
    table = table_view(state)
    if isinstance(action, Play) and not table.pile and state.moves:
        return table._replace(pile=play_views(state, state.moves[0].plays))
    return table


def _as_seen_from(action: Action, seat: PlayerId) -> Action:
    if seat == NOBODY:
        return action
    if isinstance(action, Deal):
        return replace(action, hands=tuple((player, cards) for player, cards in action.hands if player == seat))
    return action if seat in action.mentions else face_down(action)


def _in_words(effect: Effect, state: State) -> str:
    match effect:
        case InferredGift(player, to, number):
            return f"{state.name(player)} gave {state.name(to)} {counted(number, 'card')}, unrecorded."
        case InferredPass(player):
            return f"{state.name(player)} {'is presumed to have passed' if effect.presumed else 'passed'}."
        case Skipped(player):
            return f"{state.name(player)} is skipped."
        case TrickWon(player):
            return f"{state.name(player)} {'had won the last' if effect.presumed else 'wins the'} trick."
        case OrderReversed():
            return "The order is reversed."
        case PlayTurned():
            return "Play goes the other way round."
        case HandedOn(player, to, number):
            return f"{state.name(player)} hands {state.name(to)} {counted(number, 'card')}."
        case LaidAside(player, number):
            return f"{state.name(player)} lays {counted(number, 'card')} aside."
        case WentOut(player):
            return why_dropped(state, player) or f"{state.name(player)} is out."
        case RoundEnded():
            return "The round is over."
        case RoundReopened():
            return "The round goes on."
        case _:
            assert_never(effect)
