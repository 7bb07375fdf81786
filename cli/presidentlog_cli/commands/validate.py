import click

from presidentlog.analysis.report import Report, report, unreadable
from presidentlog.errors import UnreadableError
from presidentlog_cli.inputs import json_option, read_file
from presidentlog_cli.output import complain, finding_line, print_json, progress, result_line, say, scores_line


@click.command()
@click.argument("files", nargs=-1, required=True)
@click.option("--suggest", is_flag=True, help="Name the fewest option changes under which a failing game is legal.")
@json_option
def validate(files: tuple[str, ...], suggest: bool, as_json: bool) -> None:
    """Judge game files, with hindsight. Needs no store.

    A file is in the notation or is an exported log, and - is standard input.

    \b
    presidentlog validate friday.plog
    presidentlog validate --suggest napkin.plog
    presidentlog export 3fa9 | presidentlog validate -
    """
    status = 0
    for name in progress(files, len(files), "Judging"):
        made = _report(name, suggest)
        status = max(status, 2 if "error" in made else not made["ok"])
        (print_json if as_json else _print)(made)
    click.get_current_context().exit(int(status))


def _report(name: str, suggest: bool) -> Report:
    try:
        data = read_file(name)
    except UnreadableError as error:
        return unreadable(name, error)
    if data[:64].translate(None, b"\0\xef\xbb\xbf\xfe\xff").lstrip().startswith((b"{", b"[", b"`")):
        from presidentlog_schemas.game_files import report_file  # slow to import, and only a log needs it

        return report_file(name, data, suggest)
    return report(name, data, suggest)


def _print(made: Report) -> None:
    name = made["file"]
    if error := made.get("error"):
        line = f":{error['line']}" if error["line"] else ""
        complain(f"{name}{line}: {error['message']}")
        return
    for warning in made.get("warnings", ()):
        complain(f"{name}: {warning}")
    for finding in made["findings"]:
        place = finding.get("line") or f" action {finding['action_id']}"
        say(f"{name}:{place}: {finding_line(finding)}")
    number = len(made["findings"])
    say(
        f"{name}: {number} finding{'s' * (number > 1)}" if number else f"{name}: ok",
        fg="red" if number else "green",
        bold=True,
    )
    for result in made["rounds"]:
        say(f"  {result_line(result)}")
    say(f"  Scores: {scores_line(made['scores'])}")
    if any(finding["inferred"] for finding in made["findings"]):
        say("  The likeliest cause is a slip in the record. Check the entries that a finding rests on.", dim=True)
    for sentence in made.get("cannot_tell", ()):
        say(f"  {sentence}", fg="yellow")
    if "suggestion" in made:
        say(made["suggestion"]["message"], bold=True)
