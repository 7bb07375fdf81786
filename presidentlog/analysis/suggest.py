"""Finds the smallest rule changes under which a record is legal.

It tries the guesses for the first finding. One that gets the record further is kept, and the finding that it then meets
is guessed at in turn.
"""

from collections.abc import Iterator
from typing import NamedTuple

from presidentlog.analysis.guesses import Changes, Guess, guesses
from presidentlog.budget import Budget, sharing
from presidentlog.engine.actions import Action, SetRules
from presidentlog.engine.doubts import work_of
from presidentlog.errors import UnreadableError
from presidentlog.referee.history import GameHistory
from presidentlog.referee.replaying import replayed, trick_start
from presidentlog.rules.choosing import if_playable
from presidentlog.rules.codes import FindingCode
from presidentlog.rules.ruleset import Rules
from presidentlog.rules.sheet import changes_in_words
from presidentlog.words import listed

MOST_CHANGES = 3
MOST_OFFERS = 3
_MOST_GUESSES = 5  # in a row. Two may be about one option
_MOST_FOLLOWED = 6  # of the attempts that got further, at each depth
_TOO_FAR_FETCHED = 6  # so much odder than the likeliest offer

# Nothing is remembered about plays under new rules, so a unit takes two or three times as long here as elsewhere.
_BUDGET_FOR_A_GAME = 2_000_000
_BUDGET_AT_THE_TABLE = 65_000
_BUDGET_FOR_EARLIER_ROUNDS = 8_000  # for each offer
_WORK_OF_A_GUESS = 100


class Offer(NamedTuple):
    options: dict[str, str]
    sentence: str


class Suggestion(NamedTuple):
    """Each offer is one way to make the record legal, and the likeliest comes first."""

    offers: tuple[Offer, ...]
    message: str
    last_resort: Offer | None = None  # playing without a referee, where that would do

    @property
    def changes(self) -> list[dict[str, str]]:
        return [offer.options for offer in self.offers]


class _Obstacle(NamedTuple):
    """The first finding that an attempt meets. Of two, the greater is further on."""

    from_hindsight: bool
    at: int  # its index in the real history
    code: FindingCode


class _Attempt(NamedTuple):
    changes: Changes
    oddness: int
    history: GameHistory  # as far as it got, with indexes in the real one for ids
    obstacle: _Obstacle | None


def suggest(history: GameHistory) -> Suggestion:
    """For every finding of a game, with the changes made to each set of rules that it has."""
    with sharing(Budget(_BUDGET_FOR_A_GAME)) as budget:
        search = _Search(history, 1, frozenset(), budget)
        offers = search.offers()
    if not offers:
        return search.nothing_found("this game")
    ways = (listed(f"{name}={value}" for name, value in offer.options.items()) for offer in offers)
    return Suggestion(offers, f"This game is legal with {', or with '.join(ways)}.")


def suggest_for_step(history: GameHistory, index: int) -> Suggestion:
    """For one finding, with the changes made from its round on. That round's other findings may stay."""
    span = history.deal_span_at(max(index - 1, 0))
    flagged = history.flagged_steps(span) | history.flagged_steps(history.deal_span_at(index))
    if index not in flagged:
        return Suggestion((), "That breaks none of the rules in force.")
    with sharing(Budget(_BUDGET_AT_THE_TABLE)) as budget:
        search = _Search(history, max(span.start, 1), frozenset(flagged - {index}), budget)
        offers = search.offers()
    if not offers:
        return search.nothing_found("that")
    fit = "though earlier rounds were not played so" if search.only_from_here else "and fits the play so far"
    return Suggestion(offers, f"Each of these allows it, {fit}.", search.last_resort())


