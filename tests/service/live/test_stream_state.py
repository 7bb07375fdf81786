"""`stream?state=true`."""

import json
from contextlib import ExitStack, contextmanager

import pytest

from presidentlog.service.live import feed
from tests.service.access.test_secrecy import WORLDS, played
from tests.support.tables import SECOND_ROUND

READERS = ["Ann", "Bob", "Dee", "spectator", "host", "owner"]


@pytest.fixture(autouse=True)
def quick_heartbeat(monkeypatch):
    monkeypatch.setattr(feed, "HEARTBEAT", 0.05)


@contextmanager
def following(reader, query="state=true", **headers):
    with reader.request("GET", f"stream?{query}", headers=headers) as response:
        assert response.status_code == 200
        yield (chunk.decode() for chunk in response.response)


def messages(chunk):
    blocks = (dict(line.split(": ", 1) for line in block.splitlines()) for block in chunk.split("\n\n"))
    return [block for block in blocks if "data" in block]


def states(chunk):
    return [json.loads(each["data"]) for each in messages(chunk) if each.get("event") == "state"]


def test_a_state_comes_at_once_and_after_each_change_but_not_with_a_heartbeat(api):
    game = api.new_game("classic", "Ann: 4")
    with following(game) as stream:
        first = next(stream)
        assert first.startswith("retry: 1000\n\n")
        assert [each.get("id") for each in messages(first)] == ["1", "2", "3", None]
        assert states(first) == [game.state]
        assert next(stream) == ": still here\n\n"
        game.act("play", "Bob", "9")
        assert [(each["version"], each["turn"]) for each in states(next(stream))] == [(4, "Cy")]
        game.post("undo")
        assert [(each["version"], each["turn"]) for each in states(next(stream))] == [(5, "Bob")]


def test_no_state_comes_unasked(api):
    with following(api.new_game("classic", "Ann: 4"), "") as stream:
        assert states(next(stream)) == []


def test_a_stream_that_resumes_with_nothing_missed_still_gets_the_state(api):
    game = api.new_game("classic", "Ann: 4")
    with following(game, **{"Last-Event-ID": "3"}) as stream:
        first = next(stream)
        assert len(messages(first)) == 1 and states(first) == [game.state]


def test_one_state_does_for_changes_that_came_together(api):
    game = api.new_game("classic", "Ann: 4")
    with following(game) as stream:
        next(stream)
        game.act("play", "Bob", "5")
        game.act("play", "Cy", "6")
        sent = next(stream) + next(stream)
        assert [each["id"] for each in messages(sent) if "id" in each] == ["4", "5"]
        assert [each["version"] for each in states(sent)] == [5]


def test_a_seat_taken_up_brings_a_state_though_the_log_is_as_it_was(api):
    game = api.new_game("classic", "Ann: 4")
    bob = game.seat("Bob").as_phone()
    with following(bob) as stream:
        next(stream)
        bob.post("recorders")
        (state,) = states(next(stream))
        assert (state["version"], state["recorders"]["seats"]) == (3, {"Bob": "here"})


def test_a_stream_is_refused_without_a_token_and_ends_when_its_token_does(api):
    game = api.new_game("classic", "Ann: 4")
    game.using(None).get("stream?state=true", 401)
    with following(game.seat("spectator")) as stream:
        next(stream)
        game.post("tokens", {"role": "spectator"})
        game.act("play", "Bob", "9")
        assert list(stream) == []


def test_each_follower_gets_their_own_state_of_one_change(api):
    game = api.new_game("classic", *SECOND_ROUND)
    ann, bob, spectator = map(game.seat, ("Ann", "Bob", "spectator"))
    with following(ann) as anns, following(bob) as bobs, following(spectator) as spectators:
        streams = (anns, bobs, spectators)
        for stream in streams:
            next(stream)
        ann.act("hold", "Ann", WORLDS[0]["Ann"])
        own, *others = map(next, streams)
    assert sorted(states(own)[0]["hands"]["Ann"]) == sorted(WORLDS[0]["Ann"].split())
    for chunk in others:
        assert [(each["hands"], each["unplayed"]) for each in states(chunk)] == [({}, {})]
        assert not any(f'"{card}"' in chunk for card in WORLDS[0]["Ann"].split())


@pytest.mark.parametrize("who", READERS)
def test_a_streamed_state_is_the_one_that_its_reader_could_fetch(api, who):
    game = api.new_game("classic, when_7=gives, when_4=drops", *SECOND_ROUND)
    ann, dee, reader = game.seat("Ann"), game.seat("Dee"), game.seat(who)
    changes = [
        lambda: ann.act("hold", "Ann", WORLDS[0]["Ann"]),
        lambda: dee.act("hold", "Dee", WORLDS[0]["Dee"]),
        lambda: dee.act("give", "Dee", "2C", to="Ann"),
        lambda: ann.act("give", "Ann", "6D", to="Dee"),
        lambda: game.act("play", "Ann", "7C"),
        lambda: ann.act("give", "Ann", "9S", to="Bob"),
        lambda: game.say("Result: Ann, Bob, Cy, Dee"),
        lambda: game.act("deal"),
    ]
    with following(reader) as stream:
        assert states(next(stream)) == [reader.state]
        for change in changes:
            change()
            assert states(next(stream)) == [reader.state]


@pytest.mark.parametrize("who", READERS)
def test_a_streamed_state_depends_on_hidden_cards_only_for_their_holders(api, who):
    seen = []
    for world in WORLDS:
        with following(played(api, world).seat(who)) as stream:
            (state,) = states(next(stream))
        seen.append(state | {"id": "", "fingerprint": ""})
    assert (seen[0] != seen[1]) == (who in ("Ann", "Dee"))


@pytest.mark.parametrize("order", [READERS, READERS[::-1]])
def test_a_state_that_is_shared_is_what_each_reader_would_get_alone(api, service, monkeypatch, order):
    monkeypatch.setattr(feed, "HEARTBEAT", 60)  # so that no follower looks in the store
    game = api.new_game("classic", *SECOND_ROUND)
    readers = [game.seat(name).as_phone() for name in order]
    readers[order.index("Bob")].post("recorders")
    lines = [
        ("Dee", f"Dee: holds {WORLDS[0]['Dee']}"), ("Dee", "Dee: gives ? to Ann"), ("Ann", "Ann: gives 3 to Dee"),
        ("Ann", "Ann: 4"), ("Bob", "Bob: pass"), ("Cy", "Cy: 9"),
    ]  # fmt: skip
    with ExitStack() as stack:
        streams = [stack.enter_context(following(each, "state=true&log_since=0")) for each in readers]
        held = [states(next(stream))[0]["fingerprint"] for stream in streams]
        for writer, line in lines:
            game.seat(writer).say(line)
            heard = [states(next(stream))[0] for stream in streams]
            for reader, state, since in zip(readers, heard, held, strict=True):
                service.repository.cache.drop(game.id)
                assert state == reader.get(f"state?log_since={since}")
            held = [state["fingerprint"] for state in heard]
    assert len({str(state["hands"]) for state in heard}) == 3
