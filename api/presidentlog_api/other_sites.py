"""Lets the sites that the owner has listed call the API from a browser."""

import re
from collections.abc import Sequence
from urllib.parse import urlsplit

from flask import Flask
from flask_cors import CORS

from presidentlog.errors import UnreadableError, quoted
from presidentlog_api.blueprint import PREFIX

_ORIGIN = re.compile(r"https?://(?:[a-z0-9_.-]+|\[[0-9a-f:]+\])(?::[0-9]{1,5})?")
_USUAL_PORTS = {"http": ":80", "https": ":443"}


def allow(app: Flask, origins: Sequence[str]) -> None:
    """A token is still needed. No cookie is ever trusted, so credentials are not allowed.

    A phone on its own sends a game from wherever its app is hosted, so any site may call the two routes for that.
    """
    listed = [re.compile(rf"{re.escape(checked_origin(each))}\Z") for each in origins]
    CORS(
        app,
        resources={
            rf"{PREFIX}/(senders|imports)\Z": {"origins": "*", "send_wildcard": True, "always_send": True},
            f"{PREFIX}/.*": {"origins": listed, "always_send": False},
        },
        allow_headers=["Authorization", "Content-Type", "Idempotency-Key", "Last-Event-ID"],
        expose_headers=[
            "Content-Disposition",
            "Games-Left-Out",
            "Games-Without-Hands",
            "Games-Without-Hands-Ids",
            "Retry-After",
        ],
        max_age=600,
    )


def checked_origin(written: str) -> str:
    """As a browser sends it."""
    origin = written.strip().lower().removesuffix("/")
    if not _ORIGIN.fullmatch(origin):
        raise UnreadableError(
            f"{quoted(written)} is not an origin. Name each site as in https://club.example.org, with no path or *."
        )
    return origin.removesuffix(_USUAL_PORTS[urlsplit(origin).scheme])
