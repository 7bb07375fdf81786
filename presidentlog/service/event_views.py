"""Events as a reader gets them: with names for ids, and only the secrets that they may see."""

from collections.abc import Iterable

from presidentlog.engine.state import State
from presidentlog.log.chain import Data, Row, Secrets
from presidentlog.log.codec import ACTION_OF, read_action, read_nested, unmasked
from presidentlog.log.game_log import GameLog
from presidentlog.log.roles import author
from presidentlog.log.visibility import Viewer, hidden_ids, visible_secrets
from presidentlog.service.wire import show_action

_NOT_SHOWN = ("names", "number", "player", "game", "entered_by", "took_back")


def show_events(
    game: GameLog, viewer: Viewer, events: Iterable[tuple[Data, Row]], as_at: int | None = None
) -> list[Data]:
    """With `as_at`, players have the names that they had at that event."""
    state, hidden, shown = game.history.state, None, []
    if as_at and game.renames:
        state = state._replace(table=state.table._replace(names=game.names_at(as_at)))
    for data, row in events:
        secrets = row.secrets
        if secrets:
            hidden = hidden_ids(game) if hidden is None else hidden
            secrets = visible_secrets(game, hidden, viewer, data, secrets)
        shown.append(_show(state, data, row.hash, secrets))
    return shown


def _show(state: State, data: Data, hash: str, secrets: Secrets) -> Data:
    type = data["type"]
    event = {key: value for key, value in data.items() if key not in _NOT_SHOWN}
    if type in ACTION_OF:
        action = read_action(ACTION_OF[type], data)
        event |= show_action(unmasked(action, secrets) if secrets else action, state)
    elif "player" in data:
        event["player"] = state.name(data["player"])
    elif "action" in data:
        event["action"] = show_action(unmasked(read_nested(data["action"]), secrets), state)
    elif "variation" in data:
        event["variation"] = [show_action(read_nested(each), state) for each in data["variation"]]
    elif type == "round_ended":
        event["places"] = list(map(state.name, data["places"]))
    event["type"], event["hash"] = type, hash
    event["by"], event["role"] = author(data["by"], state), data["by"].partition(":")[0]
    return event
