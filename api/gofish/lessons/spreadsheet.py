"""The report as CSV, in which every name and word stays the text that it is."""

import csv
import io
import re
import unicodedata

from gofish.lessons.report import Report

COLUMNS = ("name", "kind", "asks", "right", "wrong", "silent")

# Where `;` divides the columns, a spreadsheet begins a cell after one.
_FORMULA = re.compile(r"(^|;)(?=[\s\"]*[=+\-@＝＋－＠])")
_PLAIN_NUMBER = re.compile(r"0|[1-9][0-9]{0,10}")
_NUMBER_OR_DATE = re.compile(r"[\s.,($€£]*\d[\d\s.,:/%eE+\-)$€£]*")


def to_csv(report: Report) -> bytes:
    text = io.StringIO()
    rows = csv.writer(text)
    rows.writerow(COLUMNS)
    for word in report.words:
        rows.writerow([as_text(word.word), "word", word.asks, word.right, word.wrong, word.silent])
    for each in report.pupils:
        rows.writerow([as_text(each.name), "pupil", each.asks, each.right, each.wrong, each.silent])
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


def as_text(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from running `=1+1`, and from making `1/2` a date."""
    plain = unicodedata.normalize("NFKC", cell)
    if _NUMBER_OR_DATE.fullmatch(plain) and not _PLAIN_NUMBER.fullmatch(plain):
        return f"'{cell}"
    return _FORMULA.sub(r"\1'", cell)
