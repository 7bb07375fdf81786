"""The table as one reader sees it, with all that a page needs so as to hold no rules of its own."""

from presidentlog.analysis.keypad import possible_plays, shape_to_follow
from presidentlog.analysis.recap import leaders, title_of
from presidentlog.cards.faces import UNKNOWN, face_of, rank_of
from presidentlog.cards.tally import cards_in, without
from presidentlog.engine.actions import NOBODY, Action, PlayerId
from presidentlog.engine.reducer import apply
from presidentlog.engine.seating import usual_deal
from presidentlog.engine.state import Debt, State
from presidentlog.log.chain import Data, fingerprint
from presidentlog.log.game_log import GameLog
from presidentlog.log.roles import PLAYER
from presidentlog.log.visibility import Viewer, first_hidden_step
from presidentlog.referee.evidence import gather
from presidentlog.referee.hands import Hands
from presidentlog.referee.history import GameHistory, named_scores, result_of
from presidentlog.referee.solver import fits
from presidentlog.rules.pile import FULL_ROW
from presidentlog.service.caller import Caller
from presidentlog.service.reports import show_line
from presidentlog.service.undoing import place_to_undo
from presidentlog.words import listed

_RECENT_STEPS = 8


def show_state(game: GameLog, history: GameHistory, caller: Caller) -> Data:
    state, viewer = history.state, caller.viewer
    round, rules = state.round, state.round.rules if state.in_play else state.table.rules
    hands = _hands(history)
    last = len(history.steps) - 1
    last_play = next((at for at in reversed(history.deal_span_at(last)) if history.steps[at].action.type == "play"), 0)
    to_undo = place_to_undo(game, viewer)
    return {
        "id": game.id,
        "version": game.version,
        "fingerprint": fingerprint(game.version, game.head),
        "title": title_of(history),
        "headers": dict(game.setup.headers),
        "archived": game.archived,
        "you": {"role": viewer.role, "player": state.name(viewer.player) if viewer.role == PLAYER else None},
        "rules": str(rules),
        "next_rules": str(state.table.rules),
        "phase": "over" if state.is_over else "play" if state.in_play else "between",
        "players": list(map(state.name, state.table.present)),
        "scores": named_scores(state),
        "winners": leaders(state) if state.is_over and any(state.scores) else [],
        **show_table(state),
        "plays": [list(cards) for cards in possible_plays(history, hands)],
        "shape": shape_to_follow(state),
        "hands": _known_hands(history, hands),
        "unplayed": _unplayed(state, hands) if hands else {},
        "exchange": [_show_debt(state, debt) for debt in round.debts],
        "may_call_revolution": state.in_play
        and not apply(state, Action("call_revolution", round.seats[0])).irregularity,
        "result": result_of(state)._asdict() if round.complete else None,
        "result_in_doubt": round.complete and round.firm is not None,
        "next": _next_round(state, caller),
        "last": show_line(history, last) if last else None,
        "recorded_elsewhere": _recorded_elsewhere(game, history, viewer),
        "undo": show_line(history, to_undo) if to_undo else None,
        "untracked": state.in_play and round.untracked,
        "hands_sealed": round.complete
        and bool(game.ids_with_secrets)
        and first_hidden_step(game.history, game) <= last,
        "last_play": show_line(history, last_play) if last_play else None,
        "drinks": _drinks(history),
        "open_disputes": [id for id, dispute in game.discussion.disputes.items() if not dispute.ruling],
    }


def show_table(state: State) -> Data:
    """What anyone standing by the table could see."""
    round = state.round
    trick = state.tricks[0] if state.tricks else None
    plays = trick.plays if trick else ()
    seats = round.seats or state.table.present
    return {
        "round": round.number,
        "turn": _name(state, state.turn),
        "led": round.led,
        "counts": {state.name(player): max(0, state.counts[player]) for player in seats},
        "seats": [_show_seat(state, player) for player in seats],
        "pile": [{"player": state.name(play.player), "cards": list(play.cards)} for play in plays],
        "reversed": bool(trick and trick.pile.is_reversed),
        "lock": trick.pile.lock if trick else "",
    }


