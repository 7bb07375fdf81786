from collections import Counter

import pytest

from presidentlog.cards.faces import rank_of
from presidentlog.engine.actions import Give, Hold
from presidentlog.inputs import TypedLine
from presidentlog.samples import sample_files
from presidentlog.service.caller import LOCAL_OWNER
from tests.support.simulation import history_of, random_game
from tests.support.tables import DEPTH, text


def sample(api, name):
    return api.imported(next(path for path in sample_files() if path.stem == name).read_bytes())


def test_frames_have_every_hand_with_inferred_cards_marked(api):
    game = sample(api, "dalmuti")
    first = game.get("rounds/1/frames")["frames"][0]
    assert sum(len(hand["cards"]) for hand in first["hands"].values()) == 80
    assert all("?" not in hand["cards"] and any(hand["inferred"]) for hand in first["hands"].values())
    seen = game.get("rounds/1/frames?as=Cy")["frames"]
    assert (seen[0]["hands"]["Cy"], set(seen[0]["hands"]["Ann"]["cards"])) == (first["hands"]["Cy"], {"?"})
    assert {card for frame in seen if frame["action"]["type"] == "give" for card in frame["action"]["cards"]} == {"?"}
    recorded = sample(api, "classic-open-hands").get("rounds/1/frames")["frames"][5]
    assert not any(any(hand["inferred"]) for hand in recorded["hands"].values())


def test_findings_corrections_and_rulings_appear_where_they_happened(api):
    game = api.new_game("classic", "Ann: 9", "Bob: 5", "Cy: 6")
    game.post(f"disputes/{game.post('disputes', {'action_id': 4})['id']}/ruling", {"decision": "let_stand"})
    game.correct("void", 5, reason="mistap")
    frame = game.get("rounds/1/frames")["frames"][-1]
    assert (frame["findings"][0]["code"], frame["disputes"][0]["ruling"]["decision"]) == ("too_low", "let_stand")
    assert (frame["corrections"][0]["text"], frame["corrections"][0]["reason"]) == ("Cy: 6", "mistap")


def test_annotations_round_trip_through_the_notation(api):
    game = api.new_game("classic", "Ann: 4", "Bob: 5")
    awkward = 'two\nlines } # {"and" \\ more'
    game.post("annotations", {"text": "the game", "author": "Zoë"})
    game.post("annotations", {"round": 1, "text": awkward})
    game.seat("Bob").post(
        "annotations", {"action_id": 3, "mark": "?!", "variation": [{"type": "pass", "player": "Bob"}]}
    )

    def said(game):
        return [
            [note[key] for key in ("about", "text", "mark", "author", "lines")]
            for note in game.get("annotations")["annotations"]
        ]

    expected = [
        ["game", "the game", "", "Zoë", []],
        ["round", awkward, "", "host", []],
        ["action", "", "?!", "Bob", ["Bob: pass"]],
    ]
    assert said(game) == said(api.imported(game.get("export").replace("Bob: 5", "Bob: 6"))) == expected


def test_only_its_author_or_the_host_changes_a_note_and_each_change_is_an_event(api):
    game = api.new_game("classic", "Ann: 4")
    path = f"annotations/{game.seat('Bob').post('annotations', {'action_id': 3, 'text': 'hm'})['id']}"
    game.seat("Cy").call("PATCH", path, {"text": "no"}, 403)
    assert game.seat("Bob").call("PATCH", path, {"mark": "!"})["text"] == "hm"
    game.call("DELETE", path, status=204)
    assert [event["type"] for event in game.get("events?after=3")["events"]] == [
        "annotated",
        "annotation_edited",
        "annotation_removed",
    ]


def test_a_variation_is_judged_by_the_engine_and_held_to_the_hands(api):
    game = api.imported(text("classic", "Ann: 4", "Bob: has 2 left", "Bob: 5", "all pass", "Bob: 9"))
    before = game.state

    def tried(cards):
        line = [{"type": "play", "player": "Bob", "cards": [cards]}]
        last = game.post("variations", {"action_id": 4, "variation": line}, 200)["frames"][-1]
        return [finding["code"] for finding in last["findings"]], last["hands"]["Bob"]["cards"]

    assert tried("9") == ([], ["5"])
    assert tried("K")[0] == ["card_not_held"]
    assert game.state == before


def test_the_endgame_route(api):
    found = sample(api, "classic-open-hands").get("rounds/1/endgame")
    assert found["message"].startswith("With all cards seen")
    assert any(moment["thrown_away"] for moment in found["moments"])
    assert sample(api, "napkin").get("rounds/1/endgame")["status"] == "unknown"


def test_the_recap(api):
    assert sample(api, "napkin").get("export?format=recap").splitlines()[:2] == [
        "From a napkin (2026-04-17): 3 rounds",
        "Bob leads. Bob 4, Cy 3, Ann 1, Eve 1, Dee 0.",
    ]


def test_between_two_gifts_every_recorded_card_stays_face_up(api):
    frames = sample(api, "classic-open-hands").get("rounds/2/frames")["frames"]
    hands = next(frame for frame in frames if frame["text"] == "Cy: gives 2H to Ann")["hands"]
    assert sorted(hands["Cy"]["cards"]) == sorted(
        ["3S", "4H", "5D", "5H", "7H", "8S", "9H", "9S", "10D", "JD", "QS", "AS"]
    )
    assert sorted(hands["Ann"]["cards"]) == sorted(
        ["3C", "4S", "6H", "6D", "7S", "8D", "JC", "QD", "QH", "KD", "KS", "2S", "2C", "2H"]
    )


@pytest.mark.parametrize("holds", [True, False])
@pytest.mark.parametrize("seed", range(18 * DEPTH))
def test_hands_during_a_recorded_exchange_are_the_true_ones(seed, holds):
    game = random_game(seed, rounds=2)
    kept = [at for at, action in enumerate(game.actions) if holds or not isinstance(action, Hold)]
    history = history_of([game.actions[at] for at in kept])
    for span in history.rounds().values():
        hands = history.hands(span)
        for index in (at for at in span if isinstance(history.steps[at].action, Give)):
            for player, true in game.held[kept[index]].items():
                shown = Counter(hands.at(index - span.start, player).cards)
                unseen = shown.pop("?", 0)
                assert not Counter(map(rank_of, shown.elements())) - Counter(map(rank_of, true))
                assert not (holds and unseen)


@pytest.mark.parametrize(
    ("line", "flagged"),
    [
        (["Ann: 2H"], []),
        (["Ann: 3C"], ["Ann"]),
        (["Ann: 4S", "Dee: pass", "Bob: pass", "Cy: 2H"], ["Cy"]),
        (["Cy: gives 2H to Ann", "Ann: gives 4S to Cy", "Ann: 3C"], []),
        (["Cy: gives 3S to Ann"], ["Cy"]),
    ],
)
def test_a_what_if_from_the_deal_goes_by_the_recorded_exchange(api, service, line, flagged):
    game = sample(api, "classic-open-hands")
    deal = game.get("rounds/2/frames")["frames"][0]["action_id"]
    frames = service.views.study.variation(LOCAL_OWNER, game.id, deal, list(map(TypedLine, line))).frames
    assert [each.player for frame in frames for each in frame.findings] == flagged
    assert [frame.line.text for frame in frames[1:]] == line
