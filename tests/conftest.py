import gc
import os
import sys
from collections import Counter
from contextlib import ExitStack, closing
from random import Random

import httpx
import pytest

from gofish.service.tables import Tables
from gofish.settings import CLOSED, Limits
from gofish.store import open_store
from gofish.web.app import create_app
from gofish.web.metrics import count_game
from tests.support.client import Api
from tests.support.commands import need, run
from tests.support.contract import ROOT
from tests.support.needs import missing
from tests.support.postgres import HOW_TO_INSTALL, Postgres, find_programs
from tests.support.redis import Redis
from tests.support.servers import SEEDED_GOFISH, Server

# Each starts a program. A test that uses one, even through another fixture, is marked `slow`.
SLOW_FIXTURES = {
    *("browser", "postgres", "redis", "server", "built_site", "start_server"),
    "desk",  # the arena's bots
    "fails",  # `gofish serve`, with a fault
    "generated",  # a client generator
}


def pytest_addoption(parser):
    parser.addoption("--deals", default="", help="any word, for which servers deal other games")


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: left out of `make test`")
    config.addinivalue_line("markers", "smoke: in `make test`, though it uses a slow fixture")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if SLOW_FIXTURES & set(item.fixturenames) and not item.get_closest_marker("smoke"):
            item.add_marker(pytest.mark.slow)
    share_out_browser_tests(items)


def pytest_collection_finish():
    gc.freeze()  # or each full collection walks every module that the tests have imported


def share_out_browser_tests(items):
    """Two workers share the files that use a browser. The other tests mostly wait, and run beside
    them on a third."""
    loads, workers = [0, 0], {}
    browsing = [
        item
        for item in items
        if item.path.parent.name == "browser" or "browser" in item.fixturenames
    ]
    for path, tests in Counter(item.path for item in browsing).most_common():
        workers[path] = loads.index(min(loads))
        loads[workers[path]] += tests
    for item in browsing:
        item.add_marker(pytest.mark.xdist_group(f"browser-{workers[item.path]}"))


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
        yield Tables(store, clock, Random(1), on_saved=[count_game])


@pytest.fixture
def make_api(tables):
    """The whole app in this process, with a clock that the test sets."""

    def make(access=CLOSED, counters=None, **limits):
        app = create_app(tables, Limits(**limits), access, counters)
        return Api(transport=httpx.WSGITransport(app))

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


@pytest.fixture
def redis():
    with Redis() as running:
        yield running


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.slow)])
def database(request, tmp_path):
    """The address of an empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'games.db'}"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture(scope="session")
def deals_so_far(tmp_path_factory):
    """The file from which SEEDED_GOFISH deals."""
    path = tmp_path_factory.mktemp("deals") / "so-far"
    os.environ["GOFISH_TEST_DEALS"] = str(path)
    return path


@pytest.fixture(autouse=True)
def _own_deals(request, deals_so_far):
    """A test gets the same deals in every run, whichever tests ran before it."""
    name = request.node.nodeid.partition("@")[0]  # xdist adds the test's group
    deals_so_far.write_text(f"{name} {request.config.getoption('deals')}")


@pytest.fixture(scope="session")
def server(tmp_path_factory, deals_so_far):
    """One real server, shared by the tests that do not disturb it."""
    database = f"sqlite:///{tmp_path_factory.mktemp('server') / 'games.db'}"
    with Server(database, command=SEEDED_GOFISH) as shared:
        yield shared


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    """The folder that `make site` writes."""
    need("node")
    run(
        sys.executable,
        "-m",
        "static_edition.build",
        folder := tmp_path_factory.mktemp("site"),
        cwd=ROOT,
    )
    return folder


@pytest.fixture
def start_server(tmp_path):
    """Starts a server of the test's own. Several share one database, unless given another."""
    with ExitStack() as stack:

        def start(*flags, database=f"sqlite:///{tmp_path / 'games.db'}", **options):
            options.setdefault("command", SEEDED_GOFISH)
            return stack.enter_context(Server(database, *flags, **options))

        yield start
