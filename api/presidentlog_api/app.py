"""Puts the server's Flask application together: the API, and the pages."""

from collections.abc import Callable, Sequence

from flask import Flask

from presidentlog.service import Service
from presidentlog_api import other_sites, pages
from presidentlog_api.context import Site, set_site
from presidentlog_api.rest import create_api


def create_app(service: Service, lan_urls: Callable[[], list[str]] = list, origins: Sequence[str] = ()) -> Flask:
    """`origins` are the other sites that may call the API."""
    app = create_api()
    set_site(app, Site(service, lan_urls))
    pages.register(app)
    other_sites.allow(app, origins)
    return app
