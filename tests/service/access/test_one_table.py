"""Who may see and do what where an owner, a scorer and a member all play, as the recording changes hands."""

import json
import re

import pytest

from tests.support.client import GameClient
from tests.support.club import at, member

PAGE = {"page": "http://127.0.0.1/"}
PLAYERS = ["Olga", "Sam", "Mia", "Sue", "Dee", "Eve"]
# Each hand has a rank of its own, by which it is known wherever it shows.
HANDS = {"Olga": "3C 3D", "Sam": "4C 4D", "Mia": "5C 5D", "Sue": "6C 6D", "Dee": "7C 7D", "Eve": "8C 8D"}
READS = ("state?log_since=0", "events", "actions", "export", "export?format=jsonl", "rounds/1/frames")


class Table:
    """Olga owns the club, Sam scores, Mia is a member, and Sue is a scorer who only plays so far."""

    def __init__(self, api):
        self.links = {name: member(api, name, role) for name, role in (("Sam", "scorer"), ("Sue", "scorer"))}
        self.links["Mia"] = member(api, "Mia")
        created = self.links["Sam"].post("games", {"rules": "classic, referee=off", "players": PLAYERS})
        self.game = GameClient(api.http, created)  # with the links that Sam was given
        self.olga = self.game.seat("owner").as_phone()
        self.sam, self.mia, self.sue = (at(self.game, self.links[name]).as_phone() for name in ("Sam", "Mia", "Sue"))
        self.sam.act("deal")
        self.olga.post("seat", {"player": "Olga"})
        for name, phone in self.phones.items():
            hold(phone, name)

    @property
    def phones(self):
        return {"Olga": self.olga, "Sam": self.sam, "Mia": self.mia, "Sue": self.sue}

    def hand_over(self, giver, taker):
        link = giver.post("handovers", PAGE, 200)["url"].partition("=")[2].partition("&")[0]
        taker.post("recorders", {"handover": link})
        return link

    def seen(self):
        return {name: hands_seen_by(phone) for name, phone in self.phones.items()}

    def hosts(self):
        return {name for name, phone in self.phones.items() if may_host(phone)}


def hold(phone, name):
    phone.act("hold", name, HANDS[name], let_stand=True)


def hands_seen_by(reader):
    shown = json.dumps([reader.get(path) for path in READS])
    return {name for name, cards in HANDS.items() if re.search(rf"\b{cards[:2]}\b", shown)}


def may_host(client):
    return client.request("POST", "setup", {"headers": {"Place": "The club"}, "dry_run": True}).status_code < 300


@pytest.fixture
def table(api):
    return Table(api)


def test_each_keeps_their_own_hand_and_what_they_entered_whoever_hosts(table):
    hold(table.sam, "Dee")
    known = {"Olga": {"Olga"}, "Sam": {"Sam", "Dee"}, "Mia": {"Mia"}, "Sue": {"Sue"}}
    assert (table.seen(), table.hosts()) == (known, {"Olga", "Sam"})

    table.hand_over(table.sam, table.mia)
    hold(table.mia, "Eve")
    known["Mia"] = {"Mia", "Eve"}
    assert (table.seen(), table.hosts()) == (known, {"Olga", "Sam", "Mia"})
    assert table.sam.act("pass", "Dee", status=409)["code"] == "not_recording"

    table.olga.post("scorer", {"name": "Sue"}, 204)
    assert (table.seen(), table.hosts()) == (known, {"Olga", "Sue"})
    assert [phone.state["you"]["player"] for phone in table.phones.values()] == list(table.phones)
    for phone in (table.sam, table.mia):
        phone.act("adjust", "Sam", points=50, status=403)
    table.sue.act("result", places=PLAYERS)
    assert table.seen() == {name: set(PLAYERS) for name in table.phones}


def test_a_gift_is_for_its_two_players_and_the_one_who_named_it(table):
    table.sam.act("give", "Dee", HANDS["Dee"], to="Mia", let_stand=True)
    assert {name for name, seen in table.seen().items() if "Dee" in seen} == {"Sam", "Mia"}


def test_phones_that_came_in_by_one_hosts_link_are_different_people(api):
    game = api.new_game("classic", "Round 1", players=PLAYERS)
    old, new = game.as_phone(), game.as_phone()
    hold(old, "Dee")
    hold(game, "Eve")
    new.post("recorders")
    renewed = new.using(new.get("tokens")["host"])
    assert [hands_seen_by(each) for each in (old, new, renewed, game.seat("owner"))] == [{"Dee"}, set(), set(), set()]


