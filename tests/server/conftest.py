import pytest

from tests.support.client import Api


@pytest.fixture
def api(server):
    """In this folder, the API is a real server's."""
    with Api(server.url) as client:
        yield client
