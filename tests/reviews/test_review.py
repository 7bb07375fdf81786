"""A round's review, from the library."""

import random
from dataclasses import replace
from functools import cache
from itertools import pairwise

import pytest

import presidentlog
from presidentlog.budget import done
from presidentlog.computer.sampling import Unrecorded
from presidentlog.engine.actions import Count, Gap, Hold, Pass, Play, Result, Turn
from presidentlog.engine.effects import WentOut
from presidentlog.engine.open_round import in_order
from presidentlog.json_form import to_json
from presidentlog.reviews import chances, choices, sentences
from presidentlog.reviews.choices import judged
from presidentlog.reviews.course import Course, Decision, Station
from presidentlog.reviews.rounds import reviewable
from presidentlog.reviews.told import tell
from presidentlog.reviews.working import from_stored, work_out
from presidentlog.rules.choosing import parse_rules
from presidentlog.rules.rulebooks import RULEBOOKS
from tests.analysis.test_causes import with_lapses
from tests.support.playing import played_game
from tests.support.reviews import with_little_effort
from tests.support.simulation import Simulation, hidden, history_of

LEVELS = ["random", "steady", "steady", "steady"]


@cache
def game():
    return played_game("classic", LEVELS, seed=3)


@cache
def reviewed():
    return presidentlog.review(game())[0]


def actions_of(played):
    return [step.action for step in played._history.steps]


def decisions(history, round=1):
    course = Course(history, history.round_span(round))
    return {each.at: each for each in course.decisions() if isinstance(each, Decision)}


def review_of(history):
    span = history.last_deal_span
    worked = work_out(history, span)
    assert from_stored(worked.as_stored()) == worked
    return tell(history, span, worked)


def test_the_figures_agree_with_one_another():
    review = reviewed()
    assert list(review["players"]) == list(game().rounds[0].finish)
    for place, (name, figures) in enumerate(review["players"].items(), 1):
        own = [choice for choice in review["choices"] if choice["player"] == name]
        assert (figures["place"], figures["choices"]) == (place, len(own))
        assert figures["loss"] == pytest.approx(sum(choice["loss"] for choice in own))
        assert figures["luck"] == pytest.approx(figures["par"] - figures["dealt"])
        assert figures["dealt"] == review["chances"][0]["place"][name]
        assert review["chances"][-1]["place"][name] == place
        assert sum(choice["key"] for choice in own) <= 3
    for moment in review["chances"]:
        assert sum(moment["first"].values()) == pytest.approx(1, abs=0.03)
        assert sum(moment["place"].values()) == pytest.approx(10, abs=0.03)
    turns = [each.line for each in game().moments() if each.action.endswith("pass") or ": " in each.action][-5:]
    assert [moment["line"] for moment in review["chances"]][-5:] == turns


def test_a_choice_is_a_turn_with_several_moves_and_its_best_is_legal():
    moments = list(game().moments())
    before = {moment.line: earlier.position for earlier, moment in pairwise(moments)}
    with_a_choice = [
        line for line, position in before.items() if position and position.history and len(position.moves) > 1
    ]
    assert set(with_a_choice) <= {choice["line"] for choice in reviewed()["choices"]}
    for choice in reviewed()["choices"]:
        assert len(before[choice["line"]].moves) > 1
        assert before[choice["line"]].after(choice["best"]).history[-1].player == choice["player"]
        assert choice["loss"] >= 0
        assert bool(choice["reason"]) == bool(choice["mark"])


def test_random_play_loses_most():
    losses = {name: figures["loss"] / figures["choices"] for name, figures in reviewed()["players"].items()}
    assert max(losses, key=losses.get) == "Ann"


def test_the_same_record_gives_the_same_review():
    chances.pars.clear()
    assert presidentlog.review(presidentlog.parse_game(str(game()))) == [reviewed()]


@pytest.mark.parametrize(("rules", "seed"), [("classic", 1), ("daifugo", 2), ("pa", 3)])
def test_swapping_cards_that_a_player_could_not_see_changes_no_verdict(rules, seed):
    history, chance = played_game(rules, LEVELS, seed, rounds=2)._history, random.Random(seed)
    for decision in list(decisions(history, 2).values())[::7]:
        round, player = decision.station.round, decision.action.player
        others = [each for each in round.state.active if each != player]
        unseen = [card for each in others for card in round.hands[each]]
        chance.shuffle(unseen)
        hands = list(round.hands)
        for each in others:
            hands[each] = in_order(round.state.round.deck, [unseen.pop() for _ in hands[each]])
        swapped = decision._replace(station=decision.station._replace(round=round._replace(hands=tuple(hands))))
        assert done(judged(swapped)) == done(judged(decision))


def test_two_records_that_a_player_cannot_tell_apart_give_the_same_verdict():
    start, deal, *rest = actions_of(game())
    holds = [action for action in rest if isinstance(action, Hold)]
    lead = next(action for action in rest if isinstance(action, Play))
    one, other = [hold for hold in holds if hold.player != lead.player][:2]
    traded = {one: replace(one, cards=other.cards), other: replace(other, cards=one.cards)}
    verdicts = []
    for dealt in (holds, [traded.get(hold, hold) for hold in holds]):
        history = history_of([start, deal, *dealt, lead, Result((0, 1, 2, 3))])
        verdicts += [done(judged(each)) for each in decisions(history).values()]
    assert len(verdicts) == 2
    assert verdicts[0] == verdicts[1] is not None


