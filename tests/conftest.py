from contextlib import ExitStack, closing
from random import Random

import httpx
import pytest

from gofish.settings import Limits
from gofish.store import open_store
from gofish.tables.service import Tables
from gofish.web.app import create_app
from tests.support.client import Api
from tests.support.needs import missing
from tests.support.postgres import HOW_TO_INSTALL, Postgres, find_programs
from tests.support.servers import Server


class Clock:
    now = 1_800_000_000.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def tables(clock):
    with closing(open_store("sqlite:///:memory:")) as store:
        yield Tables(store, clock, Random(1))


@pytest.fixture
def make_api(tables):
    """The whole app in this process, with a clock that the test sets."""

    def make(**limits):
        return Api(transport=httpx.WSGITransport(create_app(tables, Limits(**limits))))

    return make


@pytest.fixture
def api(make_api):
    return make_api()


@pytest.fixture(scope="session")
def postgres():
    if not find_programs():
        missing(HOW_TO_INSTALL)
    with Postgres() as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path):
    """The address of an empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'games.db'}"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One real server, shared by the tests that do not disturb it."""
    with Server(f"sqlite:///{tmp_path_factory.mktemp('server') / 'games.db'}") as shared:
        yield shared


@pytest.fixture
def start_server(tmp_path):
    """Starts a server of the test's own. Several share one database, unless given another."""
    with ExitStack() as stack:

        def start(*flags, database=f"sqlite:///{tmp_path / 'games.db'}", **options):
            return stack.enter_context(Server(database, *flags, **options))

        yield start
