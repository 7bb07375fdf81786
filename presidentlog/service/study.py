"""Learning from past hands: replays, variations and endgames."""

import threading

from presidentlog.analysis.endgame import MOST_CARDS, analyse
from presidentlog.analysis.keypad import possible_plays, shape_to_follow
from presidentlog.analysis.recap import recap, title_of
from presidentlog.engine.actions import NOBODY
from presidentlog.errors import BusyError, UnreadableError
from presidentlog.league.summary import summarise
from presidentlog.log.chain import Data, fingerprint
from presidentlog.log.game_log import GameLog
from presidentlog.log.visibility import hidden_ids
from presidentlog.notation.lines import write_line
from presidentlog.notation.roster import Roster
from presidentlog.referee.history import GameHistory, named_scores
from presidentlog.service.annotations import Variation, read_line_of_play, round_span
from presidentlog.service.caller import Caller
from presidentlog.service.frames import Replay, frames, hands_of, with_variation
from presidentlog.service.repository import GameRepository

_WAIT_FOR_SEARCH = 0.5  # seconds
_STOPPED = {
    None: "",
    "unknown": " Before that, the hands are not known well enough.",
    "too_large": f" Before that, the position is too large: the search stops at {MOST_CARDS} cards, or sooner.",
}


class Study:
    def __init__(self, repository: GameRepository) -> None:
        self._repository = repository
        self._searching = threading.Lock()

    def round(self, caller: Caller, id: str, round: int, seat: str | None = None, at: int | None = None) -> Data:
        with self._repository.open(caller, id) as today:
            game, history = self._repository.as_of(caller, today, at)
            return _replay(game, history, caller, hidden_ids(today), seat, round).round(round_span(history, round))

    def whole(self, caller: Caller, id: str, seat: str | None = None, at: int | None = None) -> Data:
        with self._repository.open(caller, id) as today:
            game, history = self._repository.as_of(caller, today, at)
            return whole_game(game, history, caller, hidden_ids(today), seat)

    def variation(self, caller: Caller, id: str, action_id: int, variation: Variation) -> Data:
        """Plays out a line after an action, and stores nothing."""
        with self._repository.view(caller, id) as (game, history):
            return _variation(game, history, action_id, variation)

    def endgame(self, caller: Caller, id: str, round: int) -> Data:
        """One search runs at a time, away from the game's lock, so that play goes on meanwhile."""
        with self._repository.view(caller, id) as (_, history):
            span = round_span(history, round)
            history = history.branch(span.stop)
        if not self._searching.acquire(timeout=_WAIT_FOR_SEARCH):
            raise BusyError("Another endgame is being searched. Try again in a moment.")
        try:
            return show_endgame(history, span)
        finally:
            self._searching.release()


def whole_game(game: GameLog, history: GameHistory, caller: Caller, hidden: set[int], seat: str | None) -> Data:
    """Every round's frames, and those of each variation."""
    replay = _replay(game, history, caller, hidden, seat)
    rounds = [replay.round(span) for span in history.rounds().values()]
    every_frame = [frame for round in rounds for frame in round["frames"]]
    for note in (note for frame in every_frame for note in frame["notes"] + frame["notes_on_voided"] if note["lines"]):
        note["frames"] = _variation(game, history, note["action_id"], note["variation"])["frames"][1:]
    return {
        "id": game.id,
        "title": title_of(history),
        "headers": dict(game.setup.headers),
        "fingerprint": fingerprint(game.version, game.head),
        "players": [name for name in history.state.table.names if name],
        "scores": named_scores(history.state),
        "recap": recap(history, summarise(game).disputes),
        "notes": replay.game_notes,
        "rounds": rounds,
    }


def show_endgame(history: GameHistory, span: range) -> Data:
    found, state = analyse(history, span, hands_of(history, span)), history.state
    moments = [
        {
            "action_id": history.ids[index],
            "player": state.name(best.action.player),
            "played": write_line(history.steps[index].action, state),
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
    game: GameLog, history: GameHistory, caller: Caller, hidden: set[int], seat: str | None, round: int | None = None
) -> Replay:
    player = Roster(history.state.table.names).find(seat) if seat else NOBODY
    return Replay(game, history, caller, hidden, player, round)


def _variation(game: GameLog, history: GameHistory, action_id: int, variation: Variation) -> Data:
    """The first frame is the moment that it starts from: before the lead, the one after the recorded exchange."""
    index = history.index_of(game.timeline.anchor(action_id) if action_id in game.timeline.entries else action_id)
    if not history.steps[index].state.round.number:
        raise UnreadableError("A variation starts inside a round.")
    branch, first = with_variation(history, index, read_line_of_play(variation, history.state))
    span = branch.deal_span_at(index)
    start = max(at for at in range(index, first) if branch.ids[at] > 0)
    shown = list(frames(branch, span, since=start))
    return {
        "frames": [shown[0], *shown[first - start :]],
        "plays": [list(cards) for cards in possible_plays(branch, hands_of(branch, span))],
        "shape": shape_to_follow(branch.state),
        "finish": list(map(branch.state.name, branch.state.round.finish)),
    }
