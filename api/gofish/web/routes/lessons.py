from collections.abc import Hashable, Sequence
from functools import partial
from typing import Any

from flask import Response, request
from msgspec import Raw

from gofish.rooms.lessons.following import follow
from gofish.rooms.lessons.lists import Choice
from gofish.rooms.lessons.report import Report, to_csv
from gofish.rooms.lessons.responses import JoinedLesson, LessonInfo, Proposal, Roll
from gofish.rooms.lessons.teaching import Settings, Teaching
from gofish.rooms.service import Deleted
from gofish.tables.keys import as_meant
from gofish.tables.seats import Person
from gofish.tables.setup import Setup
from gofish.web.blueprint import PREFIX, Blueprint, location_header
from gofish.web.context import count_new_game, count_table_of, lessons
from gofish.web.guessing import count_use, limit_guesses
from gofish.web.openapi.components import ref
from gofish.web.parser import MAX_DECK_BYTES, body_limit
from gofish.web.schemas.common import Body
from gofish.web.schemas.lessons import (
    CreateLessonRequest,
    EndRoundRequest,
    JoinLessonRequest,
    LessonQuery,
    LessonSettingsRequest,
    LessonStreamQuery,
    MergePupilRequest,
    RemovePupilRequest,
    RenamePupilRequest,
    ReportQuery,
    RollRequest,
    StartRoundRequest,
)
from gofish.web.streaming import event_stream, stream_of
from gofish.web.tokens import member_token, token_optional
from gofish.web.waiting import waiting

blueprint = Blueprint(
    "Lessons", __name__, description="Seat a whole class with one code. Its tables are games."
)

Located = tuple[JoinedLesson, dict[str, str]]

_LOCATION = location_header("The lesson's address.")
_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_REPORT = {
    "description": Report.__doc__,
    "content": {
        "application/json": {"schema": ref("Report")},
        "text/csv": {"schema": {"type": "string"}},
        _XLSX: {"schema": {"type": "string", "format": "binary"}},
    },
}


def _located(joined: JoinedLesson) -> Located:
    return joined, {"Location": f"{request.script_root}{PREFIX}/lessons/{joined.lesson.id}"}


def _teaching(code: str, token: str | None) -> Teaching:
    return Teaching(lessons(), code, token)


def _seat_in(code: str, token: str | None) -> Hashable | None:
    return None if token is None else (as_meant(code), token)


@blueprint.post("/lessons")
@blueprint.doc(operationId="createLesson", errors=["rate_limited"])
@blueprint.arguments(CreateLessonRequest)
@blueprint.response(201, JoinedLesson, headers=_LOCATION)
def create_lesson(
    table_size: int,
    own_names: bool,
    utc_offset: int,
    turn_seconds: int,
    name: str = "",
    token: str | None = None,
    **chosen: Any,
) -> Located:
    """Create a lesson, as its teacher

    Give the class its `id`. Every game of the lesson has this set-up. Bring your own `token`, and
    sending the request again gives the same lesson, not another.
    """
    setup = Setup(turn_seconds=turn_seconds or None, **chosen)
    created = lessons().create(
        setup, table_size, own_names, name, utc_offset, token, count_new_game
    )
    count_use(created.lesson.id)
    return _located(created)


@blueprint.post("/lessons/<id>/join")
@blueprint.doc(operationId="joinLesson", errors=["lesson_locked", "lesson_full"])
@blueprint.arguments(JoinLessonRequest)
@blueprint.response(201, JoinedLesson, headers=_LOCATION)
@limit_guesses
def join_lesson(
    id: str,
    token: str | None = None,
    language: str = "en",
    shares_with: list[str] | None = None,
    **person: Any,
) -> Located:
    """Join a lesson, as a pupil

    The token is also your seat's token in each of the lesson's games. During a round you get a
    `game_id` at once. Joining again with the same `token` is safe, also when the lesson is locked,
    and takes your seat back if a computer was playing for you.
    """
    return _located(lessons().join(id, Person(**person), token, language, shares_with))


