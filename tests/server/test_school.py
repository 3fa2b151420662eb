"""deploy/gofish.service's flags and deploy/school.conf: TLS, a password and a prefix."""

import re
from datetime import UTC, datetime
from urllib.parse import urljoin

import httpx

from tests.support.client import ok, some_move
from tests.support.contract import ROOT
from tests.support.nginx import PASSWORD, school


def test_a_class_plays_behind_a_password_under_a_prefix(start_server, tmp_path):
    unit = (ROOT / "deploy/gofish.service").read_text()
    server = start_server("--workers", "1", *re.search("gofish serve (.*)", unit)[1].split())
    with (
        school(tmp_path, server) as page,
        httpx.Client(base_url=page, verify=False, trust_env=False, timeout=40) as client,
    ):
        assert client.get("").status_code == client.post("api/v1/games").status_code == 401
        client.auth = PASSWORD
        client.headers["Cookie"] = f"timetable={'x' * 9000}"
        assert client.get("metrics").status_code == 404
        for path in ("", "../fish", "docs", "docs/"):
            html = client.get(urljoin(page, path), follow_redirects=True)
            links = re.findall(r'<(?:script|link)[^>]* (?:src|href)="(?!data:)([^"]+)"', html.text)
            assert links
            assert all(client.get(html.url.join(link)).is_success for link in links)

        assert f'content="{page}preview.jpg"' in client.get(page).text

        created = client.post("api/v1/games", json={"rules": {"book_size": 2}})
        game = ok(created)["game"]
        assert created.headers["Location"] == f"/fish/api/v1/games/{game['id']}"
        address = urljoin(page, created.headers["Location"])
        assert ok(client.get(address))["you"] is None
        assert client.get(f"{address}/qr").text == client.get(f"{address}/qr?page={page}").text
        client.headers["X-Seat-Token"] = ok(created)["token"]
        while game["turn"]:
            route, body = some_move(game)
            game = ok(client.post(f"{address}/{route}", json=body))
    assert (datetime.fromisoformat(game["expires_at"]) - datetime.now(UTC)).days == 179
