"""How a route waits. The server names no route: one that waits says so by using `waiting`."""

from collections.abc import Hashable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from functools import partial
from typing import Protocol, TypeVar

from flask import Response, abort, request

from gofish.store.waiters import Bell
from gofish.tables.keys import read_id
from gofish.web.context import client_address, services
from gofish.web.hangups import on_hangup
from gofish.web.middleware import CLIENT_LEFT


class Waiter(Protocol):
    @property
    def bell(self) -> Bell: ...


W = TypeVar("W", bound=Waiter)


class ClientLeft(Exception):
    """Nobody is there to be answered."""


@contextmanager
def waiting(following: AbstractContextManager[W], seat: Hashable | None = None) -> Iterator[W]:
    """Enter `following`, and hold one of the worker's waiting places for as long as it lasts.

    `seat` tells one player from all others, and is None for a watcher. Entering `following` must
    refuse a wrong token, or anyone could pass for a player.

    The waiter's `bell.wait` raises once the client hangs up or the place goes to someone else.
    So a request with no place is still answered if it has no need to wait.
    """
    request.environ["gofish.waited"] = True
    with ExitStack() as stack:
        waiter = stack.enter_context(following)
        stack.enter_context(services().places.hold(waiter.bell, client_address(), seat))
        stack.enter_context(on_hangup(partial(waiter.bell.cancel, ClientLeft)))
        try:
            yield waiter
        except ClientLeft:
            abort(Response(status=CLIENT_LEFT))


def seat_at(game_id: str, token: str | None) -> Hashable | None:
    """The `seat` for `waiting`. A program may bring the same token to many games."""
    return None if token is None else (read_id(game_id), token)