@blueprint.get("/lessons/<id>")
@blueprint.doc(operationId="getLesson")
@blueprint.arguments(LessonQuery, location="query")
@blueprint.response(200, LessonInfo)
@token_optional
@limit_guesses
def get_lesson(id: str, token: str | None, after: int, wait: float) -> LessonInfo | Raw:
    """Get a lesson, or wait for it to change

    The teacher gets everything, a pupil their own name and `game_id`, and a stranger no name.
    To follow it, send its last `version` as `after` with a `wait`, and repeat. A teacher who waits
    hears of the moves at her tables every two seconds.
    """
    if not wait or request.method == "HEAD":
        return lessons().get(id, token)
    with waiting(follow(lessons(), id, token, after), _seat_in(id, token)) as follower:
        return Raw(follower.poll(wait).json)


@blueprint.get("/lessons/<id>/stream")
@blueprint.doc(operationId="streamLesson", responses={"200": stream_of("Lesson")})
@blueprint.arguments(LessonStreamQuery, location="query")
@token_optional
@limit_guesses
def stream_lesson(id: str, token: str | None, seconds: float) -> Response:
    """Follow a lesson as server-sent events

    The first message comes at once, and another with each change. Heartbeats and problems are as
    in a game's stream.
    """
    return event_stream(follow(lessons(), id, token, 0), _seat_in(id, token), seconds)


@blueprint.post("/lessons/<id>/settings")
@body_limit(MAX_DECK_BYTES)
@blueprint.doc(operationId="changeLesson", errors=["too_many_lists"])
@blueprint.arguments(LessonSettingsRequest)
@blueprint.response(200, LessonInfo)
@member_token
@limit_guesses
def change_lesson(
    id: str, token: str | None, game: dict[str, Any] | None = None, **settings: Any
) -> LessonInfo:
    """Change a lesson's words, time limit or other settings, or pause it"""
    choice = None if game is None else Choice(**game)
    return _teaching(id, token).change_settings(Settings(game=choice, **settings))


@blueprint.post("/lessons/<id>/practice")
@blueprint.doc(operationId="practise", errors=["enough_practice", "invalid_token"])
@blueprint.arguments(Body)
@blueprint.response(200, LessonInfo)
@member_token
@limit_guesses
def practise(id: str, token: str | None) -> LessonInfo:
    """Practise at home, as a pupil

    `practice_id` is then your game against a computer, with no clock. The report shows it apart.
    Until it is over, or the day or the words change, asking again gives the same game.
    """
    return lessons().practise(id, token)


@blueprint.post("/lessons/<id>/roll")
@blueprint.doc(operationId="fillRoll", errors=["lesson_full"])
@blueprint.arguments(RollRequest)
@blueprint.response(200, Roll)
@member_token
@limit_guesses
def fill_roll(
    id: str, token: str | None, names: Sequence[str] = (), lost_card: int | None = None
) -> Roll:
    """Add pupils by name, and get every pupil's card

    Safe to repeat. A pupil who is added is seated once they `join` with their card's token.
    """
    return _teaching(id, token).fill_roll(names, lost_card)


@blueprint.post("/lessons/<id>/merge")
@blueprint.doc(operationId="mergePupil")
@blueprint.arguments(MergePupilRequest)
@blueprint.response(200, LessonInfo)
@member_token
@limit_guesses
def merge_pupil(id: str, token: str | None, pupil: int, into: int) -> LessonInfo:
    """Say that a newcomer is a pupil on the roll

    That pupil gets the newcomer's token, games and results. Safe to repeat.
    """
    return _teaching(id, token).merge(pupil, into)


