"""Options that many commands share, and what they name: the store, files and rules."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

import click

from presidentlog import limits
from presidentlog.errors import PresidentlogError, UnreadableError
from presidentlog.notation.dates import DATE_ORDERS
from presidentlog.rules.choosing import parse_options, parse_rules, with_options
from presidentlog.rules.ruleset import Rules
from presidentlog.words import name_key

if TYPE_CHECKING:
    from pathlib import Path

    from presidentlog.service import Service

F = TypeVar("F", bound=Callable[..., object])

db_option = click.option(
    "--db",
    metavar="PATH",
    envvar="PRESIDENTLOG_DB",
    show_envvar=True,
    help="The store. By default, in your data folder.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, one object a line.")
at_option = click.option("--at", type=click.IntRange(1), metavar="SEQ", help="As it stood at this event.")
RULES_HELP = "A rulebook with any options, such as 'classic, revolution', or a .toml file."


def file_options(command: F) -> F:
    """What a file may leave open."""
    command = click.option(
        "--role", "roles", multiple=True, metavar="PART=ROLE", help="What a tab, column or line is: 'line 7=chatter'."
    )(command)
    command = click.option(
        "--dates", type=click.Choice(DATE_ORDERS), help="Whether the day, month or year is first in 01/02/26."
    )(command)
    return click.option("--rules", "rules_text", help=f"For a file that names none, in place of pa. {RULES_HELP}")(
        command
    )


class _Day(click.ParamType[str]):
    name = "date"

    def convert(self, value: object, param: click.Parameter | None, ctx: click.Context | None) -> str:
        return click.DateTime(["%Y-%m-%d"]).convert(value, param, ctx).date().isoformat()


DAY = _Day()


def period_options(command: F) -> F:
    command = click.option("--season", help="Only this season's games.")(command)
    command = click.option("--until", type=DAY, help="Up to this day.")(command)
    return click.option("--since", type=DAY, help="From this day, as 2026-03-06.")(command)


def store_path(db: str | None) -> Path:
    from pathlib import Path

    import platformdirs

    return Path(db).expanduser() if db else platformdirs.user_data_path("presidentlog", appauthor=False) / "games.db"


def open_service(db: str | None, create: bool = False) -> Service:
    """Closed when the command ends. A store that was named must exist, unless this command may make it."""
    from presidentlog.service import Service
    from presidentlog.store.database import emptied_error, is_emptied

    path = store_path(db)
    if db and not create and not os.path.exists(path):
        raise UnreadableError(f"There is no store at {path}. `import`, `new` or `serve` makes one.")
    if not create and is_emptied(path):
        raise emptied_error(path)
    service = Service(path, os.environ.get("PRESIDENTLOG_TOKEN", "").strip() or None)
    click.get_current_context().call_on_close(service.close)
    return service


def warn_of_a_first_key(service: Service) -> None:
    """For commands that make a key where there is none."""
    if service.tokens.may_have_had_key:
        warning = (
            "This store has no key file, so one is made. If it had one, put that back, or its old links will fail."
        )
        click.echo(warning, err=True)


def open_game(db: str | None, prefix: str) -> tuple[Service, str]:
    service = open_service(db)
    return service, service.views.games.resolve(prefix)


def read_file(name: str, limit: limits.Limit = limits.FILE) -> bytes:
    """`-` is standard input."""
    try:
        if name == "-":
            data = sys.stdin.buffer.read(limit.most + 1)
        else:
            with open(name, "rb") as file:
                data = file.read(min(os.fstat(file.fileno()).st_size or limit.most, limit.most) + 1)
    except (OSError, ValueError) as error:
        raise UnreadableError(f"The file cannot be read: {getattr(error, 'strerror', error)}.") from None
    limit.check(len(data))
    return data


def located(name: str, error: PresidentlogError) -> UnreadableError:
    place = name if error.line is None else f"{name}:{error.line}"
    return UnreadableError(f"{place}: {error.message}")


def is_file(name: str) -> bool:
    """Whether a GAME_OR_FILE argument names a file."""
    return name == "-" or os.path.isfile(name) or not name.isalnum()


def rules_from(text: str, service: Service | None = None) -> Rules:
    """A rulebook, a rules file or rules saved in the store, with any options after a comma."""
    _, rules = named_rules_from(text, service)
    return rules


def named_rules_from(text: str, service: Service | None = None) -> tuple[str, Rules]:
    """With the name that a rules file gives them, if any."""
    first, _, options = (text, "", "") if os.path.isfile(text) else text.partition(",")
    title, base = "", None
    if first.strip().lower().endswith(".toml"):
        from presidentlog.rules.rules_file import read_rules_file

        try:
            title, base = read_rules_file(read_file(first.strip()))
        except UnreadableError as error:
            raise located(first, error) from None
    elif service:
        from presidentlog.service.caller import LOCAL_OWNER

        saved = service.views.league.saved_rules(LOCAL_OWNER)
        base = next((rules for name, rules in saved if name_key(name) == name_key(first)), None)
    return title, with_options(base, parse_options(options)) if base else parse_rules(text)


def pairs(values: tuple[str, ...], example: str) -> dict[str, str]:
    if any("=" not in value for value in values):
        raise click.UsageError(f"Expected a pair such as {example}.")
    return {name.strip(): value.strip() for name, _, value in (each.partition("=") for each in values)}
