import textwrap

import click

from presidentlog.analysis.rule_views import Handout, SheetView, sheet_view
from presidentlog.rules.handout import Section
from presidentlog.rules.judging import judge_with_condition
from presidentlog.rules.options import OPTIONS
from presidentlog.rules.powers import POWERS
from presidentlog.rules.ready_made import READY_MADE
from presidentlog.rules.rulebooks import RULEBOOKS
from presidentlog.rules.triggers import WORD_TRIGGERS
from presidentlog.words import listed
from presidentlog_cli.inputs import RULES_HELP, json_option, named_rules_from, rules_from
from presidentlog_cli.output import print_answer, print_table, say

_WIDTH = 100


@click.command()
@click.argument("cards", nargs=-1, required=True)
@click.option("--rules", "rules_text", default="pa", show_default=True, help=RULES_HELP)
@click.option("--pile", multiple=True, metavar="CARDS", help="A play on the pile. Repeat it, oldest first.")
@json_option
def judge(cards: tuple[str, ...], rules_text: str, pile: tuple[str, ...], as_json: bool) -> None:
    """May these cards go on that pile?

    \b
    presidentlog judge --rules pa --pile "9 9" JK
    presidentlog judge --rules "classic, revolution" 5 5 5 5
    """
    answer = judge_with_condition(" ".join(cards), pile, rules_from(rules_text))
    judgement, only_if = answer
    if as_json:
        from presidentlog_schemas import reports  # marshmallow is slow to import

        print_answer(reports.Judgement, answer)
    elif judgement.legal:
        verdict, colour = ("It depends", "yellow") if only_if else ("Legal", "green")
        say(f"{verdict}. {judgement.message} [{judgement.rule}]", fg=colour)
    else:
        say(f"Not legal. {judgement.message} [{judgement.code}, {judgement.rule}]", fg="red")
    click.get_current_context().exit(0 if judgement.legal else 1)


@click.command()
@click.argument("name", nargs=-1)
@click.option("--short", is_flag=True, help="One page for players, without the rules' numbers and the referee's part.")
@json_option
def rules(name: tuple[str, ...], short: bool, as_json: bool) -> None:
    """Print the rule sheet, or list rulebooks, options and powers.

    \b
    presidentlog rules
    presidentlog rules daifugo
    presidentlog rules "classic, when_10=any_pile+wins, target=11"
    presidentlog rules --short ours.toml
    """
    sheet = None
    if name:
        title, chosen = named_rules_from(",".join(name))
        sheet = sheet_view(chosen, name=title)
    if as_json:
        _print_as_json(sheet)
    elif sheet and short:
        _print_handout(sheet.handout, sheet.handout.sections)
    elif sheet:
        _print_sheet(sheet)
    else:
        _print_choices()


def _print_choices() -> None:
    books = ((book.name, "{} to {}".format(*book.players), book.summary) for book in RULEBOOKS.values())
    print_table(("Rulebook", "Players", ""), books)
    say()
    print_table(("Ready-made", "Typical, not official"), ((each.name, each.summary) for each in READY_MADE))
    say()
    options = ((each.name, ", ".join(each.kinds_of_value), each.question) for each in OPTIONS.values())
    print_table(("Option", "Values", ""), options)
    say("\nGive a play powers with when_TRIGGER=POWER+POWER, such as when_10=any_pile+wins.")
    say(textwrap.fill(f"A trigger is a rank, JK, a card such as 3C, {listed(WORD_TRIGGERS, 'or')}.", _WIDTH) + "\n")
    print_table(("Power", "The play…"), ((power.name, power.does) for power in POWERS.values()))


def _print_as_json(sheet: SheetView | None) -> None:
    from presidentlog_schemas import reports  # marshmallow is slow to import

    if sheet:
        print_answer(reports.Sheet, sheet)
        return
    for book in RULEBOOKS.values():
        print_answer(reports.RulebookEntry, book)


def _print_handout(handout: Handout, sections: list[Section]) -> None:
    say(handout.name, bold=True)
    if handout.note:
        say(handout.note, dim=True)
    for heading, lines in (handout.differences, *sections):
        if lines:
            say(f"\n{heading}", bold=True)
        for line in lines:
            say(textwrap.fill(line, _WIDTH, initial_indent="- ", subsequent_indent="  "))


def _print_sheet(shown: SheetView) -> None:
    say(f"{shown.rules.book.title}: {shown.rules}", bold=True)
    if shown.rules.changes:
        say()
        _print_handout(shown.handout, [])
    say(f"\nWeakest to strongest: {' '.join(shown.order)}\n")
    for rule in shown.sheet:
        text = rule.text + (" (ruling)" if rule.ruling else "")
        say(textwrap.fill(text, _WIDTH, initial_indent=f"{rule.id:<5}", subsequent_indent=" " * 5))
    say("\nExamples", bold=True)
    for example in shown.examples:
        say(f"{'yes' if example.legal else 'no':<5}{example.text}")
    say("\n(ruling) marks this project's decision where published rules are silent.", dim=True)
