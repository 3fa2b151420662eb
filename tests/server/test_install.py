"""An install into an empty environment, away from the checkout, serves everything."""

import sys

import pytest

from tests.support.client import Api, play_out
from tests.support.commands import run
from tests.support.contract import ROOT


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_gofish_serves_the_page_the_docs_and_a_game(source, tmp_path, start_server):
    if source == "wheel":
        run(sys.executable, "-m", "build", "--outdir", tmp_path, ROOT)  # by way of the sdist
        [package] = tmp_path.glob("*.whl")
    else:
        package = f"git+{ROOT.as_uri()}"
    environment = tmp_path / "environment"
    run(sys.executable, "-m", "venv", "--without-pip", environment)
    pip = [sys.executable, "-m", "pip", "--python", environment / "bin/python"]
    run(*pip, "install", "--no-compile", package)

    server = start_server("--workers", "1", command=[environment / "bin/gofish"], cwd=tmp_path)
    with Api(server.url) as api:
        for path in ("/docs", "/docs/swagger-ui-bundle.js", "/openapi.json"):
            assert api.get(path).is_success
        assert "Go Fish" in api.get("/").text
        assert play_out(api.create(opponents=["expert"]))["status"] == "finished"
