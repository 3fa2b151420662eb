"""A round: seating the class, dealing its tables, finding a latecomer a game, and ending it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from random import Random

from gofish.game.variants import VARIANTS
from gofish.refusals import Refusal, bad_field
from gofish.rooms.lessons import games, practice, seating
from gofish.rooms.lessons.games import Dealer, Played
from gofish.rooms.lessons.lesson import (
    MAX_GAMES_A_TABLE,
    MAX_PUPILS,
    MAX_ROUNDS,
    MAX_SHARING,
    MAX_TABLE_SIZE,
    SEATINGS_KEPT,
    Lesson,
    Pupil,
    Team,
)
from gofish.rooms.lessons.seating import Party, Seating, Sizes
from gofish.tables.setup import Setup, can_seat, fewest_seats, resolve_rules
from gofish.tables.table import Table

# Moves that land while a round is being ended may have raised the teacher's version further.
VERSION_MARGIN = 1000
MAX_TABLES = 2 * MAX_PUPILS  # in one round, with those of pupils who were removed


def sizes(setup: Setup, table_size: int) -> Sizes:
    """Refuses a set-up that cannot be played at tables of this size."""
    variant = VARIANTS[setup.variant]
    if table_size < variant.min_players:
        raise bad_field("table_size", f"{variant.title} takes at least {variant.min_players}.")
    resolve_rules(setup, table_size)
    larger = range(table_size + 1, MAX_TABLE_SIZE + 1)
    most = max((size for size in larger if can_seat(setup, size)), default=table_size)
    return Sizes(table_size, fewest_seats(setup), most)


def nearest_size(setup: Setup, wanted: int) -> int:
    """The table size nearest to `wanted` at which this set-up can be played."""
    fitting = [size for size in range(2, MAX_TABLE_SIZE + 1) if can_seat(setup, size)]
    return min(fitting, key=lambda size: abs(size - wanted), default=wanted)


def most_sharing(lesson: Lesson) -> int:
    return min(MAX_SHARING, sizes(lesson.setup, lesson.table_size).most)


def propose(lesson: Lesson, chance: Random, now: float) -> Seating:
    """Those who are away are added last, so that nobody is left with only an empty chair."""
    if lesson.setup.seed:
        chance = Random(f"{lesson.setup.seed} {lesson.round}")
    room, parties = sizes(lesson.setup, lesson.table_size), _parties(lesson, _present(lesson, now))
    absentees = {pupil.id for pupil in lesson.members if pupil.away}
    away = [party for party in parties if absentees.issuperset(party)]
    here = [party for party in parties if party not in away]
    if len(away) >= len(here):
        here, away = here + away, []
    tables = seating.seat(here, room, _seatings(lesson), chance)
    seating.add(tables, away, room)
    return tables


def _present(lesson: Lesson, now: float) -> set[int]:
    """With nobody here, the teacher deals ahead for all who have a device."""
    here = {pupil.id for pupil in lesson.members if pupil.is_here(now)}
    return here or {pupil.id for pupil in lesson.members if pupil.seen_at}


def _parties(lesson: Lesson, ids: set[int]) -> list[Party]:
    """These pupils by device. A device with more of them than a table takes is parted."""
    most, by_first = most_sharing(lesson), defaultdict(list)
    for pupil in lesson.members:
        if pupil.id in ids:
            by_first[min([pupil.id, *pupil.shares_with])].append(pupil.id)
    return [each[at : at + most] for each in by_first.values() for at in range(0, len(each), most)]


def start(lesson: Lesson, chosen: Seating | None, missed: bool, dealer: Dealer) -> list[Table]:
    if lesson.round >= MAX_ROUNDS:
        detail = f"A lesson takes {MAX_ROUNDS} rounds, and this one has had them. Create another."
        raise Refusal("too_many_rounds", detail)
    if chosen is None:
        plan = propose(lesson, dealer.chance, dealer.now)
    else:
        plan = _checked(lesson, chosen, dealer.now)
    if not plan:
        raise Refusal("no_pupils", "Nobody has joined yet. Give the pupils the lesson's code.")
    lesson.only_rows = _missed_rows(lesson, plan, dealer) if missed else []
    lesson.round += 1
    lesson.playing, lesson.dealt_at = True, dealer.now
    lesson.note_change()
    pupils = {pupil.id: pupil for pupil in lesson.members}
    return _set_tables(lesson, [[pupils[each] for each in ids] for ids in plan], dealer)


def _missed_rows(lesson: Lesson, plan: Seating, dealer: Dealer) -> list[int]:
    """The missed rows, with enough others for the largest table that the round can have."""
    players = max(lesson.table_size, most_sharing(lesson), *map(len, plan))
    if rows := practice.missed_rows(lesson.setup, dealer.knowledge(None), players):
        return rows
    raise bad_field("missed", "Nobody has missed a word of this list. Leave it out.")


def _checked(lesson: Lesson, chosen: Seating, now: float) -> Seating:
    room = sizes(lesson.setup, lesson.table_size)
    named = Counter(pupil for table in chosen for pupil in table)
    for pupil, times in named.items():
        if pupil > lesson.last_member_id:
            raise bad_field("tables", f"No pupil has the id {pupil}.")
        if times > 1:
            raise bad_field("tables", f"Pupil {pupil} has more than one seat.")
    if any(len(table) > room.most for table in chosen):
        raise bad_field("tables", f"These cards are enough for {room.most} at a table.")
    parties = _parties(lesson, _present(lesson, now) | set(named))
    return seating.bring_up_to_date(chosen, parties, room)


def _seatings(lesson: Lesson) -> list[Seating]:
    now = [[team.pupils for team in lesson.teams]] if lesson.playing else []
    return [*lesson.seatings, *now][-SEATINGS_KEPT:]


def _set_tables(lesson: Lesson, teams: Sequence[Sequence[Pupil]], dealer: Dealer) -> list[Table]:
    setup = practice.with_rows(lesson.setup, lesson.only_rows) if lesson.only_rows else lesson.setup
    tables = dealer.deal(setup, teams, str(lesson.round), first=len(lesson.teams))
    for pupils, table in zip(teams, tables, strict=True):
        lesson.teams.append(Team([pupil.id for pupil in pupils], [table.id]))
    return tables


def play_again(
    lesson: Lesson, team: Team, last: Table, here: Sequence[int], dealer: Dealer
) -> Table:
    if len(team.game_ids) >= MAX_GAMES_A_TABLE:
        detail = f"This table has had {MAX_GAMES_A_TABLE} games. Wait for the next round."
        raise Refusal("game_over", detail)
    table = dealer.deal_again(last, here)
    team.game_ids.append(table.id)
    # `games.progress` counts only the newest game, and the teacher's version must not fall.
    lesson.version += last.version
    return table


def table_with_room(played: Sequence[Played]) -> Played | None:
    """Where a latecomer can take over from a computer, and is most needed."""
    with_room = [each for each in played if games.free_seat(each.newest) is not None]
    return min(with_room, key=lambda each: each.newest.people_present, default=None)


def come_to(lesson: Lesson, party: Sequence[Pupil], table: Table) -> Table:
    """Each takes their own seat back, or a computer's. Whoever gets neither waits a round."""
    team = next(each for each in lesson.teams if each.game_ids[-1] == table.id)
    for pupil in party:
        is_new = pupil.seat_at(table) is None and (len(party) == 1 or not lesson.team_of(pupil))
        if is_new and games.free_seat(table) is not None:
            _move(lesson, pupil, team)
            games.take_over(table, pupil)
        elif games.come_back(table, pupil) | games.align(table, lesson):
            lesson.note_change(only_for=pupil)
    return table


