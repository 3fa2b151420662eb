"""What people can do about another's seat, so that no table gets stuck: stand in, or remove.

Both take the `version` that the caller saw and the events since, to tell a retry from a request
that would now hit someone or something else.
"""

from collections.abc import Iterable

from gofish.tables import clock
from gofish.tables.events import Event, JoinEvent, LeaveEvent, TimeoutEvent
from gofish.tables.refusals import Refusal, stale
from gofish.tables.seats import computer_seat, open_seat
from gofish.tables.table import Table
from gofish.tables.turns import state_in_play


def stand_in(
    table: Table, caller: int, seat: int, version: int | None, since: Iterable[Event], now: float
) -> None:
    if version is not None and not table.last_move_seq <= version <= table.version:
        if any(isinstance(event, TimeoutEvent) and event.seat == seat for event in since):
            return
        raise stale(table.version, version)
    state = state_in_play(table, caller)
    if (allowed_at := clock.stand_in_at(table)) is None:
        detail = "A stand-in is for tables of three or more people with no clock. This one waits."
        raise Refusal("no_stand_in", detail)
    if seat != state.seat or seat == caller:
        detail = "A computer can stand in only for another person, who holds the move."
        raise Refusal("invalid_target", detail)
    if now < allowed_at:
        detail = f"A seat has {clock.STAND_IN_SECONDS} seconds first. See `turn.stand_in_seconds`."
        raise Refusal("too_early", detail)
    table.seats[seat].away = True
    table.record([TimeoutEvent(seat, by=caller)])


def remove(
    table: Table, caller: int, seat: int, version: int | None, since: Iterable[Event]
) -> None:
    if caller != table.host:
        raise Refusal("not_host", "Only the host can remove someone. `host` says who that is.")
    if version is not None:
        for event in since:
            if isinstance(event, LeaveEvent) and event.seat == seat and event.by is not None:
                return
            if isinstance(event, JoinEvent) and event.seat == seat:
                raise stale(table.version, version)
        if version > table.version:
            raise stale(table.version, version)
    table.check_not_over()
    if seat == caller or not 0 <= seat < len(table.seats) or table.seats[seat].kind != "human":
        raise Refusal("invalid_target", "Name the seat of another person. To go, call leave.")
    table.record([LeaveEvent(seat, table.seats[seat].name, by=caller)])
    waiting = table.status == "waiting"
    table.seats[seat] = open_seat(seat) if waiting else computer_seat(seat, "normal", table.seats)
