"""Who sits where: setting a table, joining, starting, leaving and coming back."""

from gofish.computers.knowledge.heard import Heard
from gofish.game.variants import VARIANTS
from gofish.refusals import Refusal, bad_field
from gofish.tables.events import JoinEvent, LeaveEvent, ResumeEvent
from gofish.tables.keys import hash_token
from gofish.tables.practice import word_list
from gofish.tables.seats import Person, Seat, computer_seat, open_seat, person_seat
from gofish.tables.setup import Setup, fewest_seats, resolve_rules
from gofish.tables.table import Door, Table
from gofish.tables.turns import deal_cards

# Nothing else bounds how often people come and go, and so how long a log can grow.
MAX_EVENTS_BEFORE_DEAL = 400
MAX_LOGGED_TRIPS = 200


def set_table(game_id: str, setup: Setup, creator: Person, token: str, random_seed: str) -> Table:
    opponents = setup.opponents
    if opponents is None:
        opponents = ["normal"] * (VARIANTS[setup.variant].default_players - 1)
    resolve_rules(setup, len(opponents) + 1)  # refuse a wrong size before making any seat
    if not 0 <= setup.seat <= len(opponents):
        raise bad_field("seat", f"This table has the seats 0 to {len(opponents)}.")
    seats = [open_seat(number) for number in range(len(opponents) + 1)]
    seats[setup.seat] = person_seat(setup.seat, creator, token)
    others = [number for number in range(len(seats)) if number != setup.seat]
    for number, opponent in zip(others, opponents, strict=True):
        if opponent != "human":
            seats[number] = computer_seat(number, opponent, seats)
    table = new_table(game_id, setup, seats, random_seed)
    deal_if_ready(table)
    return table


def new_table(game_id: str, setup: Setup, seats: list[Seat], random_seed: str) -> Table:
    seed = setup.seed or random_seed
    setup, rest_of_list = word_list.deal(setup, len(seats), seed)
    return Table(
        id=game_id,
        setup=setup,
        rest_of_list=rest_of_list,
        rules=resolve_rules(setup, len(seats)),
        seats=seats,
        heard=Heard.nothing(len(seats)),
        seed=seed,
        door=Door(host=setup.seat),
    )


def join(
    table: Table, person: Person, token: str, wanted: int | None = None, take_over: bool = False
) -> None:
    if table.find_seat(token) is not None:
        return  # a retry: the first try may have filled the table
    if take_over and table.setup.latecomers and table.status != "waiting":
        table.check_not_over()
        free = []
    else:
        _check_waiting(table, "The cards are already dealt. You can watch, or create a game.")
        if table.version >= MAX_EVENTS_BEFORE_DEAL:
            raise Refusal("table_full", "Too many have come and gone here. Create a new game.")
        free = [number for number, seat in enumerate(table.seats) if seat.kind == "open"]
    if table.door.closed:
        raise Refusal("table_full", "The host has closed this table to newcomers.", "closed")
    if take_over:  # an open seat comes first
        free += [number for number, seat in enumerate(table.seats) if table.can_take_over(seat)]
    if not free:
        raise Refusal("table_full", "Every seat is taken. You can watch, or create a game.")
    if wanted is not None and wanted not in free:
        raise Refusal("table_full", "That seat is not free, but another is. Name none to get it.")
    seat = free[0] if wanted is None else wanted
    table.seats[seat] = person_seat(seat, person, token)
    table.door.removed = tuple(each for each in table.door.removed if each != hash_token(token))
    table.record([JoinEvent(seat, table.name_to_log(seat))])
    _welcome(table)


def start(table: Table, seat: int, drop_open: bool = False, only_present: bool = False) -> None:
    _check_waiting(table, "The cards are already dealt. Get the game to see your hand.")
    table.check_present(seat)
    seats = list(enumerate(table.seats))
    dropped = set()
    if only_present:
        dropped = {number for number, each in seats if each.kind == "open" or each.away}
    elif drop_open:  # only those after the last person, so that no person's number changes
        last = max(number for number, each in seats if each.kind == "human")
        dropped = {number for number, each in seats[last:] if each.kind == "open"}
    _deal_without(table, dropped)


def _deal_without(table: Table, dropped: set[int]) -> None:
    """Those who sit out go too. Computers get the open seats, and any that the game needs."""
    dropped |= {number for number, seat in enumerate(table.seats) if seat.sits_out}
    spare = len(table.seats) - fewest_seats(table.setup)
    for count, number in enumerate(sorted(dropped, reverse=True)):
        if table.door.host == number:
            table.door.host = None
        if count >= spare:
            table.seats[number] = open_seat(number)
            continue
        del table.seats[number]
        if table.door.host is not None and table.door.host > number:
            table.door.host -= 1
    for number, other in enumerate(table.seats):
        if other.kind == "open":
            table.seats[number] = computer_seat(number, "normal", table.seats)
            table.seats[number].for_latecomer = table.setup.latecomers
    if dropped:
        table.rules = resolve_rules(table.setup, len(table.seats))
    deal_cards(table)


def leave(table: Table, seat: int, give_up: bool = False) -> None:
    table.check_not_over()
    leaving = LeaveEvent(seat, table.name_to_log(seat))
    if (give_up and not table.setup.assigned) or table.status == "waiting":
        vacate(table, seat)
        table.record([leaving])
        if table.door.host == seat:
            table.door.host = table.first_present
    elif not table.seats[seat].away:
        table.seats[seat].away = True
        _record_trip(table, leaving)


def sit_out(table: Table, *seats: int) -> None:
    """After the deal it is too late for that, and they are only away."""
    for number in seats:
        seat = table.seats[number]
        if table.status != "waiting":
            leave(table, number)
        elif not seat.sits_out:
            seat.away = seat.sits_out = True
            _record_trip(table, LeaveEvent(number, table.name_to_log(number)))
    deal_if_ready(table)


def vacate(table: Table, seat: int) -> None:
    """End the seat's token. After the deal a computer has the seat, and the hand, for good."""
    waiting = table.status == "waiting"
    table.seats[seat] = open_seat(seat) if waiting else computer_seat(seat, "normal", table.seats)


def resume(table: Table, *seats: int) -> None:
    table.check_not_over()
    for number in seats:
        if (seat := table.seats[number]).away:
            seat.away, seat.sits_out, seat.has_come = False, False, True
            _record_trip(table, ResumeEvent(number, table.name_to_log(number)))
    _welcome(table)


def deal_if_ready(table: Table) -> None:
    """Deal once nobody is awaited. One person left alone by those who sit out must `start`."""
    if table.status != "waiting":
        return
    awaited = [seat.kind == "open" or (seat.away and not seat.sits_out) for seat in table.seats]
    alone = table.people_present < 2 and any(seat.sits_out for seat in table.seats)
    if not (any(awaited) or alone):
        _deal_without(table, set())


def _welcome(table: Table) -> None:
    if table.door.host is None and not (table.room or table.setup.assigned):
        table.door.host = table.first_present
    deal_if_ready(table)


def _record_trip(table: Table, event: LeaveEvent | ResumeEvent) -> None:
    """Past the limit a person can still come and go, but it makes no event."""
    seat = table.seats[event.seat]
    if seat.trips < MAX_LOGGED_TRIPS:
        seat.trips += 1
        table.record([event])
    table.changed = True


def _check_waiting(table: Table, detail: str) -> None:
    if table.status != "waiting":
        raise Refusal("already_started", detail)
