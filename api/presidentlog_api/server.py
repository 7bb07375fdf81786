"""The production server: cheroot, which is pure Python and runs on every system."""

import sys
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress

from presidentlog import limits
from presidentlog.errors import PresidentlogError, UnreadableError
from presidentlog.service import Service
from presidentlog_api import addresses, network
from presidentlog_api.app import create_app
from presidentlog_api.sweeping import sweep_when_quiet
from presidentlog_api.transport import HttpServer

THREADS = limits.STREAMS.most + 32  # a stream holds a thread, and some must be left for requests
_EVERYWHERE = ("0.0.0.0", "::")
_IDLE_CONNECTIONS = 200
_OPEN_FILES = 2048  # for streams, idle connections, requests under way, and the store's connections
_FILES_FOR_EACH_STREAM = 2  # its own, and as many again for all the rest
_TURN_OF_A_THREAD = 0.001  # seconds; at Python's usual 5 ms, a tap waits that long dozens of times behind a search


def tuned(host: str, port: int, app: object, open_files: int = _OPEN_FILES) -> HttpServer:
    sys.setswitchinterval(_TURN_OF_A_THREAD)
    server = HttpServer(host, port, app, THREADS)
    server.keep_alive_conn_limit = min(_IDLE_CONNECTIONS, open_files // 8)
    return server


def _allow_open_files() -> int:
    """Raises this process's limit, which starts at 256 on macOS, as far as is needed and allowed. Gives the limit."""
    if sys.platform == "win32":
        return _OPEN_FILES
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
    if soft == resource.RLIM_INFINITY or soft >= wanted:
        return wanted
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    return resource.getrlimit(resource.RLIMIT_NOFILE)[0]


def _on_a_daemon_thread(work: Callable[[], None]) -> None:
    """The threads that it starts are then daemons too, so none that is left half started keeps the process alive."""
    outcome = Future[None]()

    def run() -> None:
        try:
            work()
            outcome.set_result(None)
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    outcome.result()


class NoThreadsError(PresidentlogError):
    def __init__(self) -> None:
        super().__init__(
            f"The server cannot start its {THREADS} threads. Raise the limit on memory or processes "
            "(`ulimit -d`, `-v` or `-u`), or give each thread less with `ulimit -s 2048`."
        )


class Server:
    """Listens from the moment that it is made, and answers between `start` and `stop`."""

    def __init__(self, service: Service, host: str, port: int, origins: Sequence[str] = ()) -> None:
        self.service, self.host = service, host
        open_files = _allow_open_files()
        service.feed.stream_limit = limits.STREAMS._replace(
            most=min(limits.STREAMS.most, open_files // _FILES_FOR_EACH_STREAM)
        )
        self._server = tuned(host, port, create_app(service, self.lan_urls, origins), open_files)
        try:
            _on_a_daemon_thread(self._server.prepare)
        except (OSError, UnicodeError) as error:
            cause = (
                "the port is in use. Choose another with --port"
                if self._server.is_port_taken
                else "check --host and --port"
            )
            raise UnreadableError(f"Cannot listen on {host} port {port}: {cause}.") from error
        except (RuntimeError, MemoryError) as error:
            raise NoThreadsError from error
        self.port = int(self._server.bind_addr[1])
        self._thread = threading.Thread(target=self._server.serve, name="server", daemon=True)
        self._writes, self._stopping = 0, threading.Event()
        service.repository.listeners.append(self._count_write)

    @property
    def url(self) -> str:
        return addresses.url("127.0.0.1" if self.host in _EVERYWHERE else self.host, self.port)

    def lan_urls(self) -> list[str]:
        if self.host in _EVERYWHERE:
            return [addresses.url(address, self.port) for address in network.lan_addresses()]
        return [] if addresses.is_loopback(self.host) else [self.url]

    def start(self) -> None:
        try:
            self._thread.start()
            threading.Thread(target=sweep_when_quiet, args=(lambda: self._writes, self._stopping), daemon=True).start()
            threading.Thread(target=self.service.views.standings.count_ahead, daemon=True).start()
        except (RuntimeError, MemoryError) as error:
            raise NoThreadsError from error

    def stop(self) -> None:
        self._stopping.set()
        self.service.feed.close()
        self._server.stop()
        self._thread.join()

    def _count_write(self, *_: object) -> None:
        self._writes += 1
