from importlib.util import module_from_spec, spec_from_file_location

import pytest

from tests.browser.conftest import browser  # noqa: F401
from tests.support.generating import generate_client
from tests.support.needs import missing
from tests.support.releases import RELEASES, Checkout, NoHistory
from tests.support.servers import Server
from tests.upgrade.balancer import Balancer

ONE_WORKER = ("--workers", "1")


@pytest.fixture(scope="session", params=RELEASES, ids=lambda release: release.version)
def checkout(request, tmp_path_factory):
    try:
        return Checkout(request.param, tmp_path_factory.mktemp("release"))
    except NoHistory as reason:
        missing(str(reason))


@pytest.fixture(scope="session")
def old(checkout, postgres):
    """A server of the release, which made the tables of its database."""
    with Server(postgres.new_database(), *ONE_WORKER, command=checkout.gofish) as server:
        yield server


@pytest.fixture(scope="session")
def new(old):
    """Today's server, beside the old one on the same PostgreSQL."""
    with Server(old.database, *ONE_WORKER) as server:
        yield server


@pytest.fixture
def site(old):
    """One address, with only the old server behind it until the test says otherwise."""
    with Balancer(old) as balancer:
        yield balancer


@pytest.fixture(scope="session")
def old_client(checkout, tmp_path_factory):
    document = checkout.folder / "openapi/openapi.json"
    name = f"client_{checkout.release.commit}"
    yield from generate_client(tmp_path_factory.mktemp("client"), name, document)


@pytest.fixture
def old_visitor(checkout, browser, site):  # noqa: F811
    """Someone at the old page, which the release's own test helper knows how to play."""
    spec = spec_from_file_location("old_visitor", checkout.folder / "tests/browser/visitor.py")
    spec.loader.exec_module(module := module_from_spec(spec))
    visitor = module.Visitor(browser, site.url)
    yield visitor
    visitor.page.context.close()
