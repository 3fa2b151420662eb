"""deploy/nginx.conf in front of two real servers, as compose.yaml arranges them."""

import json
import subprocess

import httpx
import pytest

from tests.support.client import Api, code, play_out
from tests.support.commands import need
from tests.support.contract import ROOT
from tests.support.servers import free_port, wait_until


@pytest.fixture
def replicas(start_server, postgres):
    url = postgres.new_database()
    return [
        start_server("--workers", "1", "--trusted-proxies", "1", database=url) for _ in range(2)
    ]


@pytest.fixture
def api(replicas, tmp_path):
    need("nginx")
    port, config = free_port(), (ROOT / "deploy/nginx.conf").read_text()
    folders = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    for theirs, ours in {
        "server gofish:8000;": "".join(f"server 127.0.0.1:{each.port};" for each in replicas),
        "listen 8080;": f"listen 127.0.0.1:{port};",
        "http {": "http {" + "".join(f"{name}_temp_path {name};" for name in folders),
    }.items():
        assert theirs in config
        config = config.replace(theirs, ours)
    (tmp_path / "nginx.conf").write_text(config)
    command = [
        "nginx",
        "-p",
        tmp_path,
        "-c",
        "nginx.conf",
        "-e",
        "log",
        "-g",
        "daemon off; pid pid;",
    ]
    # From an address of its own, to tell the client from the proxy.
    transport = httpx.HTTPTransport(local_address="127.0.0.2")
    with (
        subprocess.Popen(command) as nginx,
        Api(f"http://127.0.0.1:{port}", transport=transport) as api,
    ):
        try:
            wait_until((tmp_path / "pid").exists)
            yield api
        finally:
            nginx.terminate()


def test_a_game_is_played_through_nginx_and_outlives_a_replica(api, replicas):
    api.headers["X-Forwarded-For"] = "192.0.2.1"  # a claim that must not be believed
    me = api.create()
    for _ in range(4):
        me.move()
    # nginx may hang up after a body that was not read to its end, so that connection is not reused.
    too_large = api.post("/api/v1/games", content=bytes(20_000), headers={"Connection": "close"})
    assert code(too_large) == "body_too_large"
    assert api.get("/metrics").status_code == 404
    for each in replicas:
        lines = [json.loads(line) for line in each.log.splitlines() if "/api/" in line]
        assert {line["client"] for line in lines} == {"127.0.0.2"}
    replicas[0].stop()
    assert play_out(me)["status"] == "finished"
    replicas[1].kill()
    assert code(me.get()) == "server_busy"
