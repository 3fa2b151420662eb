"""The document's named schemas. Those of answers come from the very types that are sent."""

from collections.abc import Iterable, Sequence
from typing import Any, get_args

from msgspec import json

from gofish.computers.coach.review import Verdict
from gofish.computers.coach.why import WhyCode
from gofish.computers.levels.levels import Level
from gofish.game import rules
from gofish.game.cards import RANKS, SUITS
from gofish.game.events import EndReason
from gofish.game.moves import Move
from gofish.game.state import Phase
from gofish.refusals import Reason
from gofish.rooms.lessons.responses import Role
from gofish.tables.seats import COLOURS, Kind
from gofish.tables.table import Status
from gofish.web.problems import STATUS, Problem
from gofish.web.schemas.games import OPPONENTS, RULE_VALUES
from gofish.web.schemas.moves import MOVE_REQUESTS

Json = dict[str, Any]

ENUMS: dict[str, Sequence[Any]] = {
    "Rank": RANKS,
    "Suit": SUITS,
    "VariantName": get_args(rules.VariantName),
    "Status": get_args(Status),
    "Phase": get_args(Phase),
    "PlayerKind": get_args(Kind),
    "Colour": COLOURS,
    "Level": get_args(Level),
    "Opponent": OPPONENTS,
    "Action": tuple(MOVE_REQUESTS),
    "EndReason": get_args(EndReason),
    "Verdict": get_args(Verdict),
    "WhyCode": get_args(WhyCode),
    "LessonRole": get_args(Role),
    "ErrorCode": tuple(STATUS),
    "ErrorReason": get_args(Reason),
    "HandOver": get_args(rules.HandOver),
    "TurnPassesTo": get_args(rules.TurnPassesTo),
    "LayBooks": get_args(rules.LayBooks),
    "Refill": get_args(rules.Refill),
    "RefillAt": get_args(rules.RefillAt),
    "EndsWhen": get_args(rules.EndsWhen),
    "HandSize": RULE_VALUES["hand_size"],
    "BookSize": RULE_VALUES["book_size"],
    "RankCount": RULE_VALUES["rank_count"],
    "SuitCount": RULE_VALUES["suit_count"],
    "PackCount": RULE_VALUES["decks"],
    "JokerCount": RULE_VALUES["jokers"],
}
UNIONS = {"type": "Event", "action": "Move"}  # by the field that tells the members apart
NULL = {"type": "null"}

# Generated clients name their types after the components, so a component's name never changes.
# These differ from the names of their classes.
_COMPONENT_NAMES = {
    "PlayerInfo": "Player",
    "VariantInfo": "Variant",
    "LessonInfo": "Lesson",
    "PupilInfo": "Pupil",
    **{move.__name__: f"{move.__name__}Move" for move in get_args(Move)},
}
_NUMBER_NAMES = {
    **{0: "ZERO", 1: "ONE"},
    **{2: "TWO", 3: "THREE", 4: "FOUR", 5: "FIVE", 6: "SIX", 7: "SEVEN", 8: "EIGHT", 9: "NINE"},
    **{10: "TEN", 11: "ELEVEN", 12: "TWELVE", 13: "THIRTEEN"},
}
_OPTIONAL = {"suit"}  # of an ask, which has one only in Families or if the deck has matches
_REF = "#/components/schemas/"


def ref(name: str) -> Json:
    return {"$ref": _REF + name}


def component_name(class_name: str) -> str:
    return _COMPONENT_NAMES.get(class_name, class_name)


def schemas(requests: dict[str, Json], answers: Iterable[type]) -> dict[str, Json]:
    """Every component: the enums, the requests as apispec wrote them, and the answers."""
    found: dict[str, Json] = {name: _enum(values) for name, values in ENUMS.items()}
    found["Card"] = {
        "description": "Suits matter to the rules only in Families. A joker has none.",
        "type": "object",
        "properties": {"rank": ref("Rank"), "suit": {"anyOf": [ref("Suit"), NULL]}},
        "required": ["rank", "suit"],
    }
    for name, schema in (requests | _answer_schemas(answers)).items():
        schema["properties"] = {k: _tidy(v, found, k) for k, v in schema["properties"].items()}
        found[name] = schema
    return dict(sorted(found.items()))


def _enum(values: Sequence[Any]) -> Json:
    """Generators name each member after its value, and need help where that is a number."""
    schema: Json = {"type": "string" if isinstance(values[0], str) else "integer"}
    schema["enum"] = list(values)
    if any(str(value).isdigit() for value in values):
        schema["x-enum-varnames"] = [
            _NUMBER_NAMES.get(int(value), f"VALUE_{value}")
            if str(value).isdigit()
            else value.upper()
            for value in values
        ]
    return schema


def _answer_schemas(answers: Iterable[type]) -> dict[str, Json]:
    _, found = json.schema_components(
        [*answers, Problem],
        schema_hook=lambda _: ref("Card"),  # the one type that msgspec does not know
        ref_template=_REF + "{name}",
    )
    for name, schema in found.items():
        del schema["title"]
        for field in schema["properties"].values():
            field.pop("default", None)  # it is for our code, and in an answer the field is there
        if name != "Problem":
            schema["required"] = [key for key in schema["properties"] if key not in _OPTIONAL]
    return {component_name(name): schema for name, schema in found.items()}


def _tidy(schema: Json, components: dict[str, Json], field: str) -> Json:
    """Refer to enums and unions by name, so that generated clients get one type for each."""
    schema = dict(schema)
    if "enum" in schema:
        return _name_enum(schema, field)
    if "$ref" in schema:
        schema["$ref"] = _component_ref(schema["$ref"])
    for inner in ("items", "additionalProperties"):
        if isinstance(schema.get(inner), dict):
            schema[inner] = _tidy(schema[inner], components, field)
    if "anyOf" in schema:
        schema["anyOf"] = [_tidy(each, components, field) for each in schema["anyOf"]]
    if told_by := schema.pop("discriminator", None):
        told_by["mapping"] = {tag: _component_ref(to) for tag, to in told_by["mapping"].items()}
        name = UNIONS[told_by["propertyName"]]
        components[name] = {"oneOf": schema.pop("anyOf"), "discriminator": told_by}
        return ref(name) | schema
    return schema


def _component_ref(class_ref: str) -> str:
    return _REF + component_name(class_ref.removeprefix(_REF))


def _name_enum(schema: Json, field: str) -> Json:
    """The field's own name is tried first, since two enums may have the same values."""
    values = set(schema["enum"]) - {None}
    names = [field.title().replace("_", ""), *ENUMS]
    name = next((name for name in names if set(ENUMS.get(name, ())) == values), None)
    if name is None:
        return {"type": "string"} | schema
    about = {key: value for key, value in schema.items() if key in ("description", "default")}
    return ({"anyOf": [ref(name), NULL]} if None in schema["enum"] else ref(name)) | about
