"""The whole answer to "may this go on that?": yes or no, the rule that decides it, and what would go."""

from typing import Annotated, NamedTuple

from presidentlog.analysis.would_go import would_go
from presidentlog.engine.state import State
from presidentlog.json_form import Inline
from presidentlog.rules.judging import Judgement, PileWonError, Question, judge_question
from presidentlog.rules.naming import name_of_rules
from presidentlog.rules.ruleset import Rules
from presidentlog.rules.sheet import rule_sentence


class Grounds(NamedTuple):
    """What every verdict gives beside its answer, wherever it is asked for."""

    rule_text: Annotated[str, "The one sentence of the rule that decides it."]
    would_go: Annotated[str | None, "All that would go on that pile."]
    rules_name: Annotated[str, "Such as `Trou du cul, with 1 change`."]


class Reply(NamedTuple):
    judgement: Inline[Judgement]
    only_if: Annotated[str | None, "What must be true of unknown cards or suits for it to be legal."]
    grounds: Inline[Grounds]
    rules: Annotated[Rules, "Those that it was judged by: `pa` where none were named."]


def grounds(rules: Rules, topic: str, would_go: str | None = None) -> Grounds:
    return Grounds(rule_sentence(rules, topic), would_go, str(name_of_rules(rules)))


def ask(question: Question, rules: Rules, players: int | None = None, may_be_won: bool = False) -> Reply:
    """With `may_be_won`, a top play that has won the trick makes the answer No, and not an error."""
    try:
        judged = judge_question(question, rules, players)
    except PileWonError as error:
        if not (may_be_won and error.judged):
            raise
        judged = error.judged
    others = would_go(rules, players or rules.book.players[0], judged.piles, question.pile)
    return Reply(judged.judgement, judged.only_if, grounds(rules, judged.topic, others), rules)


def ask_at_table(question: Question, state: State) -> Reply:
    return ask(question, state.rules_now, players_at(state), may_be_won=True)


def players_at(state: State) -> int:
    return len(state.round.seats if state.in_play else state.table.present)
