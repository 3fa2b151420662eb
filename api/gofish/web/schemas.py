"""What each route takes."""

from typing import Any, get_args

from marshmallow import Schema, ValidationError, fields, pre_load, validate
from msgspec import inspect

from gofish.bots.levels import Level
from gofish.game.cards import RANKS
from gofish.game.rules import HOUSE_RULES, MAX_COUNT, MAX_PLAYERS, MAX_POSITION, VARIANTS, Rules
from gofish.web.fields import Choice, Label, Name, PageAddress, Text, Token, Whole

OPPONENTS = (*get_args(Level), "human")
MAX_WAIT_SECONDS = 30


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


def _about_switch(switch: str) -> str:
    rules = inspect.type_info(Rules)
    assert isinstance(rules, inspect.StructType)
    [kind] = [field.type for field in rules.fields if field.name == switch]
    return str((getattr(kind, "extra_json_schema", None) or {}).get("description", ""))


HouseRules = Body.from_dict(
    {switch: Choice(values, _about_switch(switch)) for switch, values in HOUSE_RULES.items()},
    name="HouseRules",
)


class PersonRequest(Body):
    name = Name("In any script. Seat 0 is `Player 1` by default, and so on.")
    avatar = Label("A label for clients to draw.")


class JoinRequest(PersonRequest):
    token = Token("A random secret, such as a UUID, to be your seat's token. Makes a retry safe.")


class CreateRequest(PersonRequest):
    variant = Choice(tuple(VARIANTS), "`classic` by default.")
    opponents = fields.List(
        Choice(OPPONENTS, "A computer's level, or `human` to leave the seat open.", required=True),
        allow_none=True,
        error_messages={"invalid": f"Must be a list, each item one of {', '.join(OPPONENTS)}."},
        metadata={"description": "The other seats in order. By default, `normal` computers."},
    )
    rules = fields.Nested(HouseRules, allow_none=True)
    seed = Text(128, "Fixes the deal and the computers' choices. Random by default.")
    turn_seconds = Whole(5, 600, "The time for each move while two or more people are present.")


class MoveRequest(Body):
    version = Whole(0, None, "The `version` that the move was chosen on. Makes a retry safe.")


def _rank() -> Choice:
    return Choice(RANKS, "In any letter case. 2 to 10 may also be JSON numbers.", required=True)


class AskRequest(MoveRequest):
    target = Whole(0, MAX_PLAYERS - 1, "The seat to ask.", required=True)
    rank = _rank()
    count = Whole(1, MAX_COUNT, "Only where `hand_over` is `exact`, and there 1 by default.")
    auto_fish = Choice((True, False), "If the ask leads to the `fish` phase, draw position 0 too.")


class FishRequest(MoveRequest):
    position = Whole(0, MAX_POSITION, "0 by default: the only one without `pick_from_pool`.")


class LayRequest(MoveRequest):
    rank = _rank()


def _in_query(kind: type[fields.Number[Any]], high: int | None, takes: str, about: str) -> Any:
    message = f"Must be {takes}."
    return kind(
        load_default=0,
        validate=validate.Range(0, high, error=message),
        error_messages=dict.fromkeys(("invalid", "special", "too_large"), message),
        metadata={"description": about},
    )


class WatchQuery(Schema):
    after = _in_query(
        fields.Integer, None, "a whole number from 0 up", "Only the events with a higher `seq`."
    )
    wait = _in_query(
        fields.Float,
        MAX_WAIT_SECONDS,
        f"a number of seconds from 0 to {MAX_WAIT_SECONDS}",
        "Hold the request for up to this many seconds, until there is such an event.",
    )


PAGE = PageAddress("Where the page is hosted. By default, this server.")


class InvitationQuery(Schema):
    page = PAGE
