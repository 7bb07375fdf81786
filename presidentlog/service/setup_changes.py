"""Mistakes in setting up, put right as corrections: names, who sits where, the dealer, the rules and the headers."""

from presidentlog.engine.actions import Action, Players
from presidentlog.errors import UnreadableError
from presidentlog.log.game_log import SETUP_ID
from presidentlog.log.pending import PendingEvents
from presidentlog.log.timeline import INSERT_BEFORE, REPLACE
from presidentlog.notation.headers import checked_headers
from presidentlog.notation.roster import Roster, checked_name
from presidentlog.rules.choosing import with_options
from presidentlog.rules.ruleset import Rules
from presidentlog.service.wire import Spec, chosen_rules
from presidentlog.words import name_key


def amend_setup(pending: PendingEvents, changes: Spec, reason: str) -> None:
    """Seats and dealer are this round's. Names, rules and headers change for the whole game."""
    amend = _Amendment(pending, reason)
    for old, new in (changes.get("rename") or {}).items():
        amend.rename(old, new)
    if headers := changes.get("headers"):
        setup, given = pending.game.setup, set(map(name_key, headers))
        kept = [(name, value) for name, value in setup.headers if name_key(name) not in given]
        amend.replace(SETUP_ID, setup._replace(headers=checked_headers([*kept, *(h for h in headers.items() if h[1])])))
    if changes.get("rules") or changes.get("options"):
        amend.rules(chosen_rules(changes.get("rules"), changes.get("options"), pending.game.history.state.round.rules))
    if changes.get("seats"):
        amend.seats(changes["seats"])
    if changes.get("dealer"):
        amend.dealer(changes["dealer"])
    state = pending.game.history.steps[0].state
    state.table.rules.check_players(len(state.table.present))


class _Amendment:
    def __init__(self, pending: PendingEvents, reason: str) -> None:
        self.pending, self.game, self.reason = pending, pending.game, reason

    def replace(self, id: int, action: Action) -> None:
        old, by = self.game.timeline.last_form(id)
        if action != old:
            self.pending.correction(REPLACE, id, action, self.reason, entered_by=by if action.hands else None)

    def rename(self, old: str, new: str) -> None:
        roster = Roster(self.game.history.state.table.names)
        player, name = roster.find(old), checked_name(new)
        if roster.get(name) not in (None, player):
            raise UnreadableError(f"There is already a player called {name}.")
        for id, action in list(self.game.timeline.live()):
            if action.names:
                names = tuple((each, name if each == player else was) for each, was in action.names)
                self.replace(id, action._replace(names=names))

    def rules(self, rules: Rules) -> None:
        """What differs from the rules of now changes in every round. Another rulebook takes the place of them all."""
        state = self.game.history.state
        now = (state.round.rules, state.table.rules)
        changes = {name: value for name, value in rules.options.items() if any(each[name] != value for each in now)}
        for id, action in list(self.game.timeline.live()):
            if was := action.rules:
                self.replace(id, action._replace(rules=with_options(was, changes) if was.book is rules.book else rules))

    def seats(self, names: list[str]) -> None:
        """Everyone who sits in this round. A new name is a forgotten player, and a missing one was never there."""
        history = self.game.history
        state, deal = history.state, self._deal()
        roster = Roster(state.table.names, self.game.player_ids_used)
        seated = dict(map(roster.arriving, names))
        seats: Players = tuple(seated)
        if len(seats) < len(names):
            raise UnreadableError("A player is listed twice.")
        sitting = state.round.seats or state.table.present
        setup = self.game.setup
        if state.round.number <= 1 and set(sitting) == set(dict(setup.names)):
            self.replace(SETUP_ID, setup._replace(names=tuple(seated.items())))
        elif deal:
            for player in (*seats, *sitting):
                if player not in sitting:
                    arrival = Action("join", player, names=((player, seated[player]),))
                    self.pending.correction(INSERT_BEFORE, deal, arrival, self.reason)
                elif player not in seats:
                    self.pending.correction(INSERT_BEFORE, deal, Action("leave", player), self.reason)
        else:
            raise UnreadableError("Players have come or gone since the start. Give the seats with the deal.")
        if deal:
            action = self.game.timeline.last_form(deal).action
            by_seat = state.round.rules.book.ranked_seats and action.places == action.seats
            self.replace(deal, action._replace(seats=seats, places=seats if by_seat else action.places))

    def dealer(self, name: str) -> None:
        state, deal = self.game.history.state, self._deal()
        player = Roster(state.table.names).find(name)
        if not deal:
            raise UnreadableError("No round has been dealt yet. Name the dealer with the deal.")
        if player not in state.round.seats:
            raise UnreadableError(f"{state.name(player)} is not in this round.")
        self.replace(deal, self.game.timeline.last_form(deal).action._replace(player=player))

    def _deal(self) -> int | None:
        history = self.game.history
        index = history.last_deal()
        return history.ids[index] if index else None
