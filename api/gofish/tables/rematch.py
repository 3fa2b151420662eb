"""Playing again with the same people."""

from msgspec.structs import replace

from gofish.knowledge.heard import Heard
from gofish.tables import seating
from gofish.tables.events import RematchEvent
from gofish.tables.seats import Person, default_name
from gofish.tables.table import Table


def set_next_table(
    last: Table, seat: int, person: Person, game_id: str, seed: str, now: float
) -> Table:
    """The rematch of a finished game. Everyone but the caller is away until they come too."""
    last.rematch_id = game_id
    last.record([RematchEvent(seat, game_id)])
    table = Table(
        id=game_id,
        variant=last.variant,
        rules=last.rules,
        seats=[
            replace(
                other, away=other.kind == "human" and number != seat, for_latecomer=False, trips=0
            )
            for number, other in enumerate(last.seats)
        ],
        heard=Heard.nothing(len(last.seats)),
        seed=seed,
        seed_chosen=False,
        turn_seconds=last.turn_seconds,
        active_at=now,
        house_rules=last.house_rules,
        deck=last.deck,
        latecomers=last.latecomers,
        hints=last.hints,
        host=seat,
        previous_id=last.id,
    )
    _dress(table, seat, person)
    seating.deal_if_ready(table)
    return table


def come_along(table: Table, token: str | None, person: Person) -> int:
    """Take one's seat in a rematch that someone has already called."""
    seat = table.seat_of(token)  # asked anew: the token may have given up its seat here
    if table.status != "finished":
        _dress(table, seat, person)
        seating.resume(table, seat)
    return seat


def _dress(table: Table, number: int, person: Person) -> None:
    """What the person does not give stays as it was."""
    seat = table.seats[number]
    name = seat.name if person.name is None else person.name or default_name(number)
    avatar = person.avatar or seat.avatar
    if (name, avatar) != (seat.name, seat.avatar):
        seat.name, seat.avatar, table.changed = name, avatar, True
