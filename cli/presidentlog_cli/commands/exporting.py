from pathlib import Path

import click

from presidentlog.errors import UnreadableError
from presidentlog.inputs import EXPORT_FORMATS, ExportFormat, GameFilter
from presidentlog.service.caller import LOCAL_OWNER
from presidentlog_cli.commands.league import all_games
from presidentlog_cli.inputs import at_option, db_option, open_game, open_service
from presidentlog_cli.output import progress, write_whole
from presidentlog_schemas.game_files import write_export


@click.command()
@click.argument("game", required=False)
@click.option("--format", "format_", type=click.Choice(EXPORT_FORMATS), help="By default as --output ends, or plog.")
@click.option("--all", "is_all", is_flag=True, help="Every game that is not archived, as one csv sheet.")
@click.option("-o", "--output", metavar="FILE", help="Write to a file, in UTF-8.")
@at_option
@db_option
def export(
    game: str | None, format_: ExportFormat | None, is_all: bool, output: str | None, at: int | None, db: str | None
) -> None:
    """Write a game out.

    plog is the corrected game in the notation, and jsonl the whole event log. html is one file that replays offline,
    recap a few lines for a group chat, and csv each round's places for a spreadsheet.

    \b
    presidentlog export 3fa9 > friday.plog
    presidentlog export 3fa9 --format html -o friday.html
    presidentlog export --all -o league.csv
    """
    format_ = format_ or next((each for each in EXPORT_FORMATS if (output or "").lower().endswith(f".{each}")), "plog")
    if game and not is_all:
        service, id = open_game(db, game)
        _write(write_export(service.views.games.export(LOCAL_OWNER, id, format_, at)), output)
    elif is_all and format_ == "csv" and not game and not at:
        service = open_service(db)
        games = list(all_games(service, GameFilter()))[::-1]
        games.sort(key=lambda each: each.date or "")
        ids = progress((each.id for each in games), len(games), "Exporting")
        _write(service.views.games.results(LOCAL_OWNER, ids), output)
    else:
        raise click.UsageError("Name one GAME, or give --all --format csv.")


def _write(text: str, output: str | None) -> None:
    if output is None or output == "-":
        click.echo(text.encode(), nl=False)
        return
    try:
        write_whole(Path(output), text.encode())
    except OSError as error:
        raise UnreadableError(f"Cannot write {output}: {error.strerror}.") from None
