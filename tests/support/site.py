"""The output of `presidentlog site`, under a path on a plain file server that compresses nothing."""

import os
import subprocess
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tests.support.server import COMMAND, ENVIRONMENT

PATH = "our/cards"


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
