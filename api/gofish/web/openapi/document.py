"""Completes what flask-smorest writes: answers, errors, tokens, links and examples."""

import json
from collections import defaultdict
from contextlib import closing
from http import HTTPStatus
from pathlib import Path
from random import Random
from typing import Any

from flask import Flask, Response

from gofish.settings import Limits
from gofish.store import open_store
from gofish.tables.answers import SeatedGame
from gofish.tables.service import Tables
from gofish.web.api import create_api
from gofish.web.openapi.components import Json, answer_schemas, ref
from gofish.web.openapi.tour import Tour
from gofish.web.operations import OPERATIONS, Operation
from gofish.web.problems import MEDIA_TYPE, STATUS, ErrorCode

EXAMPLE_TIME = 1_800_000_000

_SECURITY: dict[str, list[Json]] = {
    "required": [{"seatToken": []}],
    "optional": [{"seatToken": []}, {}],
    "none": [],
}
_GAME_ID = {
    "name": "id",
    "in": "path",
    "required": True,
    "description": "The game's id. Case, spaces and dashes do not matter; O is 0, I and L are 1.",
    "schema": {"type": "string", "minLength": 1},
}


def document_text() -> str:
    return json.dumps(document(), indent=2, ensure_ascii=False) + "\n"


def document() -> Json:
    # A private API with a fixed clock and fixed dice, so that the examples are always the same.
    with closing(open_store("sqlite:///:memory:")) as store:
        app, api = create_api(Tables(store, lambda: EXAMPLE_TIME, Random(0)), Limits())
        tour = Tour(lambda *request: _send(app, *request))
    draft = json.loads(json.dumps(api.spec.to_dict()))
    for path, item in draft["paths"].items():
        item.pop("parameters", None)
        for entry in item.values():
            _complete(entry, OPERATIONS[entry["operationId"]], tour)
            if "{id}" in path:
                entry["parameters"] = [_GAME_ID, *entry.get("parameters", [])]
    requests = {
        name: schema
        for name, schema in draft["components"]["schemas"].items()
        if name not in ("Error", "PaginationMetadata", "Body")  # unused
    }
    answers = [each.answer for each in OPERATIONS.values() if each.answer is not Response]
    tutorial = Path(__file__).with_name("tutorial.md").read_text(encoding="utf-8")
    token = {
        "type": "http",
        "scheme": "bearer",
        "description": "The `token` from creating or joining a game. It opens one seat.",
    }
    return {
        "openapi": draft["openapi"],
        "info": draft["info"] | {"description": tutorial},
        "tags": draft["tags"],
        "paths": draft["paths"],
        "components": {
            "securitySchemes": {"seatToken": token},
            "schemas": dict(sorted((requests | answer_schemas(answers)).items())),
            "examples": {code: {"value": problem} for code, problem in tour.problems.items()},
        },
    }


def _send(app: Flask, method: str, path: str, token: str | None, body: Json | str | None) -> Any:
    response = app.test_client().open(
        path,
        method=method,
        base_url="http://127.0.0.1:8000",
        headers={"Authorization": f"Bearer {token}"} if token else {},
        data=json.dumps(body) if isinstance(body, dict) else body,
    )
    return response.json if response.is_json else response.text


def _complete(entry: Json, operation: Operation, tour: Tour) -> None:
    example = tour.examples[operation.id]
    takes_input = "requestBody" in entry or "parameters" in entry
    if example.body is None:
        entry.pop("requestBody", None)
    else:
        entry["requestBody"]["content"]["application/json"]["example"] = example.body
    entry["security"] = _SECURITY[operation.token]
    entry["responses"] = {str(operation.status): _success(operation, example.answer)}
    by_status = defaultdict(list)
    for code in _error_codes(operation, takes_input):
        by_status[STATUS[code]].append(code)
    for status, codes in sorted(by_status.items()):
        entry["responses"][str(status)] = _failure(status, codes, tour)


def _success(operation: Operation, example: Any) -> Json:
    if operation.answer is Response:
        content = {"image/svg+xml": {"schema": {"type": "string"}, "example": example}}
        return {"description": "The image.", "content": content}
    content = {"application/json": {"schema": ref(operation.answer.__name__), "example": example}}
    answer: Json = {"description": operation.answer.__doc__, "content": content}
    if operation.answer is SeatedGame:
        answer["headers"] = {"Location": _header("The game's address.", "string")}
        answer["links"] = {
            each.id: _link(each) for each in OPERATIONS.values() if "<id>" in each.path
        }
    return answer


def _link(operation: Operation) -> Json:
    """How to call an operation on the game, and from the seat, that an answer gave."""
    link: Json = {"operationId": operation.id, "parameters": {"id": "$response.body#/game/id"}}
    if operation.token != "none":
        link["parameters"]["header.Authorization"] = "Bearer {$response.body#/token}"
    if operation.id == "ask":
        legal = "$response.body#/game/legal/ask"
        link["requestBody"] = {"target": f"{legal}/targets/0", "rank": f"{legal}/ranks/0"}
    return link


def _error_codes(operation: Operation, takes_input: bool) -> list[ErrorCode]:
    codes: set[ErrorCode] = {*operation.errors, "bad_request", "internal_error"}
    if takes_input:
        codes |= {"invalid_request"}
    if operation.method == "POST":
        codes |= {"body_too_large", "malformed_json", "store_unavailable"}
    if "<id>" in operation.path:
        codes |= {"not_found", "game_not_found", "store_unavailable", "server_busy", "newer_format"}
    if operation.token != "none":
        codes |= {"invalid_token"}
    if operation.token == "required":
        codes |= {"token_required"}
    return [code for code in STATUS if code in codes]


def _failure(status: int, codes: list[ErrorCode], tour: Tour) -> Json:
    content: Json = {"schema": ref("Problem")}
    if shown := [code for code in codes if code in tour.problems]:
        content["examples"] = {code: {"$ref": f"#/components/examples/{code}"} for code in shown}
    failure: Json = {
        "description": ", ".join(f"`{code}`" for code in codes),
        "x-error-codes": codes,
        "content": {MEDIA_TYPE: content},
    }
    if status in (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE):
        failure["headers"] = {"Retry-After": _header("Seconds to wait first.", "integer")}
    return failure


def _header(description: str, kind: str) -> Json:
    return {"description": description, "required": True, "schema": {"type": kind}}
