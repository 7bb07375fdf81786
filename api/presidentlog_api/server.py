"""The production server: cheroot, which is pure Python and runs on every system."""

import errno
import threading

from cheroot import wsgi

from presidentlog import limits
from presidentlog.errors import UnreadableError
from presidentlog.service import Service
from presidentlog_api import network
from presidentlog_api.app import create_app

THREADS = limits.STREAMS.most + 32  # a stream holds a thread, and some must be left for requests
_EVERYWHERE = ("0.0.0.0", "::")
_SOCKET_TIMEOUT = 10  # seconds for which a phone that stalls may hold a thread


def tuned(host: str, port: int, app: object) -> wsgi.Server:
    server = wsgi.Server(
        (host, port), app, THREADS, request_queue_size=512, timeout=_SOCKET_TIMEOUT, shutdown_timeout=1,
        server_name="presidentlog",
    )  # fmt: skip
    server.keep_alive_conn_limit = 200
    server.max_request_header_size = 64 * 1024
    return server


class Server:
    """Listens from the moment that it is made, and answers between `start` and `stop`."""

    def __init__(self, service: Service, host: str, port: int) -> None:
        self.service, self.host = service, host
        self._server = tuned(host, port, create_app(service, self.lan_urls))
        try:
            self._server.prepare()
        except (OSError, UnicodeError) as error:
            taken = str(errno.EADDRINUSE) in str(error) or "10048" in str(error)
            cause = "the port is in use. Choose another with --port" if taken else "check --host and --port"
            raise UnreadableError(f"Cannot listen on {host} port {port}: {cause}.") from error
        self.port = int(self._server.bind_addr[1])
        self._thread = threading.Thread(target=self._server.serve, name="server", daemon=True)

    @property
    def url(self) -> str:
        return network.url("127.0.0.1" if self.host in _EVERYWHERE else self.host, self.port)

    def lan_urls(self) -> list[str]:
        if self.host in _EVERYWHERE:
            return [network.url(address, self.port) for address in network.lan_addresses()]
        return [] if network.is_loopback(self.host) else [self.url]

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self.service.feed.close()
        self._server.stop()
        self._thread.join()