def _show_seat(state: State, player: PlayerId) -> Data:
    round = state.round
    trick = state.tricks[0] if state.tricks else None
    order = round.finish if round.complete else round.top
    return {
        "name": state.name(player),
        "count": max(0, state.counts[player]),
        "at_most": bool(round.loose >> player & 1 and state.counts[player]),
        "title": round.rules.title(round.standing.index(player), len(round.seats)) if player in round.standing else "",
        "dealer": player == round.dealer,
        "out": bool(round.number) and not state.active >> player & 1,
        "place": order.index(player) + 1 if player in order else None,
        "passed": bool(trick and trick.passed >> player & 1),
        "skipped": bool(trick and trick.plays and trick.skipped == player),
    }


def _recorded_elsewhere(game: GameLog, history: GameHistory, viewer: Viewer) -> list[Data]:
    """What others have recorded since this viewer's last play or pass, and the viewer might record again by habit."""
    shown = []
    for index in reversed(history.deal_span_at(len(history.steps))[-_RECENT_STEPS:]):
        action, by = game.timeline.last_form(history.ids[index])
        if action.type not in ("play", "pass", "pass_all"):
            continue
        if viewer.entered(by):
            break
        if action.type != "pass_all" and (viewer.is_host or action.player == viewer.player):
            ranks = sorted(rank_of(face_of(card)) for card in action.cards)
            shown.append(show_line(history, index) | {"ranks": ranks})
    return shown


def _name(state: State, player: PlayerId) -> str | None:
    return None if player == NOBODY else state.name(player)


def _hands(history: GameHistory) -> Hands | None:
    """From the recorded facts alone. A full audit is needed only where those clash."""
    if not history.state.round.number:
        return None
    span = history.deal_span_at(len(history.steps))
    steps = history.steps[span.start :]
    evidence = gather(steps)
    return Hands(steps, evidence if fits(evidence, evidence.facts, patient=False) else history.audit(span).evidence)


def _known_hands(history: GameHistory, hands: Hands | None) -> dict[str, list[str]]:
    state = history.state
    if hands is None or all(fact.kind == "play" for fact in hands.facts):
        return {}
    held = {state.name(player): hands.at(len(hands.steps) - 1, player).cards for player in state.round.seats}
    return {name: list(cards) for name, cards in held.items() if set(cards) - {UNKNOWN}}


def _unplayed(state: State, hands: Hands) -> dict[str, list[str]]:
    deck, shown = hands.deck, {}
    for hold in (fact for fact in hands.facts if fact.kind == "hold" and set(fact.cards) != {UNKNOWN}):
        gone = sum(deck.tally(fact.cards) for fact in hands.facts if fact[1:3] == ("play", hold.player))
        shown[state.name(hold.player)] = list(cards_in(without(deck.tally(hold.cards), gone), deck.order))
    return shown


def _show_debt(state: State, debt: Debt) -> Data:
    giver, receiver, number, kind, _ = debt
    recorded = debt not in state.round.owed
    return {
        "player": state.name(giver),
        "to": state.name(receiver),
        "number": number,
        "kind": kind,
        "recorded": recorded,
    }


def _next_round(state: State, caller: Caller) -> Data | None:
    if state.in_play or state.is_over or len(state.table.present) < 2:
        return None
    deal = usual_deal(state)
    dealt = apply(state, deal).state
    return {
        "round": dealt.round.number,
        "dealer": state.name(deal.player),
        "leader": _name(dealt, dealt.turn),
        "seats": list(map(state.name, deal.seats)),
        "moves_seats": deal.seats != state.table.present,
        "exchange": [_show_debt(dealt, debt) for debt in dealt.round.debts],
        "you_may_deal": caller.may_act(state, Action("deal")),
    }


def _drinks(history: GameHistory) -> str | None:
    action, state, effects, _ = history.steps[-1]
    rules = state.round.rules
    if not rules.uses("drinks"):
        return None
    if action.type == "play" and state.moves and state.moves[0].pile.in_a_row >= FULL_ROW:
        return f"Everyone: {rules['drink_words']}!"
    drinkers = [effect.player for effect in effects if effect.type in ("passed", "skipped")]
    drinkers += [action.player] * (action.type == "pass")
    return f"{listed(map(state.name, dict.fromkeys(drinkers)))}: {rules['drink_words']}!" if drinkers else None
