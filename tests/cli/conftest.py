import time
from contextlib import ExitStack, closing

import httpx
import pytest

from gofish.service.tables import Tables
from gofish.settings import Limits
from gofish.store import open_store
from gofish.web.app import create_app
from tests.support.client import Api


@pytest.fixture
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.delenv("GOFISH_DATABASE_URL", raising=False)
    monkeypatch.delenv("DATABASE_URL", raising=False)


@pytest.fixture
def serving():
    with ExitStack() as stack:

        def serve(url, clock=time.time):
            tables = Tables(stack.enter_context(closing(open_store(url))), clock)
            return Api(transport=httpx.WSGITransport(create_app(tables, Limits())))

        yield serve
