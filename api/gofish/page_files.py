"""Where the page's files are, of which type each is, and what is sent of them."""

import mimetypes
import re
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

_COMMENT_LINES = re.compile(rb"^ *(?://.*|/\*(?:(?!\*/)[\s\S])*\*/)$", re.MULTILINE)
_INDENTATION = re.compile(rb"^ +", re.MULTILINE)


def as_sent(path: Path) -> bytes:
    """A file's content. The page's own text goes without its indentation and lines of comment.

    The comments are mostly types, and a sixth of the download. Their lines stay, empty, so that a
    line of code has the same number in a browser. No string on the page spans lines.
    """
    content = path.read_bytes()
    if path.suffix not in (".js", ".css", ".json") or not path.is_relative_to(PAGE):
        return content
    if path.suffix == ".json":
        return _INDENTATION.sub(b"", content).replace(b"\n", b"")
    content = _COMMENT_LINES.sub(lambda comment: b"\n" * comment[0].count(b"\n"), content)
    return _INDENTATION.sub(b"", content)


def media_type(name: str) -> str:
    return _TYPES.guess_type(name)[0] or "application/octet-stream"
