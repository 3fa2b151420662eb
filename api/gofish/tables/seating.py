"""Who sits where: setting a table, joining, leaving, coming back and playing again."""

from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from gofish.bots.levels import Level
from gofish.game.rules import VARIANTS, Setting, VariantName
from gofish.knowledge.heard import Heard
from gofish.tables.events import JoinEvent, LeaveEvent, RematchEvent, ResumeEvent
from gofish.tables.keys import hash_token
from gofish.tables.refusals import Refusal
from gofish.tables.table import Seat, Table
from gofish.tables.turns import deal_cards

Opponent = Level | Literal["human"]

COMPUTER_NAMES = (
    "Marina",
    "Otto",
    "Finn",
    "Shelly",
    "Pip",
    "Coral",
    "Dabble",
    "Wally",
    "Inky",
    "Bubbles",
)


class Person(Struct, frozen=True):
    name: str | None = None
    avatar: str | None = None


class Setup(Struct, frozen=True):
    """What the creator of a game chooses."""

    variant: VariantName = "classic"
    opponents: Sequence[Opponent] | None = None
    rules: Mapping[str, Setting] = field(default_factory=dict)
    seed: str | None = None
    turn_seconds: int | None = None


def set_table(
    game_id: str, setup: Setup, creator: Person, token: str, random_seed: str, now: float
) -> Table:
    variant = VARIANTS[setup.variant]
    opponents = setup.opponents
    if opponents is None:
        opponents = ["normal"] * (variant.default_players - 1)
    rules = variant.resolve(len(opponents) + 1, setup.rules)
    seats = [_person(0, creator, token)]
    for number, opponent in enumerate(opponents, 1):
        seats.append(_open(number) if opponent == "human" else _computer(number, opponent))
    table = Table(
        id=game_id,
        variant=variant.name,
        rules=rules,
        seats=seats,
        heard=Heard.nothing(len(seats)),
        seed=setup.seed or random_seed,
        seed_chosen=setup.seed is not None,
        turn_seconds=setup.turn_seconds,
        active_at=now,
    )
    _deal_if_ready(table)
    return table


def set_next_table(last: Table, seat: int, game_id: str, seed: str, now: float) -> Table:
    """The rematch of a finished game. Everyone but the caller is away until they come too."""
    last.rematch_id = game_id
    last.record([RematchEvent(seat, game_id)])
    table = Table(
        id=game_id,
        variant=last.variant,
        rules=last.rules,
        seats=[
            replace(other, away=other.kind == "human" and number != seat)
            for number, other in enumerate(last.seats)
        ],
        heard=Heard.nothing(len(last.seats)),
        seed=seed,
        seed_chosen=False,
        turn_seconds=last.turn_seconds,
        active_at=now,
    )
    _deal_if_ready(table)
    return table


def join(table: Table, person: Person, token: str) -> int:
    if (held := table.find_seat(token)) is not None:
        return held  # a retry: the first try may have filled the table
    _check_waiting(table, "The cards are already dealt. You can watch, or create a game.")
    seat = next((n for n, seat in enumerate(table.seats) if seat.kind == "open"), None)
    if seat is None:
        raise Refusal("table_full", "Every seat is taken. You can watch, or create a game.")
    table.seats[seat] = _person(seat, person, token)
    table.record([JoinEvent(seat)])
    _deal_if_ready(table)
    return seat


def start(table: Table, seat: int) -> int:
    _check_waiting(table, "The cards are already dealt. Get the game to see your hand.")
    table.check_present(seat)
    for number, other in enumerate(table.seats):
        if other.kind == "open":
            table.seats[number] = _computer(number, "normal")
    deal_cards(table)
    return seat


def leave(table: Table, seat: int) -> int | None:
    """Returns the seat that the person still has, if any."""
    table.check_not_over()
    if table.status == "waiting":
        table.seats[seat] = _open(seat)
        table.record([LeaveEvent(seat)])
        return None
    if not table.seats[seat].away:
        table.seats[seat].away = True
        table.record([LeaveEvent(seat)])
    return seat


def resume(table: Table, seat: int) -> int:
    table.check_not_over()
    if table.seats[seat].away:
        table.seats[seat].away = False
        table.record([ResumeEvent(seat)])
        _deal_if_ready(table)
    return seat


def _deal_if_ready(table: Table) -> None:
    if table.status == "waiting" and not any(s.kind == "open" or s.away for s in table.seats):
        deal_cards(table)


def _check_waiting(table: Table, detail: str) -> None:
    if table.status != "waiting":
        raise Refusal("already_started", detail)


def _open(number: int) -> Seat:
    return Seat("open", f"Player {number + 1}")


def _person(number: int, person: Person, token: str) -> Seat:
    name = person.name or _open(number).name
    return Seat("human", name, person.avatar, token_hash=hash_token(token))


def _computer(number: int, level: Level) -> Seat:
    return Seat("computer", COMPUTER_NAMES[number], level=level)
