"""What each route takes."""

from typing import Any, get_args

from marshmallow import Schema, ValidationError, fields, pre_load, validate
from msgspec import inspect

from gofish.bots.levels import Level
from gofish.game.cards import RANKS
from gofish.game.rules import (
    HOUSE_RULES,
    MAX_COUNT,
    MAX_PLAYERS,
    MAX_POSITION,
    SHORT_GAME_RULES,
    VARIANTS,
    Rules,
)
from gofish.web.fields import Choice, Flag, Line, NumberChoice, PageAddress, Seconds, Text, Whole

OPPONENTS = (*get_args(Level), "human")
MAX_WAIT_SECONDS = 30

_FROM_ZERO = "Must be a whole number from 0 up."


class Body(Schema):
    """A JSON object in which a null field is an absent one, and an unknown field is an error."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.error_messages["type"] = "Must be a JSON object."
        known = ", ".join(self.fields)
        self.error_messages["unknown"] = (
            f"Unknown field. The fields are {known}." if known else "This route takes no fields."
        )

    @pre_load
    def drop_nulls(self, data: Any, **_: Any) -> Any:
        if not isinstance(data, dict):
            raise ValidationError(self.error_messages["type"])
        if None not in data.values():
            return data
        return {k: v for k, v in data.items() if v is not None or k not in self.fields}


def _house_rule(switch: str, values: tuple[Any, ...]) -> fields.Field[Any]:
    rules = inspect.type_info(Rules)
    assert isinstance(rules, inspect.StructType)
    [kind] = [field.type for field in rules.fields if field.name == switch]
    about = (getattr(kind, "extra_json_schema", None) or {}).get("description", "")
    if isinstance(values[0], bool):
        return Flag(about)
    return NumberChoice(values, about) if isinstance(values[0], int) else Choice(values, about)


HouseRules = Body.from_dict(
    {
        switch: _house_rule(switch, values)
        for switch, values in (HOUSE_RULES | SHORT_GAME_RULES).items()
    },
    name="HouseRules",
)


class PersonRequest(Body):
    name = Line(0, 24, "In any script. Without one that shows, seat 0 is `Player 1`, and so on.")
    avatar = Text(
        1,
        32,
        "A label for clients to draw.",
        "lower-case letters, digits and dashes",
        "^[a-z0-9-]+$",
    )


def _own_token() -> Text:
    return Text(
        32,  # 128 bits in hexadecimal
        64,
        "A random secret, such as a UUID, to be your seat's token. Makes a retry safe.",
        "ASCII letters, digits, dashes and underscores",
        "^[A-Za-z0-9_-]+$",
    )


class JoinRequest(PersonRequest):
    token = _own_token()


class CreateRequest(PersonRequest):
    variant = Choice(tuple(VARIANTS), "`classic` by default.")
    opponents = fields.List(
        Choice(OPPONENTS, "A computer's level, or `human` to leave the seat open.", required=True),
        allow_none=True,
        error_messages={"invalid": f"Must be a list, each item one of {', '.join(OPPONENTS)}."},
        metadata={"description": "The other seats in order. By default, `normal` computers."},
    )
    rules = fields.Nested(HouseRules, allow_none=True)
    seed = Text(1, 128, "Fixes the deal and the computers' choices. Random by default.")
    turn_seconds = Whole(5, 600, "The time for each move while two or more people are present.")


class MoveRequest(Body):
    version = Whole(0, None, "The `version` that the move was chosen on. Makes a retry safe.")


def _rank() -> Choice:
    return Choice(RANKS, "In any letter case. 2 to 10 may also be JSON numbers.", required=True)


class AskRequest(MoveRequest):
    target = Whole(0, MAX_PLAYERS - 1, "The seat to ask.", required=True)
    rank = _rank()
    count = Whole(1, MAX_COUNT, "Only where `hand_over` is `exact`, and there 1 by default.")
    auto_fish = Flag("If the ask leads to the `fish` phase, draw position 0 too.")


class FishRequest(MoveRequest):
    position = Whole(0, MAX_POSITION, "0 by default: the only one without `pick_from_pool`.")


class LayRequest(MoveRequest):
    rank = _rank()


class GameQuery(Schema):
    after = fields.Integer(
        load_default=0,
        validate=validate.Range(0, error=_FROM_ZERO),
        error_messages=dict.fromkeys(("invalid", "too_large"), _FROM_ZERO),
        metadata={"description": "Only the events with a higher `seq`."},
    )
    wait = Seconds(
        MAX_WAIT_SECONDS,
        "Hold the request for up to this many seconds, until there is such an event.",
    )


class InvitationQuery(Schema):
    page = PageAddress("Where the page is hosted. By default, this server.")
