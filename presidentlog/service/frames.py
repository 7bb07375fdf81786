"""A round as frames for a replay: the table after each action, with what was found and said there."""

from collections import defaultdict
from collections.abc import Iterator

from presidentlog.cards.faces import UNKNOWN, unknown
from presidentlog.engine.actions import NOBODY, Action, PlayerId
from presidentlog.engine.state import Step
from presidentlog.log.chain import Data
from presidentlog.log.codec import SECRET_TYPES
from presidentlog.log.game_log import SETUP_ID, GameLog
from presidentlog.referee.hands import Hand, Hands
from presidentlog.referee.history import GameHistory, named_scores, result_of
from presidentlog.service.annotations import show_annotation
from presidentlog.service.caller import Caller
from presidentlog.service.dispute_views import outline
from presidentlog.service.reports import show_actions, show_finding, show_line
from presidentlog.service.state_view import show_table
from presidentlog.service.wire import show_action
from presidentlog.words import counted

_EFFECTS = {
    "gave": "{player} gave {to} {cards}, unrecorded.",
    "passed": "{player} passed.",
    "skipped": "{player} is skipped.",
    "trick_won": "{player} wins the trick.",
    "order_reversed": "The order is reversed.",
    "went_out": "{player} is out.",
    "round_ended": "The round is over.",
    "round_reopened": "The round goes on.",
}


def effects_in_words(step: Step) -> list[str]:
    name = step.state.name
    return [
        _EFFECTS[type].format(player=name(player), to=name(to), cards=counted(number, "card"))
        for type, player, to, number in step.effects
    ]


def hands_of(history: GameHistory, span: range) -> Hands:
    return Hands(history.steps[span.start : span.stop], history.audit(span).evidence)


def frames(history: GameHistory, span: range, seat: PlayerId = NOBODY, since: int = 0) -> Iterator[Data]:
    """With a `seat`, the other hands show only their size. Steps before `since` get no frame."""
    hands, trick = hands_of(history, span), 0
    findings = {finding.at: finding for finding in history.findings_in(span)}
    for index in span:
        step, id = history.steps[index], history.ids[index]
        action, state = step.action, step.state
        before = history.steps[index - 1].state.tricks
        trick += action.type == "play" and bool(before) and not before[0].plays
        if index < since:
            continue
        held = {
            state.name(player): hands.at(index - span.start, player)
            if seat in (NOBODY, player)
            else Hand(unknown(state.counts[player]), (False,) * state.counts[player])
            for player in state.round.seats
        }
        shown = _as_seen_from(action, seat)
        frame = show_table(state) | {
            **show_line(history, index, shown),
            "action": show_action(shown, state),
            "trick": trick,
            "effects": effects_in_words(step),
            "hands": {
                name: {"cards": list(hand.cards), "inferred": list(hand.inferred)} for name, hand in held.items()
            },
            "findings": [show_finding(history, findings[id], index)] if id in findings else [],
        }
        if action.type == "play" and not frame["pile"] and state.moves:  # the winning play stays in sight for a frame
            frame["pile"] = [
                {"player": state.name(play.player), "cards": list(play.cards)} for play in state.moves[0].plays
            ]
        yield frame


class Replay:
    """Frames of a stored game, with its notes, disputes and corrections where they belong."""

    def __init__(
        self,
        game: GameLog,
        history: GameHistory,
        caller: Caller,
        hidden: set[int],
        seat: PlayerId = NOBODY,
        round: int | None = None,
    ) -> None:
        """With a `round`, only that one's corrections are looked up."""
        self.history, self.seat = history, seat
        anchors = game.timeline.anchors()
        self.said: dict[int, dict[str, list[Data]]] = defaultdict(
            lambda: {"notes": [], "notes_on_voided": [], "disputes": [], "corrections": []}
        )
        for annotation in game.discussion.annotations.values():
            kind = "notes" if game.timeline.entries[annotation.target] else "notes_on_voided"
            self.said[anchors[annotation.target]][kind].append(show_annotation(game, caller, annotation))
        for dispute in game.discussion.disputes.values():
            self.said[anchors[dispute.target]]["disputes"].append(outline(game, dispute))
        for entry in show_actions(game, history, caller.viewer, round, hidden) if game.timeline.corrections else ():
            secret = seat != NOBODY and entry["action"]["type"] in SECRET_TYPES
            about = {"text": "a hand or gift" if secret else entry["text"]}
            self.said[anchors[entry["action_id"]]]["corrections"] += [each | about for each in entry["corrections"]]

    @property
    def game_notes(self) -> list[Data]:
        return self.said[SETUP_ID]["notes"] + self.said[SETUP_ID]["notes_on_voided"]

    def round(self, span: range) -> Data:
        state = self.history.steps[span.stop - 1].state
        return {
            "round": state.round.number,
            "rounds": self.history.state.round.number,
            "rules": str(state.round.rules),
            "result": result_of(state)._asdict(),
            "scores": named_scores(state),
            "notes": self.game_notes,
            "frames": [frame | self.said[frame["action_id"]] for frame in frames(self.history, span, self.seat)],
        }


def with_variation(history: GameHistory, index: int, actions: tuple[Action, ...]) -> tuple[GameHistory, int]:
    """A branch after this step, and where the variation's own steps begin. Their ids are -1, -2 and so on.

    What was recorded of the deal and the exchange comes first. Then the hands that hindsight has worked out are shown,
    so that the referee holds the variation to them.
    """
    span = history.deal_span_at(index)
    hands, branch = hands_of(history, span), history.branch(index + 1)
    before_lead = [at for at in range(index + 1, span.stop) if not history.steps[at].state.round.led]
    kept = [at for at in before_lead if _survives(history.steps[at].action, actions)]
    branch.extend((history.ids[at], history.steps[at].action) for at in kept)
    # Where the variation has gifts of its own, the hands are sure only as they were before those.
    moment = kept[-1] if kept and kept == before_lead else index
    for player in branch.state.round.seats:
        known = tuple(card for card in hands.at(moment - span.start, player).cards if card != UNKNOWN)
        traded_since = moment == index and any(player in history.steps[at].action.mentions for at in kept)
        if known and not traded_since and not branch.trial(Action("show", player, known))[1]:
            branch.add(0, Action("show", player, known))
    first = len(branch.steps)
    branch.extend((-number, action) for number, action in enumerate(actions, 1))
    return branch, first


def _survives(recorded: Action, variation: tuple[Action, ...]) -> bool:
    """Whether something recorded before the lead still happens, or the variation has a gift or call in its place."""
    if recorded.type not in ("give", "call_revolution"):
        return True
    traders = {player for action in variation if action.type == "give" for player in action.mentions}
    if any(action.type == "call_revolution" for action in variation):
        return False
    return not traders if recorded.type == "call_revolution" else not traders & set(recorded.mentions)


def _as_seen_from(action: Action, seat: PlayerId) -> Action:
    if seat == NOBODY:
        return action
    if action.type in SECRET_TYPES and seat not in (action.player, action.to):
        return action._replace(cards=unknown(len(action.cards)))
    return action._replace(hands=tuple(hand for hand in action.hands if hand[0] == seat))
