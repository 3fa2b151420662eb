"""A lesson as one viewer gets it. These types are the API's answers and their documentation."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from gofish.game.rules import Rules, VariantName
from gofish.rooms.lessons import games, lists, looks, rounds
from gofish.rooms.lessons.games import Played
from gofish.rooms.lessons.lesson import MAX_SHARING, Lesson, Pupil, WordList
from gofish.rooms.lessons.looks import Look
from gofish.tables.deck import Deck
from gofish.tables.responses import Time, show
from gofish.tables.seats import Colour
from gofish.tables.setup import resolve_rules
from gofish.tables.table import Status

Role = Literal["teacher", "pupil", "stranger"]
PupilIds = Annotated[list[int], Meta(description="By id.")]


class PupilInfo(Struct):
    """Someone in the class."""

    id: int
    name: str
    avatar: str | None
    colour: Annotated[Colour | None, Meta(description="No other pupil has it with this `avatar`.")]
    away: Annotated[
        bool, Meta(description="A computer plays for them. To come back, they `join` again.")
    ]
    here: Annotated[bool, Meta(description="They joined or waited in the last 90 minutes.")]
    shares_with: Annotated[list[int], Meta(description="The others on their device.")]


class LessonTable(Struct):
    """How a table is getting on. It tells less than a spectator sees."""

    number: Annotated[int, Meta(description="From 1.")]
    game_id: Annotated[str, Meta(description="Its newest game.")]
    status: Status
    pupils: PupilIds
    computers: int
    books: Annotated[int, Meta(description="Laid so far in this game.")]
    most_books: Annotated[int, Meta(description="That the cards make.")]
    games_finished: int
    waiting_for: Annotated[int | None, Meta(description="The pupil who must ask or answer.")]
    waiting_seconds: Annotated[float | None, Meta(description="For how long so far.")]


class LessonInfo(Struct):
    """A lesson as the teacher, a pupil or a stranger may see it."""

    id: Annotated[str, Meta(description="The code: six characters.")]
    version: Annotated[int, Meta(description="Grows when what you see changes. Send as `after`.")]
    role: Role
    round: Annotated[int, Meta(description="How many rounds have been started.")]
    playing: Annotated[bool, Meta(description="The last of them has not ended.")]
    paused: Annotated[bool, Meta(description="No clock runs, and the page covers each table.")]
    round_seconds: Annotated[int | None, Meta(description="Since the round in play was dealt.")]
    turn_seconds: Annotated[int | None, Meta(description="Null for no limit.")]
    most_sharing: Annotated[int, Meta(description="How many pupils can share a device.")]
    locked: Annotated[bool, Meta(description="Nobody new can join.")]
    own_names: Annotated[bool, Meta(description="Pupils may give a `name` when they join.")]
    table_size: int
    min_table_size: int
    max_table_size: Annotated[int, Meta(description="That the cards are enough for.")]
    hints: bool
    variant: VariantName
    pictures: bool
    rules: Annotated[Rules, Meta(description="At a table of `table_size`.")]
    expires_at: Time
    free_looks: Annotated[list[Look], Meta(description="For a stranger to join with.")] = []
    name: Annotated[str | None, Meta(description="Of the class. Null for a stranger.")] = None
    list_title: Annotated[str | None, Meta(description="Of the words in use. Likewise.")] = None
    you: Annotated[PupilInfo | None, Meta(description="Null unless you are a pupil.")] = None
    game_id: Annotated[str | None, Meta(description="A pupil's game, during a round.")] = None
    table: Annotated[int | None, Meta(description="The number of that game's table.")] = None
    practice_id: Annotated[str | None, Meta(description="A pupil's last game at home.")] = None
    sharers: Annotated[list[PupilInfo], Meta(description="The others on a pupil's device.")] = []
    deck: Annotated[Deck | None, Meta(description="Null unless you are the teacher.")] = None
    pupils: Annotated[list[PupilInfo], Meta(description="Empty unless you are the teacher.")] = []
    tables: Annotated[list[LessonTable], Meta(description="Likewise, and between rounds.")] = []
    lists: Annotated[list[WordList], Meta(description="The teacher's. Any in use is last.")] = []
    list_id: Annotated[str | None, Meta(description="Of the list in use, for the teacher.")] = None


class JoinedLesson(Struct):
    """A token, which is given only this once, and the lesson as its holder sees it."""

    token: str
    lesson: LessonInfo


class Proposal(Struct):
    """A seating for the next round. Nothing is saved until it is sent to `rounds`."""

    round: Annotated[int, Meta(description="The number that the round would have.")]
    tables: Annotated[list[list[int]], Meta(description="The pupils of each table, by id.")]
    missed: Annotated[int, Meta(description="How many words of the list someone has missed.")]


class PupilCard(Struct):
    """A token of this pupil's, the same until it is replaced. With it they join on any device."""

    pupil: int
    token: str


