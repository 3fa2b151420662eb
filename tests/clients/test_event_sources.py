"""The usual libraries for server-sent events read our stream, heartbeats and all."""

import json
import subprocess
import sys

import httpx
import pytest
from httpx_sse import connect_sse

from tests.support.client import Api
from tests.support.contract import ROOT
from tests.support.needs import missing
from tests.support.servers import Server

HURRIED = """
import gofish.cli, gofish.server.application as a
load = a.Application.load
def hurried(self):
    import gofish.web.streaming as streaming
    streaming.HEARTBEAT_SECONDS = 0.01
    return load(self)
a.Application.load = hurried
gofish.cli.main()
"""
# Prints each message. When a stream ends, the library connects again by itself.
EVENT_SOURCE = """
import { EventSource } from "eventsource";

const [url, token] = process.argv.slice(1);
const withToken = (address, init) =>
  fetch(address, { ...init, headers: { ...init.headers, "X-Seat-Token": token } });
new EventSource(url, { fetch: withToken }).onmessage = ({ data }) => console.log(data);
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    database = f"sqlite:///{tmp_path_factory.mktemp('hurried') / 'games.db'}"
    with Server(database, "--workers", "1", command=[sys.executable, "-c", HURRIED]) as running:
        yield running


@pytest.fixture
def me(server):
    with Api(server.url) as api:
        yield api.create()


def test_httpx_sse_gives_only_games(server, me):
    url = f"{server.url}/api/v1/games/{me.id}/stream?seconds=1"
    with httpx.Client(trust_env=False, timeout=30) as client:
        assert ": heartbeat" in client.get(url).text
        with connect_sse(client, "GET", url, headers=me.headers) as source:
            events = source.iter_sse()
            assert next(events).json() == me.game
            assert me.move() == next(events).json()
            assert list(events) == []


def test_npm_eventsource_gives_only_games_and_resumes_where_it_was(server, me):
    if not (ROOT / "node_modules/eventsource").is_dir():
        missing("npm's eventsource is not installed: install Node, then run `npm install`")
    url = f"{server.url}/api/v1/games/{me.id}/stream?seconds=0.2"
    command = ["node", "--input-type=module", "--eval", EVENT_SOURCE, url, me.token]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as node:
        try:
            games = map(json.loads, node.stdout)
            assert next(games) == me.game
            assert next(games) == me.game | {"events": []}
            assert me.move() == next(game for game in games if game["events"])
        finally:
            node.kill()
