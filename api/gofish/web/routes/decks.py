from typing import Annotated

from marshmallow import Schema
from msgspec import Meta, Struct

from gofish.web.blueprint import Blueprint
from gofish.web.context import client_address, services
from gofish.web.emoji_names import emoji_names
from gofish.web.hangups import long_work
from gofish.web.parser import MAX_DECK_BYTES, body_limit
from gofish.web.schemas.deck import language_tag
from gofish.web.schemas.workbooks import ReadWorkbookRequest, WriteWorkbookRequest
from gofish.web.workbooks import MAX_FILE_BYTES, Sheet, read_workbook, write_workbook

blueprint = Blueprint("Decks", __name__, description="Help with making a deck. Nothing is stored.")


class EmojiQuery(Schema):
    language = language_tag("Such as `de` or `pt-BR`.", required=True)


class EmojiNames(Struct):
    """The emoji that have a name in the language."""

    emoji: Annotated[list[list[str]], Meta(description="Each, its name, and any nicknames.")]


class Sheets(Struct):
    """The sheets that are not empty."""

    sheets: list[Sheet]


class WorkbookFile(Struct):
    """An .xlsx file, in base64."""

    file: bytes


@blueprint.get("/emoji")
@blueprint.doc(operationId="listEmoji")
@blueprint.arguments(EmojiQuery, location="query")
@blueprint.response(200, EmojiNames)
def list_emoji(language: str) -> EmojiNames:
    """List Unicode's names for emoji, to find pictures for words"""
    return EmojiNames([[picture, *names] for picture, names in emoji_names(language).items()])


@blueprint.post("/workbooks/read")
@blueprint.doc(operationId="readWorkbook", errors=["rate_limited"])
@body_limit(MAX_FILE_BYTES * 4 // 3 + 64)
@blueprint.arguments(ReadWorkbookRequest)
@blueprint.response(200, Sheets)
def read(file: bytes) -> Sheets:
    """Read the cells of an .xlsx or .ods file

    It may have 1 MiB, 4 MiB once unzipped, and 50 sheets. A sheet may have 500 rows, 20 columns
    and 50,000 characters, and no text below row 2,000.
    """
    services().workbook_limit.count(client_address())
    with long_work() as pause:
        return Sheets(read_workbook(file, pause))


@blueprint.post("/workbooks/write")
@blueprint.doc(operationId="writeWorkbook", errors=["rate_limited"])
@body_limit(MAX_DECK_BYTES)
@blueprint.arguments(WriteWorkbookRequest)
@blueprint.response(200, WorkbookFile)
def write(rows: list[list[str]]) -> WorkbookFile:
    """Make an .xlsx file in which every cell is text"""
    services().workbook_limit.count(client_address())
    return WorkbookFile(write_workbook(rows))
