"""The page's replay, served to this machine alone, with no API behind it."""

import re
from collections.abc import Callable
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import islice
from json import detect_encoding
from pathlib import Path
from typing import Any, Literal
from urllib.parse import urlsplit

from msgspec import DecodeError, Struct, ValidationError, json

from gofish.arena.results import holds_results
from gofish.arena.results_page import AS_A_FILE, AS_SERVED
from gofish.page_files import PAGE, media_type

_MAX_RECORD_BYTES = 2**23  # several times the longest game
_PAGE_FILE = re.compile(r"(/[\w-]+)+(\.\w+)+", re.ASCII)
_RESULTS_GAME = re.compile(r"/results/(games/\d+\.json)", re.ASCII)


class NoReplay(Exception):
    pass


class _Finished(Struct):
    status: Literal["finished"]
    players: list[Any]
    events: list[Any]


def read_record(path: Path, number: int | None) -> bytes:
    """A file's one game, or the game on that line. Any Unicode encoding will do."""
    with path.open("rb") as start:
        encoding = detect_encoding(start.read(4))
    try:
        with path.open(encoding=encoding) as file:
            if number is None and path.suffix.lower() != ".jsonl":
                record = file.read(_MAX_RECORD_BYTES)
            else:
                lines = filter(str.strip, iter(lambda: file.readline(_MAX_RECORD_BYTES), ""))
                record = next(islice(lines, (number or 1) - 1, None), "")
                if not record:
                    raise NoReplay(f"{path} has no game {number or 1}.")
        json.decode(record, type=_Finished)
    except (ValidationError, DecodeError, UnicodeError, RecursionError) as error:
        several = "trailing characters" in str(error)
        advice = "Choose one with --game" if several else "Give a file that `--out` wrote"
        raise NoReplay(f"{path} is not one finished game ({error}). {advice}.") from None
    return record.encode()


class ReplayServer(ThreadingHTTPServer):
    """Serves the page, and either one game or a tournament's folder. `url` is where to start."""

    def __init__(self, path: Path, number: int | None, port: int) -> None:
        self._find_own: Callable[[str], bytes | None]
        if path.name in ("index.html", "ranking.json") and holds_results(path.parent):
            path = path.parent
        if path.is_dir() and number:
            path, number = path / "games" / f"{number}.json", None
        if not path.is_dir():
            self._find_own = {"/game.json": read_record(path, number)}.get
            start = "?replay=game.json"
        elif holds_results(path):
            self._find_own = lambda name: _from_results(path, name)
            start = "results/index.html"
        else:
            raise NoReplay(f"{path} has no ranking.json. Give a game, or a tournament's --out.")
        super().__init__(("127.0.0.1", port), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/{start}"

    def find(self, name: str) -> bytes | None:
        try:
            if own := self._find_own(name):
                return own
            return (PAGE / name[1:]).read_bytes() if _PAGE_FILE.fullmatch(name) else None
        except OSError:
            return None


def _from_results(folder: Path, name: str) -> bytes | None:
    if name == "/results/index.html":
        return (folder / "index.html").read_bytes().replace(AS_A_FILE.encode(), AS_SERVED.encode())
    game = _RESULTS_GAME.fullmatch(name)
    return (folder / game[1]).read_bytes() if game else None


class _Handler(BaseHTTPRequestHandler):
    server: ReplayServer

    def handle(self) -> None:
        with suppress(ConnectionError):  # a browser that has moved on
            super().handle()

    def do_GET(self) -> None:
        name = urlsplit(self.path).path
        name = "/index.html" if name == "/" else name
        # Another site could point a name of its own at this machine, and so read the games.
        local = self.headers.get("Host", "").partition(":")[0] in ("127.0.0.1", "localhost")
        content = self.server.find(name) if local else None
        if content is None:
            self.send_error(404)
            return
        self.send_response(200)
        self.send_header("Content-Type", media_type(name))
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, format: str, *args: Any) -> None:
        pass
