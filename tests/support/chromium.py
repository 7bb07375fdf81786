"""Debian's Chromium or the machine's Chrome, which can reach nothing but this machine."""

import os
import shutil

HOST = "table.test"  # a name for this machine that, like an address on home Wi-Fi, is no secure context
OTHER_HOST = "moved.test"

# The headless shell comes first, since it takes less time.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-proxy-server"]
_ONLY_OURS = (
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP {OTHER_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
)

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True}


def launch_options():
    """None if there is no such browser."""
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)
    return path and {"executable_path": path, "args": [*_QUIET, _ONLY_OURS]}
