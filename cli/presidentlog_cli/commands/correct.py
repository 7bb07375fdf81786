import click

from presidentlog.answers.record import CorrectionView
from presidentlog.inputs import SetupChanges, TypedLine
from presidentlog.json_form import to_json
from presidentlog.notation.roster import split_names
from presidentlog.service import Service
from presidentlog.service.caller import LOCAL_OWNER
from presidentlog.service.writing.writer import Command
from presidentlog_cli.inputs import RULES_HELP, db_option, json_option, open_game, pairs, rules_from
from presidentlog_cli.output import finding_line, print_answer, print_preview, say


@click.command()
@click.argument("game")
@click.option("--void", type=int, metavar="ID", help="Void an action, or a correction.")
@click.option("--replace", type=(int, str), metavar="ID LINE", help="Replace an action by a line of the notation.")
@click.option("--insert-before", type=(int, str), metavar="ID LINE", help="Insert an action that was missed.")
@click.option("--rename", multiple=True, metavar="OLD=NEW", help="Put a name right.")
@click.option("--seats", metavar="NAMES", help="Everyone in this round, clockwise. A new name is a forgotten player.")
@click.option("--dealer", metavar="NAME", help="Who really dealt this round.")
@click.option("--rules", "rules_text", help=f"The rules really played, all along. {RULES_HELP}")
@click.option("--header", "headers", multiple=True, metavar="NAME=VALUE", help="Set a header, such as Season=Spring.")
@click.option("--reason", default="", help="Kept with the correction.")
@click.option("--round", "round_", type=int, help="List only this round.")
@click.option("--dry-run", is_flag=True, help="Show what would change, and store nothing.")
@db_option
@json_option
def correct(
    game: str, void: int | None, replace: tuple[int, str] | None, insert_before: tuple[int, str] | None,
    rename: tuple[str, ...], seats: str | None, dealer: str | None, rules_text: str | None, headers: tuple[str, ...],
    reason: str, round_: int | None, dry_run: bool, db: str | None, as_json: bool,
) -> None:  # fmt: skip
    """Put the record right. With no change, list the actions.

    A correction is a new event, and nothing is deleted. Later actions are judged again.

    \b
    presidentlog correct 3fa9
    presidentlog correct 3fa9 --replace 17 "Bob: 9 9" --reason mistap --dry-run
    presidentlog correct 3fa9 --rename Bbo=Bob --dealer Cy
    """
    service, id = open_game(db, game)
    corrections = service.commands.corrections
    changes = SetupChanges(
        rename=pairs(rename, "Bbo=Bob"),
        seats=split_names(seats) if seats else (),
        dealer=dealer,
        rules=rules_text and str(rules_from(rules_text, service)),
        headers=pairs(headers, "Season=Spring"),
    )
    wanted = []
    if void is not None:
        wanted.append(corrections.correction(LOCAL_OWNER, "void", void, None, reason))
    if replace:
        target, line = replace
        wanted.append(corrections.correction(LOCAL_OWNER, "replace", target, TypedLine(line), reason))
    if insert_before:
        target, line = insert_before
        wanted.append(corrections.correction(LOCAL_OWNER, "insert_before", target, TypedLine(line), reason))
    if any(changes):
        wanted.append(corrections.amendment(LOCAL_OWNER, changes, reason))
    if len(wanted) > 1:
        raise click.UsageError("Make one correction at a time.")
    if wanted and round_:
        raise click.UsageError("--round only narrows the list. To change an earlier deal, use --replace on it.")
    if wanted:
        _carry_out(service, id, wanted[0], dry_run, as_json)
    else:
        _list(service, id, round_, as_json)


def _carry_out(service: Service, id: str, command: Command[None], dry_run: bool, as_json: bool) -> None:
    preview = service.commands.corrections.preview(LOCAL_OWNER, id, command)
    receipt = None if dry_run else service.commands.corrections.store(LOCAL_OWNER, id, command)
    if as_json:
        stored = {"action_id": receipt.action_id, "version": receipt.version} if receipt else {}
        print_answer(preview, **stored)
        return
    if receipt:
        say(f"Stored as correction {receipt.action_id}." if receipt.action_id else "The record is like that already.")
    else:
        say("Dry run: nothing was stored.")
    print_preview(preview)


def _list(service: Service, id: str, round: int | None, as_json: bool) -> None:
    findings = {each.action_id: each for each in service.views.games.findings(LOCAL_OWNER, id).findings}
    for entry in service.views.games.actions(LOCAL_OWNER, id, round):
        finding = findings.get(entry.line.action_id)
        if as_json:
            print_answer(entry, finding=finding and to_json(finding))
            continue
        say(f"{entry.line.action_id:>5}  {entry.line.text}{''.join(map(_told, entry.corrections))}", dim=entry.is_void)
        if finding:
            say(f"       {finding_line(finding)}", fg="red")


def _told(correction: CorrectionView) -> str:
    return f"  ({correction.id}: {correction.told}{'' if correction.stands else ' That was undone.'})"
