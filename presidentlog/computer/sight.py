"""A round with only the cards that one player has seen."""

from dataclasses import replace

from presidentlog.cards.faces import unknown
from presidentlog.engine.actions import Action, Drop, Give
from presidentlog.engine.open_round import CardAction, OpenRound
from presidentlog.engine.opening import with_leader
from presidentlog.engine.players import NOBODY, PlayerId, PlayerSet


def as_seen(round: OpenRound, player: PlayerId) -> OpenRound:
    state = round.state
    played = state.round
    own = {player: played.deal.hands[player]} if player in played.deal.hands else {}
    state = state.with_deal(played.deal._replace(hands=own, may_lead=PlayerSet(played.seats)))
    state = state.with_exchange(played.exchange._replace(cards={}))
    if not played.led and state.in_play and played.opening_card:  # who holds it comes out only after the exchange
        state = with_leader(state, NOBODY if round.debts else round.due)
    hands = tuple(hand if each == player else () for each, hand in enumerate(round.hands))
    seen = [at for at, action in enumerate(round.made) if isinstance(action, CardAction)]
    made = tuple([_without_secrets(round.made[at], player) for at in seen])
    return OpenRound(state, hands, made, tuple([round.met[at] for at in seen]))


def _without_secrets(action: Action, player: PlayerId) -> Action:
    if isinstance(action, Give | Drop) and player not in action.mentions:
        return replace(action, cards=unknown(len(action.cards)))
    return action
