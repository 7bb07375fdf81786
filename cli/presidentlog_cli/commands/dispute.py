import sys

import click

from presidentlog.answers.disputes import DisputeView
from presidentlog.inputs import (
    AdjustScore,
    CorrectRecord,
    DropToLast,
    OurRule,
    Remedy,
    TakeBack,
    TypedLine,
    WrittenQuestion,
)
from presidentlog.log.events import DECISIONS, Decision
from presidentlog.rules.choosing import parse_options
from presidentlog.service import Service
from presidentlog.service.caller import LOCAL_OWNER
from presidentlog.service.writing.writer import Command
from presidentlog_cli.inputs import db_option, json_option, open_game
from presidentlog_cli.output import counts_line, print_answer, print_grounds, print_preview, rules_line, say

_COLOURS = {"irregular": "red", "legal": "green", "undecided": "yellow"}
_game = click.argument("game")
_number = click.argument("number", type=int)
_dry_run = click.option("--dry-run", is_flag=True, help="Show what would change, and store nothing.")
_yes = click.option("--yes", is_flag=True, help="On a terminal, do not ask before voiding anything.")


@click.group()
def dispute() -> None:
    """Contest a play, hear the verdict, vote and rule.

    \b
    presidentlog dispute open 3fa9 17 --text "That is lower"
    presidentlog dispute rule 3fa9 42 uphold --take-back
    """


@dispute.command("open")
@_game
@click.argument("action_id", type=int, required=False)
@click.option("--text", default="", help="What the objection is.")
@click.option("--exchange", is_flag=True, help="Contest the gifts of that round, recorded or not.")
@click.option("--refused", metavar="LINE", help="Contest a play that was never stored, such as 'Bob: 7 7'.")
@click.option("--cards", help="Contest cards that nobody recorded, such as '9 9'.")
@click.option(
    "--pile", multiple=True, metavar="CARDS", help="With --cards: a play under them. Repeat it, oldest first."
)
@db_option
@json_option
def open_(
    game: str, action_id: int | None, text: str, exchange: bool, refused: str | None, cards: str | None,
    pile: tuple[str, ...], db: str | None, as_json: bool,
) -> None:  # fmt: skip
    """Contest an action. By default, the last play.

    `presidentlog correct GAME` lists the actions with their ids.
    """
    service, id = open_game(db, game)
    if pile and not cards:
        raise click.UsageError("Say which cards were played on that pile, with --cards.")
    if cards:
        _print(service.commands.disputes.keep_question(LOCAL_OWNER, id, WrittenQuestion(cards, pile), text), as_json)
        return
    line = TypedLine(refused) if refused else None
    _print(service.commands.disputes.open(LOCAL_OWNER, id, action_id, text, line, exchange), as_json)


@dispute.command("list")
@_game
@db_option
@json_option
def list_(game: str, db: str | None, as_json: bool) -> None:
    """Show every dispute. Open ones are judged again."""
    service, id = open_game(db, game)
    disputes = service.views.disputes.all(LOCAL_OWNER, id)
    for each in disputes:
        _print(each, as_json)
    if not disputes and not as_json:
        say("This game has no disputes.")


@dispute.command()
@_game
@_number
@click.argument("text")
@db_option
@json_option
def comment(game: str, number: int, text: str, db: str | None, as_json: bool) -> None:
    """Comment on a dispute."""
    service, id = open_game(db, game)
    _print(service.commands.disputes.comment(LOCAL_OWNER, id, number, text), as_json)


@dispute.command()
@_game
@_number
@click.argument("player")
@click.argument("decision", type=click.Choice(DECISIONS))
@db_option
@json_option
def vote(game: str, number: int, player: str, decision: Decision, db: str | None, as_json: bool) -> None:
    """Enter a player's vote."""
    service, id = open_game(db, game)
    _print(service.commands.disputes.vote(LOCAL_OWNER, id, number, decision, player), as_json)


