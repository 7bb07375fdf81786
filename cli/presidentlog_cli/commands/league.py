import sys
from collections.abc import Iterator

import click

from presidentlog.inputs import GameFilter
from presidentlog.league.summary import Summary
from presidentlog.rules.rulebooks import RULEBOOKS
from presidentlog.service import Service
from presidentlog.service.caller import LOCAL_OWNER
from presidentlog.sheets.cells import guarded
from presidentlog.sheets.writing import BOM, write_csv
from presidentlog_cli.inputs import db_option, json_option, open_game, open_service, period_options, store_path
from presidentlog_cli.output import print_answer, print_table, say
from presidentlog_schemas import league as schemas

_COLUMNS = {
    "name": "Player", "rating": "Rating", "games": "Games", "rounds": "Rounds", "points": "Points",
    "average_place": "Avg place", "firsts": "First", "lasts": "Last", "rises": "Rises", "best_streak": "Best streak",
}  # fmt: skip


@click.command()
@click.option("--player", help="Only games that this person played in.")
@period_options
@click.option("--rulebook", type=click.Choice(list(RULEBOOKS)))
@click.option("--disputed", is_flag=True, help="Only games with a dispute.")
@click.option("--words", help="Words in a note, dispute or header.")
@click.option("--archived", is_flag=True, help="List the archived games.")
@click.option("--limit", type=click.IntRange(1, 10**9), help="At most so many.")
@db_option
@json_option
def games(
    player: str | None, since: str | None, until: str | None, season: str | None, rulebook: str | None, disputed: bool,
    words: str | None, archived: bool, limit: int | None, db: str | None, as_json: bool,
) -> None:  # fmt: skip
    """List games, the newest first.

    Other commands take any unique start of an id.

    \b
    presidentlog games --player Ann --since 2026-01-01 --disputed
    """
    wanted = GameFilter(player, since, until, season, rulebook, disputed or None, words, archived)
    found = all_games(open_service(db), wanted, limit or sys.maxsize) if store_path(db).exists() else iter(())
    if as_json:
        for game in found:
            print_answer(schemas.Summary, game)
    elif rows := [(g.id, g.date or "undated", g.title, g.rulebook, g.rounds, ", ".join(g.players)) for g in found]:
        print_table(("Id", "Date", "Game", "Rules", "Rounds", "Players"), rows)
    else:
        say(
            "No games." if wanted != GameFilter() else "No games yet. Start one with `new` or `serve`, or `import` one."
        )


def all_games(service: Service, wanted: GameFilter, limit: int = sys.maxsize) -> Iterator[Summary]:
    before = None
    while limit > 0:
        page = service.views.league.games(LOCAL_OWNER, wanted, before, min(limit, 500))
        yield from page.games
        if page.next is None:
            return
        before, limit = page.next, limit - len(page.games)


@click.command()
@click.argument("player", required=False)
@period_options
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV for a spreadsheet.")
@db_option
@json_option
def stats(
    player: str | None,
    since: str | None,
    until: str | None,
    season: str | None,
    as_csv: bool,
    db: str | None,
    as_json: bool,
) -> None:
    """Show the standings, or one player's record.

    \b
    presidentlog stats --season "Spring 2026"
    presidentlog stats Ann
    presidentlog stats --csv > standings.csv
    """
    if as_csv and as_json:
        raise click.UsageError("Choose --csv or --json.")
    league, period = open_service(db).views.league, GameFilter(since=since, until=until, season=season)
    careers = [league.player(LOCAL_OWNER, player, period)] if player else league.standings(period).players
    rows = [[getattr(career, key) for key in _COLUMNS] for career in careers]
    if as_json:
        for career in careers:
            print_answer(schemas.Career, career)
    elif as_csv:
        text = write_csv([list(_COLUMNS), *([guarded(row[0]), *row[1:]] for row in rows)])
        click.echo((text if text.isascii() else BOM + text).encode(), nl=False)  # scripts read it too
    elif not careers:
        say("No finished rounds yet.")
    else:
        print_table(list(_COLUMNS.values()), rows)
        if player:
            say(f"\nTitles: {', '.join(f'{title} ×{times}' for title, times in careers[0].titles.items())}\n")
            print_table(("Against", "Ahead", "Behind"), careers[0].head_to_head)


@click.command()
@click.argument("name")
@click.argument("into")
@db_option
def merge(name: str, into: str, db: str | None) -> None:
    """Count two spellings as one person in the history.

    Merging a name into itself sets it apart again.

    \b
    presidentlog merge Bobby Bob
    """
    open_service(db).commands.league.merge(LOCAL_OWNER, name, into)
    say(f"{name} now counts as {into}.")


@click.command()
@click.argument("game")
@click.option("--undo", is_flag=True, help="Bring it back.")
@db_option
def archive(game: str, undo: bool, db: str | None) -> None:
    """Take a game out of the list and the standings. It is kept.

    \b
    presidentlog archive 3fa9
    """
    service, id = open_game(db, game)
    service.commands.games.archive(LOCAL_OWNER, id, not undo)
    say(f"Game {id} is {'back in the list' if undo else 'archived'}.")
