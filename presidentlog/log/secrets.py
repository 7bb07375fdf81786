"""The parts of an action that not everyone may see: hands as dealt, gifts and drops."""

from dataclasses import replace
from typing import NamedTuple

from presidentlog.cards.faces import Cards, unknown
from presidentlog.engine.actions import Action, Deal, Drop, Give, Hold
from presidentlog.engine.players import Players
from presidentlog.engine.steps import Step
from presidentlog.log.chain import Secrets

SecretAction = Hold | Give | Drop  # these are nothing but a secret. A deal may hold several besides its seating


class SecretPart(NamedTuple):
    cards: Cards
    holders: Players


def secret_parts(action: Action) -> list[SecretPart]:
    if isinstance(action, SecretAction):
        return [SecretPart(action.cards, action.mentions)]
    if isinstance(action, Deal):
        return [SecretPart(cards, (player,)) for player, cards in action.hands]
    return []


def with_secret_cards(action: Action, cards_by_part: list[Cards]) -> Action:
    if isinstance(action, SecretAction):
        return replace(action, cards=cards_by_part[0])
    if isinstance(action, Deal):
        players = [player for player, _ in action.hands]
        return replace(action, hands=tuple(zip(players, cards_by_part, strict=True)))
    return action


def face_down(action: Action) -> Action:
    """With `?` for every secret card."""
    parts = secret_parts(action)
    return with_secret_cards(action, [unknown(len(part.cards)) for part in parts]) if parts else action


def face_up(action: Action, secrets: Secrets) -> Action:
    """With those secrets filled in that are known."""
    if not secrets:
        return action
    parts = enumerate(secret_parts(action))
    return with_secret_cards(action, [secrets[at].cards if at in secrets else part.cards for at, part in parts])


def without_secrets(step: Step) -> Step:
    """Less every hand and gift, and any irregularity. As a rule, all viewers' steps are then equal."""
    action, state, effects, _ = step
    deal, exchange = state.round.deal, state.round.exchange
    if deal.hands:
        state = state.with_deal(deal._replace(hands={}))
    if exchange.cards:
        state = state.with_exchange(exchange._replace(cards={}))
    return Step(face_down(action), state, effects)
