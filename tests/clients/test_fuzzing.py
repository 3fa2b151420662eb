import json
from pathlib import Path

from tests.support.commands import run

CHECKS = [
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_headers_conformance",
    "response_schema_conformance",
    "unsupported_method",
]


def test_schemathesis_finds_no_500_and_no_answer_outside_the_document(start_server, tmp_path):
    server, settings = start_server(), Path(__file__).with_name("schemathesis.toml")
    options = ["--checks", ",".join(CHECKS), "--suppress-health-check", "all"]
    run(
        "st", "--config-file", settings, "run", f"{server.url}/openapi.json", *options, cwd=tmp_path
    )

    # By the links it must have reached games in progress, and not only 404s and 401s.
    lines = [json.loads(line) for line in server.log.splitlines() if line.startswith("{")]
    seated = {line["route"].rpartition("/")[2] for line in lines if line["status"] in (200, 409)}
    assert seated >= {"ask", "fish", "lay", "end-turn"}
    assert any(line["route"].endswith("/ask") and line["status"] == 200 for line in lines)
