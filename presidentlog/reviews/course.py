"""A recorded round as positions to play on from, as far as the record tells. A hand has `?` for each unknown card."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from typing import Literal, NamedTuple

from presidentlog.cards import tally
from presidentlog.cards.faces import UNKNOWN, Cards, face_of, rank_of, suit_of, unknown
from presidentlog.computer.guessing import Guesser
from presidentlog.computer.sampling import Unrecorded
from presidentlog.engine.actions import Action, Drop, Gap, Give, Pass, PassAll, Play, Turn, cards_of
from presidentlog.engine.effects import HandedOn, InferredGift, InferredPass, LaidAside
from presidentlog.engine.open_round import CardAction, OpenRound, is_known, trick_in, without
from presidentlog.engine.players import NO_PLAYERS, NOBODY, PlayerId
from presidentlog.engine.presuming import turns_of
from presidentlog.engine.round import NO_DOUBTS
from presidentlog.engine.state import State, Trick
from presidentlog.engine.steps import Step
from presidentlog.referee.history import GameHistory
from presidentlog.reviews.sizes import Sizes
from presidentlog.rules.combos import readings
from presidentlog.rules.evaluation import is_legal
from presidentlog.rules.pile import FLUSH, SEQUENCE

Hindrance = Literal["hand", "trick", "count", "suits"]  # what is not known well enough to judge a choice
_Seen = tuple[Action, Trick | None]  # with the trick that it met

_PLENTY = 4  # with so many cards, it hardly matters to the others just how many a player has
_LEAST_SHARE_KNOWN = 0.6  # of the cards that were dealt


class Station(NamedTuple):
    """Just after a step."""

    round: OpenRound
    gone: Cards  # those that are known to have been played or laid aside


class Decision(NamedTuple):
    """A turn, just before it was taken. Its round has every hand, and all that was done."""

    at: int
    station: Station
    action: Turn
    unrecorded: Unrecorded


class Course:
    """Steps are counted from the round's deal."""

    def __init__(self, history: GameHistory, span: range) -> None:
        self.steps = history.steps[span.start : span.stop]
        self.round = self.steps[-1].state.round
        self._hands, self._sizes = history.hands(span), Sizes(self.steps)
        turns = [at for at, step in enumerate(self.steps) if isinstance(step.action, Play | Gap)]
        self.start = turns[0] - 1 if turns else len(self.steps) - 1  # the step before the first lead

    @cached_property
    def has_enough_cards(self) -> bool:
        hands = self._held(self.start)
        return sum(hand.count(UNKNOWN) for hand in hands) <= (1 - _LEAST_SHARE_KNOWN) * sum(map(len, hands))

    def station(self, at: int) -> Station | None:
        """None where nobody can tell who is due, or who is still in."""
        state = self.steps[at].state
        if not state.in_play or state.round.doubts.untracked:
            return None
        trick, coming = state.tricks[0], self._next_turn(at)
        if coming and not trick.plays and (trick.turn == NOBODY or not state.round.led):
            trick = trick._replace(turn=coming.player)
        return self._station(at, trick) if trick.turn in state.active else None

    def decisions(self) -> Iterator[Decision | Hindrance]:
        """One for each recorded play or pass that was regular and in turn, and that names its cards."""
        for at, (action, _, _, irregularity) in enumerate(self.steps):
            if isinstance(action, Turn) and not irregularity and UNKNOWN not in cards_of(action):
                yield from self._decision(at, action)

    def with_its_past(self, round: OpenRound, at: int, is_before: bool = False) -> OpenRound:
        """With all that the players had seen by the end of this step, or just before its own action."""
        seen = [each for before, own in self._seen[:at] for each in (*before, *own)]
        seen += self._seen[at][0] + ([] if is_before else self._seen[at][1])
        return round._replace(made=tuple(action for action, _ in seen), met=tuple(trick for _, trick in seen))

    @cached_property
    def _seen(self) -> list[tuple[list[_Seen], list[_Seen]]]:
        """By step: what it takes to have come first, and what it showed."""
        return [([], [])] + [
            (
                list(self._unrecorded_before(before.state, step)),
                [(each, trick_in(before.state)) for each in self._as_made(at)],
            )
            for at, (before, step) in enumerate(pairwise(self.steps), 1)
        ]

    def _decision(self, at: int, action: Turn) -> Iterator[Decision | Hindrance]:
        tricks = self._tricks_met(at, action)
        if not tricks:
            return
        station = self._station(at - 1, tricks[0]._replace(turn=action.player))
        if not station or len({trick.pile for trick in tricks}) > 1 or self._may_hide_a_play(at, tricks[0]):
            yield "trick"
        elif hindrance := self._hindrance(at, action.player, station.round):
            yield hindrance
        else:
            round = self.with_its_past(station.round, at, is_before=True)
            yield Decision(
                at, Station(round, station.gone), replace(action, fill_passes=False), self.unrecorded(at - 1, station)
            )

    def _tricks_met(self, at: int, action: Turn) -> list[Trick]:
        """Each way that the trick may have stood. None for a turn that was not due."""
        before = self.steps[at - 1].state
        if not before.in_play or action.player not in before.active:
            return []
        tricks = [each.trick for each in turns_of(before, action)]
        if isinstance(action, Pass):
            return [trick for trick in tricks if trick.plays]
        return [trick for trick in tricks if is_legal(self.round.rules, trick.pile, action.cards)]

    def _may_hide_a_play(self, at: int, trick: Trick) -> bool:
        """Whether the real top play may be one that the record lacks, or has no cards for."""
        if self.steps[at].state.round.doubts.untracked:
            return True
        if not trick.plays:
            return False
        top = max(index for index in range(at) if isinstance(self.steps[index].action, Play))
        effects = (effect for step in self.steps[top + 1 : at + 1] for effect in step.effects)
        passers = {effect.player for effect in effects if isinstance(effect, InferredPass)}
        return UNKNOWN in trick.plays[-1].cards or not passers.isdisjoint(self._sizes.missed_after(at))

    def _hindrance(self, at: int, player: PlayerId, round: OpenRound) -> Hindrance | None:
        hand, sizes = round.hands[player], self._sizes.at(at - 1)
        if UNKNOWN in hand or not sizes[player].is_sure:
            return "hand"
        for other in round.state.active:
            if not sizes[other].is_sure and self._sizes.still_to_play(at - 1, other) < _PLENTY:
                return "count"
        later = (step.action for step in self.steps[at:] if isinstance(step.action, Play))
        keeps_a_sequence = any(play.player == player and self._needs_unknown_suits(play) for play in later)
        return "suits" if keeps_a_sequence and not is_known(self.round.rules, hand) else None

    def _needs_unknown_suits(self, play: Play) -> bool:
        kinds = {combo.kind for combo in readings(self.round.rules, play.cards)}
        return kinds <= {SEQUENCE, FLUSH} and not any(map(suit_of, play.cards))

    def _station(self, at: int, trick: Trick) -> Station | None:
        state, hands, gone = self.steps[at].state, self._held(at), self._gone(at)
        deck = self.round.deck
        known = deck.tally(gone) + sum(map(deck.tally, hands))
        has_room = len(gone) - gone.count(UNKNOWN) + sum(map(len, hands)) <= len(deck.cards)
        if not (has_room and tally.covers(deck.supply, known) and all(hands[player] for player in state.active)):
            return None
        round = state.round._replace(exchange=state.round.exchange._replace(unrecorded=()), doubts=NO_DOUBTS)
        settled = State(state.table, round, tuple(map(len, hands)), state.active, NO_PLAYERS, (), (trick,))
        return Station(OpenRound(settled, hands), tuple(card for card in gone if card != UNKNOWN))

    def _held(self, at: int) -> tuple[Cards, ...]:
        """By player. Gifts that nobody recorded count as made once the lead is next."""
        state, sizes = self.steps[at].state, self._sizes.at(at)
        if state.round.led:
            hands = {player: self._hands.at(at, player).cards for player in state.active}
        else:
            lead = self.steps[at + 1].action if at + 1 < len(self.steps) else Gap()
            hands = {player: self._hands.at(min(at + 1, len(self.steps) - 1), player).cards for player in state.active}
            if isinstance(lead, Play):
                hands = self._before(at + 1, lead, hands)
        return tuple(
            _of_size(hands[player], sizes[player].number) if player in hands else ()
            for player in range(len(state.counts))
        )

    def _before(self, at: int, lead: Play, hands: dict[PlayerId, Cards]) -> dict[PlayerId, Cards]:
        """The hands before the lead, from those after it and after any cards that it handed on."""
        hands = {**hands, lead.player: (*map(face_of, lead.cards), *hands.get(lead.player, ()))}
        for action in self._handed_on(at):
            hands[lead.player] += action.cards
            if isinstance(action, Give):
                hands[action.to] = _without_any(hands[action.to], action.cards)
        return hands

    def _handed_on(self, at: int) -> list[Give | Drop]:
        """By the play at this step: as the next steps name them, or else unknown."""
        named = [step.action for step in self.steps[at + 1 : at + 3]]
        handed: list[Give | Drop] = []
        for effect in self.steps[at].effects:
            if isinstance(effect, HandedOn):
                unnamed: Give | Drop = Give(effect.player, unknown(effect.number), effect.to)
            elif isinstance(effect, LaidAside):
                unnamed = Drop(effect.player, unknown(effect.number))
            else:
                continue
            alike = (each for each in named if isinstance(each, Give | Drop) and each.mentions == unnamed.mentions)
            handed.append(next(alike, unnamed))
        return handed

    def _gone(self, at: int) -> Cards:
        played: list[Action] = [step.action for step in self.steps[: at + 1] if isinstance(step.action, Play)]
        dropped = [each for index in range(at + 1) for each in self._handed_on(index) if isinstance(each, Drop)]
        return tuple(face_of(card) for action in (*played, *dropped) for card in cards_of(action))

    def unrecorded(self, at: int, station: Station) -> Unrecorded:
        state, hands = self.steps[at].state, station.round.hands
        dropped = (effect for step in self.steps[: at + 1] for effect in step.effects if isinstance(effect, LaidAside))
        plays = (step.action for step in self.steps[: at + 1] if isinstance(step.action, Play))
        recorded = sum(len(play.cards) - play.cards.count(UNKNOWN) for play in plays)
        put_down = sum(max(0, state.counts[player]) for player in self.round.seats if player not in state.active)
        parted_with = sum(self.round.deal.sizes) - sum(map(len, hands)) - put_down
        number = parted_with - recorded - sum(effect.number for effect in dropped)
        if number <= 0:
            return Unrecorded()
        known = [tuple(card for card in group if card != UNKNOWN) for group in (*hands, station.gone)]
        among = tuple(map(rank_of, Guesser(self.round.rules, len(self.round.seats), known).spare))
        return Unrecorded(min(number, len(among)), among)

    def _unrecorded_before(self, before: State, step: Step) -> Iterator[_Seen]:
        """The gifts and passes that a step takes to have come first, each with the trick that it met."""
        trick = trick_in(before)
        for effect in step.effects:
            if isinstance(effect, InferredGift):
                yield Give(effect.player, unknown(effect.number), effect.to), None
            elif isinstance(effect, InferredPass) and trick and effect.player not in self._sizes.missed_after(0):
                yield Pass(effect.player), trick._replace(turn=effect.player)

    def _as_made(self, at: int) -> list[Action]:
        """What a step showed the players. After a gap, nobody is known to hold any card."""
        action, state, *_ = self.steps[at]
        if isinstance(action, Gap):
            return [Drop(player, unknown(1)) for player in self.round.seats]
        if isinstance(action, Turn):
            return [replace(action, fill_passes=False), *self._handed_on(at)]
        return [action] if isinstance(action, CardAction) and not state.round.led else []

    def _next_turn(self, at: int) -> Turn | None:
        later = (step.action for step in self.steps[at + 1 :] if isinstance(step.action, Play | Pass | PassAll | Gap))
        coming = next(later, None)
        return coming if isinstance(coming, Turn) else None


def _of_size(hand: Cards, size: int) -> Cards:
    known = tuple(card for card in hand if card != UNKNOWN)[:size]
    return known + unknown(size - len(known))


def _without_any(hand: Cards, cards: Cards) -> Cards:
    """If they are unknown, so is which of the hand came later."""
    rest = without(hand, cards)
    return rest if len(rest) == len(hand) - len(cards) else unknown(len(hand) - len(cards))
