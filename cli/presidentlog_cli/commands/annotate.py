import click

from presidentlog.analysis.report import FindingView
from presidentlog.answers.study import AnnotationView
from presidentlog.inputs import TypedLine
from presidentlog.notation.record import MARKS
from presidentlog.service import Service
from presidentlog.service.caller import LOCAL_OWNER
from presidentlog_cli.inputs import db_option, json_option, open_game
from presidentlog_cli.output import finding_line, note_line, print_answer, print_json, say


@click.command()
@click.argument("game")
@click.argument("text", required=False)
@click.option("--action", "action_id", type=click.IntRange(1), metavar="ID", help="The action that it is about.")
@click.option("--round", "round_", type=click.IntRange(1), help="The round that it is about.")
@click.option("--mark", type=click.Choice(("", *MARKS)), metavar="MARK", help=f"One of {' '.join(MARKS)}")
@click.option("--by", default="", metavar="NAME", help="Its author.")
@click.option("--then", multiple=True, metavar="LINE", help="A variation after the action, a line at a time.")
@click.option("--edit", type=int, metavar="NOTE", help="Change this note's text or mark.")
@click.option("--remove", type=int, metavar="NOTE", help="Remove this note.")
@db_option
@json_option
def annotate(
    game: str, text: str | None, action_id: int | None, round_: int | None, mark: str | None, by: str,
    then: tuple[str, ...], edit: int | None, remove: int | None, db: str | None, as_json: bool,
) -> None:  # fmt: skip
    """Add a note, mark or variation. With none, list them.

    Without --action or --round, a note is on the whole game. `replay` shows the actions' ids.

    \b
    presidentlog annotate 3fa9 "Too early" --action 17 --mark "?!" --by Ann
    presidentlog annotate 3fa9 --action 16 --then "Bob: pass" --then "Cy: K"
    """
    service, id = open_game(db, game)
    notes = service.commands.annotations
    if remove is not None:
        notes.remove(LOCAL_OWNER, id, remove)
        return print_json({"removed": remove}) if as_json else say(f"Removed note {remove}.")
    if edit is not None:
        shown = [notes.edit(LOCAL_OWNER, id, edit, text, mark)]
    elif text is not None or mark or then:
        variation = list(map(TypedLine, then))
        findings = _findings_in(service, id, action_id, variation)
        shown = [notes.add(LOCAL_OWNER, id, text or "", mark or "", action_id, round_, by, variation)]
        for finding in () if as_json else findings:
            say(f"In this variation: {finding_line(finding)}", fg="red")
    else:
        shown = service.views.annotations.all(LOCAL_OWNER, id)
    for note in shown:
        _print(note, as_json)
    return None if shown or as_json else say("This game has no notes.")


def _findings_in(service: Service, id: str, action_id: int | None, variation: list[TypedLine]) -> list[FindingView]:
    """Without what they rest on, since a variation's actions have no ids."""
    if not variation:
        return []
    if not action_id:
        raise click.UsageError("A variation needs --action: the action that it follows.")
    frames = service.views.study.variation(LOCAL_OWNER, id, action_id, variation).frames[1:]
    return [each._replace(rests_on=()) for frame in frames for each in frame.findings]


def _print(note: AnnotationView, as_json: bool) -> None:
    if as_json:
        print_answer(note)
    else:
        about = "the game" if note.about == "game" else f"action {note.action_id}"
        say(f"Note {note.id} on {about}: {note_line(note)}")
