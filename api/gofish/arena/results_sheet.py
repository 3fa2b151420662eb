"""`ranking.csv`: one row for each entrant, for a spreadsheet."""

import csv
import re
from io import StringIO
from pathlib import Path

from gofish.arena.standings import Ranking, Standing

_COLUMNS = ("name", "games", "share", "low", "high", "forfeits", "error")
# Also after a semicolon, where the spreadsheets of many countries begin a new cell.
_FORMULA = re.compile(r"(^|;)(?=[\s\"]*[=+\-@＝＋－＠])")
_PLACE = re.compile(r'File "(?:.*[/\\])?(.*)", line (\d+)')
_ERROR = re.compile(r"^[\w.]*(Error|Exception|Exit)\b.*", re.MULTILINE)


def results_sheet(ranking: Ranking) -> bytes:
    text = StringIO()
    rows = csv.writer(text)
    rows.writerow(_COLUMNS)
    for bot in ranking.bots:
        shares = [bot.share, bot.low, bot.high] if bot.games else ["", "", ""]
        forfeits = sum(each.count for each in bot.forfeits)
        rows.writerow([_as_text(bot.name), bot.games, *shares, forfeits, _as_text(_error(bot))])
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel misreads accents


def is_results_sheet(path: Path) -> bool:
    """Not once someone has added a column, such as their marks."""
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        return file.readline().strip() == ",".join(_COLUMNS)


def _as_text(cell: str) -> str:
    return _FORMULA.sub(r"\1'", cell)


def _error(bot: Standing) -> str:
    """Why it was set aside, or why it first forfeited, in one line."""
    detail = bot.error or (bot.forfeits[0].detail if bot.forfeits else "")
    if errors := list(_ERROR.finditer(detail)):
        places = [f" ({file}, line {line})" for file, line in _PLACE.findall(detail)]
        return errors[-1][0][:200] + "".join(places[-1:])
    return " ".join(detail.split())[:200]
