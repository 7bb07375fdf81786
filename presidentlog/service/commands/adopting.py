"""“That's our rule”: options that hold from the deal of the round that is being played."""

from collections.abc import Mapping
from dataclasses import replace

from presidentlog.engine.actions import Action, SetRules, Start
from presidentlog.errors import ConflictError
from presidentlog.log.events import Corrected, CorrectionOp
from presidentlog.log.pending import PendingEvents
from presidentlog.log.readability import check_readable
from presidentlog.referee.history import GameHistory
from presidentlog.rules.choosing import with_options
from presidentlog.rules.options import find_option
from presidentlog.rules.sheet import changes_in_words


def adopt(pending: PendingEvents, options: Mapping[str, object]) -> None:
    """One correction, and one more for each change of rules that is waiting for the next deal."""
    history = pending.game.history
    deal = max(history.starts[-1], 1)
    rules = with_options(history.steps[deal - 1].state.table.rules, options)
    in_force = _step_that_set_rules(history, deal)
    changes: list[tuple[CorrectionOp, int, Action]] = []
    if in_force is None and rules is not history.steps[deal - 1].state.table.rules:
        changes.append(("insert_before", history.ids[deal], SetRules(rules)))
    for index in range(deal if in_force is None else in_force, len(history.steps)):
        old = history.steps[index].action
        if isinstance(old, Start | SetRules) and old.rules.book is rules.book:
            new = replace(old, rules=with_options(old.rules, options))
            changes += [("replace", history.ids[index], new)] if new != old else []
    if not changes:
        raise ConflictError("The table plays by those rules already.", code="already_adopted")
    names = [find_option(name).name for name in options]
    reason, adoption = f"Our rule: {' '.join(changes_in_words(rules, names))}", pending.next_seq
    for op, target, action in changes:
        pending.add(Corrected(op, target, action, reason, adoption=adoption))
    rules.check_players(len(history.state.round.seats or history.state.table.present))
    check_readable(pending.game, deal)


def _step_that_set_rules(history: GameHistory, deal: int) -> int | None:
    """The step that gave this deal its rules, unless an earlier round was played by them too."""
    since_last_deal = history.deal_span_at(deal - 1)
    newest_first = reversed(range(since_last_deal.start, deal))
    return next((at for at in newest_first if isinstance(history.steps[at].action, Start | SetRules)), None)