class _Search:
    """The changes hold from the step `first` on. The findings at the steps in `excused` are no obstacle."""

    def __init__(self, history: GameHistory, first: int, excused: frozenset[int], budget: Budget) -> None:
        self.history, self.first, self.excused, self.budget = history, first, excused, budget
        self.rules = history.steps[first - 1].state.table.rules
        self.tried: set[frozenset[tuple[str, str]]] = set()
        self.stopped_short = False
        self.only_from_here = False  # the offers do not fit the rounds before `first`

    def offers(self) -> tuple[Offer, ...]:
        start = self._attempt({}, 0)
        followed = [start] if start else []
        for _ in range(_MOST_GUESSES):
            further: list[_Attempt] = []
            if found := self._deepen(followed, further):
                return tuple(map(self._offer, found))
            further.sort(key=_promise)
            followed = further[:_MOST_FOLLOWED]
            self.stopped_short |= len(further) > _MOST_FOLLOWED or self.budget.is_spent
        return ()

    def nothing_found(self, what: str) -> Suggestion:
        message = f"No change of up to {MOST_CHANGES} options makes {what} legal."
        if self.stopped_short:
            message = f"The search found no rules that make {what} legal, and cannot tell whether there are any."
        return Suggestion((), message, self.last_resort())

    def last_resort(self) -> Offer | None:
        afresh = _Search(self.history, self.first, self.excused, Budget(_BUDGET_AT_THE_TABLE))
        unrefereed = afresh._attempt({"referee": "off"}, 0) if self.rules.is_refereed else None
        return self._offer(unrefereed) if unrefereed and not unrefereed.obstacle else None

    def _deepen(self, followed: list[_Attempt], further: list[_Attempt]) -> list[_Attempt]:
        """The best attempts that one more guess completes. Those that it only takes further are added to `further`."""
        found: list[_Attempt] = []
        misfits: list[_Attempt] = []
        for parent in followed:
            for guess in self._guesses(parent):
                oddness = parent.oddness + guess.oddness
                if len(found) >= MOST_OFFERS or (found and oddness >= found[0].oddness + _TOO_FAR_FETCHED):
                    break
                attempt = self._with_guess(parent, guess)
                if attempt and attempt.obstacle:
                    further.append(attempt)
                elif attempt:
                    (found if self._fits_earlier_rounds(attempt.changes) else misfits).append(attempt)
        self.only_from_here = not found
        best = sorted(found or misfits, key=lambda attempt: (len(attempt.changes), attempt.oddness))
        return [attempt for attempt in best if len(attempt.changes) == len(best[0].changes)][:MOST_OFFERS]

    def _guesses(self, parent: _Attempt) -> Iterator[Guess]:
        if not parent.obstacle or self.budget.is_spent:
            return
        from_hindsight, at, code = parent.obstacle
        for guess in guesses(parent.history, _own_index(parent.history, at), code, from_hindsight):
            changes = {**parent.changes, **guess.changes}
            is_new = frozenset(changes.items()) not in self.tried
            if is_new and len(changes) <= MOST_CHANGES and all(self.rules[name] != changes[name] for name in changes):
                if not self.budget.spend(_WORK_OF_A_GUESS):
                    return
                self.tried.add(frozenset(changes.items()))
                yield guess

    def _with_guess(self, parent: _Attempt, guess: Guess) -> _Attempt | None:
        """None unless it gets past the parent's obstacle, or at least changes what that is."""
        assert parent.obstacle
        if not parent.obstacle.from_hindsight and not self._clears_obstacle(parent.history, parent.obstacle, guess):
            return None
        attempt = self._attempt({**parent.changes, **guess.changes}, parent.oddness + guess.oddness)
        if not attempt or not attempt.obstacle:
            return attempt
        is_further = attempt.obstacle[:2] >= parent.obstacle[:2] and attempt.obstacle != parent.obstacle
        return attempt if is_further else None

    def _clears_obstacle(self, history: GameHistory, obstacle: _Obstacle, guess: Guess) -> bool:
        """A quick first test, on no more of the play than the guess can bear on."""
        index = _own_index(history, obstacle.at)
        span = history.deal_span_at(index - 1)
        rules = if_playable(history.steps[index - 1].state.round.rules, guess.changes)
        if not rules or not span.start:
            return rules is not None
        before_trick = trick_start(history, span, guess.since)
        is_whole_round = not history.steps[before_trick].state.round.led
        steps = range(span.start if is_whole_round else before_trick + 1, index + 1)
        for at, step in zip(steps, replayed(history, steps, rules, self.budget), strict=False):
            if at == index:
                return not step.irregularity or step.irregularity.code != obstacle.code
            if step.irregularity and history.ids[at] not in self.excused:
                break
        return False

    def _attempt(self, changes: Changes, oddness: int) -> _Attempt | None:
        """Plays the record under changed rules. None if they cannot be played, or nothing can be said for sure."""
        history = self.history.branch(self.first)
        actions = [SetRules(self.rules), *(step.action for step in self.history.steps[self.first :])]
        for index, action in enumerate(actions, self.first - 1):
            changed = _with_changes(action, changes, len(history.state.table.present))
            if not changed or not self.budget.spend(work_of(history.state, action)):
                return None
            step = history.add(index, changed)
            if step.irregularity and index not in self.excused:
                return _Attempt(changes, oddness, history, _Obstacle(False, index, step.irregularity.code))
            if step.state.round.doubts.untracked and not self.history.steps[index].state.round.doubts.untracked:
                return None
        for span in (span for span in history.deal_spans() if span.start > self.first):
            if finding := next((each for each in history.findings_in(span) if each.at not in self.excused), None):
                return _Attempt(changes, oddness, history, _Obstacle(True, finding.at, finding.code))
            if not history.audit(span).whole:
                return None
        return _Attempt(changes, oddness, history, None)

    def _fits_earlier_rounds(self, changes: Changes) -> bool:
        """They stay as they were played, but are evidence of what the table's rules are. The latest go first."""
        history, budget = self.history, Budget(_BUDGET_FOR_EARLIER_ROUNDS)
        span = history.deal_span_at(self.first - 1)
        while span.start and not budget.is_spent:  # the span before the first deal starts at 0
            rules = if_playable(history.steps[span.start].state.round.rules, changes)
            for at, step in zip(span, replayed(history, span, rules, budget), strict=False) if rules else ():
                if step.irregularity and not history.steps[at].irregularity:
                    return False
            span = history.deal_span_at(span.start - 1)
        return True

    def _offer(self, attempt: _Attempt) -> Offer:
        rules = attempt.history.steps[self.first].state.table.rules
        options = {name: attempt.changes[name] for name in rules.options if name in attempt.changes} | {
            **attempt.changes
        }
        return Offer(options, " ".join(changes_in_words(rules, options)))


def _promise(attempt: _Attempt) -> tuple[int, ...]:
    """Those that get furthest come first, and of those the likeliest."""
    assert attempt.obstacle
    return -attempt.obstacle.from_hindsight, -attempt.obstacle.at, attempt.oddness


def _own_index(history: GameHistory, real_index: int) -> int:
    """An attempt has one step more than the real history, which changes the rules."""
    return len(history.steps) - 1 - (history.ids[-1] - real_index)


def _with_changes(action: Action, changes: Changes, players: int) -> Action | None:
    if not isinstance(action, SetRules):
        return action
    rules = if_playable(action.rules, changes)
    return SetRules(rules) if rules and ("ranks" not in changes or _seats(rules, players)) else None


def _seats(rules: Rules, players: int) -> bool:
    try:
        rules.check_players(players)
    except UnreadableError:
        return False
    return True
