import sys

import click

from presidentlog.log.chain import Data
from presidentlog.log.discussion import DECISIONS
from presidentlog.rules.choosing import parse_options
from presidentlog.service import Service
from presidentlog.service.caller import LOCAL_OWNER
from presidentlog.service.disputes import Decide
from presidentlog_cli.inputs import db_option, json_option, open_game
from presidentlog_cli.output import counts_line, print_changes, print_json, say
from presidentlog_schemas.study import Dispute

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
@db_option
@json_option
def open_(
    game: str, action_id: int | None, text: str, exchange: bool, refused: str | None, db: str | None, as_json: bool
) -> None:
    """Contest an action. By default, the last play.

    `presidentlog correct GAME` lists the actions with their ids.
    """
    service, id = open_game(db, game)
    _print(service.disputes.open(LOCAL_OWNER, id, action_id, text, refused, exchange), as_json)


@dispute.command("list")
@_game
@db_option
@json_option
def list_(game: str, db: str | None, as_json: bool) -> None:
    """Show every dispute. Open ones are judged again."""
    service, id = open_game(db, game)
    disputes = service.disputes.all(LOCAL_OWNER, id)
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
    _print(service.disputes.comment(LOCAL_OWNER, id, number, text), as_json)


@dispute.command()
@_game
@_number
@click.argument("player")
@click.argument("decision", type=click.Choice(DECISIONS))
@db_option
@json_option
def vote(game: str, number: int, player: str, decision: str, db: str | None, as_json: bool) -> None:
    """Enter a player's vote."""
    service, id = open_game(db, game)
    _print(service.disputes.vote(LOCAL_OWNER, id, number, decision, player), as_json)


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
@click.option("--adopt", metavar="OPTIONS", help="House rules from the next round on, such as equal=allow.")
@_dry_run
@_yes
@db_option
@json_option
def rule(
    game: str, number: int, decision: str, text: str, take_back: bool, replace: str | None, void: bool,
    points: int | None, demote: bool, player: str | None, adopt: str | None, dry_run: bool, yes: bool, db: str | None,
    as_json: bool,
) -> None:  # fmt: skip
    """Rule on a dispute, with at most one remedy."""
    offered = [
        ("take_back", take_back),
        ("correct", replace),
        ("correct", void),
        ("adjust", points is not None),
        ("demote", demote),
    ]
    chosen = [type for type, given in offered if given]
    if len(chosen) > 1:
        raise click.UsageError("Choose one remedy.")
    remedy = {"type": chosen[0], "line": replace, "points": points, "player": player} if chosen else None
    service, id = open_game(db, game)
    ruling = service.disputes.ruling(LOCAL_OWNER, number, decision, text, remedy, parse_options(adopt or ""))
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
    _carry_out(service, id, service.disputes.reopening(LOCAL_OWNER, number), dry_run, yes, as_json)


def _carry_out(service: Service, id: str, decide: Decide, dry_run: bool, yes: bool, as_json: bool) -> None:
    changes = service.disputes.dry_run(LOCAL_OWNER, id, decide)
    if dry_run:
        print_json(changes) if as_json else print_changes(changes)
        return None if as_json else say("Dry run: nothing was stored.")
    if changes["voided"] and not as_json:
        print_changes(changes)
        if sys.stdin.isatty() and not yes:
            click.confirm("Go ahead?", abort=True)
    expected = changes["version"] if changes["voided"] else None
    return _print(service.disputes.store(LOCAL_OWNER, id, decide, expected), as_json)


def _print(shown: Data, as_json: bool) -> None:
    if as_json:
        return print_json(shown, Dispute)
    say(f"Dispute {shown['id']}, by {shown['by']}, on “{shown['contested']}”. {shown['text']}".strip(), bold=True)
    say(f"  {shown['verdict'].upper()}. {shown['message']}", fg=_COLOURS[shown["verdict"]])
    say(f"  {shown['rule']}: {shown['rule_text']}")
    table = shown["table"]
    say(f"  Cards then: {counts_line(table['counts'])}. Due: {table['turn'] or 'not known'}.")
    for line in shown["proof"]:
        say(f"  {line['action_id'] or '-':>5}  {line['text']}")
    for each in shown["alternatives"]:
        say(f"  {each['message']}", dim=True)
    for each in shown["comments"]:
        say(f"  {each['by']}: {each['text']}")
    if shown["votes"]:
        say(f"  Votes: {', '.join(f'{name} {vote}' for name, vote in shown['votes'].items())}")
    if ruling := shown["ruling"]:
        say(" ".join(filter(None, [f"  Ruling: {ruling['decision']}.", ruling["text"], ruling["remedy"]])), bold=True)
    return None
