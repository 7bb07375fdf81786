"""Learning from past hands: replays, variations and endgames."""

import threading

from presidentlog.analysis.endgame import MOST_CARDS, analyse
from presidentlog.analysis.keypad import possible_plays, shape_to_follow
from presidentlog.analysis.recap import recap, title_of
from presidentlog.engine.actions import NOBODY
from presidentlog.errors import BusyError, UnreadableError
from presidentlog.history.summary import summarise
from presidentlog.log.chain import Data, fingerprint
from presidentlog.log.game import Game
from presidentlog.log.sight import sealed
from presidentlog.notation.lines import write_line
from presidentlog.notation.roster import Roster
from presidentlog.referee.course import Course, named_scores
from presidentlog.service.annotations import Variation, read_line_of_play, stretch_of
from presidentlog.service.caller import Caller
from presidentlog.service.desk import Desk
from presidentlog.service.frames import Replay, frames, hands_of, with_variation

_WAIT_FOR_SEARCH = 0.5  # seconds
_STOPPED = {
    None: "",
    "unknown": " Before that, the hands are not known well enough.",
    "too_large": f" Before that, the position is too large: the search stops at {MOST_CARDS} cards, or sooner.",
}


class Study:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._searching = threading.Lock()

    def round(self, caller: Caller, id: str, round: int, seat: str | None = None, at: int | None = None) -> Data:
        with self._desk.open(caller, id) as today:
            game, course = self._desk.as_of(caller, today, at)
            return _replay(game, course, caller, sealed(today), seat, round).round(stretch_of(course, round))

    def whole(self, caller: Caller, id: str, seat: str | None = None, at: int | None = None) -> Data:
        with self._desk.open(caller, id) as today:
            game, course = self._desk.as_of(caller, today, at)
            return whole_game(game, course, caller, sealed(today), seat)

    def variation(self, caller: Caller, id: str, action_id: int, variation: Variation) -> Data:
        """Plays out a line after an action, and stores nothing."""
        with self._desk.view(caller, id) as (game, course):
            return _variation(game, course, action_id, variation)

    def endgame(self, caller: Caller, id: str, round: int) -> Data:
        """One search runs at a time, away from the game's lock, so that play goes on meanwhile."""
        with self._desk.view(caller, id) as (_, course):
            stretch = stretch_of(course, round)
            course = course.branch(stretch.stop)
        if not self._searching.acquire(timeout=_WAIT_FOR_SEARCH):
            raise BusyError("Another endgame is being searched. Try again in a moment.")
        try:
            return show_endgame(course, stretch)
        finally:
            self._searching.release()


def whole_game(game: Game, course: Course, caller: Caller, seals: set[int], seat: str | None) -> Data:
    """Every round's frames, and those of each variation."""
    replay = _replay(game, course, caller, seals, seat)
    rounds = [replay.round(stretch) for stretch in course.rounds().values()]
    every_frame = [frame for round in rounds for frame in round["frames"]]
    for note in (note for frame in every_frame for note in frame["notes"] + frame["notes_on_voided"] if note["lines"]):
        note["frames"] = _variation(game, course, note["action_id"], note["variation"])["frames"][1:]
    return {
        "id": game.id,
        "title": title_of(course),
        "headers": dict(game.setup.headers),
        "fingerprint": fingerprint(game.version, game.head),
        "players": [name for name in course.state.table.names if name],
        "scores": named_scores(course.state),
        "recap": recap(course, summarise(game).disputes),
        "notes": replay.game_notes,
        "rounds": rounds,
    }


def show_endgame(course: Course, stretch: range) -> Data:
    found, state = analyse(course, stretch, hands_of(course, stretch)), course.state
    moments = [
        {
            "action_id": course.ids[index],
            "player": state.name(best.action.player),
            "played": write_line(course.steps[index].action, state),
            "best_place": best.place,
            "best_play": write_line(best.action, state),
            "place_after": place_after,
            "thrown_away": place_after > best.place,
        }
        for index, best, place_after in found.moments
    ]
    if moments:
        message = f"With all cards seen, and everyone playing against the one who is due.{_STOPPED[found.stopped]}"
    elif found.stopped == "too_large":
        message = "The position is too large to search exactly."
    else:
        message = "The remaining hands are not known well enough to search."
    return {"status": "solved" if moments else found.stopped or "unknown", "message": message, "moments": moments}


def _replay(
    game: Game, course: Course, caller: Caller, seals: set[int], seat: str | None, round: int | None = None
) -> Replay:
    player = Roster(course.state.table.names).find(seat) if seat else NOBODY
    return Replay(game, course, caller, seals, player, round)


def _variation(game: Game, course: Course, action_id: int, variation: Variation) -> Data:
    """The first frame is the moment that it starts from: before the lead, the one after the recorded exchange."""
    index = course.index_of(game.timeline.anchor(action_id) if action_id in game.timeline.entries else action_id)
    if not course.steps[index].state.round.number:
        raise UnreadableError("A variation starts inside a round.")
    branch, first = with_variation(course, index, read_line_of_play(variation, course.state))
    stretch = branch.stretch_at(index)
    start = max(at for at in range(index, first) if branch.ids[at] > 0)
    shown = list(frames(branch, stretch, since=start))
    return {
        "frames": [shown[0], *shown[first - start :]],
        "plays": [list(cards) for cards in possible_plays(branch, hands_of(branch, stretch))],
        "shape": shape_to_follow(branch.state),
        "finish": list(map(branch.state.name, branch.state.round.finish)),
    }
