"""A round as frames for a replay: the table after each action, with what was found and said there."""

from collections import defaultdict
from collections.abc import Iterator

from presidentlog.cards.faces import UNKNOWN, unknown
from presidentlog.engine.actions import NOBODY, Action, Player
from presidentlog.engine.state import Step
from presidentlog.log.chain import Data
from presidentlog.log.codec import SECRET_TYPES
from presidentlog.log.game import SETUP_ID, Game
from presidentlog.referee.course import Course, named_scores, result_of
from presidentlog.referee.hands import Hand, Hands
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


def hands_of(course: Course, stretch: range) -> Hands:
    return Hands(course.steps[stretch.start : stretch.stop], course.audit(stretch).evidence)


def frames(course: Course, stretch: range, seat: Player = NOBODY, since: int = 0) -> Iterator[Data]:
    """With a `seat`, the other hands show only their size. Steps before `since` get no frame."""
    hands, trick = hands_of(course, stretch), 0
    findings = {finding.at: finding for finding in course.findings_in(stretch)}
    for index in stretch:
        step, id = course.steps[index], course.ids[index]
        action, state = step.action, step.state
        before = course.steps[index - 1].state.tricks
        trick += action.type == "play" and bool(before) and not before[0].laid
        if index < since:
            continue
        held = {
            state.name(player): hands.at(index - stretch.start, player)
            if seat in (NOBODY, player)
            else Hand(unknown(state.counts[player]), (False,) * state.counts[player])
            for player in state.round.seats
        }
        shown = _as_seen_from(action, seat)
        frame = show_table(state) | {
            **show_line(course, index, shown),
            "action": show_action(shown, state),
            "trick": trick,
            "effects": effects_in_words(step),
            "hands": {
                name: {"cards": list(hand.cards), "inferred": list(hand.inferred)} for name, hand in held.items()
            },
            "findings": [show_finding(course, findings[id], index)] if id in findings else [],
        }
        if action.type == "play" and not frame["pile"] and state.moves:  # the winning play stays in sight for a frame
            frame["pile"] = [
                {"player": state.name(play.player), "cards": list(play.cards)} for play in state.moves[0].laid
            ]
        yield frame


class Replay:
    """Frames of a stored game, with its notes, disputes and corrections where they belong."""

    def __init__(
        self,
        game: Game,
        course: Course,
        caller: Caller,
        seals: set[int],
        seat: Player = NOBODY,
        round: int | None = None,
    ) -> None:
        """With a `round`, only that one's corrections are looked up."""
        self.course, self.seat = course, seat
        anchors = game.timeline.anchors()
        self.said: dict[int, dict[str, list[Data]]] = defaultdict(
            lambda: {"notes": [], "notes_on_voided": [], "disputes": [], "corrections": []}
        )
        for annotation in game.talk.annotations.values():
            kind = "notes" if game.timeline.entries[annotation.target] else "notes_on_voided"
            self.said[anchors[annotation.target]][kind].append(show_annotation(game, caller, annotation))
        for dispute in game.talk.disputes.values():
            self.said[anchors[dispute.target]]["disputes"].append(outline(game, dispute))
        for entry in show_actions(game, course, caller.viewer, round, seals) if game.timeline.corrections else ():
            secret = seat != NOBODY and entry["action"]["type"] in SECRET_TYPES
            about = {"text": "a hand or gift" if secret else entry["text"]}
            self.said[anchors[entry["action_id"]]]["corrections"] += [each | about for each in entry["corrections"]]

    @property
    def game_notes(self) -> list[Data]:
        return self.said[SETUP_ID]["notes"] + self.said[SETUP_ID]["notes_on_voided"]

    def round(self, stretch: range) -> Data:
        state = self.course.steps[stretch.stop - 1].state
        return {
            "round": state.round.number,
            "rounds": self.course.state.round.number,
            "rules": str(state.round.rules),
            "result": result_of(state)._asdict(),
            "scores": named_scores(state),
            "notes": self.game_notes,
            "frames": [frame | self.said[frame["action_id"]] for frame in frames(self.course, stretch, self.seat)],
        }


def with_variation(course: Course, index: int, actions: tuple[Action, ...]) -> tuple[Course, int]:
    """A branch after this step, and where the variation's own steps begin. Their ids are -1, -2 and so on.

    What was recorded of the deal and the exchange comes first. Then the hands that hindsight has worked out are shown,
    so that the referee holds the variation to them.
    """
    stretch = course.stretch_at(index)
    hands, branch = hands_of(course, stretch), course.branch(index + 1)
    before_lead = [at for at in range(index + 1, stretch.stop) if not course.steps[at].state.round.led]
    kept = [at for at in before_lead if _survives(course.steps[at].action, actions)]
    branch.extend((course.ids[at], course.steps[at].action) for at in kept)
    # Where the variation has gifts of its own, the hands are sure only as they were before those.
    moment = kept[-1] if kept and kept == before_lead else index
    for player in branch.state.round.seats:
        known = tuple(card for card in hands.at(moment - stretch.start, player).cards if card != UNKNOWN)
        traded_since = moment == index and any(player in course.steps[at].action.mentions for at in kept)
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


def _as_seen_from(action: Action, seat: Player) -> Action:
    if seat == NOBODY:
        return action
    if action.type in SECRET_TYPES and seat not in (action.player, action.to):
        return action._replace(cards=unknown(len(action.cards)))
    return action._replace(hands=tuple(hand for hand in action.hands if hand[0] == seat))
