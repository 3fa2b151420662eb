"""The page and Swagger UI, compressed, and never stale.

Browsers ask again each time (`no-cache`) and mostly get a 304. The ETag is a hash of the
content, since an image build may give a changed file the same date and size.
"""

import gzip
import re
from functools import lru_cache
from hashlib import sha256
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from flask import Blueprint, Response, abort, request
from werkzeug.routing import BaseConverter
from werkzeug.security import safe_join

from gofish.page_files import PAGE, as_sent, media_type

DOCS = Path(__file__).with_name("docs")
FIRST_PAGE = Path(__file__).with_name("first_page")
SWAGGER_UI = Path(str(files("flask_swagger_ui"))) / "dist"
INDEX, PREVIEW = "index.html", "preview.jpg"

# Nothing in it means anything in HTML.
_PLAIN_ADDRESS = re.compile(r"https?://(?!/)[\w.:/%~\[\]-]{1,300}")

blueprint = Blueprint("files", __name__)


class FileName(BaseConverter):
    """A path with an extension, outside the API, so that other paths stay 404 for any method."""

    regex = r"(?!api/)[\w/-]+(?:\.\w+)+"
    part_isolating = False


class Content(NamedTuple):
    media_type: str
    etag: str
    plain: bytes
    gzipped: bytes

    @classmethod
    def of(cls, name: str, data: bytes) -> "Content":
        etag = sha256(data).hexdigest()[:20]
        return cls(media_type(name), etag, data, gzip.compress(data, mtime=0))


def send(content: Content) -> Response:
    squeeze = request.accept_encodings["gzip"] and len(content.gzipped) < len(content.plain)
    response = Response(content.gzipped if squeeze else content.plain, mimetype=content.media_type)
    if squeeze:
        response.content_encoding = "gzip"
    response.set_etag(content.etag, weak=True)
    response.vary.add("Accept-Encoding")
    response.cache_control.no_cache = True
    request.environ["gofish.file"] = True
    if request.if_none_match.contains_weak(content.etag):
        response.status_code = 304  # Werkzeug then leaves out the body
    return response


@lru_cache(maxsize=256)
def _content(path: Path, changed_at: int) -> Content:
    return Content.of(path.name, as_sent(path))


@lru_cache(maxsize=16)  # apart from the others, since a client chooses the Host header
def _with_preview(page: Content, root: str) -> Content:
    """Messengers want the full address of a link's picture, and only a request can tell it."""
    if not _PLAIN_ADDRESS.fullmatch(root):
        return page
    picture = f'content="{root}{PREVIEW}"'.encode()
    return Content.of(INDEX, page.plain.replace(f'content="{PREVIEW}"'.encode(), picture))


def _read(folder: Path, name: str) -> Content:
    try:
        path = Path(safe_join(str(folder), name) or abort(404))
        return _content(path, path.stat().st_mtime_ns)
    except OSError:
        abort(404)


@blueprint.get("/")
@blueprint.get("/<file:name>")
def page(name: str = INDEX) -> Response:
    content = _read(PAGE, name)
    return send(_with_preview(content, request.root_url) if name == INDEX else content)


@blueprint.get("/extras/<file:name>")
def part_of_the_first_page(name: str) -> Response:
    """For a tab that still runs release 1.0: see first_page/moved.js."""
    return send(_read(FIRST_PAGE, f"moved{Path(name).suffix}"))


@blueprint.get("/docs/")
def docs_with_a_slash() -> Response:
    """The docs name their files relative to /docs, so that they work under any prefix."""
    return Response(status=308, headers={"Location": "../docs"})


@blueprint.get("/docs")
@blueprint.get("/docs/<file:name>")
def docs(name: str = INDEX) -> Response:
    return send(_read(SWAGGER_UI if name.startswith("swagger-ui") else DOCS, name))
