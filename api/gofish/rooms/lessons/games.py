"""A lesson's games: loading and dealing them, and keeping their seats in step with the roll."""

import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from hashlib import sha256
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from gofish.refusals import Refusal
from gofish.rooms.lessons import practice
from gofish.rooms.lessons.lesson import Lesson, Pupil, Team
from gofish.service import stored
from gofish.service.loop import MAX_ATTEMPTS
from gofish.service.repository import Repository
from gofish.service.tables import Tables
from gofish.tables import keys, rematch, removal, seating
from gofish.tables.events import JoinEvent
from gofish.tables.seats import computer_seat
from gofish.tables.setup import Setup, fewest_seats
from gofish.tables.table import Clock, Door, RoomLink, Table
from gofish.tables.turns import deal_cards

GAMES_A_READ = 100


class Played(NamedTuple):
    team: Team
    newest: Table


def load(repository: Repository, teams: Sequence[Team]) -> list[Played]:
    """In one read. A team whose game is gone or unreadable is left out, and the others play on."""
    found = _read(repository, [team.game_ids[-1] for team in teams])
    return [Played(team, table) for team in teams if (table := found.get(team.game_ids[-1]))]


def _read(repository: Repository, ids: list[str]) -> dict[str, Table]:
    found = {}
    for record in repository.load_many(ids) if ids else ():
        with suppress(Refusal, stored.Damaged):
            found[record.id] = stored.to_table(record)
    return found


def of_pupils(
    repository: Repository, ids: list[str], pupils: Sequence[Pupil], passed: set[str]
) -> list[Table]:
    """Those of these games in which any of the pupils has a seat, ready to be changed.

    `passed` gathers the games in which they can take no seat, so that another try reads few.
    """
    ids, theirs = [each for each in ids if each not in passed], []
    for start in range(0, len(ids), GAMES_A_READ):
        for table in _read(repository, ids[start : start + GAMES_A_READ]).values():
            if any(pupil.seat_at(table) is not None for pupil in pupils):
                with suppress(Refusal):  # damaged
                    theirs.append(repository.ready_for_play(table))
            elif free_seat(table) is None:
                passed.add(table.id)
        time.sleep(0)  # let the worker's other requests in
    return theirs


class Dealer(NamedTuple):
    """Deals a lesson's games during one request."""

    lesson: Lesson
    chance: Random
    now: float
    knowledge: Callable[[Sequence[int] | None], practice.Knowledge]  # of these pupils, or of all

    def heading(self, home: bool = False) -> str:
        return practice.heading_at(self.now, self.lesson.utc_offset, home)

    def deal(
        self,
        setup: Setup,
        teams: Sequence[Sequence[Pupil]],
        occasion: str,
        first: int = 0,
        home: bool = False,
    ) -> list[Table]:
        """A table for each team, with the words that it needs. Computers make up the number.

        With a seed, the occasion and the table's number, from `first`, fix its deal.
        """
        known = self.knowledge([pupil.id for team in teams for pupil in team])
        tables, fewest = [], fewest_seats(setup)
        for number, team in enumerate(teams, first):
            own = replace(setup, assigned=True, time_adds_up=True)
            if setup.seed:  # hashed, since a game's end shows its seed
                place = f"{setup.seed} {occasion} {number}"
                own = replace(own, seed=sha256(place.encode()).hexdigest())
            if setup.deck:
                ids = [pupil.id for pupil in team]
                own = replace(own, progress=practice.progress(setup.deck, known, ids))
            seats = [pupil.seat(pupil.away and not home) for pupil in team]
            while len(seats) < fewest:
                seats.append(computer_seat(len(seats), "normal", seats))
                seats[-1].for_latecomer = True
            table = seating.new_table(keys.new_id(self.chance), own, seats, self._seed())
            table.door = Door(closed=True)
            tables.append(self._begin(table, home))
        return tables

    def deal_again(self, last: Table, here: Sequence[int]) -> Table:
        """A rematch that is dealt at once. Only those who were away stay away."""
        present = [number for number, seat in enumerate(last.seats) if seat.present]
        seats = rematch.same_seats(last, [*here, *present])
        for seat in seats:
            seat.for_latecomer = seat.kind == "computer"
        game_id = keys.new_id(self.chance)
        return self._begin(rematch.next_table(last, here[0], seats, game_id, self._seed()))

    def _seed(self) -> str:
        return keys.new_seed(self.chance)

    def _begin(self, table: Table, home: bool = False) -> Table:
        table.room = RoomLink(self.lesson.id, self.heading(home))
        align(table, self.lesson)
        deal_cards(table)
        return table


