"""Serves the document as `make openapi` wrote it, since making it means playing games."""

from functools import cache
from pathlib import Path

from flask import Response

from gofish.web.content import Content, send

# A wheel carries the file beside this one; a checkout has it at the top.
_FILE = Path(__file__).with_name("openapi.json")
if not _FILE.is_file():
    _FILE = Path(__file__).parents[4] / "openapi/openapi.json"


def send_document() -> Response:
    return send(_content())


@cache
def _content() -> Content:
    return Content(_FILE.name, _FILE.read_bytes())
