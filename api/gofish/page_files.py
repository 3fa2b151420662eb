"""Where the page's files are, and of which type each is."""

import mimetypes
from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries the page inside the package; a checkout has it at the top.
PAGE = _PACKAGE / "frontend"
if not PAGE.is_dir():
    PAGE = _PACKAGE.parents[1] / "frontend"

# The system's table of types differs from machine to machine; Python's own does not.
_TYPES = mimetypes.MimeTypes()
_TYPES.add_type("text/javascript", ".js")
_TYPES.add_type("application/manifest+json", ".webmanifest")


def media_type(name: str) -> str:
    return _TYPES.guess_type(name)[0] or "application/octet-stream"
