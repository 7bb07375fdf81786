"""The yardstick for HTTP: a Flask route with one durable insert, and a stream that repeats it, on the same server."""

import json
import queue
import sqlite3
import sys
import threading
from collections import defaultdict

from flask import Flask, Response, request

from presidentlog_api.server import tuned


def main(path, _, port):
    app, lock, followers = Flask(__name__), threading.Lock(), defaultdict(list)
    db = sqlite3.connect(path, check_same_thread=False, isolation_level=None)
    db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE events (game, body)")

    @app.post("/api/v1/games/<id>/actions")
    def act(id):
        body = json.dumps(request.get_json(force=True))
        with lock:
            seq = db.execute("INSERT INTO events VALUES (?, ?)", (id, body)).lastrowid
        for each in followers[id]:
            each.put(f'event: state\ndata: {{"version": {seq}, "action": {body}}}\n\n')
        return {"version": seq}, 201

    @app.get("/api/v1/games/<id>/stream")
    def stream(id):
        messages = queue.SimpleQueue()
        messages.put("retry: 1000\n\n")
        followers[id].append(messages)
        return Response(iter(messages.get, None), mimetype="text/event-stream")

    server = tuned("127.0.0.1", int(port), app)
    server.prepare()
    print(f"127.0.0.1:{port}", flush=True)
    server.serve()


if __name__ == "__main__":
    main(*sys.argv[1:])
