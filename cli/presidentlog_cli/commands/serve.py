from __future__ import annotations

import io
import os
import signal
import sys
import tempfile
from collections.abc import Callable, Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING

import click

from presidentlog.service import Service
from presidentlog.service.caller import LOCAL_OWNER
from presidentlog.service.demo import stock
from presidentlog_cli.inputs import F, db_option, open_service, warn_of_a_first_key
from presidentlog_cli.output import complain, say

if TYPE_CHECKING:
    from presidentlog_api.server import Server

_WATCH = 3.0  # seconds between looks at the machine's addresses
_WHITE, _BLACK = 231, 16  # of the 256 colours, two that no theme changes
_ADVICE = """\
If a phone cannot connect:
  - Put it on the same Wi-Fi as this computer, and turn its VPN off. Guest networks often keep devices apart.
  - Let Python through this computer's firewall on private networks, for port {port}.
  - Or turn on a phone's hotspot and join this computer to it. The new address will appear here."""


def _listening_options(command: F) -> F:
    command = click.option("--lan", is_flag=True, help="Let phones on this Wi-Fi in, and print a QR code.")(command)
    command = click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)(command)
    return click.option("--host", help="The address to listen on.  [default: 127.0.0.1]")(command)


@click.command()
@_listening_options
@click.option(
    "--allow-origin", "origins", multiple=True, metavar="ORIGIN", help="Let this site call the API. May be repeated."
)
@db_option
def serve(host: str | None, port: int, lan: bool, origins: tuple[str, ...], db: str | None) -> None:
    """Serve the web page and the API.

    The owner's token is PRESIDENTLOG_TOKEN, or else is made on first start. `presidentlog token` prints it.
    The app for a phone alone, as `site` writes it, is at /app/.

    \b
    presidentlog serve --lan
    """
    _run(open_service(db, create=True), host, port, lan, show_link=sys.stdout.isatty(), origins=origins)


@click.command()
@_listening_options
def demo(host: str | None, port: int, lan: bool) -> None:
    """Serve sample games and a generated season, and keep nothing.

    \b
    presidentlog demo
    """
    folder = click.get_current_context().with_resource(tempfile.TemporaryDirectory(prefix="presidentlog-"))
    service = open_service(os.path.join(folder, "demo.db"), create=True)
    stock(service)
    say("This is a demo. Nothing that you record here is kept.")
    _run(service, host, port, lan, show_link=sys.stdout.isatty() or not os.environ.get("PRESIDENTLOG_TOKEN"))


def _run(
    service: Service, host: str | None, port: int, lan: bool, show_link: bool, origins: Sequence[str] = ()
) -> None:
    """The link holds the token, so it is printed on a terminal and never into a log."""
    from presidentlog_api.links import sign_in_link
    from presidentlog_api.server import Server

    if service.tokens.is_key_missing:
        service.commands.links.replace_key(LOCAL_OWNER)
        complain("The key file was missing, so a new one was made, and every link and phone is signed out.")
        complain("If that was not meant, stop the server and put the old key file back.")
    warn_of_a_first_key(service)
    service.tokens.need_key()
    owner_token = service.tokens.owner_token
    stops: SimpleQueue[int] = SimpleQueue()  # not an Event, whose lock the interrupted thread may be holding
    for name in (signal.SIGINT, signal.SIGTERM):
        signal.signal(name, lambda number, _: stops.put(number))
    server = Server(service, host or ("0.0.0.0" if lan else "127.0.0.1"), port, origins)
    server.start()
    try:
        say(f"Serving on {server.url} (API docs at {server.url}api/v1/docs). Ctrl-C stops it.", bold=True)
        if show_link:
            say(f"Sign in as the owner: {sign_in_link(server.url, owner_token)}")
        else:
            say("To sign in, paste the owner's token into the page. `presidentlog token` prints it.")
        say(
            "A phone that keeps its own games sends them here with the code that `presidentlog token --sending` prints."
        )
        announce = announcer(server, lambda url: sign_in_link(url, service.tokens.owner_token))
        while True:
            if lan:
                announce()
            with suppress(Empty):
                stops.get(timeout=_WATCH if lan else 0.5)
                break
    finally:
        server.stop()


def announcer(server: Server, link_for: Callable[[str], str]) -> Callable[[], None]:
    """Prints where phones can connect: when first called, and again whenever that has changed."""
    announced: list[list[str]] = []

    def announce() -> None:
        urls = server.lan_urls()
        if announced == [urls]:
            return
        changed, announced[:] = bool(announced), [urls]
        if not urls:
            say("\nPhones cannot reach this computer. Join the Wi-Fi, and the address will appear here.")
            return
        say(f"\n{'The address has changed. ' * changed}Phones connect to {urls[0]}", bold=True)
        say("Scan this to sign your own phone in as the owner. The game shows codes for everyone else.")
        _print_code(link_for(urls[0]))
        if changed:
            say("On a phone with taps still waiting, tap Offline and type this address, to carry them over.")
        say(_ADVICE.format(port=server.port))
        if len(urls) > 1:
            say(f"  - Or try: {', '.join(urls[1:])}")

    return announce


def _print_code(link: str) -> None:
    """The blocks stand for the code's light parts, so they are set white on black whatever the terminal's colours."""
    import segno

    drawn = io.StringIO()
    segno.make_qr(link).terminal(drawn, compact=True, border=2)
    for line in drawn.getvalue().splitlines():
        click.secho(line, fg=_WHITE, bg=_BLACK, color=True)
