import os
from ipaddress import ip_network

import pytest
from click.testing import CliRunner
from hypothesis import settings

from presidentlog.service import Service
from presidentlog_api.app import create_app
from presidentlog_api.context import Site, set_site
from presidentlog_cli import main
from tests.support.client import OWNER, Client

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=100)
settings.register_profile("deep", database=None, deadline=None, max_examples=1200)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "seeded"))

_apps = []
_addresses = ip_network("127.0.0.0/8").hosts()


@pytest.fixture(autouse=True)
def db(tmp_path, monkeypatch):
    """No test ever touches the user's own store."""
    monkeypatch.setenv("PRESIDENTLOG_DB", str(tmp_path / "games.db"))
    monkeypatch.delenv("PRESIDENTLOG_TOKEN", raising=False)
    return tmp_path / "games.db"


@pytest.fixture
def service(db):
    service = Service(db, OWNER)
    yield service
    service.close()


@pytest.fixture
def elsewhere(service, db):
    """The same store, as another process has it."""
    other = Service(db)
    yield other
    other.close()


@pytest.fixture
def other_service(tmp_path):
    service = Service(tmp_path / "other.db", OWNER)
    yield service
    service.close()


@pytest.fixture
def other(other_service):
    return Client(create_app(other_service).test_client())


@pytest.fixture
def api(service):
    """Building the app takes a tenth of a second, so tests share one. Each has its own store and rate limit."""
    if not _apps:
        _apps.append(create_app(service))
    set_site(_apps[0], Site(service, list))
    http = _apps[0].test_client()
    http.environ_base["REMOTE_ADDR"] = str(next(_addresses))
    return Client(http)


@pytest.fixture
def cli(tmp_path, monkeypatch):
    """Runs a command in a scratch folder, and checks its exit status."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, status=0, input=None):
        result = CliRunner().invoke(main, list(map(str, arguments)), input=input, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.output

    return run
