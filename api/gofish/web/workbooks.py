"""The cells of an .xlsx or .ods file.

An .ods file holds each cell's text as it is shown. The libraries that read one give only the value,
which makes 50% and 1/2 both 0.5, so the text is taken from its XML. An .xlsx file holds a value and
a format, whose text depends on the reader's language, so the client gets both.
"""

import re
import time
import warnings
from collections.abc import Callable, Iterable, Iterator
from io import BytesIO
from itertools import islice
from locale import windows_locale
from typing import Annotated, Any
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from msgspec import Meta, Struct

from gofish.refusals import Refusal, bad_field
from gofish.sheet import set_text

MAX_FILE_BYTES = 2**20
MAX_UNZIPPED_BYTES = 4 * 2**20
MAX_SHEETS, MAX_ROWS, MAX_COLUMNS, MAX_CHARACTERS = 50, 500, 20, 50_000
MAX_SECONDS = 5
LAST_ROW = 2000  # that may have text. The empty rows above it are part of the answer
_XLSX_ROWS, _XLSX_FORMAT_LENGTH = 2**20, 255  # Excel allows no more

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_CALENDARS = {0x06: "-ca-islamic-tbla", 0x17: "-ca-islamic-umalqura"}
_DIGITS = {2: "-nu-arab", 3: "-nu-arabext"}


class SheetValue(Struct):
    """An .xlsx cell that is not text."""

    value: Annotated[float | bool, Meta(description="A date or a time is days since 1899-12-30.")]
    format: Annotated[str, Meta(description="Excel's number format, such as `0.0%`.")]
    language: Annotated[str | None, Meta(description="A BCP 47 tag, if the format names one.")]


Cell = str | SheetValue
Cells = Iterable[tuple[int, int, Cell]]  # each that is not empty, after its row and column


class Sheet(Struct):
    name: str
    rows: Annotated[list[list[Cell]] | None, Meta(description="Null if it is too large.")]


class _TimedFile(BytesIO):
    """A small file can name one large part many times, so its time is limited too."""

    def __init__(self, content: bytes, pause: Callable[[], None]) -> None:
        super().__init__(content)
        self._pause, self._deadline = pause, time.monotonic() + MAX_SECONDS

    def read(self, size: int | None = -1) -> bytes:
        self._pause()
        if time.monotonic() > self._deadline:
            raise _too_large(f"takes over {MAX_SECONDS} seconds to read")
        return super().read(size)


def _too_large(how: str) -> Refusal:
    return Refusal("body_too_large", f"The workbook {how}. Copy the list into a new one.")


def read_workbook(content: bytes, pause: Callable[[], None]) -> list[Sheet]:
    """The sheets that are not empty. `pause` is called often."""
    file = _TimedFile(content, pause)
    try:
        archive = ZipFile(file)  # which never gives more of a part than its declared size
        if sum(part.file_size for part in archive.infolist()) > MAX_UNZIPPED_BYTES:
            raise _too_large(f"has over {MAX_UNZIPPED_BYTES} bytes once unzipped")
        named = _ods(archive) if "content.xml" in archive.namelist() else _xlsx(file)
        sheets = [Sheet(name, _rows(cells)) for name, cells in islice(named, MAX_SHEETS + 1)]
    except Refusal:
        raise
    except Exception as error:  # a damaged file can fail in any part of zip, XML or openpyxl
        raise bad_field("file", "Must be a whole .xlsx or .ods file, with no password.") from error
    if len(sheets) > MAX_SHEETS:
        raise _too_large(f"has over {MAX_SHEETS} sheets")
    return [sheet for sheet in sheets if sheet.rows != []]


def _rows(cells: Cells) -> list[list[Cell]] | None:
    """Without the empty rows at the end and the empty columns. None if a limit is passed."""
    rows: dict[int, dict[int, Cell]] = {}
    columns: set[int] = set()
    characters = 0
    for row, column, cell in cells:
        rows.setdefault(row, {})[column] = cell
        columns.add(column)
        characters += len(cell if isinstance(cell, str) else f"{cell.value:g}")
        too_many = len(rows) > MAX_ROWS or len(columns) > MAX_COLUMNS
        if too_many or row >= LAST_ROW or characters > MAX_CHARACTERS:
            return None
    height, order = max(rows, default=-1) + 1, sorted(columns)
    return [[rows.get(row, {}).get(column, "") for column in order] for row in range(height)]


