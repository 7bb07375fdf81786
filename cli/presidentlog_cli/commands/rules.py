import textwrap

import click

from presidentlog.analysis.rule_views import SheetView, sheet_view
from presidentlog.rules.judging import judge_with_condition
from presidentlog.rules.options import OPTIONS
from presidentlog.rules.rulebooks import RULEBOOKS
from presidentlog_cli.inputs import RULES_HELP, json_option, rules_from
from presidentlog_cli.output import print_answer, print_table, say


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
@json_option
def rules(name: tuple[str, ...], as_json: bool) -> None:
    """Print the rule sheet, or list rulebooks and options.

    \b
    presidentlog rules
    presidentlog rules daifugo
    presidentlog rules "classic, revolution, target=11"
    presidentlog rules ours.toml
    """
    sheet = sheet_view(rules_from(",".join(name))) if name else None
    if as_json:
        _print_as_json(sheet)
    elif sheet:
        _print_sheet(sheet)
    else:
        print_table(
            ("Rulebook", "Players", ""),
            ((b.name, "{} to {}".format(*b.players), b.summary) for b in RULEBOOKS.values()),
        )
        say()
        print_table(
            ("Option", "Values", ""),
            (
                (o.name, ", ".join([*o.meanings, *([o.other.kind] if o.other else [])]), o.question)
                for o in OPTIONS.values()
            ),
        )


def _print_as_json(sheet: SheetView | None) -> None:
    from presidentlog_schemas import reports  # marshmallow is slow to import

    if sheet:
        print_answer(reports.Sheet, sheet)
        return
    for book in RULEBOOKS.values():
        print_answer(reports.RulebookEntry, book)


def _print_sheet(shown: SheetView) -> None:
    say(f"{shown.rules.book.title}: {shown.rules}", bold=True)
    say(f"\nWeakest to strongest: {' '.join(shown.order)}\n")
    for rule in shown.sheet:
        text = rule.text + (" (ruling)" if rule.ruling else "")
        say(textwrap.fill(text, 100, initial_indent=f"{rule.id:<5}", subsequent_indent=" " * 5))
    say("\nExamples", bold=True)
    for example in shown.examples:
        say(f"{'yes' if example.legal else 'no':<5}{example.text}")
    say("\n(ruling) marks this project's decision where published rules are silent.", dim=True)
