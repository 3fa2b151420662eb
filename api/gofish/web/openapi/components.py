"""JSON Schemas of the answers, from the very types that are sent."""

from collections.abc import Iterable
from typing import Any, get_args

from msgspec import json

from gofish.bots.levels import Level
from gofish.coach.review import Verdict
from gofish.game import rules
from gofish.game.cards import RANKS, SUITS
from gofish.game.events import EndReason
from gofish.game.moves import Move
from gofish.game.state import Phase
from gofish.tables.table import Kind, Status
from gofish.web.problems import STATUS, Problem
from gofish.web.schemas import OPPONENTS

Json = dict[str, Any]

ENUMS: dict[str, tuple[str, ...]] = {
    "Rank": RANKS,
    "Suit": SUITS,
    "VariantName": get_args(rules.VariantName),
    "Status": get_args(Status),
    "Phase": get_args(Phase),
    "PlayerKind": get_args(Kind),
    "Level": get_args(Level),
    "Opponent": OPPONENTS,
    "EndReason": get_args(EndReason),
    "Verdict": get_args(Verdict),
    "ErrorCode": tuple(STATUS),
}
UNIONS = {"type": "Event", "action": "Move"}  # by the field that tells the members apart
NULL = {"type": "null"}


def ref(name: str) -> Json:
    return {"$ref": f"#/components/schemas/{name}"}


def name_enum(schema: Json) -> Json:
    """Refer to an enum by its name, if it has one."""
    for name, values in ENUMS.items():
        if set(schema.get("enum", ())) == set(values):
            return ref(name) | {k: v for k, v in schema.items() if k == "description"}
    return schema


def answer_schemas(answers: Iterable[type]) -> dict[str, Json]:
    _, found = json.schema_components(
        [*answers, Problem],
        schema_hook=lambda _: ref("Card"),  # the one type that msgspec does not know
        ref_template=ref("{name}")["$ref"],
    )
    schemas: dict[str, Json] = {
        name: {"type": "string", "enum": list(values)} for name, values in ENUMS.items()
    }
    schemas["Card"] = {
        "description": "Suits never matter. A joker has none.",
        "type": "object",
        "properties": {"rank": ref("Rank"), "suit": {"anyOf": [ref("Suit"), NULL]}},
        "required": ["rank", "suit"],
    }
    for name, schema in found.items():
        del schema["title"]
        schema["properties"] = {k: _tidy(v, schemas) for k, v in schema["properties"].items()}
        if name != "Problem":  # a default is for our code; in an answer every field is there
            schema["required"] = list(schema["properties"])
        schemas[name] = schema
    return _name_moves(schemas)


def _name_moves(schemas: dict[str, Json]) -> dict[str, Json]:
    """Beside `AskEvent` and `AskRequest`, a plain `Ask` would be a riddle."""
    text = json.encode(schemas).decode()
    for name in (move.__name__ for move in get_args(Move)):
        text = text.replace(f'"{name}":', f'"{name}Move":').replace(f'/{name}"', f'/{name}Move"')
    return json.decode(text, type=dict[str, Json])


def _tidy(schema: Json, schemas: dict[str, Json]) -> Json:
    """Name the enums and unions, so that generated clients get one type for each."""
    schema = name_enum({k: v for k, v in schema.items() if k != "default"})
    if "discriminator" in schema:
        told_by = schema.pop("discriminator")
        name = UNIONS[told_by["propertyName"]]
        schemas[name] = {"oneOf": schema.pop("anyOf"), "discriminator": told_by}
        return ref(name) | schema
    if "enum" in schema:
        return {"type": "string"} | schema
    if "items" in schema:
        schema["items"] = _tidy(schema["items"], schemas)
    if "anyOf" in schema:
        schema["anyOf"] = [_tidy(each, schemas) for each in schema["anyOf"]]
    return schema