def test_a_player_who_hands_the_recording_on_is_a_player_again_and_cannot_undo_what_they_did_as_host(table):
    link = table.hand_over(table.sam, table.mia)
    penalty = table.mia.act("adjust", "Mia", points=-5)["action_id"]
    assert table.sue.post("recorders", {"handover": link}, 403)["code"] == "spent"
    table.hand_over(table.mia, table.sue)
    assert (table.mia.state["you"]["role"], hands_seen_by(table.mia)) == ("player", {"Mia"})
    table.mia.correct("void", penalty, status=403)
    table.sam.post("recorders")
    assert table.hosts() == {"Olga", "Sam"}


def test_a_recorder_who_came_in_by_the_hosts_link_keeps_the_seat_that_they_chose(api):
    game = api.new_game("classic", "Round 1", players=PLAYERS)
    old, new = game.as_phone(), game.as_phone()
    old.post("seat", {"player": "Dee"})
    new.post("recorders")
    assert (old.state["you"]["role"], old.state["you"]["player"]) == ("player", "Dee")


def test_a_host_who_plays_may_record_their_own_seat_beside_the_recorder(table):
    table.olga.act("play", "Olga", "3C", status=409)
    table.olga.post("recorders", {"own_seat": True})
    table.olga.act("play", "Olga", "3C", let_stand=True)
    table.olga.post("undo")
    assert table.sam.state["recorders"] == {"table": "here", "seats": {"Olga": "elsewhere"}, "onlookers": []}


def test_a_scorer_who_plays_cannot_choose_another_seat(table):
    table.sam.post("seat", {"player": "Mia"}, 403)


@pytest.mark.parametrize("how", ["replaced", "removed", "revoked"])
def test_a_scorer_who_is_gone_has_nothing_left_of_the_links_that_they_were_given(api, table, how):
    kept_phone, dees_phone = table.game.as_phone(), table.game.seat("Dee").as_phone()
    kept_phone.post("seat", {"player": "Eve"})
    if how == "revoked":
        api.call("DELETE", f"members/{table.links['Sam'].member_id}", status=204)
    else:
        table.olga.post("scorer", {"name": "Sue" if how == "replaced" else None}, 204)
    table.game.act("adjust", "Sam", points=50, status=401)
    kept_phone.act("adjust", "Sam", points=50, status=403)
    assert (kept_phone.state["you"]["role"], kept_phone.state["you"]["player"]) == ("player", "Eve")
    table.game.seat("Mia").get("state", 401)
    for client in (dees_phone, table.game.seat("spectator"), table.game.using(table.olga.get("tokens")["host"])):
        assert client.get("state")["scores"]["Sam"] == 0
    assert table.olga.state["recorders"]["table"] == ("elsewhere" if how == "replaced" else None)


def test_a_scorer_loses_the_links_when_the_merge_that_made_them_the_scorer_is_undone(api, table):
    api.new_game(players=["Sue", "Sam", "Dee"])
    api.post("merges", {"name": "Sue", "into": "Sam"}, 204)
    kept = table.game.using(table.sue.get("tokens")["host"])
    api.call("DELETE", "merges?name=Sue", status=204)
    kept.get("state", 401)


def test_links_that_no_scorer_has_seen_outlast_a_change_of_scorer(api, table):
    game = api.new_game(players=PLAYERS)
    for name in ("Sam", "Sue"):
        game.seat("owner").post("scorer", {"name": name}, 204)
    assert game.seat("Dee").state["you"]["player"] == "Dee"


def test_the_games_list_has_every_phone_that_opens_it_by_whose_it_is(api, table):
    member(api, "Zed").as_phone()
    dee = table.game.seat("Dee").as_phone()
    table.hand_over(table.sam, table.mia)
    listed = [
        (each["player"], each["role"], each["records"], each["may_sign_out"])
        for each in table.sam.get("phones")["phones"]
    ]
    assert sorted(listed) == [
        ("Dee", "player", False, True),
        ("Mia", "host", True, False),
        ("Olga", "owner", False, False),
        ("Sam", "host", False, True),
        ("Sue", "player", False, False),
    ]
    sam = api.using(table.sam.token)
    sam.call("DELETE", f"phones/{table.sue.phone_id}", status=403)
    sam.call("DELETE", f"phones/{dee.phone_id}", status=204)


