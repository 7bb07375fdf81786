from pathlib import Path

import click

from presidentlog.errors import UnreadableError
from presidentlog_cli.output import say, write_whole


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
def site(folder: Path) -> None:
    """Write the app as static files, for a phone with no server.

    Put them on any HTTPS host, under any path. They hold no games. To update the app, write it to the same folder and
    publish that at the same address, since a phone keeps its games by the address.

    \b
    presidentlog site public/
    """
    from presidentlog_api.phone.release import release

    files = release(is_alone=True)
    try:
        _check_not_anothers(folder)
        for name, data in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            write_whole(folder / name, data)
        for old in set(folder.glob("engine/*-*.bin")) - {folder / name for name in files}:
            old.unlink()
    except OSError as error:
        raise UnreadableError(f"Cannot write the app to {folder}: {error.strerror}.") from None
    megabytes = sum(map(len, files.values())) / 1e6
    say(f"Wrote the app to {folder} ({megabytes:.1f} MB). Put that folder on any HTTPS host, and open it on a phone.")


def _check_not_anothers(folder: Path) -> None:
    is_ours = any(folder.glob("engine/program-*.bin"))
    if not is_ours and (taken := [name for name in ("index.html", "sw.js") if (folder / name).exists()]):
        raise UnreadableError(f"{folder} has another site's {taken[0]}, so it was left alone. Name an empty folder.")
