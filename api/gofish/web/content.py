"""Sending a file: compressed, and either checked at each use or cached for good."""

import gzip
from functools import cached_property
from hashlib import sha256

from flask import Response, request

from gofish.page_files import media_type


class Content:
    def __init__(self, name: str, data: bytes) -> None:
        self.media_type, self.plain = media_type(name), data
        # Of the content, since an image build may give a changed file the same date and size.
        self.etag = sha256(data).hexdigest()[:20]

    @cached_property
    def gzipped(self) -> bytes:
        return gzip.compress(self.plain, mtime=0)


def send(content: Content, for_good: bool = False) -> Response:
    squeeze = request.accept_encodings["gzip"] and len(content.gzipped) < len(content.plain)
    response = Response(content.gzipped if squeeze else content.plain, mimetype=content.media_type)
    if squeeze:
        response.content_encoding = "gzip"
    response.set_etag(content.etag, weak=True)
    response.vary.add("Accept-Encoding")
    response.headers["Cache-Control"] = "max-age=31536000, immutable" if for_good else "no-cache"
    request.environ["gofish.file"] = True
    if request.if_none_match.contains_weak(content.etag):
        response.status_code = 304  # Werkzeug then leaves out the body
    return response