def test_the_owner_finds_a_members_lost_phone_and_signs_it_out_alone(api, table, cli):
    listed = {each["member"]: each for each in api.get("phones")["phones"]}
    assert {name: each["role"] for name, each in listed.items()} == {
        None: "owner", "Sam": "scorer", "Mia": "member", "Sue": "scorer",
    }  # fmt: skip
    api.call("DELETE", f"phones/{listed['Mia']['id']}", status=204)
    table.mia.get("state", 401)
    assert at(table.game, table.links["Mia"]).state["you"]["player"] == "Mia"
    assert "Sam (scorer)" in cli("phones")


def onlookers(phone):
    return [each["id"] for each in phone.state["recorders"]["onlookers"]]


@pytest.mark.parametrize("way", ["seat's code", "member's link", "this is me"])
def test_a_seats_phone_is_told_of_a_second_one_even_after_that_has_signed_out(api, table, way):
    link = {"seat's code": table.game.seat("Mia"), "member's link": at(table.game, table.links["Mia"])}
    with table.mia.request("GET", "stream?state=true") as stream:
        assert b'"onlookers":[]' in next(stream.response)
        second = link.get(way, table.game).as_phone()
        if way == "this is me":
            second.post("seat", {"player": "Mia"})
        assert any(second.phone_id.encode() in next(stream.response) for _ in range(2))
    assert onlookers(second) == [table.mia.phone_id]
    api.using(second.token).call("DELETE", f"phones/{second.phone_id}", status=204)
    assert (onlookers(table.mia), onlookers(table.sue)) == ([second.phone_id], [])


@pytest.mark.parametrize("way", ["export", "dry run", "every game's stream"])
def test_a_seats_phone_is_told_of_a_program_that_reads_with_its_link_but_not_of_one_that_only_taps(api, table, way):
    link = table.game.seat("Mia")
    hand = link.act("hold", "Mia", HANDS["Mia"], let_stand=True)["action_id"]
    link.post("undo")
    assert onlookers(table.mia) == []
    if way == "export":
        link.get("export")
    elif way == "dry run":
        link.request("POST", "corrections", {"op": "void", "action_id": hand, "dry_run": True})
    else:
        with api.using(link.token).request("GET", "stream?after=0") as stream:
            assert any(b"5C" in next(stream.response) for _ in range(2))
    assert [each["name"] for each in table.mia.state["recorders"]["onlookers"]] == [None]


def test_a_phone_is_not_told_of_one_that_had_left_before_it_came(api):
    game = api.new_game()
    lost = game.seat("Bob").as_phone()
    api.call("DELETE", f"phones/{lost.phone_id}", status=204)
    assert onlookers(game.seat("Bob").as_phone()) == []


def test_a_seats_phone_is_told_of_a_scorer_who_took_its_name_for_a_moment(table):
    for old, new in [("Sam", "Samuel"), ("Mia", "Sam"), ("Sam", "Mia"), ("Samuel", "Sam")]:
        table.sam.post("setup", {"rename": {old: new}})
    assert onlookers(table.mia) == [table.sam.phone_id]


@pytest.mark.parametrize("how", ["phones/{phone}", "members/{member}"])
def test_the_hosts_link_ends_with_the_phone_that_was_handed_the_recording(api, table, how):
    table.hand_over(table.sam, table.mia)
    kept = table.game.using(table.mia.get("tokens")["host"])
    api.call("DELETE", how.format(phone=table.mia.phone_id, member=table.links["Mia"].member_id), status=204)
    kept.get("state", 401)


def test_a_scorer_of_other_games_who_was_handed_the_recording_keeps_it_through_other_changes(api, table):
    table.hand_over(table.sam, table.sue)
    table.sue.get("tokens")
    api.call("DELETE", f"members/{member(api, 'Zed').member_id}", status=204)
    assert (table.sue.state["recorders"]["table"], "Sue" in table.hosts()) == ("here", True)


def test_replacing_a_seats_code_turns_out_a_host_who_had_sat_down_there(table):
    table.olga.post("seat", {"player": "Mia"})
    table.sam.post("tokens", {"role": "player", "player": "Mia"})
    assert hands_seen_by(table.olga) == {"Olga"}
