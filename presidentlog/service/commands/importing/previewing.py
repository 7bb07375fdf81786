"""What a file holds, and what importing it would do."""

from collections import Counter
from collections.abc import Iterable

from presidentlog.analysis.recap import title_of
from presidentlog.answers.imports import FileKind, FilePreview, GamePreview, Prospect
from presidentlog.errors import ConflictError, ForkError
from presidentlog.league.namesakes import namesakes
from presidentlog.log.files import LogFile, load_log
from presidentlog.notation.headers import day_of
from presidentlog.notation.writer import lines_from
from presidentlog.referee.history import GameHistory
from presidentlog.service.commands.importing.logs import log_status
from presidentlog.service.commands.importing.matching import Match
from presidentlog.service.commands.importing.offers import Offers
from presidentlog.store import catalogue, log_index
from presidentlog.store.database import Store

_MOST_GAMES = 20
_MOST_LINES = 60


def preview_offers(store: Store, offers: Offers, matches: Iterable[Match], today: str) -> FilePreview:
    counts: Counter[Prospect] = Counter()
    games: list[GamePreview] = []
    is_sheet = False
    for match in matches:
        counts[match.status] += 1
        is_sheet = match.offer.sheet_game is not None
        if counts[match.status] <= _MOST_GAMES:
            games.append(_game(match.offer.history, today, match.status, match.id, match.where))
    games.sort(key=lambda game: ("differs", "extended", "created", "unchanged").index(game.status))
    with store.reading() as db:
        names = namesakes(
            sorted(offers.names_by_table()), catalogue.player_names(db), log_index.read_store_log(db).merged
        )
    kind: FileKind = "sheet" if is_sheet else "notation"
    return FilePreview(kind, None, games[:_MOST_GAMES], counts, names, offers.warnings, offers.takes_rules)


def preview_log(store: Store, file: LogFile, as_new: bool) -> FilePreview:
    game, difference = load_log(file), None
    status: Prospect = "created"
    try:
        with store.reading() as db:
            status = status if as_new else log_status(db, file)
    except ForkError:
        status = "differs"
    except ConflictError as error:
        status, difference = "differs", error.message
    id = None if status == "created" else file.id
    return FilePreview("log", None, [_game(game.history, game.started_on, status, id, difference)], {status: 1})


def _game(history: GameHistory, today: str, status: Prospect, id: str | None, difference: str | None) -> GamePreview:
    lines = list(filter(None, lines_from(1, history, {})))
    return GamePreview(
        title=title_of(history.setup),
        date=day_of(history.setup.headers, today),
        rules=str(history.setup.rules),
        players=[name for name in history.state.table.names if name],
        rounds=history.state.round.number,
        findings=len(history.findings()),
        status=status,
        stored_as=id,
        difference=difference,
        lines=lines[:_MOST_LINES],
        more_lines=len(lines[_MOST_LINES:]),
    )
