"""Disputes as the front ends show them, each with the referee's verdict."""

from collections.abc import Iterable

from presidentlog.budget import shared_is_spent
from presidentlog.log.chain import Data
from presidentlog.log.codec import masked
from presidentlog.log.discussion import DECISIONS, Dispute, Remark
from presidentlog.log.game_log import GameLog
from presidentlog.log.notes import voided_line
from presidentlog.log.roles import author, is_player
from presidentlog.log.visibility import hidden_ids, view
from presidentlog.notation.lines import write_line
from presidentlog.referee.history import GameHistory
from presidentlog.referee.verdict import verdict_on
from presidentlog.rules.sheet import rule_text
from presidentlog.service.caller import Caller
from presidentlog.service.reports import show_line
from presidentlog.service.state_view import show_table

_NEVER_STORED = 0  # stands for the id of a refused action


def show_disputes(caller: Caller, game: GameLog, disputes: Iterable[Dispute]) -> list[Data]:
    """Those that are judged on the log as it once stood go from the earliest on, each sharing the last one's work."""
    shown, hidden, then = {}, hidden_ids(game), game
    secret = frozenset(hidden & game.ids_with_secrets)
    for at, dispute in sorted((_judged_at(game, each), each) for each in disputes):
        key = (dispute.id, at, caller.viewer, secret)
        if at == game.version:
            verdict = _show_verdict(view(game, caller.viewer), dispute)
        elif key in game.past_verdicts:
            verdict = game.past_verdicts[key]
        else:
            then = game.as_of(at, like=then)
            if not then.timeline.entries[dispute.target]:  # it has been restored since
                then = game.as_of(dispute.id, like=then)
            verdict = _show_verdict(view(then, caller.viewer, hidden), dispute)
            if not shared_is_spent():
                game.past_verdicts[key] = verdict
        shown[dispute.id] = outline(game, dispute) | verdict
    return [shown[id] for id in sorted(shown)]


def outline(game: GameLog, dispute: Dispute) -> Data:
    """A dispute without its verdict."""
    state, ruling = game.history.state, dispute.ruling

    def said(remark: Remark) -> Data:
        return {"by": author(remark.by, state), "at": remark.at, "text": remark.text}

    votes = {state.name(player): vote.decision for player, vote in dispute.votes.items()}
    refused = dispute.refused and write_line(masked(dispute.refused), state)
    return {
        "id": dispute.id,
        "action_id": dispute.target,
        "refused": dispute.refused is not None,
        "unrecorded": refused or (None if dispute.exchange else voided_line(game, dispute.target)),
        **said(dispute.remark),
        "status": "ruled" if ruling else "open",
        "comments": list(map(said, dispute.comments)),
        "votes": votes,
        "own_votes": [state.name(player) for player, vote in dispute.votes.items() if is_player(vote.by)],
        "tally": {decision: list(votes.values()).count(decision) for decision in DECISIONS},
        "ruling": ruling and {**said(ruling.remark), "decision": ruling.decision, "remedy": ruling.remedy},
    }


def _judged_at(game: GameLog, dispute: Dispute) -> int:
    """An open dispute is judged by all that is known now, and a closed one as the record stood for the ruling.

    One about an action that was void by then is judged as the record stood when it was contested.
    """
    at, ruling = game.version, dispute.ruling
    if ruling and ruling.since <= next(reversed(game.timeline.corrections), 0):
        at = ruling.since - 1
    voided_by = game.timeline.voided_by(dispute.target)
    return dispute.id if voided_by and voided_by <= at else at


def _show_verdict(history: GameHistory, dispute: Dispute) -> Data:
    index = history.index_of(dispute.target)
    if dispute.refused:
        index += 1
        history = history.branch(index)
        history.add(_NEVER_STORED, dispute.refused)
    verdict = verdict_on(history, index, dispute.exchange)
    stood = history.steps[index - (history.steps[index].action.type != "deal")].state
    places = {history.ids[at]: at for at in history.deal_span_at(index)}
    return {
        "contested": "The exchange" if dispute.exchange else show_line(history, index)["text"],
        "verdict": verdict.verdict,
        "message": verdict.message,
        "code": verdict.finding and verdict.finding.code,
        "player": verdict.finding and verdict.finding.player,
        "rule": verdict.rule,
        "rule_text": rule_text(stood.round.rules, verdict.rule),
        "table": show_table(stood),
        "proof": [show_line(history, places[each]) for each in verdict.proof],
        "unseen": [each._asdict() for each in verdict.unseen],
        "alternatives": [each._asdict() for each in verdict.alternatives],
    }