def align_seats(table: Table, lesson: Lesson) -> bool:
    """Give a game its pupils' names and tokens. True if it changed."""
    changed = False
    for number, pupil in pupils_by_seat(table, lesson).items():
        seat = table.seats[number]
        wanted = pupil.name, pupil.token_hashes, pupil.practice
        changed |= wanted != (seat.name, seat.token_hashes, seat.practice)
        seat.name, seat.token_hashes, seat.practice = wanted
    return changed


def align(table: Table, lesson: Lesson) -> bool:
    """Like `align_seats`, with the lesson's time limit too."""
    changed = align_seats(table, lesson)
    untimed = lesson.paused or (table.room and practice.is_home(table.room.heading))
    seconds = None if untimed else lesson.setup.turn_seconds
    if table.status != "finished" and seconds != table.setup.turn_seconds:
        table.setup, table.clock = replace(table.setup, turn_seconds=seconds), Clock()
        changed = True
    return changed


def come_back(table: Table, pupil: Pupil) -> bool:
    """Give a pupil their seat back, if a computer has been playing for them."""
    seat = pupil.seat_at(table)
    if seat is None or not table.seats[seat].away:
        return False
    if table.status == "finished":  # or the next game would begin without them
        table.seats[seat].away = False
    else:
        seating.resume(table, seat)
    return True


def free_seat(table: Table) -> int | None:
    """A seat in play that only a computer has had."""
    free = (number for number, seat in enumerate(table.seats) if seat.for_latecomer)
    return next(free, None) if table.status == "playing" else None


def take_over(table: Table, pupil: Pupil) -> None:
    seat = free_seat(table)
    assert seat is not None
    table.seats[seat] = pupil.seat()
    table.record([JoinEvent(seat, table.name_to_log(seat))])


def pass_seat(table: Table, giver: Pupil, pupil: Pupil) -> None:
    if (seat := giver.seat_at(table)) is not None and pupil.seat_at(table) is None:
        table.seats[seat] = pupil.seat(table.seats[seat].away)


def remove(table: Table, pupil: Pupil) -> None:
    """A computer gets their seat, so that the game has neither their name nor their tokens."""
    if (seat := pupil.seat_at(table)) is None:
        return
    if table.status == "finished":
        seating.vacate(table, seat)
    else:
        removal.put_out(table, seat, by=None)


def stop_counting(table: Table) -> bool:
    """What is played in this game from now on is left out of the report. True if it changed."""
    if not (table.room and table.room.heading) or table.status == "finished":
        return False
    table.room = RoomLink(table.room.id)
    return True


def change_each(tables: Tables, ids: list[str], change: Callable[[Table], bool]) -> None:
    """Each game is saved by itself, and read again if a move came first."""
    for _ in range(MAX_ATTEMPTS):
        changed = filter(change, _read(tables.repository, ids).values())
        if not (ids := [table.id for table in changed if not tables.loop.commit(table)]):
            return


def pupils_by_seat(table: Table, lesson: Lesson) -> dict[int, Pupil]:
    seats = enumerate(table.seats)
    return {number: pupil for number, seat in seats if (pupil := lesson.member(seat.member))}


def progress(played: Iterable[Played]) -> int:
    """A number that grows with everything that happens in these games."""
    return sum([each.newest.version for each in played])
