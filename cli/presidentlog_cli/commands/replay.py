import sys
from collections.abc import Iterator

import click

from presidentlog.errors import NotFoundError, UnreadableError
from presidentlog.log.chain import Data
from presidentlog.log.game_log import GameLog
from presidentlog.log.pending import PendingEvents
from presidentlog.log.transcript import add_record
from presidentlog.notation.reader import read_record
from presidentlog.service.annotations import round_span
from presidentlog.service.caller import LOCAL_OWNER
from presidentlog.service.study import show_endgame, whole_game
from presidentlog.service.transfer import fold_log
from presidentlog.words import ordinal
from presidentlog_cli.inputs import at_option, db_option, is_file, json_option, located, open_game, read_file
from presidentlog_cli.output import finding_line, note_line, print_json, result_line, say, scores_line
from presidentlog_schemas.jsonl import is_jsonl, read_jsonl
from presidentlog_schemas.study import Endgame

_round_option = click.option("--round", "round_", type=click.IntRange(1), help="Only this round.")
_KEYS = "→ or space: next   ←: back   t: next trick   r: next round   q: quit"


def _load(source: str, db: str | None, at: int | None = None) -> GameLog:
    """A file is folded as if it had been imported, so its actions have the ids that they would get."""
    if not is_file(source):
        service, id = open_game(db, source)
        with service.repository.view(LOCAL_OWNER, id, at) as (game, _):
            return game
    try:
        data = read_file(source)
        if is_jsonl(data):
            id, rows = read_jsonl(data)
        else:
            pending = PendingEvents(GameLog("file"), LOCAL_OWNER.viewer.by)
            add_record(pending, *read_record(data))
            id, rows = pending.game.id, pending.rows
        return fold_log(id, rows[:at])
    except UnreadableError as error:
        raise located(source, error) from None


@click.command()
@click.argument("source", metavar="GAME_OR_FILE")
@_round_option
@at_option
@click.option("--as", "seat", metavar="PLAYER", help="Show only what this player could see.")
@click.option("--step/--print", "stepping", default=None, help="Step with the keys, as on a terminal, or print it all.")
@db_option
@json_option
def replay(
    source: str,
    round_: int | None,
    at: int | None,
    seat: str | None,
    stepping: bool | None,
    db: str | None,
    as_json: bool,
) -> None:
    """Replay a game, with the hands that hindsight reconstructs.

    Cards in (brackets) are inferred. The number before an action is its id.

    \b
    presidentlog replay 3fa9
    presidentlog replay friday.plog --round 2 --as Bob --print
    """
    game = _load(source, db, at)
    whole = whole_game(game, game.history, LOCAL_OWNER, set(), seat)
    rounds = [each for each in whole["rounds"] if round_ in (None, each["round"])]
    if round_ and not rounds:
        raise NotFoundError(f"There is no round {round_}: this game has {len(whole['rounds'])}.")
    at_a_terminal = sys.stdin.isatty() and sys.stdout.isatty()
    if stepping and not at_a_terminal:
        raise click.UsageError("--step needs a terminal.")
    if as_json:
        for each in rounds:
            print_json(each)
    elif rounds and at_a_terminal and stepping is not False:
        _step(whole, [frame for each in rounds for frame in each["frames"]], from_end=at is not None)
    else:
        _print(whole, rounds)


def _print(whole: Data, rounds: list[Data]) -> None:
    say(f"{whole['title']}: {', '.join(whole['players'])}", bold=True)
    for note in whole["notes"]:
        say(note_line(note), fg="yellow")
    for each in rounds:
        say()
        frames = each["frames"]
        dealt = next((at for at, frame in enumerate(frames) if frame["led"]), len(frames)) - 1
        for at, frame in enumerate(frames):
            _say_frame(frame)
            if at == dealt or (at == len(frames) - 1 and not each["result"]["complete"]):
                for line in _hands(frame):
                    say(f"       {line}")
        say(result_line(each["result"]), bold=True)
        say(f"Scores: {scores_line(each['scores'])}")


def _say_frame(frame: Data) -> None:
    say(f"{frame['action_id']:>5}  {frame['text']:<24} {' '.join(frame['effects'])}".rstrip())
    for finding in frame["findings"]:
        say(f"       {finding_line(finding)}", fg="red")
    for each in frame["corrections"]:
        say(f"       Corrected by {each['by']}: {each['op']} “{each['text']}”. {each['reason']}".rstrip(), dim=True)
    for each in frame["disputes"]:
        ruling = each["ruling"]
        outcome = f"Ruling: {ruling['decision']}. {ruling['remedy']}" if ruling else "No ruling yet."
        what = f"“{each['unrecorded']}”, not in the record, was contested" if each["unrecorded"] else "Contested"
        say(f"       {what} by {each['by']}. {each['text']} {outcome}".rstrip(), fg="magenta")
    for note in frame["notes"] + frame["notes_on_voided"]:
        say(f"       {note_line(note)}", fg="yellow")


def _hands(frame: Data) -> Iterator[str]:
    width = max(map(len, frame["hands"]))
    for name, hand in frame["hands"].items():
        cards = (
            f"({card})" if inferred else card for card, inferred in zip(hand["cards"], hand["inferred"], strict=True)
        )
        due = ">" if name == frame["turn"] else " "
        yield f"{due} {name:<{width}} {len(hand['cards']):>2}  {' '.join(cards)}".rstrip()


def _step(whole: Data, frames: list[Data], from_end: bool) -> None:
    at = len(frames) - 1 if from_end else 0
    while True:
        frame = frames[at]
        click.clear()
        say(
            f"{whole['title']}, round {frame['round']}, trick {frame['trick']}  ({at + 1} of {len(frames)})\n",
            bold=True,
        )
        for line in _hands(frame):
            say(line)
        say(f"\nPile: {'  |  '.join(' '.join(play['cards']) for play in frame['pile'])}\n")
        _say_frame(frame)
        say(f"\n{_KEYS}", dim=True)
        key = click.getchar()
        if key in ("q", "\x1b"):
            return
        if key in ("t", "r"):
            fields = ("round", "trick") if key == "t" else ("round",)
            later = (n for n in range(at, len(frames)) if any(frames[n][field] != frame[field] for field in fields))
            at = next(later, len(frames) - 1)
        else:
            back = key in ("\x1b[D", "\x1bOD", "\xe0K", "b", "\x7f")
            at = min(max(at + (-1 if back else 1), 0), len(frames) - 1)


@click.command()
@click.argument("source", metavar="GAME_OR_FILE")
@_round_option
@db_option
@json_option
def analyse(source: str, round_: int | None, db: str | None, as_json: bool) -> None:
    """Search the endgames exactly, and mark plays that threw a place away.

    \b
    presidentlog analyse 3fa9 --round 2
    """
    history = _load(source, db).history
    for number in [round_] if round_ else history.rounds():
        endgame = show_endgame(history, round_span(history, number))
        if as_json:
            print_json({"round": number, **Endgame().dump(endgame)})
            continue
        say(f"Round {number}. {endgame['message']}", bold=True)
        for moment in endgame["moments"]:
            text = f"{moment['action_id']:>5}  {moment['played']:<24} could force {ordinal(moment['best_place'])}"
            if moment["thrown_away"]:
                say(f"{text} with “{moment['best_play']}”, but now only {ordinal(moment['place_after'])}", fg="red")
            else:
                say(text)
