"""What the coaching routes take."""

from typing import get_args

from marshmallow import Schema, fields, validate

from gofish.coach.hints import HintStyle


class HintQuery(Schema):
    style = fields.String(
        load_default="expert",
        validate=validate.OneOf(get_args(HintStyle), error="Must be one of {choices}."),
        metadata={
            "description": "`expert` is the expert's move, which may be a deliberate miss. `plain` "
            "is what a teacher would advise: never an ask that cannot hit while another can."
        },
    )