def seat_apart(lesson: Lesson, party: Sequence[Pupil], dealer: Dealer) -> Table:
    if len(lesson.teams) >= MAX_TABLES:
        detail = "Too many have come and gone in this round. Ask the teacher to end it."
        raise Refusal("lesson_full", detail)
    for pupil in party:
        _move(lesson, pupil, None)
    return _set_tables(lesson, [party[: most_sharing(lesson)]], dealer)[0]


def join_seats(lesson: Lesson, giver: Pupil, pupil: Pupil, tables: Sequence[Table]) -> None:
    """The pupil gets the giver's seats in these games, but keeps their own table in this round."""
    teams = {team.game_ids[-1]: team for team in lesson.teams}
    seated = [table for table in tables if table.id in teams and pupil.seat_at(table) is not None]
    for table in seated:
        games.come_back(table, pupil)
    for table in tables:
        if table.id in teams and not seated:
            _move(lesson, pupil, teams[table.id])
        if table.id not in teams or not seated:
            games.pass_seat(table, giver, pupil)
        games.remove(table, giver)
        games.align_seats(table, lesson)


def _move(lesson: Lesson, pupil: Pupil, team: Team | None) -> None:
    if before := lesson.team_of(pupil):  # whose game is gone
        before.pupils.remove(pupil.id)
    if team:
        team.pupils.append(pupil.id)
    lesson.note_change(only_for=pupil)


def note_who_is_away(lesson: Lesson, played: Sequence[Played]) -> None:
    for each in played:
        for seat, pupil in games.pupils_by_seat(each.newest, lesson).items():
            pupil.away = each.newest.seats[seat].away


def end(lesson: Lesson, played: Sequence[Played]) -> None:
    note_who_is_away(lesson, played)
    lesson.seatings, lesson.ended_ids = _seatings(lesson), [each.newest.id for each in played]
    lesson.teams, lesson.playing, lesson.paused = [], False, False
    lesson.version += games.progress(played) + VERSION_MARGIN
    lesson.note_change()
