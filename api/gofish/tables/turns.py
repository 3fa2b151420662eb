"""Play at a table: the deal, a person's move, the computers' replies and the clock."""

import time
from collections.abc import Iterable

from msgspec.structs import replace

from gofish.bots.levels import LEVELS, dice
from gofish.game.moves import Ask, Fish, Move
from gofish.game.state import State
from gofish.game.view import view
from gofish.knowledge.hearing import deal_and_hear, play_and_hear
from gofish.tables.events import LogItem, TimeoutEvent
from gofish.tables.refusals import Refusal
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


def make_move(table: Table, seat: int, move: Move, auto_fish: bool = False) -> None:
    state = _apply(table, state_in_play(table, seat), seat, move, sent_by=seat)
    if auto_fish and state.phase == "fish" and state.seat == seat:
        _apply(table, state, seat, Fish(), sent_by=seat)
    table.person_moved = True


def check_repeat(
    table: Table, seat: int, move: Move, version: int, since: Iterable[LogItem]
) -> None:
    """Refuse a move chosen on an old version, unless it is the very move that was played then."""
    first = next((item for item in since if item.move and item.events[0].seq > version), None)
    if not (first and first.sent_by == seat and first.move == move):
        detail = f"The game is at version {table.version}, not {version}. Get it and choose again."
        raise Refusal("stale_version", detail)


def time_out(table: Table, now: float) -> bool:
    """Mark the seat away if its time is up."""
    if table.state is None or table.deadline is None or now < table.deadline:
        return False
    table.seats[table.state.seat].away = True
    table.record([TimeoutEvent(table.state.seat)])
    return True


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


def set_clock(table: Table, now: float) -> None:
    """A move restarts the clock. Others' comings and goings leave it running."""
    if not table.turn_seconds or table.status != "playing" or table.people_present < 2:
        table.deadline = None
    elif table.deadline is None:
        table.deadline = now + table.turn_seconds


def _apply(table: Table, state: State, seat: int, move: Move, sent_by: int | None = None) -> State:
    table.state, table.heard, events = play_and_hear(state, table.heard, seat, move)
    table.moves += 1
    table.last_move_seq = table.version + 1
    table.deadline = None
    table.record(events, move, sent_by)
    return table.state
