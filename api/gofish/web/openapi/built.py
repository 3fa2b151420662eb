"""Serves the document as `make openapi` wrote it, since making it means playing games."""

from functools import cache
from pathlib import Path

from flask import Response

from gofish.web import files

# A wheel carries the file beside this one; a checkout has it at the top.
_FILE = Path(__file__).with_name("openapi.json")
if not _FILE.is_file():
    _FILE = Path(__file__).parents[4] / "openapi/openapi.json"


def send_document() -> Response:
    return files.send(_content())


@cache
def _content() -> files.Content:
    return files.Content.of(_FILE.name, _FILE.read_bytes())
