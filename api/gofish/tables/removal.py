"""The host removes a person from the table, or closes it to newcomers."""

from collections.abc import Iterable

from gofish.refusals import Refusal, stale
from gofish.tables.events import Event, JoinEvent, LeaveEvent
from gofish.tables.seating import vacate
from gofish.tables.table import Table

# So many removed people are told why their token fails. Earlier ones only learn that it does.
MAX_REMEMBERED = 20


def remove(
    table: Table, caller: int | None, seat: int, version: int | None, since: Iterable[Event]
) -> None:
    """`since` has the events after the caller's `version`, so a retry never hits a new holder."""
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
        raise Refusal(
            "invalid_target", "Only another person can be removed. To go yourself, leave."
        )
    table.door.removed = (*table.door.removed, *table.seats[seat].token_hashes)[-MAX_REMEMBERED:]
    put_out(table, seat, by=caller)


def put_out(table: Table, seat: int, by: int | None) -> None:
    table.record([LeaveEvent(seat, table.name_to_log(seat), by)])
    vacate(table, seat)


def close(table: Table, closed: bool) -> None:
    if table.door.closed != closed:
        table.door.closed, table.changed = closed, True


def host_seat(table: Table, token: str | None) -> int:
    if (seat := table.seat_of(token)) != table.door.host:
        ask = "" if table.door.host is None else f" Ask {table.seats[table.door.host].name}."
        raise Refusal("not_host", f"Only the host can do this.{ask}")
    return seat
