"""Why one move did better than another, as their playouts on the same deals show."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from math import inf
from typing import Literal, NamedTuple

from presidentlog.cards.faces import JOKER, Cards, face_of, rank_of
from presidentlog.computer.playouts import Traced
from presidentlog.computer.policies import option_of
from presidentlog.engine.actions import Play, Turn, cards_of
from presidentlog.engine.open_round import OpenRound
from presidentlog.engine.players import NOBODY, PlayerId

ReasonKind = Literal[
    "goes_out", "avoids_foul", "reverses", "keeps_order", "stops", "wins_trick", "wins_and_goes_out", "ends_trick",
    "keeps_together", "keeps_to_win", "keeps_to_go_out", "sheds", "leads_more", "saves_and_leads", "more_cards",
    "saves", "while_you_can", "counted", "none",
]  # fmt: skip

_MOSTLY = 0.55  # of the playouts
_MORE_OFTEN = 0.25  # in one move's playouts than in the other's
_MORE_LEADS = 0.3  # on average


class Reason(NamedTuple):
    kind: ReasonKind
    cards: Cards = ()
    player: PlayerId = NOBODY


class Line(NamedTuple):
    """A move, with the plays that followed it in each playout."""

    action: Turn
    traces: Sequence[list[Traced]]


def reason_for(round: OpenRound, better: Line, worse: Line) -> Reason:
    """The first that is true, from the plainest on."""
    return next(_Comparison(round, better, worse).reasons(), Reason("none"))


class _Comparison:
    def __init__(self, round: OpenRound, better: Line, worse: Line) -> None:
        self._round, self._better, self._worse = round, better, worse
        self._seats, self._hand = round.state.round.seats, round.hands[better.action.player]
        self._me = self._seats.index(better.action.player)
        self._kept = _ranks(worse.action) - _ranks(better.action)
        self._shed = _ranks(better.action) - _ranks(worse.action)

    def reasons(self) -> Iterator[Reason]:
        yield from self._of_finishing()
        yield from self._of_the_order()
        yield from self._of_this_trick()
        yield from self._of_what_is_kept()
        yield from self._of_what_is_shed()
        better, worse = cards_of(self._better.action), cards_of(self._worse.action)
        if self._mean(self._better, self._leads) - self._mean(self._worse, self._leads) >= _MORE_LEADS:
            yield Reason("saves_and_leads", worse) if self._keeps_better_cards() else Reason("leads_more")
        if len(better) > len(worse):
            yield Reason("more_cards" if worse else "while_you_can")
        if self._keeps_better_cards():
            yield Reason("saves", worse)

    def _keeps_better_cards(self) -> bool:
        """Nobody speaks of saving a 3 by playing a 5."""
        state = self._round.state
        strength, way = state.round.rules.strength, -1 if state.tricks[0].pile.in_revolution else 1

        def worth(rank: str) -> float:
            return inf if rank == JOKER else way * strength[rank]

        return max(map(worth, self._kept), default=-inf) > max(map(worth, self._shed), default=-inf)

    def _of_finishing(self) -> Iterator[Reason]:
        better, worse = self._better, self._worse
        if self._empties_hand(better.action) and not self._is_foul(better.action):
            yield Reason("goes_out")
        if self._fouls(worse) - self._fouls(better) >= _MORE_OFTEN:
            yield Reason("avoids_foul")

    def _of_the_order(self) -> Iterator[Reason]:
        better, worse = self._reverses(self._better.action), self._reverses(self._worse.action)
        if better != worse:
            yield Reason("reverses" if better else "keeps_order")

    def _of_this_trick(self) -> Iterator[Reason]:
        better, worse = self._better, self._worse
        wins = self._mean(better, self._wins_trick)
        if isinstance(better.action, Play) and wins >= max(_MOSTLY, self._mean(worse, self._wins_trick) + _MORE_OFTEN):
            goes_out = self._mean(better, lambda trace: self._wins_trick(trace) and not trace[0].rest) >= _MOSTLY
            ends_it = option_of(self._round, better.action).outcome.wins
            yield Reason("ends_trick" if ends_it else "wins_and_goes_out" if goes_out else "wins_trick")
        after_better, after_worse = (Counter(map(self._out_on_this_trick, each.traces)) for each in (better, worse))
        for seat, player in enumerate(self._seats):
            is_seldom = after_better[seat] <= (1 - _MOSTLY) * len(better.traces)
            if (
                seat != self._me
                and is_seldom
                and after_worse[seat] - after_better[seat] > _MORE_OFTEN * len(worse.traces)
            ):
                yield Reason("stops", player=player)

    def _of_what_is_kept(self) -> Iterator[Reason]:
        better, played = self._better, cards_of(self._worse.action)
        if played and not self._kept and len(cards_of(better.action)) > len(played):
            yield Reason("more_cards")
        if not self._kept:
            return
        uses = [self._first_use(trace, self._kept) for trace in better.traces]
        larger = Counter(use.way.outcome.cards for use, _ in uses if use and len(use.way.outcome.cards) > len(played))
        if larger.total() >= _MOSTLY * len(uses) > 0 and self._kept != {self._round.state.round.rules.wild}:
            yield Reason("keeps_together", larger.most_common(1)[0][0])
        kept = tuple(card for card in map(face_of, played) if rank_of(card) in self._kept)
        if sum(wins for _, wins in uses) >= _MOSTLY * len(uses) > 0:
            yield Reason("keeps_to_win", kept)
        if sum(bool(use and not use.rest) for use, _ in uses) >= _MOSTLY * len(uses) > 0 and not self._is_stuck():
            yield Reason("keeps_to_go_out", kept)

    def _of_what_is_shed(self) -> Iterator[Reason]:
        if self._is_stuck():
            yield Reason("sheds")

    def _is_stuck(self) -> bool:
        """Whether the cards of the better move mostly stay in the hand to the end, after the worse."""

        def stays(trace: list[Traced]) -> bool:
            use, _ = self._first_use(trace, self._shed)
            return not (use and use.rest)

        return bool(self._shed) and self._mean(self._worse, stays) >= _MOSTLY

    def _first_use(self, trace: list[Traced], ranks: set[str]) -> tuple[Traced | None, bool]:
        """The player's first play with one of these ranks, and whether it won them the lead."""
        for play, after in pairwise([*trace, None]):
            if (
                play
                and play.seat == self._me
                and any(rank_of(face_of(card)) in ranks for card in play.way.outcome.cards)
            ):
                return play, bool(after and after.is_lead and after.seat == self._me)
        return None, False

    def _wins_trick(self, trace: list[Traced]) -> bool:
        return bool(trace) and trace[0].is_lead and trace[0].seat == self._me

    def _leads(self, trace: list[Traced]) -> int:
        return sum(play.is_lead and play.seat == self._me for play in trace)

    def _out_on_this_trick(self, trace: list[Traced]) -> int | None:
        first = next((play for play in trace if play.is_lead or not play.rest), None)
        return first.seat if first and not first.is_lead else None

    def _fouls(self, line: Line) -> float:
        if self._empties_hand(line.action):
            return self._is_foul(line.action)
        return self._mean(
            line, lambda trace: any(p.seat == self._me and not p.rest and p.way.outcome.foul for p in trace)
        )

    def _empties_hand(self, action: Turn) -> bool:
        return len(cards_of(action)) == len(self._hand)

    def _is_foul(self, action: Turn) -> bool:
        return isinstance(action, Play) and bool(option_of(self._round, action).outcome.foul)

    def _reverses(self, action: Turn) -> bool:
        if not isinstance(action, Play):
            return False
        option = option_of(self._round, action)
        return option.outcome.pile.in_revolution != option.in_revolution

    @staticmethod
    def _mean(line: Line, figure: Callable[[list[Traced]], float]) -> float:
        return sum(map(figure, line.traces)) / max(1, len(line.traces))


def _ranks(action: Turn) -> set[str]:
    return {rank_of(face_of(card)) for card in cards_of(action)}
