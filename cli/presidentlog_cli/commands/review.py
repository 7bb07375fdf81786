from collections.abc import Callable, Iterator, Sequence
from functools import partial

import click

from presidentlog.checking.jsonl import is_jsonl, read_jsonl
from presidentlog.engine.actions import Action
from presidentlog.errors import UnreadableError
from presidentlog.log.files import view_file
from presidentlog.log.transcript import write_plog
from presidentlog.plog.reader import read_record
from presidentlog.reviews.rounds import reviewable, span_to_review
from presidentlog.reviews.told import RoundReview, Where, tell
from presidentlog.reviews.working import Worked, work_out_last
from presidentlog.service.caller import LOCAL_OWNER
from presidentlog.service.study.reviewing import Mapper, actions_until
from presidentlog_cli.cores import cores_for, on_cores
from presidentlog_cli.inputs import db_option, is_file, json_option, located, open_game, read_file
from presidentlog_cli.output import print_answer, print_table, say


@click.command()
@click.argument("source", metavar="GAME_OR_FILE")
@click.option("--round", "round_", type=click.IntRange(1), help="Only this round.")
@click.option("--jobs", type=click.IntRange(1), help="So many cores. By default, all.")
@db_option
@json_option
def review(source: str, round_: int | None, jobs: int | None, db: str | None, as_json: bool) -> None:
    """Review each finished round: where it turned, cards or play, and the key moments.

    A round takes a few seconds. Those of a stored game are remembered.

    \b
    presidentlog review 3fa9
    presidentlog review friday.plog --round 2
    """
    mapper, found = partial(_on_cores, jobs), 0
    for each in _of_file(source, round_, mapper) if is_file(source) else _of_game(source, round_, mapper, db):
        found += 1
        (print_answer if as_json else _show)(each)
    if not (found or as_json):
        say("No finished round has plays to review.")


def _on_cores(
    jobs: int | None, work: Callable[[Sequence[Action]], Worked], rounds: Sequence[Sequence[Action]]
) -> Iterator[Worked]:
    return on_cores(cores_for(len(rounds), for_a_core=1, most=jobs), work, rounds, at_once=1)


def _of_file(path: str, round: int | None, mapper: Mapper) -> Iterator[RoundReview]:
    try:
        data = read_file(path)
        _, history = read_record(write_plog(view_file(read_jsonl(data))) if is_jsonl(data) else data)
    except UnreadableError as error:
        raise located(path, error) from None
    spans = [span_to_review(history, round, len(history.steps))] if round else list(reviewable(history).values())
    results = mapper(work_out_last, [actions_until(history, span) for span in spans])
    return (tell(history, span, worked, counts_lines=True) for span, worked in zip(spans, results, strict=True))


def _of_game(prefix: str, round: int | None, mapper: Mapper, db: str | None) -> Iterator[RoundReview]:
    service, id = open_game(db, prefix)
    reviews = service.commands.reviews
    return iter([reviews.review(LOCAL_OWNER, id, round)]) if round else reviews.review_all(LOCAL_OWNER, id, mapper)


def _tenths(figure: float | None) -> str:
    return "" if figure is None else f"{figure:z.1f}"


def _show(review: RoundReview) -> None:
    say(f"Round {review.round}", bold=True)
    for player in review.players.values():
        say(player.summary)
    rows = [
        [name, *map(_tenths, (each.par, each.dealt, each.luck, each.loss if each.choices else None))]
        for name, each in review.players.items()
    ]
    print_table(["", "par", "dealt", "luck", "lost"], rows)
    if review.turning_point:
        _say_at(review.turning_point.where, review.turning_point.text)
    for choice in review.choices:
        if choice.is_key:
            _say_at(choice.where, f"{choice.played} {choice.mark}  {choice.reason}")
    if review.endgame:
        say(review.endgame)
    for slip in review.slips:
        _say_at(slip.where, slip.text)
    for limit in review.limits:
        say(limit, dim=True)
    say()


def _say_at(where: Where, text: str) -> None:
    say(f"{where.line or where.action_id:>5}  {text}")
