"""Actions over HTTP, with 40 tables and 200 phones that ask for what the page does.

Each phone has a token of its own and follows the state. The recorder's also follows the log, and sends each action with
an idempotency key and the version that it expects.
"""

import asyncio
import json
import re
import sys
import time
from statistics import median
from uuid import uuid4

import psutil

from benchmarks.reading import varied_game
from benchmarks.storing import specs
from benchmarks.timing import alternating, show
from tests.support.server import RunningServer

_VERSION = re.compile(rb'"version": ?(\d+)')
TABLES, PHONES, WRITERS, ROUNDS = 40, 5, 8, 7


class Table:
    def __init__(self, port, id, tokens, actions):
        self.port, self.id, self.tokens, self.actions = port, id, tokens, iter(actions)
        self.version = 1
        self.heard = [0] * PHONES  # the version of the last state that each phone has had
        self.news, self.tasks = asyncio.Event(), []

    async def connect(self):
        for phone, token in enumerate(self.tokens[:PHONES]):
            reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
            path = "stream?state=true" if phone else "stream?state=true&log_since=0"
            writer.write(self._head("GET", path, token) + b"Last-Event-ID: 1\r\n\r\n")
            await reader.readuntil(b"retry:")
            self.tasks.append(asyncio.create_task(self._listen(phone, reader, writer)))

    async def act(self, connection):
        """Gives the version that the action led to."""
        reader, writer = connection
        body = json.dumps(next(self.actions) | {"expected_version": self.version}).encode()
        headers = f"Idempotency-Key: {uuid4()}\r\nContent-Length: {len(body)}\r\n\r\n".encode()
        writer.write(self._head("POST", "actions", self.tokens[0]) + headers + body)
        head = await reader.readuntil(b"\r\n\r\n")
        answer = await reader.readexactly(int(re.search(rb"Content-Length: (\d+)", head)[1]))
        assert b" 201 " in head, answer
        self.version = json.loads(answer)["version"]
        return self.version

    async def all_have(self, version):
        while min(self.heard) < version:
            self.news.clear()
            await self.news.wait()

    def _head(self, method, path, token):
        return (
            f"{method} /api/v1/games/{self.id}/{path} HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {token}\r\n".encode()
        )

    async def _listen(self, phone, reader, writer):
        try:
            while True:
                message = await reader.readuntil(b"\n\n")
                if b"event: state" in message:
                    self.heard[phone] = int(_VERSION.search(message)[1])
                    self.news.set()
        except asyncio.IncompleteReadError:
            pass  # the server has stopped
        finally:
            writer.close()


async def _rate(tables):
    """Eight recorders send as fast as they are answered. The clock stops when every phone has had the last state."""

    async def record(mine):
        connection, last = await asyncio.open_connection("127.0.0.1", mine[0].port), {}
        for table in mine * 15:
            last[table] = await table.act(connection)
        for table, version in last.items():
            await table.all_have(version)
        connection[1].close()

    began = time.perf_counter()
    await asyncio.gather(*(record(tables[each::WRITERS]) for each in range(WRITERS)))
    return TABLES * 15 / (time.perf_counter() - began)


async def _delay(tables):
    """One action at a time, from sending it until the last of its table's phones has it."""
    connection, delays = await asyncio.open_connection("127.0.0.1", tables[0].port), []
    for table in tables * 2:
        began = time.perf_counter()
        await table.all_have(await table.act(connection))
        delays.append((time.perf_counter() - began) * 1000)
        await asyncio.sleep(0.003)
    connection[1].close()
    return median(delays)


def http(folder):
    bare_command = [sys.executable, "-m", "benchmarks.bare_server", str(folder / "bare.db")]
    with (
        RunningServer(folder / "ours.db") as server,
        RunningServer(None, bare_command) as bare,
        asyncio.Runner() as loop,
    ):
        ours, theirs = [], []
        for seed in range(TABLES):
            actions = varied_game(seed, rounds=6)[1]
            game = server.call(
                "games", {"rules": str(actions[0].rules), "players": [name for _, name in actions[0].names]}
            )
            links = [game["tokens"]["host"], *game["tokens"]["players"].values()]
            tokens = [server.call("phones", {}, link)["token"] for link in links]
            ours.append(Table(server.port, game["id"], tokens, specs(actions)))
            theirs.append(Table(bare.port, game["id"], tokens, specs(actions)))
        for table in ours + theirs:
            loop.run(table.connect())

        def compared(measure):
            sides = (
                lambda _, tables=tables: loop.run(asyncio.wait_for(measure(tables), 60)) for tables in (ours, theirs)
            )
            return alternating(*sides, ROUNDS)

        show("An action over HTTP, beside a bare route", "a second", compared(_rate), at_least=0.6)
        show("Its delay to the other phones, beside a bare route", "ms", compared(_delay), at_most=2)
        megabytes = psutil.Process(server.process.pid).memory_info().rss / 2**20
        began = time.perf_counter()
        server.stop()
        print(
            f"The server held {megabytes:.0f} MB with 200 streams, and stopped in {time.perf_counter() - began:.1f} s",
            flush=True,
        )
