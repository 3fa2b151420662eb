from io import BytesIO

import segno
from flask import Response, request

from gofish.tables.answers import Game, SeatedGame
from gofish.tables.seating import Person
from gofish.web.context import tables, token
from gofish.web.operations import Blueprint
from gofish.web.problems import InvalidFields
from gofish.web.schemas import PAGE, Body, InvitationQuery, JoinRequest

blueprint = Blueprint("Friends", __name__, description="Tables with several people.")


@blueprint.operation(
    "POST",
    "/games/<id>/join",
    body=JoinRequest,
    token="none",
    errors=["already_started", "table_full"],
)
def join_game(
    id: str, name: str | None = None, avatar: str | None = None, token: str | None = None
) -> SeatedGame:
    """Join a game that is waiting

    You get the first open seat. If that completes the table and nobody is away, the deal follows.
    Bring your own `token`, and sending the request again gives the same seat, not another.
    """
    return tables().join(id, Person(name, avatar), token)


@blueprint.operation("POST", "/games/<id>/start", body=Body, errors=["already_started", "away"])
def start_game(id: str) -> Game:
    """Deal without waiting any longer

    Anyone present may start. Open seats become `normal` computers.
    """
    return tables().start(id, token())


@blueprint.operation("POST", "/games/<id>/leave", body=Body, errors=["game_over"])
def leave_game(id: str) -> Game:
    """Leave the table

    Before the deal, this opens your seat and ends your token, and the answer is a spectator's.
    During play it marks you `away`, and a computer plays for you while anyone else is present.
    """
    return tables().leave(id, token())


@blueprint.operation("POST", "/games/<id>/resume", body=Body, errors=["game_over"])
def resume_game(id: str) -> Game:
    """Take your seat back

    Ends being `away`. If you were not away, it changes nothing.
    """
    return tables().resume(id, token())


@blueprint.operation("POST", "/games/<id>/rematch", body=Body, errors=["not_finished"])
def rematch(id: str) -> Game:
    """Play again with the same people

    Answers with the next game and all its events. Only the deal is new: your token and your seat
    carry over. The others count as `away` in it until they make this call too.
    """
    return tables().rematch(id, token())


@blueprint.operation("GET", "/games/<id>/qr", query=InvitationQuery, token="none")
def get_qr_code(id: str, page: str | None = None) -> Response:
    """Get the invitation as a QR code

    An SVG image of the address `PAGE?game=ID`.
    """
    # The Host header comes from the client too, so it is held to the same rule as `page`.
    if not (page := page or PAGE.read(request.host_url)):
        raise InvalidFields({"page": ["Needed, as the Host header is not a usable address."]})
    address = f"{page}?game={tables().load(id).id}"
    image = BytesIO()
    segno.make_qr(address, error="m").save(image, kind="svg", scale=8, light="white")
    return Response(image.getvalue(), mimetype="image/svg+xml")
