"""Play at a table: the deal, a person's move and the computers' replies."""

import time
from collections.abc import Collection, Iterable

from msgspec.structs import replace

from gofish.bots.levels import LEVELS, dice
from gofish.game.cards import Rank
from gofish.game.legal import legal
from gofish.game.moves import Ask, EndTurn, Fish, Lay, Move
from gofish.game.state import State
from gofish.game.view import view
from gofish.knowledge.hearing import deal_and_hear, play_and_hear
from gofish.tables.events import LogItem
from gofish.tables.refusals import Refusal, stale
from gofish.tables.table import Table


def deal_cards(table: Table) -> None:
    table.state, table.heard, events = deal_and_hear(table.rules, len(table.seats), table.seed)
    table.record(events)


def state_in_play(table: Table, seat: int) -> State:
    """The position, provided that the game is under way and this person is at the table."""
    if table.state is None:
        raise Refusal("not_started", "The cards are not dealt yet. Wait for others, or call start.")
    table.check_not_over()
    table.check_present(seat)
    return table.state


def with_defaults(table: Table, move: Move) -> Move:
    if isinstance(move, Ask) and move.count is None and table.rules.hand_over == "exact":
        return replace(move, count=1)
    return move


def make_move(
    table: Table,
    seat: int,
    move: Move,
    auto_fish: bool = False,
    auto_end: bool = False,
    keep: Collection[Rank] = (),
) -> None:
    state = _apply(table, state_in_play(table, seat), seat, move, sent_by=seat)
    if (auto_fish or auto_end) and state.phase == "fish" and state.seat == seat:
        state = _apply(table, state, seat, Fish(), sent_by=seat)
    while auto_end and state.phase == "lay" and state.seat == seat:
        books = [rank for rank in legal(state, seat).lay if rank not in keep]
        state = _apply(table, state, seat, Lay(books[0]) if books else EndTurn(), sent_by=seat)
    table.person_moved = True


def check_repeat(
    table: Table, seat: int, move: Move, version: int, since: Iterable[LogItem]
) -> None:
    """Refuse a move chosen on an old version, unless it is the very move that was played then."""
    first = next((item for item in since if item.move and item.events[0].seq > version), None)
    if not (first and first.sent_by == seat and first.move == move):
        raise stale(table.version, version)


def let_computers_play(table: Table) -> None:
    """Play until a person must move. With nobody present, the game rests."""
    state = table.state
    if state is None or not table.people_present:
        return
    while state.phase and not table.seats[state.seat].present:
        level = table.seats[state.seat].level or "normal"
        move = LEVELS[level](view(state, state.seat), table.heard, dice(table.seed, table.moves))
        state = _apply(table, state, state.seat, move)
        if level == "expert":
            time.sleep(0)  # experts think for a while, so let the worker's other requests in


def _apply(table: Table, state: State, seat: int, move: Move, sent_by: int | None = None) -> State:
    table.state, table.heard, events = play_and_hear(state, table.heard, seat, move)
    table.moves += 1
    table.last_move_seq = table.version + 1
    table.deadline, table.move_began_at, table.clock_restarted = None, None, False
    table.record(events, move, sent_by)
    return table.state
