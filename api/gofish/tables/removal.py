"""The host removes a person from the table."""

from collections.abc import Iterable

from gofish.tables.events import Event, JoinEvent, LeaveEvent
from gofish.tables.refusals import Refusal, stale
from gofish.tables.seats import computer_seat, open_seat
from gofish.tables.table import Table


def remove(
    table: Table, caller: int, seat: int, version: int | None, since: Iterable[Event]
) -> None:
    """`since` has the events after the caller's `version`, so a retry never hits a new holder."""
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
