"""All that only the teacher can ask of a lesson."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from gofish.refusals import bad_field
from gofish.rooms.lessons import games, history, lists, practice, report, roll, rounds
from gofish.rooms.lessons.lesson import Lesson, Pupil
from gofish.rooms.lessons.report import Report
from gofish.rooms.lessons.responses import LessonInfo, Proposal, PupilCard, Roll
from gofish.rooms.lessons.seating import Seating
from gofish.rooms.lessons.service import Action, Along, Lessons
from gofish.rooms.service import Deleted
from gofish.service.tables import Admit
from gofish.tables.table import Table

T = TypeVar("T")


class Settings(Struct, frozen=True):
    """What the teacher can change later. What is None stays as it is."""

    name: str | None = None
    table_size: int | None = None
    own_names: bool | None = None
    locked: bool | None = None
    hints: bool | None = None
    paused: bool | None = None
    turn_seconds: int | None = None  # 0 for no limit
    game: lists.Choice | None = None
    list: str | None = None
    drop_list: str | None = None


class Teaching:
    """One request about one lesson. It is refused unless the token is the teacher's."""

    def __init__(self, lessons: Lessons, code: str, token: str | None) -> None:
        self._lessons, self._rooms, self._code, self._token = lessons, lessons.rooms, code, token
        self._passed: dict[int, set[str]] = {}  # see `_games_of`

    def change_settings(self, settings: Settings) -> LessonInfo:
        def act(lesson: Lesson) -> Along:
            lesson.name = _new(settings.name, lesson.name)
            lesson.table_size = _new(settings.table_size, lesson.table_size)
            lesson.own_names = _new(settings.own_names, lesson.own_names)
            lesson.locked = _new(settings.locked, lesson.locked)
            lesson.paused = lesson.playing and _new(settings.paused, lesson.paused)
            hints = _new(settings.hints, lesson.setup.hints)
            seconds = _new(settings.turn_seconds, lesson.setup.turn_seconds) or None
            lesson.setup = replace(lesson.setup, hints=hints, turn_seconds=seconds)
            parts = self._change_lists(lesson, settings)
            if settings.table_size is None:
                lesson.table_size = rounds.nearest_size(lesson.setup, lesson.table_size)
            rounds.sizes(lesson.setup, lesson.table_size)
            lesson.note_change()
            return Along(parts=parts)

        return self._align(self._change(act))

    def fill_roll(self, names: Sequence[str], lost_card: int | None = None) -> Roll:
        cards: list[PupilCard] = []

        def act(lesson: Lesson) -> Along | None:
            roll.add(lesson, names)
            if loser := lost_card and _pupil(lesson, lost_card, "lost_card"):
                roll.cancel_card(lesson, loser, self._lessons.now())
            card = partial(roll.give_card, lesson, teacher_token=self._token or "")
            cards[:] = [PupilCard(pupil.id, card(pupil)) for pupil in lesson.members]
            return self._align_all(lesson, loser) if loser else None

        return Roll(self._align(self._change(act)), cards)

    def rename(self, pupil_id: int, name: str | None) -> LessonInfo:
        def act(lesson: Lesson) -> Along:
            pupil = _pupil(lesson, pupil_id)
            roll.rename(lesson, pupil, name, self._lessons.chance)
            return self._align_all(lesson, pupil)

        return self._change_roll(act)

    def remove(self, pupil_id: int) -> LessonInfo:
        def act(lesson: Lesson) -> Along | None:
            if _has_gone(lesson, pupil_id):
                return None
            pupil = _pupil(lesson, pupil_id)
            for table in (tables := self._games_of(lesson, pupil)):
                games.remove(table, pupil)
            roll.remove(lesson, pupil)
            return Along(tables)

        return self._change_roll(act)

    def merge(self, pupil_id: int, into: int) -> LessonInfo:
        """The two are one child."""
        if pupil_id == into:
            raise bad_field("into", "Must be another pupil.")

        def act(lesson: Lesson) -> Along | None:
            pupil = _pupil(lesson, into, "into")
            if _has_gone(lesson, pupil_id):
                return None
            newcomer = _pupil(lesson, pupil_id)
            if newcomer.token_hashes:
                roll.hand_over(lesson, newcomer, pupil, self._lessons.now())
            tables = self._games_of(lesson, pupil, newcomer)
            rounds.join_seats(lesson, newcomer, pupil, tables)
            roll.remove(lesson, newcomer)
            # Read after their games, so that a move which comes between fails the save.
            theirs = self._rooms.results(lesson, [newcomer.id])
            moved = [each._replace(member=pupil.id) for each in theirs]
            return Along(tables, {history.PART: None}, moved)

        return self._change_roll(act)

    def propose(self) -> Proposal:
        lesson = self._load()
        rounds.note_who_is_away(lesson, self._lessons.played(lesson))
        tables = rounds.propose(lesson, self._lessons.chance, self._lessons.now())
        missed = practice.missed_words(self._lessons.knowledge(lesson))
        return Proposal(lesson.round + 1, tables, len(missed))

    def start_round(
        self,
        number: int | None = None,
        chosen: Seating | None = None,
        missed: bool = False,
        admit: Admit = lambda: None,
    ) -> LessonInfo:
        admitted = 0

        def act(lesson: Lesson) -> Along | None:
            nonlocal admitted
            if number is not None and number <= lesson.round:
                return None
            if number is not None and number > lesson.round + 1:
                raise bad_field("round", f"The next round is {lesson.round + 1}.")
            parts = self._end_round(lesson)
            tables = rounds.start(lesson, chosen, missed, self._lessons.dealer(lesson))
            while admitted < len(tables):
                admit()
                admitted += 1
            parts |= history.bring_up_to_date(self._rooms, lesson, self._lessons.now())
            return Along(tables, parts)

        return self._after_round(self._change(act))

    def end_round(self, number: int | None) -> LessonInfo:
        def act(lesson: Lesson) -> Along | None:
            if number is not None and number > lesson.round:
                raise bad_field("round", f"Round {number} has not begun.")
            return Along(parts=self._end_round(lesson)) if number in (None, lesson.round) else None

        return self._after_round(self._change(act))

    def report(self) -> Report:
        lesson = self._load()
        return report.write(lesson, self._rooms.results(lesson))

    def delete(self) -> Deleted:
        return self._rooms.delete(self._load().id)

    def _change_lists(self, lesson: Lesson, settings: Settings) -> lists.Parts:
        if settings.game:
            return lists.play(lesson, settings.game)
        if settings.list:
            return lists.play_kept(lesson, settings.list, partial(self._rooms.part, lesson))
        return lists.drop(lesson, settings.drop_list) if settings.drop_list else {}

    def _games_of(self, lesson: Lesson, *pupils: Pupil) -> list[Table]:
        """Of the whole term, since each has a copy of their names and tokens."""
        ids = self._rooms.game_ids(lesson.id)
        # A merge can make any game theirs, so what was passed holds only until someone leaves.
        passed = self._passed.setdefault(lesson.last_member_id - len(lesson.members), set())
        return games.of_pupils(self._rooms.tables.repository, ids, pupils, passed)

    def _align_all(self, lesson: Lesson, pupil: Pupil) -> Along:
        tables = self._games_of(lesson, pupil)
        return Along([table for table in tables if games.align_seats(table, lesson)])

    def _change_roll(self, action: Action) -> LessonInfo:
        lesson = self._change(action)
        self._rooms.store.erase_deleted()  # the name that has gone
        return self._show(lesson)

    def _end_round(self, lesson: Lesson) -> lists.Parts:
        if lesson.playing:
            rounds.end(lesson, self._lessons.played(lesson))
        return lists.drop_photos(lesson)

    def _after_round(self, lesson: Lesson) -> LessonInfo:
        return self._change_games(lesson, lesson.ended_ids, games.stop_counting)

    def _align(self, lesson: Lesson) -> LessonInfo:
        """The lesson is read again after each game, or this could undo a later change to both."""
        ids = [team.game_ids[-1] for team in lesson.teams]
        return self._change_games(lesson, ids, lambda table: games.align(table, self._load()))

    def _change_games(
        self, lesson: Lesson, ids: list[str], change: Callable[[Table], bool]
    ) -> LessonInfo:
        """The games are saved after the lesson, whose own save would otherwise race the moves at
        every table at once. A retry does it again.
        """
        games.change_each(self._rooms.tables, ids, change)
        return self._show(lesson)

    def _show(self, lesson: Lesson) -> LessonInfo:
        return self._lessons.show(lesson, self._token)

    def _load(self) -> Lesson:
        lesson = self._lessons.load(self._code)
        lesson.check_host(self._token)
        return lesson

    def _change(self, action: Action) -> Lesson:
        def act(lesson: Lesson) -> Along | None:
            lesson.check_host(self._token)
            return action(lesson)

        return self._lessons.change(self._code, act)


def _new(value: T | None, old: T) -> T:
    return old if value is None else value


def _has_gone(lesson: Lesson, pupil_id: int) -> bool:
    return pupil_id <= lesson.last_member_id and not lesson.member(pupil_id)


def _pupil(lesson: Lesson, pupil_id: int, field: str = "pupil") -> Pupil:
    if pupil := lesson.member(pupil_id):
        return pupil
    raise bad_field(field, f"No pupil has the id {pupil_id}. Get the lesson to see them.")
