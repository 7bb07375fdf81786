"""Findings and actions of a stored game, as the front ends show them."""

from presidentlog.analysis.report import finding_fields
from presidentlog.engine.actions import Action
from presidentlog.log.chain import Data
from presidentlog.log.game_log import GameLog
from presidentlog.log.roles import author
from presidentlog.log.timeline import Correction
from presidentlog.log.visibility import Viewer, redacted
from presidentlog.notation.lines import headline
from presidentlog.referee.history import Finding, GameHistory
from presidentlog.rules.sheet import rule_text
from presidentlog.service.wire import show_action


def show_finding(history: GameHistory, finding: Finding, index: int | None = None) -> Data:
    """`index` is the place of its action, if that is known already or is not yet in the course."""
    step = history.steps[history.index_of(finding.at) if index is None else index]
    return finding_fields(finding, "action_id") | {"rule_text": rule_text(step.state.round.rules, finding.rule)}


def show_findings(history: GameHistory) -> list[Data]:
    places = {id: index for index, id in enumerate(history.ids)}
    return [show_finding(history, finding, places[finding.at]) for finding in history.findings()]


def show_line(history: GameHistory, index: int, action: Action | None = None) -> Data:
    step = history.steps[index]
    return {"action_id": history.ids[index], "text": headline(action or step.action, step.state)}


def show_actions(
    game: GameLog, history: GameHistory, viewer: Viewer, round: int | None, hidden: set[int]
) -> list[Data]:
    """The timeline of a round or of the whole game, void actions included."""
    timeline, steps = game.timeline, dict(zip(history.ids, history.steps, strict=True))
    corrections: dict[int, list[Data]] = {}
    for correction in timeline.corrections.values():
        corrections.setdefault(timeline.subject(correction.id), []).append(_show_correction(game, correction))
    shown, state, today = [], history.steps[0].state, history.state.table
    for id in timeline.order:
        action, by = timeline.last_form(id)
        if id in steps:
            action, state = steps[id].action, steps[id].state
        elif id in hidden:
            action = redacted(action, by, viewer)
        if round is None or state.round.number == round:
            names = state if state.table.names is today.names else state._replace(table=today)
            shown.append({
                "action_id": id,
                "round": state.round.number,
                "text": headline(action, names) if id in steps or action.type != "deal" else "Deal",
                "action": show_action(action, names),
                "by": author(by, names),
                "void": id not in steps,
                "voided_by": timeline.voided_by(id),
                "corrections": corrections.get(id, []),
            })  # fmt: skip
    return shown


def _show_correction(game: GameLog, correction: Correction) -> Data:
    id, op, _, _, reason, by, at = correction
    by = author(by, game.history.state)
    return {"action_id": id, "op": op, "reason": reason, "by": by, "at": at, "stands": game.timeline.stands(id)}