class Roll(Struct):
    """The lesson, and every pupil's card."""

    lesson: LessonInfo
    cards: list[PupilCard]


def _for_anyone(lesson: Lesson, now: float) -> LessonInfo:
    sizes = rounds.sizes(lesson.setup, lesson.table_size)
    return LessonInfo(
        id=lesson.id,
        version=lesson.shared_version,
        role="stranger",
        round=lesson.round,
        playing=lesson.playing,
        paused=lesson.paused,
        round_seconds=int(now - lesson.dealt_at) if lesson.playing else None,
        turn_seconds=lesson.setup.turn_seconds,
        most_sharing=min(MAX_SHARING, sizes.most),
        locked=lesson.locked,
        own_names=lesson.own_names,
        table_size=lesson.table_size,
        min_table_size=sizes.fewest,
        max_table_size=sizes.most,
        hints=lesson.setup.hints,
        pictures=lesson.setup.pictures,
        variant=lesson.setup.variant,
        rules=resolve_rules(lesson.setup, lesson.table_size),
        expires_at=datetime.fromtimestamp(lesson.expires_at, UTC),
    )


def for_stranger(lesson: Lesson, now: float) -> LessonInfo:
    info = _for_anyone(lesson, now)
    info.free_looks = looks.free(lesson.members)
    return info


def _for_member(lesson: Lesson, now: float) -> LessonInfo:
    info, deck = _for_anyone(lesson, now), lesson.setup.deck
    info.name, info.list_title = lesson.name or None, deck.title if deck else None
    return info


def for_pupil(lesson: Lesson, pupil: Pupil, game_id: str | None, now: float) -> LessonInfo:
    info, team = _for_member(lesson, now), lesson.team_of(pupil)
    info.role, info.version = "pupil", pupil_version(lesson, pupil)
    info.you, info.game_id = _pupil(pupil, now), game_id
    info.table = lesson.teams.index(team) + 1 if team and game_id else None
    info.practice_id = pupil.homework.game_id if pupil.homework else None
    info.sharers = [_pupil(each, now) for each in lesson.party_of(pupil) if each is not pupil]
    return info


def pupil_version(lesson: Lesson, pupil: Pupil) -> int:
    return max(lesson.shared_version, *[each.version for each in lesson.party_of(pupil)])


def for_teacher(lesson: Lesson, played: Sequence[Played], now: float) -> LessonInfo:
    info = _for_member(lesson, now)
    info.role, info.version = "teacher", lesson.version + games.progress(played)
    info.deck, info.lists = lesson.setup.deck, lesson.lists
    if in_use := lists.in_use(lesson):
        info.lists, info.list_id = [*lesson.lists, in_use], in_use.id
    info.pupils = [_pupil(pupil, now) for pupil in lesson.members]
    info.tables = [_table(lesson, each, now) for each in played if each.team.pupils]
    return info


def _pupil(pupil: Pupil, now: float) -> PupilInfo:
    look = pupil.name, pupil.avatar, pupil.colour
    return PupilInfo(pupil.id, *look, pupil.away, pupil.is_here(now), pupil.shares_with)


def _table(lesson: Lesson, played: Played, now: float) -> LessonTable:
    table, rules = played.newest, played.newest.rules
    players = show(table, None, [], now).players
    awaited, waited = None, None
    if table.awaited is not None and table.clock.began_at is not None:
        awaited = games.pupils_by_seat(table, lesson).get(table.awaited)
        waited = round(max(now - table.clock.began_at, 0), 1)
    books_of_a_rank = rules.suit_count * rules.decks // rules.book_size
    return LessonTable(
        number=lesson.teams.index(played.team) + 1,
        game_id=table.id,
        status=table.status,
        pupils=played.team.pupils,
        computers=sum([player.kind == "computer" for player in players]),
        books=sum([len(player.books) for player in players]),
        most_books=rules.rank_count * books_of_a_rank + rules.jokers // rules.book_size,
        games_finished=len(played.team.game_ids) - (table.status != "finished"),
        waiting_for=awaited.id if awaited else None,
        waiting_seconds=waited if awaited else None,
    )
