"""Spreadsheets as people save them. The .ods files here are written as LibreOffice writes them."""

from base64 import b64decode, b64encode
from datetime import date, time, timedelta
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook, load_workbook

from gofish.settings import Limits
from gofish.web import workbooks
from gofish.web.api import create_api
from tests.support.client import code

READ, WRITE = "/api/v1/workbooks/read", "/api/v1/workbooks/write"
OASIS = "urn:oasis:names:tc:opendocument:xmlns"


def xlsx(*sheets, change=lambda book: None):
    book, file = Workbook(), BytesIO()
    book.remove(book.active)
    for number, rows in enumerate(sheets, 1):
        sheet = book.create_sheet(f"Week {number}")
        for row in rows:
            sheet.append(row)
    change(book)
    book.save(file)
    return file.getvalue()


def ods(rows, kind="spreadsheet"):
    spaces = " ".join(f'xmlns:{name}="{OASIS}:{name}:1.0"' for name in ("table", "text", "office"))
    with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", f"application/vnd.oasis.opendocument.{kind}")
        archive.writestr(
            "content.xml", f'<a {spaces}><table:table table:name="Wörter">{rows}</table:table></a>'
        )
    return file.getvalue()


def row(*cells, times=1):
    inside = "".join(cells)
    return f'<table:table-row table:number-rows-repeated="{times}">{inside}</table:table-row>'


def cell(inside="", times=1):
    text = f"<text:p>{inside}</text:p>" if inside else ""
    return f'<table:table-cell table:number-columns-repeated="{times}">{text}</table:table-cell>'


def post(api, file):
    return api.post(READ, json={"file": b64encode(file).decode()})


def read(api, file):
    return {sheet["name"]: sheet["rows"] for sheet in post(api, file).json()["sheets"]}


def test_each_visible_sheet_comes_without_its_empty_edges(api):
    def hide_the_last(book):
        book.worksheets[-1].sheet_state = "hidden"

    words = [[], [None, "cat", None, "قطة"], [None, "dog"], [None, None]]
    file = xlsx(words, [], [[7, True]], [["answers"]], change=hide_the_last)
    assert read(api, file) == {
        "Week 1": [["", ""], ["cat", "قطة"], ["dog", ""]],
        "Week 3": [[{"value": each, "format": "General", "language": None} for each in (7, True)]],
    }


@pytest.mark.parametrize(
    ("value", "form", "number", "language"),
    [
        (0.5, "0%", 0.5, None),
        (2.5, "#,##0.00\\ [$€-407]", 2.5, None),
        (time(18, 0), "hh:mm", 0.75, None),
        (timedelta(hours=36), "[h]:mm", 1.5, None),
        (date(2027, 3, 3), "[$-407]d/\\ mmmm;@", 46449, "de-DE"),
        (date(2027, 3, 3), "[$-fr-CA,1]d\\ mmmm", 46449, "fr-CA"),
        (date(2027, 3, 3), "[$-4]mmmm", 46449, "zh"),
        (date(2027, 3, 3), "[$-F800]dddd", 46449, None),
        (date(2027, 3, 3), "[$-x-sysdate]dddd", 46449, None),
        (date(2027, 3, 3), "[$-1170401]B2d/m", 46449, "ar-SA-u-ca-islamic-umalqura"),
        (7, "[$-2000000]0", 7, "ar-u-nu-arab"),
    ],
)
def test_a_number_or_a_date_comes_with_its_format_and_that_formats_language(
    api, value, form, number, language
):
    def give_form(book):
        book.active["A1"].number_format = form

    [[[got]]] = read(api, xlsx([[value]], change=give_form)).values()
    assert got == {"value": number, "format": form, "language": language}


def test_an_ods_file_gives_its_shown_text_without_comments_or_padding(api):
    note = "<office:annotation><text:p>note</text:p></office:annotation><text:p>"
    rows = [
        row(
            cell("ice<text:s/>c<text:span>ream</text:span>").replace("<text:p>", note), cell("50%")
        ),
        row(cell("cut", times=2), cell(times=16382)),
        row(cell(times=16384), times=1048574),
    ]
    assert read(api, ods("".join(rows))) == {"Wörter": [["ice cream", "50%"], ["cut", "cut"]]}


@pytest.mark.parametrize(
    ("file", "fits"),
    [
        (xlsx([["a"]] * 500), True),
        (xlsx([["a"]] * 501), False),
        (xlsx([["a"] * 21]), False),
        (ods(row(cell("a", times=10**9), times=10**9)), False),
        (ods(row(cell("a" * 200), times=300)), False),
        (xlsx([["a"], *[[]] * 1998, ["b"]]), True),
        (xlsx([["a"], *[[]] * 1999, ["b"]]), False),
        (ods(row(cell("a")) + row(cell(), times=1998) + row(cell("b"))), True),
        (ods(row(cell("a")) + row(cell(), times=10**9) + row(cell("b"))), False),
    ],
    ids=range(9),
)
def test_a_sheet_beyond_the_limits_has_no_rows(api, file, fits):
    [rows] = read(api, file).values()
    assert (rows is not None) == fits


def test_a_far_column_is_read_and_a_far_empty_cell_is_ignored(api):
    def add_far_cells(book):
        book.active["XFD1"] = "b"
        book.active["C9000"].number_format = "0%"

    assert read(api, xlsx([["a"]], change=add_far_cells)) == {"Week 1": [["a", "b"]]}
    assert read(api, ods(row(cell("a"), cell(times=9000), cell("b")))) == {"Wörter": [["a", "b"]]}


def test_a_sheet_that_declares_too_small_a_size_is_read_whole(api):
    def declare_one_cell(book):
        book.active.calculate_dimension = lambda: "A1:A1"

    rows = [["a", "b"], ["c", "d"]]
    assert read(api, xlsx(rows, change=declare_one_cell)) == {"Week 1": rows}


def test_a_file_is_limited_before_and_after_it_is_unzipped_and_in_its_time(api, monkeypatch):
    assert code(post(api, bytes(workbooks.MAX_FILE_BYTES))) == "invalid_request"
    assert code(post(api, bytes(workbooks.MAX_FILE_BYTES + 100))) == "body_too_large"
    assert "once unzipped" in post(api, ods(" " * workbooks.MAX_UNZIPPED_BYTES)).json()["detail"]
    assert "50 sheets" in post(api, xlsx(*[[["a"]]] * 51)).json()["detail"]
    monkeypatch.setattr(workbooks, "MAX_SECONDS", -1)
    assert "seconds" in post(api, xlsx([["a"]])).json()["detail"]


@pytest.mark.parametrize(
    "file",
    [b"", b"cat,dog", xlsx([["a"]])[:-200], ods("<open>"), ods(row(cell("a")), kind="text")],
    ids=range(5),
)
def test_what_is_no_whole_workbook_is_refused(api, file):
    assert ".xlsx or .ods" in post(api, file).json()["errors"]["file"][0]


def test_a_written_sheet_keeps_every_cell_as_text_and_reads_back(api):
    rows = [["=1+1", "May 5"], ["007", "#N/A"], ["🐱 قطة", ""]]
    file = b64decode(api.post(WRITE, json={"rows": rows}).json()["file"])
    assert list(read(api, file).values()) == [rows]
    assert load_workbook(BytesIO(file)).active["A1"].data_type == "s"


def test_one_client_gets_only_so_many_a_minute(tables):
    client = create_api(tables, Limits(create_limit=2)).test_client()
    statuses = [client.post(WRITE, json={"rows": [["a"]]}).status_code for _ in range(3)]
    assert statuses == [200, 200, 429]