@blueprint.post("/lessons/<id>/rename")
@blueprint.doc(operationId="renamePupil")
@blueprint.arguments(RenamePupilRequest)
@blueprint.response(200, LessonInfo)
@member_token
@limit_guesses
def rename_pupil(id: str, token: str | None, pupil: int, name: str | None = None) -> LessonInfo:
    """Rename a pupil

    Also in every game that they have played. A name that another pupil has gets a number.
    """
    return _teaching(id, token).rename(pupil, name)


@blueprint.post("/lessons/<id>/remove")
@blueprint.doc(operationId="removePupil")
@blueprint.arguments(RemovePupilRequest)
@blueprint.response(200, LessonInfo)
@member_token
@limit_guesses
def remove_pupil(id: str, token: str | None, pupil: int) -> LessonInfo:
    """Remove a pupil

    A computer gets their seat in every game, and all that they did leaves the report. Safe to
    repeat. Lock the lesson to keep them from joining again.
    """
    return _teaching(id, token).remove(pupil)


@blueprint.get("/lessons/<id>/seating")
@blueprint.doc(operationId="proposeSeating")
@blueprint.response(200, Proposal)
@member_token
@limit_guesses
def propose_seating(id: str, token: str | None) -> Proposal:
    """Propose a seating for the next round

    Each call gives another. Swap whom you like, and send it to `rounds`.
    """
    return _teaching(id, token).propose()


@blueprint.post("/lessons/<id>/rounds")
@blueprint.doc(operationId="startRound", errors=["no_pupils", "too_many_rounds", "rate_limited"])
@blueprint.arguments(StartRoundRequest)
@blueprint.response(200, LessonInfo)
@member_token
@limit_guesses
def start_round(
    id: str,
    token: str | None,
    round: int | None = None,
    tables: list[list[int]] | None = None,
    missed: bool = False,
) -> LessonInfo:
    """End any round, then seat and deal the next

    Tables are even, nobody is alone, and partners are new wherever possible. All of it is saved,
    or none. With `round`, a retry deals nothing more.
    """
    admit = partial(count_table_of, as_meant(id))
    return _teaching(id, token).start_round(round, tables, missed, admit)


@blueprint.post("/lessons/<id>/end-round")
@blueprint.doc(operationId="endRound")
@blueprint.arguments(EndRoundRequest)
@blueprint.response(200, LessonInfo)
@member_token
@limit_guesses
def end_round(id: str, token: str | None, round: int | None = None) -> LessonInfo:
    """End the round

    Its games count for the report as far as they have got, and have no rematch. Safe to repeat.
    """
    return _teaching(id, token).end_round(round)


@blueprint.get("/lessons/<id>/report")
@blueprint.doc(operationId="getReport", responses={"200": _REPORT})
@blueprint.arguments(ReportQuery, location="query")
@blueprint.response(200, Report)
@member_token
@limit_guesses
def get_report(id: str, token: str | None, format: str, language: str) -> Report | Response:
    """Get the report: what was asked, and how it was first answered

    It includes the round that is being played. In CSV, a name or a word that a spreadsheet would
    take for a formula or a date has an apostrophe in front.
    """
    report = _teaching(id, token).report()
    if format == "json":
        return report
    download = {"Content-Disposition": f'attachment; filename="gofish-{as_meant(id)}.{format}"'}
    if format == "csv":
        return Response(to_csv(report), mimetype="text/csv", headers=download)
    from gofish.rooms.lessons import workbook  # openpyxl is large, and few requests need it

    has_deck = lessons().load(id).setup.deck is not None
    return Response(workbook.to_xlsx(report, language, has_deck), mimetype=_XLSX, headers=download)


@blueprint.post("/lessons/<id>/delete")
@blueprint.doc(operationId="deleteLesson")
@blueprint.arguments(Body)
@blueprint.response(200, Deleted)
@member_token
@limit_guesses
def delete_lesson(id: str, token: str | None) -> Deleted:
    """Delete a lesson with its games and its report, at once"""
    return _teaching(id, token).delete()
