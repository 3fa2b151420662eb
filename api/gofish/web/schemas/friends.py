from marshmallow import Schema

from gofish.web.fields import Flag, PageAddress, Text, Whole
from gofish.web.schemas.common import Body, PersonRequest, own_token, seat_number


class JoinRequest(PersonRequest):
    token = own_token()
    seat = seat_number("The seat to take. By default, the first that is free.")
    take_over = Flag("After the deal, take a seat with `can_take_over` from its computer.")


class StartRequest(Body):
    drop_open = Flag("Drop the open seats after the last person, down to the smallest table.")


class RematchRequest(PersonRequest):
    """A new name or avatar for the next game. What is left out stays as it was."""


class SeatRequest(Body):
    seat = seat_number("The other person's seat.", required=True)
    version = Whole(0, None, "The `version` that you last saw. Makes a retry safe.")


class InvitationQuery(Schema):
    page = PageAddress("Where the page is hosted. By default, this server.")


class QrRequest(Body):
    page = PageAddress("Where the page is hosted. By default, this server.")
    fragment = Text(
        1,
        800,  # room for the tokens of ten seats
        "What follows the `#` in the link.",
        "ASCII letters, digits and the signs - _ = &",
        "^[A-Za-z0-9_=&-]+$",
        required=True,
    )
