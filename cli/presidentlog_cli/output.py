"""Terminal output: colour and suit symbols on a terminal, and plain text in a pipe."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

import click

from presidentlog.cards.faces import with_symbols
from presidentlog.words import printable

if TYPE_CHECKING:
    from marshmallow import Schema

T = TypeVar("T")

_CARD = re.compile(r"(?<![\w'])(?:10|[2-9JQKA])[CDHS](?![\w:])")
_LETTERS = str.maketrans("♣♦♥♠", "CDHS")
_LONG_WORK = 20  # items


def say(text: str = "", **style: Any) -> None:
    """Users' text stays text: nothing in it can steer the terminal."""
    click.echo(paint(text, **style))


def paint(text: str, **style: Any) -> str:
    text = printable(text)
    if not sys.stdout.isatty():
        return re.sub("(?<=[0-9JQKA])[♣♦♥♠]", lambda suit: suit[0].translate(_LETTERS), text)
    text = _CARD.sub(lambda card: with_symbols(card[0]), text)
    if style:
        return click.style(text, **style)
    return re.sub("(?:10|[2-9JQKA])[♦♥]", lambda card: click.style(card[0], fg="red"), text)


def complain(text: str) -> None:
    click.secho(printable(text), err=True, fg="red")


def print_json(data: Any, schema: type[Schema] | None = None) -> None:
    """One line. Without a schema, the data is in its wire form already."""
    import json

    click.echo(json.dumps(schema().dump(data) if schema else data))


def print_table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    listed = list(rows)
    table = Table(box=None, pad_edge=False)
    for place, column in enumerate(columns):
        numeric = all(isinstance(row[place], int | float) for row in listed)
        table.add_column(column, justify="right" if numeric else "left", overflow="fold", no_wrap=place == 0)
    for row in listed:
        table.add_row(*(Text(printable(str(cell))) for cell in row))
    console = Console(width=None if sys.stdout.isatty() else 1000)
    with console.capture() as captured:
        console.print(table)
    click.echo("\n".join(map(str.rstrip, captured.get().splitlines())))


def progress(items: Iterable[T], length: int, label: str) -> Iterator[T]:
    """A bar on standard error, for long work on a terminal."""
    if length < _LONG_WORK or not sys.stderr.isatty():
        yield from items
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=sys.stdout.isatty()) as bar:
        yield from bar.track(items, total=length, description=label)


def counts_line(counts: dict[str, int]) -> str:
    return ", ".join(f"{name} {count}" for name, count in counts.items())


def scores_line(scores: dict[str, int]) -> str:
    return counts_line(dict(sorted(scores.items(), key=lambda each: -each[1])))


def result_line(result: dict[str, Any]) -> str:
    if not result["complete"]:
        return f"Round {result['number']}: unfinished" + f", out so far: {', '.join(result['finish'])}" * bool(
            result["finish"]
        )
    placed = (
        f"{name} ({title})" if title else name for name, title in zip(result["finish"], result["titles"], strict=True)
    )
    return f"Round {result['number']}: {', '.join(placed)}"


def finding_line(finding: dict[str, Any]) -> str:
    unit = "line" if "line" in finding else "action"
    text = f"{finding['message']} [{finding['code']}, {finding['rule']}]"
    if finding.get("proven_at"):
        text += f" Proved by {unit} {finding['proven_at']}."
    if others := finding.get("rests_on"):
        text += f" It rests on {unit}{'s' * (len(others) > 1)} {', '.join(map(str, others))}."
    return text


def note_line(note: dict[str, Any]) -> str:
    variation = f"What if: {'; '.join(note['lines'])}" * bool(note["lines"])
    voided = note["voided"] and f"On “{note['voided']}”, which was voided:"
    return " ".join(
        filter(None, [voided, note["mark"], note["text"], variation, note["author"] and f"({note['author']})"])
    )


def print_changes(changes: dict[str, Any]) -> None:
    """What a dry run of a correction or ruling gives."""
    for label, key in (("Voided", "voided"), ("Added", "added")):
        for line in changes[key]:
            say(f"{label}, action {line['action_id']}: {line['text']}")
    for label, key in (("No longer found", "findings_removed"), ("Now flagged", "findings_added")):
        for finding in changes[key]:
            say(f"{label}, action {finding['action_id']}: {finding_line(finding)}")
    before, after = changes["before"], changes["after"]
    if before == after and not (changes["findings_removed"] or changes["findings_added"]):
        say("No finding, count, turn or score changes.")
    for result in after["rounds"]:
        if result not in before["rounds"]:
            say(result_line(result))
    if before["scores"] != after["scores"]:
        say(f"Scores: {scores_line(after['scores'])}")
    if before["counts"] != after["counts"]:
        say(f"Cards left: {counts_line(after['counts'])}")
    if before["turn"] != after["turn"] and after["turn"]:
        say(f"It is then {after['turn']}'s turn.")
