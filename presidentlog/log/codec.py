"""Actions and their consequences as the fields of events. Players are ids, and secret cards are `?`."""

from collections.abc import Iterator
from functools import cache

from presidentlog.cards.faces import Cards, unknown
from presidentlog.engine.actions import NOBODY, Action, PlayerId
from presidentlog.engine.state import Effect, Step
from presidentlog.log.chain import Data, Secrets
from presidentlog.referee.history import result_of
from presidentlog.rules.choosing import stored_rules

EVENT_OF = {
    "start": "game_started",
    "deal": "dealt",
    "hold": "held",
    "give": "gave",
    "play": "played",
    "pass": "passed",
    "pass_all": "all_passed",
    "call_revolution": "revolution_called",
    "skip": "skip_noted",
    "out": "out_noted",
    "clear": "clear_noted",
    "result": "result_noted",
    "count": "counted",
    "show": "showed",
    "gap": "track_lost",
    "redeal": "redealt",
    "join": "joined",
    "leave": "left",
    "set_rules": "rules_changed",
    "adjust": "points_adjusted",
    "demote": "demoted",
    "end": "game_ended",
}
ACTION_OF = {event: action for action, event in EVENT_OF.items()}
CONSEQUENCES = ("gave", "passed", "skipped", "trick_won", "order_reversed", "went_out", "round_ended", "round_reopened")
INFERRED = ("gave", "passed")
SECRET_TYPES = ("hold", "give")


def secret_parts(action: Action) -> list[tuple[Cards, tuple[PlayerId, ...]]]:
    """Each hand or gift in an action, with those who hold it."""
    if action.type in SECRET_TYPES:
        return [(action.cards, (action.player, action.to))]
    return [(cards, (player,)) for player, cards in action.hands]


def with_parts(action: Action, parts: list[Cards]) -> Action:
    if action.type in SECRET_TYPES:
        return action._replace(cards=parts[0])
    return action._replace(hands=tuple((player, cards) for (player, _), cards in zip(action.hands, parts, strict=True)))


def masked(action: Action) -> Action:
    parts = secret_parts(action)
    return with_parts(action, [unknown(len(cards)) for cards, _ in parts]) if parts else action


def unmasked(action: Action, secrets: Secrets) -> Action:
    parts = enumerate(secret_parts(action))
    return with_parts(action, [secrets[at].cards if at in secrets else cards for at, (cards, _) in parts])


def action_fields(action: Action) -> Data:
    """The fields that are set, less the type."""
    fields: Data = {
        name: value for name, value, unset in zip(action._fields[1:], action[1:], _UNSET, strict=True) if value != unset
    }
    if action.rules:
        fields["rules"] = {"rulebook": action.rules.book.name, "options": action.rules.options}
    return fields


def nested(action: Action) -> Data:
    return {"type": action.type, **action_fields(action)}


def read_action(type: str, data: Data) -> Action:
    if type == "pass":
        return _pass(data["player"])
    if type == "play":
        return Action(type, data["player"], tuple(data["cards"]))
    get, rules = data.get, data.get("rules")
    return Action(
        type,
        get("player", NOBODY),
        tuple(get("cards", ())),
        get("to", NOBODY),
        get("number"),
        tuple(get("seats", ())),
        tuple(get("places", ())),
        tuple((player, tuple(cards)) for player, cards in get("hands", ())),
        tuple((player, name) for player, name in get("names", ())),
        stored_rules(rules["rulebook"], rules["options"]) if rules else None,
        tuple((name, value) for name, value in get("headers", ())),
    )


def read_nested(data: Data) -> Action:
    return read_action(data["type"], data)


def consequences(step: Step) -> Iterator[Data]:
    return (_consequence(step, effect) for effect in step.effects)


def _consequence(step: Step, effect: Effect) -> Data:
    data: Data = {"type": effect.type, "derived": True}
    if effect.player != NOBODY:
        data["player"] = effect.player
    if effect.type in INFERRED:
        data["inferred"] = True
    if effect.type == "gave":
        data |= {"to": effect.to, "cards": list(unknown(effect.number))}
    if effect.type == "round_ended":
        result = result_of(step.state)
        places = list(step.state.round.finish)
        data |= {"round": result.number, "places": places, "titles": list(result.titles), "points": list(result.points)}
    return data


@cache
def _pass(player: PlayerId) -> Action:
    return Action("pass", player)


_UNSET = Action("")[1:]