def _ods(archive: ZipFile) -> Iterator[tuple[str, Cells]]:
    if "spreadsheet" not in archive.read("mimetype").decode():
        raise ValueError("a text or a presentation")
    for table in fromstring(archive.read("content.xml")).iter(f"{_TABLE}table"):
        yield table.get(f"{_TABLE}name", ""), _ods_cells(table)


def _ods_cells(table: Element) -> Cells:
    for rows, row in _spans(table.iter(f"{_TABLE}table-row"), "rows"):
        texts = [(span, text) for span, cell in _spans(row, "columns") if (text := _ods_text(cell))]
        if texts:  # an empty row may be repeated a million times
            yield from ((y, x, text) for y in rows for columns, text in texts for x in columns)


def _spans(nodes: Iterable[Element], what: str) -> Iterator[tuple[range, Element]]:
    """Each node with the rows or columns that it stands for."""
    end = 0
    for node in nodes:
        start, end = end, end + max(int(node.get(f"{_TABLE}number-{what}-repeated", 1)), 1)
        yield range(start, end), node


def _ods_text(cell: Element) -> str:
    for gap in (f"{_TEXT}s", f"{_TEXT}tab", f"{_TEXT}line-break"):
        for node in cell.iter(gap):
            node.text = " "
    return " ".join("".join(line.itertext()) for line in cell.findall(f"{_TEXT}p"))


def _xlsx(file: BytesIO) -> Iterator[tuple[str, Cells]]:
    from openpyxl import load_workbook  # slow to import, and few workers need it

    with warnings.catch_warnings(action="ignore"):  # of styles, which we do not use
        workbook = load_workbook(file, read_only=True, data_only=True, keep_links=False)
    for sheet in workbook.worksheets:
        if sheet.sheet_state == "visible":
            yield sheet.title, _xlsx_cells(sheet)


def _xlsx_cells(sheet: Any) -> Cells:
    sheet.reset_dimensions()  # some programs declare too small a size, where openpyxl would stop
    for y, row in enumerate(sheet.iter_rows()):
        if y >= _XLSX_ROWS:
            raise ValueError("a row that no spreadsheet has")
        for x, cell in enumerate(row):
            if cell.value not in (None, ""):
                yield y, x, cell.value if isinstance(cell.value, str) else _xlsx_value(cell)


def _xlsx_value(cell: Any) -> SheetValue:
    from openpyxl.utils.datetime import to_excel

    is_number = isinstance(cell.value, int | float)
    value = cell.value if is_number else to_excel(cell.value)  # type: ignore[no-untyped-call]
    form = cell.number_format[:_XLSX_FORMAT_LENGTH]
    return SheetValue(value, form, _language_of(form))


def _language_of(form: str) -> str | None:
    """German is `[$-407]` or `[$-de-DE]`, and `[$€-407]` is only a currency.

    In a longer code, the first two bytes choose the digits and the calendar.
    """
    named = found[1] if (found := re.search(r"\[\$-([^\]]+)", form)) else ""
    code = int(named, 16) if re.fullmatch("[0-9A-Fa-f]+", named) else 0
    named = windows_locale.get(code & 0xFFFF, named).replace("_", "-")
    tag = re.match(r"[a-z]{2,3}(-[A-Z]{2})?\b", named)
    extras = _CALENDARS.get(code >> 16 & 0x7F, "") + _DIGITS.get(code >> 24, "")
    if extras:
        return f"{tag[0] if tag else 'ar'}-u{extras}"
    return tag[0] if tag else None


def write_workbook(rows: Iterable[Iterable[str]]) -> bytes:
    """An .xlsx file in which every cell is text, even `=1+1` and `May 5`."""
    from openpyxl import Workbook

    workbook, file = Workbook(), BytesIO()
    sheet = workbook.worksheets[0]
    for number, row in enumerate(rows, 1):
        for column, text in enumerate(row, 1):
            set_text(sheet.cell(number, column), text)
    sheet.sheet_format.defaultColWidth = 24
    workbook.save(file)
    return file.getvalue()
