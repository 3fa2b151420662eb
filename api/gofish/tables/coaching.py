"""Hands the coach what a person knows now, or knew at each of their asks."""

import time
from collections.abc import Iterable

from msgspec import Struct

from gofish.coach import hints
from gofish.coach.review import ReviewedAsk, review_ask
from gofish.game.events import AskEvent
from gofish.game.legal import check_turn
from gofish.game.view import view
from gofish.knowledge.hearing import deal_and_hear, play_and_hear
from gofish.tables.events import LogItem
from gofish.tables.refusals import Refusal
from gofish.tables.table import Table
from gofish.tables.turns import state_in_play


class Review(Struct):
    """Each ask that you made yourself, judged on what you knew then."""

    asks: list[ReviewedAsk]


def hint(table: Table, seat: int) -> hints.Hint:
    if not table.hints:
        raise Refusal("hints_off", "This game was created without hints.")
    state = state_in_play(table, seat)
    check_turn(state, seat)
    return hints.hint(view(state, seat), table.heard, _names(table))


def review(table: Table, seat: int, items: Iterable[LogItem]) -> Review:
    """Play the game over from its seed, stopping at each of the person's asks."""
    state, heard, _ = deal_and_hear(table.rules, len(table.seats), table.seed)
    asks = []
    for item in items:
        if item.move is None:
            continue
        if item.sent_by == seat and isinstance(ask := item.events[0], AskEvent):
            asks.append(review_ask(view(state, seat), heard, ask, _names(table)))
            time.sleep(0)  # let the worker's other requests in
        state, heard, _ = play_and_hear(state, heard, state.seat, item.move)
    return Review(asks)


def _names(table: Table) -> list[str]:
    return [seat.name for seat in table.seats]
