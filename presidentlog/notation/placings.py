"""A result in words.

result  = [label] placing, then more of them
placing = place name | name [verb] place | name, for the place after the one before
"""

from collections.abc import Sequence
from typing import NamedTuple

from presidentlog.engine.actions import Result
from presidentlog.engine.players import PlayerId, Players
from presidentlog.engine.state import State
from presidentlog.errors import UnreadableError
from presidentlog.notation.scanner import Scanner
from presidentlog.notation.vocabulary import SOME_MIDDLE_PLACE
from presidentlog.words import listed


class Placing(NamedTuple):
    player: PlayerId
    place: int | None = None  # as the vocabulary counts them


class Placings(NamedTuple):
    """A result, or the part of one that stands on one line."""

    placings: tuple[Placing, ...]
    is_labelled: bool = False

    @property
    def players(self) -> Players:
        return tuple(each.player for each in self.placings)


def read_placings(words: Scanner, may_be_bare: bool) -> Placings | None:
    """None, with no word used, if no result comes next. Names alone are one only under a label, or `may_be_bare`."""
    start = words.at
    is_labelled = words.see_name() is None and bool(words.take("result"))
    if is_labelled:
        words.skip("is", "colon", "dash")
    placings: list[Placing] = []
    is_numbered = words.word().isdigit()  # otherwise a digit is a card, as in "Ann 2. Bob 5"
    while True:
        end = words.at
        if placings:
            words.skip("and", "break", "dash")
        placing = _placing(words) if is_numbered or not words.word().isdigit() else None
        if not placing:
            break
        placings.append(placing)
    words.at = end
    is_whole = words.is_done or words.see("break") or (words.see("and") and placings and placings[-1].place)
    if is_labelled and not is_whole:
        words.skip("and")
        raise words.stuck("a result such as 'Result: Ann, Bob, Cy'")
    if is_labelled or (placings and is_whole and (may_be_bare or any(each.place is not None for each in placings))):
        return Placings(tuple(placings), is_labelled)
    words.at = start
    return None


def _placing(words: Scanner) -> Placing | None:
    start = words.at
    for read in (_name_first, _place_first):
        if placing := read(words):
            return placing
        words.at = start
    return None


def _place_first(words: Scanner) -> Placing | None:
    words.skip("article", "came")
    found = words.take("place")
    place = found.value if found else words.take_number() if words.word().isdigit() else None
    if not (found or place):
        return None
    if words.word() in (".", ")"):
        words.at += 1
    words.skip("is", "colon", "dash")
    player = words.take_name()
    return Placing(player, place) if player is not None and not _starts_action(words) else None


def _name_first(words: Scanner) -> Placing | None:
    player = words.take_name()
    if player is None:
        return None
    end = words.at
    is_bracketed = words.word() == "("
    words.at += is_bracketed
    words.skip("is", "came", "article", "colon", "dash")
    found = words.see_name() is None and not words.see("trick won") and words.take("place")
    if found and not words.see("round", "trick") and not _is_next_players_place(words):
        words.at += is_bracketed and words.word() == ")"
        return Placing(player, found.value)
    words.at = end
    return None if _starts_action(words) else Placing(player)


def _is_next_players_place(words: Scanner) -> bool:
    return bool(words.see("colon") and words.see_name(ahead=1))


def _starts_action(words: Scanner) -> bool:
    return bool(words.see("colon", "act", "trick won", "cards", "out with", "gives", "has", "scores", "joins", "is"))


def check_is_whole(placings: Sequence[Placing], state: State) -> None:
    named = {each.player for each in placings}
    missing = [state.name(player) for player in state.round.seats if player not in named]
    if 0 < len(named) == len(placings) and len(missing) > 1 and not state.round.rules.book.one_winner:
        winner = state.name(placings[0].player)
        trick = f" For a trick, write '{winner} wins the trick'." if len(named) == 1 and state.round.led else ""
        order = ", ".join([*(state.name(each.player) for each in placings), *missing])
        raise UnreadableError(
            f"The result leaves out {listed(missing)}. Expected one such as 'Result: {order}'.{trick}"
        )


def as_result(placings: Sequence[Placing], state: State) -> Result:
    """One who is left out takes the place that is left. Other faults are for `check_makes_sense` to name."""
    players, seats = tuple(each.player for each in placings), state.round.seats
    if not players:
        raise UnreadableError("The result names nobody. Expected a line such as 'Result: Ann, Bob, Cy'.")
    if twice := [player for player in players if players.count(player) > 1]:
        raise UnreadableError(f"{state.name(twice[0])} is listed twice.")
    if state.round.rules.book.one_winner:
        if placings[0].place not in (None, 1):
            raise UnreadableError(f"Here a result names the winner alone, as in 'Winner: {state.name(players[0])}'.")
        return Result(players)
    missing = [player for player in seats if player not in players]
    if len(missing) > 1 or len(players) + len(missing) != len(seats):
        return Result(players)
    placed = _by_place(placings, state)
    unplaced = iter([*(each.player for each in placings if each.place == SOME_MIDDLE_PLACE), *missing])
    return Result(tuple(placed[place] if place in placed else next(unplaced) for place in range(1, len(seats) + 1)))


def _by_place(placings: Sequence[Placing], state: State) -> dict[int, PlayerId]:
    placed: dict[int, PlayerId] = {}
    size, place = len(state.round.seats), 0
    for player, given in placings:
        place = place + 1 if given in (None, SOME_MIDDLE_PLACE) else given if given > 0 else size + 1 + given
        if given == SOME_MIDDLE_PLACE:
            continue
        if place > size:
            raise UnreadableError(f"{state.name(player)} would have place {place}, and there are {size} players.")
        if place in placed:
            raise UnreadableError(f"{state.name(placed[place])} and {state.name(player)} both have place {place}.")
        placed[place] = player
    return placed
