"""Declares an API route once, for both Flask and the OpenAPI document."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any, Literal, NamedTuple, get_type_hints

import flask_smorest
from flask import Response
from marshmallow import Schema
from msgspec import Raw, json

from gofish.game.cards import CARDS
from gofish.tables.answers import SeatedGame
from gofish.web.parser import Parser
from gofish.web.problems import ErrorCode

PREFIX = "/api/v1"

Handler = Callable[..., Any]
Token = Literal["required", "optional", "none"]

_CARD_JSON = {card: Raw(json.encode({"rank": card.rank, "suit": card.suit})) for card in CARDS}
encode = json.Encoder(enc_hook=_CARD_JSON.__getitem__).encode


class Operation(NamedTuple):
    """What the document says of a route, beyond what flask-smorest can see."""

    id: str
    method: str
    path: str
    answer: Any  # the handler's return type
    token: Token
    errors: Sequence[ErrorCode]

    @property
    def status(self) -> int:
        return 201 if self.answer is SeatedGame else 200


OPERATIONS: dict[str, Operation] = {}


class Blueprint(flask_smorest.Blueprint):  # type: ignore[misc]
    ARGUMENTS_PARSER = Parser()

    def operation(
        self,
        method: str,
        path: str,
        *,
        body: type[Schema] | None = None,
        query: type[Schema] | None = None,
        token: Token = "required",
        errors: Sequence[ErrorCode] = (),
    ) -> Callable[[Handler], Handler]:
        """The handler's name is the `operationId`, and what it returns is sent as JSON."""

        def register(handler: Handler) -> Handler:
            first, *rest = handler.__name__.split("_")
            name = first + "".join(map(str.capitalize, rest))
            answer = get_type_hints(handler)["return"]
            OPERATIONS[name] = Operation(name, method, path, answer, token, errors)
            route = self.doc(operationId=name)(_answering(handler))
            if schema := body or query:
                location = "json" if body else "query"
                route = self.arguments(schema(), location=location, as_kwargs=True)(route)
            self.add_url_rule(PREFIX + path, view_func=route, methods=[method])
            return handler

        return register


def _answering(handler: Handler) -> Callable[..., Response]:
    @wraps(handler)
    def route(**arguments: Any) -> Response:
        answer = handler(**arguments)
        if isinstance(answer, Response):
            return answer
        response = Response(encode(answer), content_type="application/json")
        if isinstance(answer, SeatedGame):
            response.status_code = 201
            response.location = f"{PREFIX}/games/{answer.game.id}"
        return response

    return route
