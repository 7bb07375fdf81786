"""The real server, on loopback."""

import gc
import os
import re
import subprocess
import sys
import threading
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from presidentlog import limits
from presidentlog.answers.league import Merge, Merges
from presidentlog.service.live import feed
from presidentlog_api import network, sweeping
from presidentlog_api.replies import reply
from presidentlog_cli.commands.serve import announcer
from tests.support.client import PLAYERS
from tests.support.server import COMMAND, ENVIRONMENT, OWNER, RunningServer, next_event


def test_a_stream_resumes_sees_other_processes_and_ends_with_its_token_or_the_server(db, cli):
    with RunningServer(db) as server:
        game = server.call("games", {"rules": "classic", "players": PLAYERS})
        id, tokens = game["id"], game["tokens"]
        server.call(f"games/{id}/notation", {"text": "Ann: 4"})
        with server.stream(id, tokens["spectator"], after=2) as watching, server.stream(id, after=4) as staying:
            assert next_event(watching)["seq"] == 3
            cli("record", id, input="5\n")
            assert next_event(watching)["cards"] == ["5"]
            server.call(f"games/{id}/tokens", {"role": "spectator"})
            assert next_event(watching) is None
            printed = server.stop()
            assert next_event(staying) is None
        assert server.process.returncode == 0 or os.name == "nt"
    assert OWNER not in printed and "Traceback" not in printed


def test_a_port_in_use_is_named(db, cli):
    with RunningServer(db) as server:
        assert "port is in use" in cli("serve", "--port", server.port, status=2)


def test_the_demo_has_a_library_and_a_game_waiting():
    with RunningServer(None, [*COMMAND, "demo"]) as server:
        games = server.call("games")["games"]
        assert len({game["rulebook"] for game in games}) == 6
        assert any(game["disputes"] for game in games)
        assert server.call(f"games/{games[0]['id']}/state")["led"] is False


def test_streams_are_limited_and_a_closed_one_frees_its_place(api, service, monkeypatch):
    monkeypatch.setattr(service.feed, "stream_limit", limits.STREAMS._replace(most=2))
    game = api.new_game()
    with ExitStack() as streams:
        for _ in range(2):
            streams.enter_context(game.request("GET", "stream"))
        assert "2 open streams" in game.get("stream", 503)["detail"]
    assert service.feed.followers == 0


def test_a_stream_that_nobody_hangs_up_ends_by_itself(api, monkeypatch):
    monkeypatch.setattr(feed, "HEARTBEAT", 0.01)
    monkeypatch.setattr(feed, "LIFETIME", 0.05)
    assert api.new_game().get("stream").endswith(": still here\n\n")


@pytest.mark.parametrize(
    ("interfaces", "best_first"),
    [
        (
            [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("en1", "169.254.1.1"), ("en0", "10.0.0.7")],
            ["10.0.0.7", "172.17.0.1"],
        ),
        ([("bridge100", "192.168.64.1"), ("en0", "10.0.0.7")], ["10.0.0.7", "192.168.64.1"]),
        ([("Ethernet 2", "192.168.56.1"), ("Wi-Fi", "172.20.10.2")], ["172.20.10.2", "192.168.56.1"]),
        ([("eth0", "192.168.1.5", False), ("wlan0", "10.0.0.7")], ["10.0.0.7"]),
    ],
)
def test_the_likeliest_wifi_address_comes_first_and_a_dead_one_never(interfaces, best_first):
    assert network.ranked(network.Interface(*each) for each in interfaces) == best_first


def test_the_address_and_its_code_are_printed_again_when_it_changes(capsys):
    urls = iter([["http://a.example/"], ["http://a.example/"], [], ["http://b.example/"]])
    announce, printed = (
        announcer(SimpleNamespace(lan_urls=lambda: next(urls), port=80), lambda url: url + "#secret"),
        [],
    )
    for _ in range(4):
        announce()
        printed.append(capsys.readouterr().out)
    assert "a.example" in printed[0] and "█" in printed[0] and "firewall" in printed[0] and "secret" not in printed[0]
    assert all(line.startswith("\x1b[38;5;231m\x1b[48;5;16m") for line in printed[0].splitlines() if "█" in line)
    assert (printed[1], "cannot reach" in printed[2]) == ("", True)
    assert "has changed. Phones connect to http://b.example/" in printed[3]


@pytest.mark.parametrize("path", ["/", "/api/v1/docs"])
def test_a_page_loads_only_from_the_server_under_a_strict_policy(api, path):
    with api.http.get(path) as page:
        assert "default-src 'none'" in page.headers["Content-Security-Policy"]
        assert page.headers["Referrer-Policy"] == "no-referrer"
        for address in re.findall(r'(?:src|href)="([^"]+)"', page.text):
            with api.http.get("/" + address.removeprefix("../../")) as asset:
                assert asset.status_code == 200, address


def test_a_shared_link_says_when_it_works_on_this_machine_alone(api):
    assert api.post("standings/links", {"page": "http://127.0.0.1:8000/"})["reachable"] is False
    assert api.post("standings/links", {"page": "https://cards.example/"})["reachable"] is True


def test_full_collections_wait_for_a_quiet_spell(monkeypatch):
    monkeypatch.setattr(sweeping, "QUIET", 0)
    writes, stopping, swept_after = iter([1, 2, 3, 3]), threading.Event(), []
    seen, usual = [], gc.get_threshold()
    monkeypatch.setattr(gc, "collect", lambda: (swept_after.append(list(seen)), stopping.set()))
    sweeping.sweep_when_quiet(lambda: (seen.append(next(writes)), seen[-1])[1], stopping)
    assert (swept_after, gc.get_threshold()) == ([[1, 2, 3, 3]], usual)


def test_a_long_answer_is_written_in_pieces_that_join_up():
    merges = [Merge(f"Ann {number}", "Ann") for number in range(401)]
    assert reply(Merges(merges)).json == {"merges": [each._asdict() for each in merges]}


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux counts threads' stacks against this limit.")
def test_a_server_that_cannot_start_its_threads_says_so_and_ends(db):
    limited = ["sh", "-c", 'ulimit -s 8192; ulimit -d 1048576; exec "$@"', "-", *COMMAND, "serve", "--port", "0"]
    ended = subprocess.run(limited, env=os.environ | ENVIRONMENT, capture_output=True, text=True, timeout=60)
    assert (ended.returncode, "cannot start its" in ended.stderr, "Traceback" in ended.stderr) == (2, True, False)
