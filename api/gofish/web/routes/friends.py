from flask import Response, request
from msgspec import Struct

from gofish.tables.answers import Game, SeatedGame
from gofish.tables.seats import Person
from gofish.web import qr
from gofish.web.blueprint import Blueprint
from gofish.web.context import count_new_game, tables
from gofish.web.routes.games import LOCATION, Located, located
from gofish.web.schemas.common import Body
from gofish.web.schemas.friends import (
    InvitationQuery,
    JoinRequest,
    QrRequest,
    RematchRequest,
    SeatRequest,
    StartRequest,
)
from gofish.web.tokens import token_required

blueprint = Blueprint("Friends", __name__, description="Tables with several people.")

SVG, XML = "image/svg+xml", "text/xml"
_IMAGE = {
    "description": "The image.",
    "content": {kind: {"schema": {"type": "string"}} for kind in (SVG, XML)},
}


@blueprint.post("/games/<id>/join")
@blueprint.doc(operationId="joinGame", errors=["already_started", "table_full", "game_over"])
@blueprint.arguments(JoinRequest, as_kwargs=True)
@blueprint.response(201, SeatedGame, headers=LOCATION)
def join_game(
    id: str,
    name: str | None = None,
    avatar: str | None = None,
    token: str | None = None,
    seat: int | None = None,
    take_over: bool = False,
) -> Located:
    """Join a game

    You get the first open seat. If that completes the table and nobody is away, the deal follows.
    Bring your own `token`, and sending the request again gives the same seat, not another.
    After the deal, only `take_over` gets a seat, and only at a table with `latecomers`.
    """
    return located(tables().join(id, Person(name, avatar), token, seat, take_over))


@blueprint.post("/games/<id>/start")
@blueprint.doc(operationId="startGame", errors=["already_started", "away"])
@blueprint.arguments(StartRequest, required=False, as_kwargs=True)
@blueprint.response(200, Game)
@token_required
def start_game(id: str, token: str, drop_open: bool = False) -> Game:
    """Deal without waiting any longer

    Anyone present may start. Open seats become `normal` computers, unless `drop_open` drops them.
    """
    return tables().start(id, token, drop_open)


@blueprint.post("/games/<id>/leave")
@blueprint.doc(operationId="leaveGame", errors=["game_over"])
@blueprint.arguments(Body, as_kwargs=True)
@blueprint.response(200, Game)
@token_required
def leave_game(id: str, token: str) -> Game:
    """Leave the table

    Before the deal, this opens your seat and ends your token, and the answer is a spectator's.
    During play it marks you `away`, and a computer plays for you while anyone else is present.
    """
    return tables().leave(id, token)


@blueprint.post("/games/<id>/resume")
@blueprint.doc(operationId="resumeGame", errors=["game_over"])
@blueprint.arguments(Body, as_kwargs=True)
@blueprint.response(200, Game)
@token_required
def resume_game(id: str, token: str) -> Game:
    """Take your seat back

    Ends being `away`. If you were not away, it changes nothing.
    """
    return tables().resume(id, token)


@blueprint.post("/games/<id>/stand-in")
@blueprint.doc(
    operationId="standIn",
    errors=[
        "stale_version",
        "not_started",
        "game_over",
        "away",
        "no_stand_in",
        "invalid_target",
        "too_early",
    ],
)
@blueprint.arguments(SeatRequest, as_kwargs=True)
@blueprint.response(200, Game)
@token_required
def stand_in(id: str, token: str, seat: int, version: int | None = None) -> Game:
    """Have a computer play for someone who keeps the table waiting

    Anyone present may, once `turn.stand_in_seconds` is 0: at a table of three or more people with
    no clock, after 30 seconds. It acts as a timeout does, and the person can resume.
    """
    return tables().stand_in(id, token, seat, version)


@blueprint.post("/games/<id>/remove")
@blueprint.doc(
    operationId="removePlayer", errors=["not_host", "stale_version", "game_over", "invalid_target"]
)
@blueprint.arguments(SeatRequest, as_kwargs=True)
@blueprint.response(200, Game)
@token_required
def remove_player(id: str, token: str, seat: int, version: int | None = None) -> Game:
    """Remove someone from the table

    Only the `host` may. It ends their token. Before the deal their seat opens; after it, a
    `normal` computer has it for good.
    """
    return tables().remove(id, token, seat, version)


@blueprint.post("/games/<id>/rematch")
@blueprint.doc(operationId="rematch", errors=["rate_limited", "not_finished"])
@blueprint.arguments(RematchRequest, required=False, as_kwargs=True)
@blueprint.response(200, Game)
@token_required
def rematch(id: str, token: str, name: str | None = None, avatar: str | None = None) -> Game:
    """Play again with the same people

    Answers with the next game and all its events. Only the deal is new: your token and your seat
    carry over. The others count as `away` in it until they make this call too.
    """
    return tables().rematch(id, token, Person(name, avatar), count_new_game)


@blueprint.get("/games/<id>/qr")
@blueprint.doc(operationId="getQrCode", errors=["rate_limited"], responses={"200": _IMAGE})
@blueprint.arguments(InvitationQuery, location="query", as_kwargs=True)
def get_qr_code(id: str, page: str | None = None) -> Response:
    """Get the invitation as a QR code

    An SVG image of the address `PAGE?game=ID`. `Accept: text/xml` gets the same as text.
    """
    image = qr.draw(page, f"?game={tables().load(id).id}")
    return Response(image, mimetype=request.accept_mimetypes.best_match([SVG, XML], SVG))


class QrCode(Struct):
    """A QR code, as the text of an SVG image."""

    svg: str


@blueprint.post("/qr")
@blueprint.doc(operationId="makeQrCode", errors=["rate_limited"])
@blueprint.arguments(QrRequest, as_kwargs=True)
@blueprint.response(200, QrCode)
def make_qr_code(fragment: str, page: str | None = None) -> QrCode:
    """Make a QR code of a link that holds a secret

    The link is `PAGE#FRAGMENT`, which is how the page moves a seat to another device. Both parts
    come in the body, so no address holds the token. Nothing is stored.
    """
    return QrCode(qr.draw(page, f"#{fragment}").decode())
