"""The same `serve`, forked from a process that has already imported it, which saves a second for each test."""

import multiprocessing
import os
import sys

from tests.support.server import ENVIRONMENT, RunningServer

_IMPORTED_ONCE = [__name__, "presidentlog_api.server", "presidentlog_cli.commands.serve", "openskill.models", "segno"]


def _serve(arguments, output):
    from presidentlog_cli import main

    os.environ.update(ENVIRONMENT)
    sys.stdout = sys.stderr = open(output.fileno(), "w", encoding="utf-8")  # noqa: SIM115 - for the process's life
    main(arguments)


class _Process:
    """As much of `Popen` as `RunningServer` uses."""

    def __init__(self, arguments):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(_IMPORTED_ONCE)
        reader, writer = context.Pipe(duplex=False)
        process = context.Process(target=_serve, args=(arguments, writer))
        with reader, writer:
            process.start()
            self.stdout = open(os.dup(reader.fileno()), encoding="utf-8")  # noqa: SIM115 - `stop` closes it
        self.kill, self.terminate, self.wait = process.kill, process.terminate, process.join


class ForkedServer(RunningServer):
    def __exit__(self, *_):
        self.stop(kill=True)

    def _launch(self, command):
        return _Process(command[command.index("serve") :])


QuickServer = ForkedServer if "forkserver" in multiprocessing.get_all_start_methods() else RunningServer