@dispute.command()
@_game
@_number
@click.argument("decision", type=click.Choice(DECISIONS))
@click.option("--text", default="", help="The reason for the ruling.")
@click.option("--take-back", is_flag=True, help="Take back the action and all after it, and replay from there.")
@click.option("--replace", metavar="LINE", help="Correct the record: what was really played.")
@click.option("--void", is_flag=True, help="Correct the record: it never happened.")
@click.option("--points", type=int, help="Adjust the offender's score, such as -1.")
@click.option("--demote", is_flag=True, help="Drop the offender to last place.")
@click.option("--player", help="Who the remedy is for, if not the offender.")
@click.option("--our-rule", metavar="OPTIONS", help="Settle it by house rules that hold at once, such as equal=allow.")
@click.option("--adopt", metavar="OPTIONS", help="House rules from the next round on, such as equal=allow.")
@_dry_run
@_yes
@db_option
@json_option
def rule(
    game: str, number: int, decision: Decision, text: str, take_back: bool, replace: str | None, void: bool,
    points: int | None, demote: bool, player: str | None, our_rule: str | None, adopt: str | None, dry_run: bool,
    yes: bool, db: str | None, as_json: bool,
) -> None:  # fmt: skip
    """Rule on a dispute, with at most one remedy."""
    offered: list[Remedy | None] = [
        TakeBack() if take_back else None,
        CorrectRecord(TypedLine(replace)) if replace else None,
        CorrectRecord() if void else None,
        AdjustScore(points, player) if points is not None else None,
        DropToLast(player) if demote else None,
        OurRule(parse_options(our_rule)) if our_rule else None,
    ]
    chosen = [each for each in offered if each]
    if len(chosen) > 1:
        raise click.UsageError("Choose one remedy.")
    remedy = chosen[0] if chosen else None
    service, id = open_game(db, game)
    ruling = service.commands.disputes.ruling(LOCAL_OWNER, number, decision, text, remedy, parse_options(adopt or ""))
    _carry_out(service, id, ruling, dry_run, yes, as_json)


@dispute.command()
@_game
@_number
@_dry_run
@_yes
@db_option
@json_option
def reopen(game: str, number: int, dry_run: bool, yes: bool, db: str | None, as_json: bool) -> None:
    """Undo a ruling with all that it did."""
    service, id = open_game(db, game)
    _carry_out(service, id, service.commands.disputes.reopening(LOCAL_OWNER, number), dry_run, yes, as_json)


def _carry_out(service: Service, id: str, command: Command[int], dry_run: bool, yes: bool, as_json: bool) -> None:
    preview = service.commands.disputes.preview(LOCAL_OWNER, id, command)
    if dry_run and as_json:
        print_answer(preview)
        return
    if dry_run:
        print_preview(preview)
        say("Dry run: nothing was stored.")
        return
    if preview.voided and not as_json:
        print_preview(preview)
        if sys.stdin.isatty() and not yes:
            click.confirm("Go ahead?", abort=True)
    expected_version = preview.version if preview.voided else None
    _print(service.commands.disputes.store(LOCAL_OWNER, id, command, expected_version), as_json)


def _print(view: DisputeView, as_json: bool) -> None:
    if as_json:
        print_answer(view)
        return
    outline, verdict = view
    objection = outline.objection
    say(f"Dispute {outline.id}, by {objection.by}, on “{verdict.contested}”. {objection.text}".strip(), bold=True)
    say(f"  {verdict.legality.upper()}. {verdict.message}", fg=_COLOURS[verdict.legality])
    print_grounds(verdict.rule, verdict.grounds)
    say(f"  {rules_line(verdict.grounds.rules_name)}")
    if not outline.question:
        say(f"  Cards then: {counts_line(verdict.table.counts)}. Due: {verdict.table.turn or 'not known'}.")
    for line in verdict.proof:
        say(f"  {line.action_id or '-':>5}  {line.text}")
    for alternative in verdict.alternatives:
        say(f"  {alternative.message}", dim=True)
    for remark in outline.comments:
        say(f"  {remark.by}: {remark.text}")
    if outline.votes:
        say(f"  Votes: {', '.join(f'{name} {vote}' for name, vote in outline.votes.items())}")
    if ruling := outline.ruling:
        say(" ".join(filter(None, [f"  Ruling: {ruling.decision}.", ruling.remark.text, ruling.remedy])), bold=True)
