"""Real WebKit, the engine of every browser on an iPhone. This build has no touch, and no window under 447 px."""

import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import psutil
import pytest
from selenium.webdriver import Remote, WebKitGTKOptions
from selenium.webdriver.common.proxy import Proxy, ProxyType
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection

from tests.support.forked_server import QuickServer

_PROGRAMS = ("WebKitWebDriver", "xvfb-run", "xauth")
_TIMEOUT = 30  # seconds


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def _is_listening(process, port):
    """Found without connecting, since the browser takes whatever connects to it for its driver."""
    with suppress(psutil.NoSuchProcess):
        family = [process, *process.children(recursive=True)]
        sockets = [each for member in family for each in member.net_connections()]
        return any(each.status == psutil.CONN_LISTEN and each.laddr.port == port for each in sockets)
    return False


@contextmanager
def _listening(command, port, environment, log):
    """Runs a program in a process group of its own, so that all that it starts can be stopped with it."""
    with log.open("w") as output:
        process = psutil.Popen(command, env=environment, stdout=output, stderr=subprocess.STDOUT, process_group=0)
    try:
        deadline = time.monotonic() + _TIMEOUT
        while not _is_listening(process, port):
            assert process.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.1)
        yield
    finally:
        started = [process, *process.children(recursive=True)] if process.poll() is None else []
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
            psutil.wait_procs(started, timeout=5)  # for Xvfb to remove its lock file
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


@pytest.fixture
def webkit(tmp_path):
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    if not browser or not all(map(shutil.which, _PROGRAMS)):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("WebKit needs webkit2gtk-driver, xvfb and xauth.")
    environment = {
        "PATH": os.environ["PATH"],
        "HOME": str(tmp_path),
        "TMPDIR": str(tmp_path),
        "LANG": "C.UTF-8",
        "DBUS_SESSION_BUS_ADDRESS": "disabled:",  # or a bus is started, which outlives the browser
        "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # slow with no graphics card
    }
    with ExitStack() as running:
        port = _free_port()
        target = f"127.0.0.1:{port}"
        command = ["xvfb-run", "--auto-servernum", browser, "--automation"]
        inspected = environment | {"WEBKIT_INSPECTOR_SERVER": target}
        running.enter_context(_listening(command, port, inspected, tmp_path / "browser.log"))
        port = _free_port()
        command = ["WebKitWebDriver", "--host=127.0.0.1", f"--port={port}", f"--target={target}"]
        running.enter_context(_listening(command, port, environment, tmp_path / "driver.log"))
        address = f"http://127.0.0.1:{port}"
        config = ClientConfig(address, proxy=Proxy({"proxyType": ProxyType.DIRECT}), timeout=_TIMEOUT)
        driver = running.enter_context(Remote(RemoteConnection(client_config=config), options=WebKitGTKOptions()))
        driver.set_window_size(447, 800)
        yield driver


@pytest.fixture
def server(db):
    with QuickServer(db) as running:
        yield running
