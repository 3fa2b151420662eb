from contextlib import ExitStack

import pytest

from tests.support.servers import Server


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
