"""What a correction or a ruling would change, shown before it is stored."""

from presidentlog.log.chain import Data
from presidentlog.log.pending import PendingEvents
from presidentlog.log.visibility import hidden_ids, view
from presidentlog.referee.history import GameHistory, named_scores
from presidentlog.service.caller import Caller
from presidentlog.service.reports import show_findings, show_line
from presidentlog.service.repository import Decide, GameRepository


def dry_run(repository: GameRepository, caller: Caller, id: str, decide: Decide) -> Data:
    """`version` is the one to expect when storing it, so that nothing else is changed than was shown."""
    caller.must_write()
    with repository.view(caller, id) as (game, before):
        found = show_findings(before)  # first, so that the fork need not audit the same rounds again
        trial = game.fork()
        decide(PendingEvents(trial, caller.viewer.by))
        after = view(trial, caller.viewer, hidden_ids(game))
        found_after = show_findings(after)
        return {
            "version": game.version,
            "voided": _lines_only_in(before, after),
            "added": _lines_only_in(after, before),
            "findings_added": _findings_only_in(found_after, found),
            "findings_removed": _findings_only_in(found, found_after),
            "before": _outline(before),
            "after": _outline(after),
        }


def _lines_only_in(history: GameHistory, other: GameHistory) -> list[Data]:
    others = set(other.ids)
    return [show_line(history, index) for index, id in enumerate(history.ids) if id not in others]


def _findings_only_in(these: list[Data], those: list[Data]) -> list[Data]:
    keys = {(each["action_id"], each["code"]) for each in those}
    return [each for each in these if (each["action_id"], each["code"]) not in keys]


def _outline(history: GameHistory) -> Data:
    state = history.state
    return {
        "turn": state.name(state.turn) if state.turn >= 0 else None,
        "counts": {state.name(player): state.counts[player] for player in state.round.seats},
        "scores": named_scores(state),
        "rounds": [result._asdict() for result in history.results()],
    }
