"""What anyone standing by the table could see."""

from collections.abc import Iterable

from presidentlog.answers.table import PlayView, SeatView, TableView
from presidentlog.engine.actions import Play
from presidentlog.engine.players import NOBODY, PlayerId
from presidentlog.engine.state import State


def table_view(state: State) -> TableView:
    trick = state.tricks[0] if state.tricks else None
    return TableView(
        round=state.round.number,
        turn=name_of_due(state),
        led=state.round.led,
        seats=[_seat_view(state, player) for player in state.round.seats or state.table.present],
        pile=play_views(state, trick.plays if trick else ()),
        is_reversed=bool(trick and trick.pile.is_reversed),
        lock=trick.pile.lock if trick else "",
    )


def play_views(state: State, plays: Iterable[Play]) -> list[PlayView]:
    return [PlayView(state.name(play.player), play.cards) for play in plays]


def name_of_due(state: State) -> str | None:
    return None if state.turn == NOBODY else state.name(state.turn)


def _seat_view(state: State, player: PlayerId) -> SeatView:
    round, standing = state.round, state.round.deal.standing
    trick = state.tricks[0] if state.tricks else None
    placed = round.places.finish if round.complete else round.places.top
    return SeatView(
        name=state.name(player),
        cards=max(0, state.counts[player]),
        is_upper_bound=player in round.doubts.count_is_upper_bound and state.counts[player] != 0,
        title=round.title(standing.index(player)) if player in standing else "",
        is_dealer=player == round.deal.dealer,
        is_out=round.is_dealt and player not in state.active,
        place=placed.index(player) + 1 if player in placed else None,
        has_passed=bool(trick and player in trick.passed),
        was_skipped=bool(trick and trick.plays and player in trick.skipped),
    )
