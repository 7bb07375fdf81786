from pathlib import Path

import click

from presidentlog import limits
from presidentlog.answers.backups import Restored
from presidentlog.answers.record import Imported
from presidentlog.errors import ConflictError, PresidentlogError, UnreadableError, quoted
from presidentlog.inputs import EXPORT_FORMATS, ExportFormat
from presidentlog.service import Service
from presidentlog.service.caller import LOCAL_OWNER
from presidentlog.words import counted
from presidentlog_cli.inputs import at_option, db_option, json_option, located, open_game, open_service, read_file
from presidentlog_cli.output import complain, print_answer, print_json, progress, say, write_whole
from presidentlog_schemas import record
from presidentlog_schemas.backups import is_backup, read_backup
from presidentlog_schemas.game_files import read_game_file, write_export

_SAID = {"created": "stored as", "extended": "added to", "unchanged": "already stored as"}


@click.command("import")
@click.argument("files", nargs=-1, required=True)
@click.option("--as-new", is_flag=True, help="Store a copy, even of a game that is there already.")
@db_option
@json_option
def import_(files: tuple[str, ...], as_new: bool, db: str | None, as_json: bool) -> None:
    """Store games from .plog or JSONL files, or from a phone's backup.

    Irregularities are kept and flagged. A folder stands for the game files in it, and - for standard input.

    \b
    presidentlog import friday.plog old-games/
    """
    service, status = open_service(db, create=True), 0
    names = [name for each in files for name in _expanded(each)]
    for name in progress(names, len(names), "Importing"):
        try:
            games, left_out = _store(service, name, as_new)
        except (UnreadableError, ConflictError) as error:
            status = max(status, 2 if isinstance(error, UnreadableError) else 1)
            _tell_error(name, error, as_json)
            continue
        for imported in games:
            _tell(name, imported, as_json)
        for game in left_out:
            status = max(status, 1)
            _tell_error(name, UnreadableError(f"Game {quoted(game.name)} was left out. {game.message}"), as_json)
    click.get_current_context().exit(status)


def _store(service: Service, name: str, as_new: bool) -> Restored:
    data = read_file(name, limits.BACKUP if name.lower().endswith(".zip") else limits.FILE)
    if is_backup(data):
        return service.commands.restoring.restore(LOCAL_OWNER, read_backup(data), as_new)
    return Restored([service.commands.imports.import_file(LOCAL_OWNER, read_game_file(data), as_new)], [])


def _tell_error(name: str, error: PresidentlogError, as_json: bool) -> None:
    complain(str(located(name, error)))
    if as_json:
        print_json({"file": name, "error": {"line": error.line, "message": error.message}})


def _expanded(name: str) -> list[str]:
    if not Path(name).is_dir():
        return [name]
    found = sorted(str(path) for path in Path(name).iterdir() if path.suffix.lower() in (".plog", ".jsonl"))
    if not found:
        raise UnreadableError(f"{name}: The folder has no .plog or .jsonl files.")
    return found


def _tell(name: str, imported: Imported, as_json: bool) -> None:
    for warning in imported.warnings:
        complain(f"{name}: {warning}")
    if as_json:
        print_answer(record.Imported, imported, file=name)
    else:
        flagged = f", with {counted(imported.findings, 'finding')}" if imported.findings else ""
        say(f"{name}: {_SAID[imported.status]} {imported.id}{flagged}")


@click.command()
@click.argument("game")
@click.option("--format", "format_", type=click.Choice(EXPORT_FORMATS), help="By default as --output ends, or plog.")
@click.option("-o", "--output", metavar="FILE", help="Write to a file, in UTF-8.")
@at_option
@db_option
def export(game: str, format_: ExportFormat | None, output: str | None, at: int | None, db: str | None) -> None:
    """Write a game out.

    plog is the corrected game in the notation, and jsonl the whole event log. html is one file that replays offline,
    and recap a few lines for a group chat.

    \b
    presidentlog export 3fa9 > friday.plog
    presidentlog export 3fa9 --format html -o friday.html
    """
    service, id = open_game(db, game)
    format_ = format_ or next((each for each in EXPORT_FORMATS if (output or "").lower().endswith(f".{each}")), "plog")
    data = write_export(service.views.games.export(LOCAL_OWNER, id, format_, at)).encode()
    if output is None or output == "-":
        click.echo(data, nl=False)
        return
    try:
        write_whole(Path(output), data)
    except OSError as error:
        raise UnreadableError(f"Cannot write {output}: {error.strerror}.") from None
