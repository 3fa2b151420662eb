"""A game as server-sent events."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack

from flask import Response, copy_current_request_context, request
from marshmallow import Schema, fields, validate

from gofish.live.following import Answer, Follower
from gofish.tables.refusals import Refusal
from gofish.web.blueprint import Blueprint
from gofish.web.context import services, tables
from gofish.web.fields import Seconds
from gofish.web.problems import explain
from gofish.web.schemas.games import GameQuery
from gofish.web.tokens import token_optional

blueprint = Blueprint("Stream", __name__, description="Follow a game over one open connection.")

MEDIA_TYPE = "text/event-stream"
HEARTBEAT_SECONDS = 15  # proxies close a connection that is silent for long
MAX_SECONDS = 3600

_WRONG_ID = "Must be a whole number from 0 up: the `id` of a message."
_MESSAGES = {
    "description": "Server-sent events. Each has a `Game` as `data`, and its `version` as `id`.",
    # No type: some tools hold the whole text to this schema, and others each message.
    "content": {MEDIA_TYPE: {"schema": {}}},
}


class StreamQuery(Schema):
    after = GameQuery().fields["after"]
    seconds = Seconds(
        MAX_SECONDS,
        "End the stream after this long. Keep it short in a tool that shows only whole answers.",
        default=MAX_SECONDS,
        example=0,
    )


class StreamHeaders(Schema):
    last_id = fields.Integer(
        data_key="Last-Event-ID",
        validate=validate.Range(0, error=_WRONG_ID),
        error_messages=dict.fromkeys(("invalid", "too_large"), _WRONG_ID),
        metadata={"description": "The `id` of your last message. It takes the place of `after`."},
    )


@blueprint.get("/games/<id>/stream")
@blueprint.doc(operationId="streamGame", responses={"200": _MESSAGES})
@blueprint.arguments(StreamQuery, location="query", as_kwargs=True)
@blueprint.arguments(StreamHeaders, location="headers", as_kwargs=True)
@token_optional
def stream_game(
    id: str, token: str | None, after: int, seconds: float, last_id: int | None = None
) -> Response:
    """Follow a game as server-sent events

    The first message comes at once, with the events since `after`. Each later one is the game
    with the events since the message before. Without a token you are a spectator.

    After 15 quiet seconds comes the comment `: heartbeat`. If the stream cannot go on, as when
    your token has lost its seat, it ends with a `problem` event whose `data` is a `Problem`.
    If it ends without one, connect again.
    """
    after, limit = after if last_id is None else last_id, services().wait_limit
    if limit.full:
        tables().get(id, token, after)  # a wrong id or token is the better answer
        raise Refusal("server_busy", "Too many requests are waiting. Try again in a moment.")
    request.environ["gofish.waited"] = True
    with ExitStack() as stack:
        stack.enter_context(limit.place())
        follower = stack.enter_context(tables().follow(id, token, after))
        first = b"retry: 1000\n" + _message(follower.look())
        messages = _messages([first], follower, seconds, copy_current_request_context(explain))
        # Without the header, nginx would hold messages back until it had a bufferful.
        response = Response(messages, mimetype=MEDIA_TYPE, headers={"X-Accel-Buffering": "no"})
        response.call_on_close(stack.pop_all().close)
    return response


def _messages(
    ready: list[bytes], follower: Follower, seconds: float, explain: Callable[[Exception], Response]
) -> Iterator[bytes]:
    """Each is made only when the one before has been sent, so a slow reader has no backlog."""
    end = time.monotonic() + seconds
    yield ready.pop()  # and forgotten, as it may hold the whole log
    try:
        while (left := end - time.monotonic()) > 0 and not follower.dismissed:
            yield _message(follower.wait(min(left, HEARTBEAT_SECONDS)))
    except Exception as error:
        yield b"event: problem\ndata: %b\n\n" % explain(error).get_data()


def _message(answer: Answer | None) -> bytes:
    if answer is None:
        return b": heartbeat\n\n"
    return b"id: %d\ndata: %b\n\n" % (answer.game.version, answer.json)
