import pytest
from playwright.sync_api import expect

from tests.browser import chromium
from tests.browser.visitor import Visitor
from tests.support.needs import missing

expect.set_options(timeout=20_000)


@pytest.fixture(scope="package")
def browser():
    # Not for the session, so that Playwright's event loop is gone before other tests need one.
    if not chromium.find():
        missing(chromium.NOT_FOUND)
    with chromium.launch() as launched:
        yield launched


@pytest.fixture
def visitor(browser, server):
    """Makes visitors. A console error fails the test, unless it matches `tolerate`."""
    made = []

    def make(seat=None, *, url=None, tolerate=None, browser=browser, **options):
        one = Visitor(browser, url or (seat.url if seat else server.url), seat, **options)
        made.append((one, tolerate))
        return one.open(f"?game={seat.id}") if seat else one

    yield make
    for one, _ in made:
        one.page.context.close()
    for one, tolerate in made:
        assert [error for error in one.errors if not (tolerate and tolerate in error)] == []
