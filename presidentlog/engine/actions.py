"""An action is what somebody says happened."""

from typing import NamedTuple

from presidentlog.cards.faces import Cards
from presidentlog.rules.ruleset import Rules

PlayerId = int  # an id within the game, so that a name can be put right
Players = tuple[PlayerId, ...]

NOBODY: PlayerId = -1


class Action(NamedTuple):
    """Each type uses a few of the fields:

    start: names, rules, headers        deal: player (the dealer), seats, places, hands; all optional
    hold, play, show: player, cards     give: player, to, cards
    join: player, names                 count: player, number (None for "some")
    adjust: player, number              result: places
    set_rules: rules                    pass, skip, out, leave, demote, call_revolution: player
    clear, pass_all, gap, redeal, end: none
    """

    type: str
    player: PlayerId = NOBODY
    cards: Cards = ()
    to: PlayerId = NOBODY
    number: int | None = None
    seats: Players = ()
    places: Players = ()
    hands: tuple[tuple[PlayerId, Cards], ...] = ()
    names: tuple[tuple[PlayerId, str], ...] = ()
    rules: Rules | None = None
    headers: tuple[tuple[str, str], ...] = ()

    @property
    def mentions(self) -> Players:
        named = (self.player, self.to, *self.seats, *self.places, *(player for player, _ in self.hands))
        return tuple(player for player in named if player != NOBODY)
