"""Somebody who records a generated round through the page, taps no passes, and may miss plays."""

import random
import re

from presidentlog.analysis.keypad import SINGLES, keypad
from presidentlog.cards.faces import JOKER, rank_of, suit_of
from presidentlog.engine.actions import CallRevolution, Play, Turn
from presidentlog.engine.effects import WentOut
from presidentlog.referee.history import result_of
from presidentlog.rules.pile import FLUSH, SET

SPOKEN = {"J": "jack", "Q": "queen", "K": "king", "A": "ace", JOKER: "joker", "KH": "K♥\ufe0e, king of hearts"}
SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
IS_ANSWERED = "() => document.querySelector('.game[aria-busy=false], dialog')"


class Recorder:
    """It knows the real play from `steps`, and reads the game's state for what a person would see on the screen."""

    def __init__(self, phone, server, id, steps, misses=0.0, seed=0):
        self.phone, self.server, self.id, self.steps = phone, server, id, steps
        self.rules, self.misses, self.rng = steps[-1].state.round.rules, misses, random.Random(seed)
        self.shapes = {shape.id: shape for shape in keypad(self.rules, len(steps[-1].state.round.seats))}
        self.actions = sum(isinstance(step.action, Turn) for step in steps)
        self.plays = sum(isinstance(step.action, Play) for step in steps)
        self.missed = self.remedies = self.fouls_told = 0

    @property
    def state(self):
        return self.server.call(f"games/{self.id}/state")

    @property
    def is_right(self):
        result = self.state["result"]
        findings = self.server.call(f"games/{self.id}/findings")["findings"]
        return bool(result) and result["finish"] == list(result_of(self.steps[-1].state).finish) and not findings

    def record(self):
        self.phone.settled()
        for step in self.steps:
            action, name = step.action, step.state.name(step.action.actor)
            if isinstance(action, CallRevolution):
                self.phone.tap("The exchange", "Revolution", name)
            elif isinstance(action, Play) and self.rng.random() < self.misses:
                self.missed += 1
            elif isinstance(action, Play):
                self.play(name, action.cards, step.state.moves[0].pile.top)
                self._take_first_remedy()
            self.phone.settled()
            for effect in step.effects:
                if isinstance(effect, WentOut):
                    self._see_out(step.state.name(effect.player), effect.player in dict(step.state.round.places.fouls))
        return self

    def play(self, name, cards, combo):
        phone, state = self.phone, self.state
        theirs = state["keys"].get(name, {"shape": state["shape"], "singles": [], "lit": {}})
        shown = self.shapes[state["keys"][state["turn"]]["shape"] if state["turn"] else state["shape"]]
        shape, key = self._key_for(cards, combo, self.shapes[theirs["shape"]])
        if not key:
            phone.tap_seat(name)
            phone.tap(
                "Other", *(SPOKEN.get(rank_of(card), rank_of(card)) for card in cards), f"Done: {len(cards)} cards"
            )
            return
        usual = self.shapes[SINGLES if key.id in theirs["singles"] else theirs["shape"]]
        will_be_refused = shape.id == SINGLES and usual.kind == SET and key.id not in theirs["lit"].get(usual.id, ())
        needs_shape = key not in usual.keys and not will_be_refused
        is_on_screen = shown is usual or (shown.kind == usual.kind == SET and key.id[-1] != "-" and not combo.wilds)
        is_named = name == state["turn"]
        if not (needs_shape or is_on_screen):
            phone.tap_seat(name)
            is_named = True
        if needs_shape:
            self._choose(shape)
        self._mark(cards, combo)
        label = re.escape(SPOKEN.get(key.label, key.label) + f" ×{len(key.cards)}" * key.id.endswith("-"))
        phone.touch(phone.key(label)) if is_named else phone.drag(label, name)
        for rank in self._stood_in_for(cards, key) if combo.kind != SET else ():
            phone.tap(rank)

    def _key_for(self, cards, combo, likeliest):
        def is_it(key):
            is_special = combo.kind == key.id
            is_alike = len(key.cards) == combo.size and key.cards[-1] == combo.rank
            return is_special or (is_alike and (len(set(key.cards)) == 1) == (combo.kind == SET) and key.id != "666")

        kinds = ("bomb",) if combo.kind == "bomb" else (SET, "run")
        shapes = (shape for shape in (likeliest, *self.shapes.values()) if shape.kind in kinds)
        found = ((shape, key) for shape in shapes for key in shape.keys if is_it(key) or key.cards == cards == ("KH",))
        return next(found, (None, None))

    def _choose(self, shape):
        name = {SET: f"Set of {shape.size}", "run": f"Run of {shape.size}", "bomb": "Bomb"}[shape.kind]
        is_quick = self.phone.page.locator(".shapes").get_by_role("button", name=name, exact=True).count()
        self.phone.tap(*["More"] * (not is_quick), "Single" if shape.id == SINGLES else name)

    def _mark(self, cards, combo):
        """Wild cards, and the suits that decide something: a flush's, and that of a card with powers of its own."""
        self.phone.tap(*["+ Wild", "Wild ×1"][: combo.wilds])
        if combo.kind == FLUSH or combo.card:
            self.phone.tap(SUITS[suit_of(cards[0])])

    def _stood_in_for(self, cards, key):
        wilds = [card for card in cards if rank_of(card) == self.rules.wild]
        return [rank for rank in key.cards if rank not in map(rank_of, cards)] if wilds else []

    def _take_first_remedy(self):
        self.phone.page.wait_for_function(IS_ANSWERED)
        if self.phone.page.locator("dialog").count():
            self.phone.touch(self.phone.page.locator("dialog .remedy").first)
            self.remedies += 1

    def _see_out(self, name, was_foul):
        state = self.state
        if state["phase"] != "play" or name not in state["keys"]:
            return
        self.phone.tap_seat(name)
        self.phone.tap("Is out")
        self.phone.settled()
        if was_foul != any(seat["name"] == name and seat["drop"] == "foul" for seat in self.state["seats"]):
            self.phone.tap("It was a foul" if was_foul else "It was no foul")
            self.phone.settled()
            self.fouls_told += 1
