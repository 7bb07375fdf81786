"""The real server, against requests that go wrong on the wire."""

import json
import socket
import struct
import sys
from contextlib import ExitStack, closing

import psutil
import pytest

from presidentlog_api import transport
from presidentlog_api.server import Server
from tests.support.client import PLAYERS
from tests.support.server import COMMAND, OWNER, RunningServer

CHUNKED = "Transfer-Encoding: chunked\r\n"


@pytest.fixture
def port(service, monkeypatch, capfd):
    monkeypatch.setattr(transport, "SOCKET_TIMEOUT", 0.5)
    interval = sys.getswitchinterval()
    server = Server(service, "127.0.0.1", 0)
    server.start()
    yield server.port
    server.stop()
    sys.setswitchinterval(interval)
    assert capfd.readouterr().err == ""


def post(path, headers, body=""):
    return f"POST /api/v1/{path} HTTP/1.1\r\nHost: x\r\n{headers}\r\n{body}".encode()


def chunks(*parts):
    return "".join(f"{len(part):x}\r\n{part}\r\n" for part in (*parts, ""))


def exchange(port, data):
    """All that the server says before it hangs up."""
    with socket.create_connection(("127.0.0.1", port), timeout=20) as connection:
        connection.sendall(data)
        return b"".join(iter(lambda: connection.recv(65536), b"")).decode()


@pytest.mark.parametrize(
    ("request_bytes", "status", "said"),
    [
        (b"NONSENSE\r\n\r\n", 400, "Malformed"),
        (b"GET http://[ HTTP/1.1\r\n\r\n", 400, "Malformed"),
        (b"GET / HTTP/1.1\r\n bad\r\n\r\n", 400, "Malformed"),
        (post("judge", "Content-Length: many\r\n"), 400, "Content-Length"),
        (post("judge", "Content-Length: -5\r\n"), 400, "negative"),
        (post("judge", f"X: {'x' * 70_000}\r\n"), 413, "65,536 bytes"),
        (post("judge", "Content-Length: 50\r\n", "{"), 408, "stopped arriving"),
        (post("judge", CHUNKED, "5\r\n{"), 408, "stopped arriving"),
        (post("judge", CHUNKED, "five\r\n"), 400, "malformed"),
        (post("judge", CHUNKED, "11e1a300\r\n"), 413, "262,144 bytes"),
        (post("judge", CHUNKED, "1" * 600_000), 413, "262,144 bytes"),
        (post("games", "Content-Length: 50\r\n", "{"), 401, "token"),
        (post("games", CHUNKED, chunks("{}")), 401, "token"),
    ],
    ids=range(13),
)
def test_a_bad_request_gets_one_problem_and_the_connection_is_closed(port, request_bytes, status, said):
    head, _, body = exchange(port, request_bytes).partition("\r\n\r\n")
    assert "Content-Type: application/problem+json" in head and "Connection: close" in head
    assert json.loads(body)["status"] == status
    assert said in json.loads(body)["detail"]


def test_half_a_file_is_not_imported(port, api):
    headers = f"Authorization: Bearer {OWNER}\r\nContent-Length: 100\r\n"
    with socket.create_connection(("127.0.0.1", port), timeout=20) as connection:
        connection.sendall(post("imports", headers, "Players: Ann, Bob, Cy\n"))
        connection.shutdown(socket.SHUT_WR)
        assert b" 400 " in connection.recv(100)
    assert api.get("games")["games"] == []


def test_good_chunked_requests_share_a_connection(port):
    body = chunks('{"cards": ', '["7"]}')
    with_trailer = post("judge", CHUNKED, body.removesuffix("\r\n") + "X-Sum: 1\r\n\r\n")
    answers = exchange(port, post("judge", CHUNKED, body) + with_trailer + post("judge", CHUNKED, body))
    assert answers.count("HTTP/1.1 200") == answers.count("HTTP/1.1") == 3


def test_an_answer_that_nobody_waited_for_prints_nothing(db):
    reset_on_closing = struct.pack("ii", 1, 0)
    with RunningServer(db) as server:
        for _ in range(30):
            with socket.create_connection(("127.0.0.1", server.port)) as connection:
                connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, reset_on_closing)
                connection.sendall(b"GET /api/v1/health HTTP/1.1\r\nHost: x\r\n\r\n")
        assert server.request("health")[0] == 200
        assert "Traceback" not in server.stop()


def test_a_refused_body_is_not_taken_into_memory(db):
    megabyte = b"x" * 2**20
    with RunningServer(db) as server, closing(server.connect()) as connection:
        memory = psutil.Process(server.process.pid).memory_info
        before = peak = memory().rss
        connection.putrequest("POST", "/api/v1/imports")
        connection.putheader("Content-Length", str(100 * len(megabyte)))
        connection.endheaders()
        for _ in range(100):
            connection.send(megabyte)
            peak = max(peak, memory().rss)
        assert connection.getresponse().status == 401
    assert peak - before < 20 * len(megabyte)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no limit on open files to lower.")
@pytest.mark.parametrize(("ulimit", "streams"), [("-Sn 256", 256), ("-n 256", 128)])
def test_with_few_open_files_every_stream_gets_an_answer(db, ulimit, streams):
    command = ["sh", "-c", f'ulimit {ulimit} && exec "$@"', "sh", *COMMAND, "serve", "--db", str(db)]
    with RunningServer(db, command) as server, ExitStack() as held:
        games = [server.call("games", {"players": PLAYERS})["id"] for _ in range(2)]
        assert {held.enter_context(server.stream(games[n % 2])).status for n in range(streams)} == {200}
        status, problem = server.request(f"games/{games[0]}/stream")
        assert (status, problem["detail"]) == (503, f"The limit is {streams} open streams.")
        server.call(f"games/{games[0]}/actions", {"type": "deal"})
        assert "Traceback" not in server.stop()