def ending(rules, hands, *lines):
    """The verdict on the last line. The other cards of the deck are taken to have gone."""
    position = presidentlog.deal(list(hands), rules, seed=0)
    round, deck = position._round, position._round.state.round.deck
    held = tuple(in_order(deck, hand.split()) for hand in hands.values())
    state = round.state.with_counts(tuple(map(len, held))).with_round(round.state.round._replace(led=True))
    state = state._replace(tricks=(state.tricks[0]._replace(turn=0),), moves=())
    gone = [card for card in deck.cards if card not in sum(held, ())]
    round = round._replace(state=state, hands=held, made=(Play(0, tuple(gone)),), met=(None,))
    position._round = round
    for line in lines[:-1]:
        position = position.after(line)
    action = position.after(lines[-1])._round.made[-1]
    found = done(judged(Decision(0, Station(position._round, ()), action, Unrecorded())))
    is_lead = not position.pile
    return found, found.remark and sentences.why(state, found.best, found.remark, is_lead)


def test_a_foul_that_could_be_seen_coming_is_a_blunder():
    found, why = ending("daifugo", {"Ann": "JS 2S", "Bob": "3C 4D 6H", "Cy": "5C 7D 9H"}, "Ann: JS")
    assert (found.remark.mark, found.best) == ("??", ("2S",))
    assert why.startswith("Leading the 2♠ ")
    assert why.endswith("You come first 10 times in 10, not 0.")


def test_with_two_left_the_exact_search_has_the_last_word():
    hands = {"Ann": "9C AC", "Bob": "10C 4D 4H"}
    found, why = ending("classic, first_lead=dealer_left", hands, "Ann: 9")
    assert (found.loss, found.best) == (0, ("9",))  # Bob's 10 can be taken with the ace
    found, why = ending("classic, first_lead=dealer_left", hands | {"Bob": "10C"}, "Ann: 9")
    assert (found.loss, found.remark.mark) == (1, "??")
    assert why == "The last other hand could be counted. Leading the ace makes sure of 1st, and leading the 9 does not."


def test_a_loss_within_the_noise_gets_no_mark():
    assert choices._mark_for([2, -1] * 8, is_gain=False) is None
    assert choices._mark_for([1, 0] * 80, is_gain=False) == "?"


def test_a_record_of_ranks_alone_with_no_passes_has_its_plays_judged(monkeypatch):
    with_little_effort(monkeypatch)
    plays = [each for each in hidden(actions_of(game())) if not isinstance(each, Pass)]
    review = review_of(
        history_of([replace(each, fill_passes=True) if isinstance(each, Play) else each for each in plays])
    )
    assert not any(choice.played.endswith("pass") for choice in review.choices)
    assert len(review.choices) == sum(not choice["played"].endswith("pass") for choice in reviewed()["choices"]) - 1
    assert review.limits == [
        "1 turn was not judged: it is not sure what lay on the pile.",
        "Passes that nobody tapped are not judged.",
    ]
    assert all(figures.luck is not None for figures in review.players.values())


def test_play_after_a_gap_is_still_charted_and_judged(monkeypatch):
    with_little_effort(monkeypatch)
    steps = game()._history.steps
    leads = [at for at, step in enumerate(steps) if step.is_lead]
    actions = [*(step.action for step in steps[: leads[1]]), Gap()]
    for step in steps[leads[2] :]:
        actions += [step.action, *(Count(each.player, 0) for each in step.effects if isinstance(each, WentOut))]
    history = history_of(hidden(actions))
    review, gap = review_of(history), history.ids[[step.action for step in history.steps].index(Gap())]
    assert sum(choice.where.action_id > gap for choice in review.choices) > 5
    assert sum(moment.where.action_id > gap for moment in review.chances) > 20
    assert "Some plays went unrecorded, so the chances guess at those cards." in review.limits
    assert any("not all of the player's cards are known" in limit for limit in review.limits)


@pytest.mark.parametrize("rules", [*RULEBOOKS, "daifugo_5_7_10", "party, must_open=on", "classic, referee=off"])
@pytest.mark.parametrize("seed", range(3))
def test_any_record_is_reviewed_as_far_as_it_goes(monkeypatch, rules, seed):
    with_little_effort(monkeypatch)
    chance = random.Random(seed)
    truth = Simulation(parse_rules(rules.removesuffix(", referee=off")), 4, seed, 0.15).play_game(2)
    actions = hidden(truth.actions, chance, hands=0.3, gifts=0.5, suits=seed / 2, blind=0.03 * seed)
    history = history_of([replace(actions[0], rules=parse_rules(rules)), *actions[1:]])
    if seed == 1:
        history = with_lapses(history_of(hidden(truth.actions)).steps, chance)
    for span in reviewable(history).values():
        review = tell(history, span, work_out(history, span))
        assert to_json(review)["progress"] == 1
        assert review.chances or review.limits
        for choice in review.choices:
            action = history.steps[history.index_of(choice.where.action_id)].action
            assert isinstance(action, Turn)
            assert "?" not in choice.played + choice.best


def test_only_finished_rounds_with_plays_are_reviewed():
    text = "Rules: classic\nPlayers: Ann, Bob, Cy\nResult: Cy, Ann, Bob\nRound 2\nBob: 4"
    assert presidentlog.review(presidentlog.parse_game(text)) == []
    with pytest.raises(presidentlog.UnreadableError, match="Expected a Game"):
        presidentlog.review(text)


def test_a_joker_in_a_set_is_called_a_joker():
    state = presidentlog.deal(["Ann", "Bob", "Cy", "Dee"], "daifugo")._round.state
    assert sentences.doing(state, ("7C", "7D", "JK"), is_lead=True) == "leading the pair of 7s and joker"
