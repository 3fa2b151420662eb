"""A tournament's folder: `ranking.json`, `index.html` and `games/N.json`."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec import DecodeError, Struct, json

from gofish.arena.results_page import results_page
from gofish.arena.standings import Ranking

_PARTS = ("games", "index.html", "ranking.json")


class FolderInUse(Exception):
    pass


class _AnyRanking(Struct):
    seed: str
    deals: int


class ResultsFolder:
    """Written aside, so that a run that is stopped leaves the last one's results whole."""

    def __init__(self, folder: Path, draft: Path) -> None:
        self._folder, self._draft = folder, draft
        (draft / "games").mkdir()

    def keep(self, number: int, record: bytes) -> None:
        (self._draft / "games" / f"{number}.json").write_bytes(record + b"\n")

    def finish(self, ranking: Ranking) -> None:
        (self._draft / "ranking.json").write_bytes(json.format(json.encode(ranking)) + b"\n")
        html = results_page(ranking, self._folder)
        (self._draft / "index.html").write_text(html, encoding="utf-8")
        for part in _PARTS:
            if (self._folder / part).exists():
                (self._folder / part).rename(self._draft / f"old-{part}")
            (self._draft / part).rename(self._folder / part)


@contextmanager
def results_in(folder: Path) -> Iterator[ResultsFolder]:
    if part := _someone_elses(folder):
        raise FolderInUse(f"{part} is not a tournament's, so it stays. Choose another --out.")
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".unfinished-", dir=folder) as draft:
        yield ResultsFolder(folder, Path(draft))


def holds_results(folder: Path) -> bool:
    try:
        json.decode((folder / "ranking.json").read_bytes(), type=_AnyRanking)
    except (OSError, DecodeError):
        return False
    return True


def _someone_elses(folder: Path) -> Path | None:
    """A file that new results would replace, and that earlier results did not put there."""
    if not holds_results(folder):
        return next((folder / part for part in _PARTS if (folder / part).exists()), None)
    games = (folder / "games").glob("[!.]*")
    return next((each for each in games if each.suffix != ".json" or not each.stem.isdigit()), None)
