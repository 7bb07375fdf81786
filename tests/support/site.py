"""The output of `presidentlog site`, under a path on a plain file server that compresses nothing."""

import os
import subprocess
import threading
from base64 import b64encode
from hashlib import sha256
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tests.support.server import COMMAND, ENVIRONMENT

PATH = "our/cards"


def with_new_release_of(old, new, service_worker):
    """The service worker's text, as it would be had one of its files these other bytes."""
    for naming in (lambda data: sha256(data).hexdigest()[:16], lambda data: b64encode(sha256(data).digest()).decode()):
        service_worker = service_worker.replace(naming(old), naming(new))
    return service_worker


class StaticSite:
    def __init__(self, root):
        self.root, self.folder, self.port, self.server = root, root / PATH, 0, None
        self.sent = []  # the path and size of each file
        subprocess.run([*COMMAND, "site", self.folder], env=os.environ | ENVIRONMENT, check=True, capture_output=True)
        self.start()
        self.address = f"http://127.0.0.1:{self.port}/{PATH}/"

    def start(self):
        site = self

        class Handler(SimpleHTTPRequestHandler):
            def __init__(self, *arguments):
                super().__init__(*arguments, directory=site.root)

            def copyfile(self, source, output):
                site.sent.append((self.path, os.fstat(source.fileno()).st_size))
                super().copyfile(source, output)

            def log_message(self, *_):
                pass

        self.server = ThreadingHTTPServer(("127.0.0.1", self.port), Handler)
        self.port = self.server.server_port
        threading.Thread(target=self.server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        if self.server:
            self.server.shutdown()
            self.server.server_close()
            self.server = None
