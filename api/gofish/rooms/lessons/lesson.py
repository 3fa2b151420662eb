"""A lesson: all that is saved of a class between requests, but for its games and results."""

from msgspec import Struct, field

from gofish.refusals import Refusal
from gofish.rooms.room import Member, Room
from gofish.tables.keys import hash_token

MAX_PUPILS = 60
MAX_ROUNDS = 500
MAX_LISTS = 40
MAX_SHARING = 4  # pupils on one device
MAX_GAMES_A_TABLE = 20  # in one round, so that no pupil can swamp the report or the server
SEATINGS_KEPT = 10  # to find new partners by
MIN_TABLE_SIZE, DEFAULT_TABLE_SIZE, MAX_TABLE_SIZE = 2, 4, 6
PATIENCE_SECONDS = 60  # how long a silent pupil may hold up a table
HERE_SECONDS = 90 * 60  # how long a pupil counts as here after their device was last heard from


class Homework(Struct, frozen=True, array_like=True):
    """A pupil's last game at home."""

    game_id: str
    heading: str  # under which its results are counted; it names the day
    games: int  # that they have had on that day
    list_id: str | None


class Pupil(Member, omit_defaults=True):
    language: str = "en"  # of their made-up name
    away: bool = False  # they were away in their last game, and have not joined again
    version: int = 0  # of the lesson, when something that is theirs alone last changed
    seen_at: int = 0  # when their device was last heard from; 0 if they have never had one
    shares_with: list[int] = field(default_factory=list)  # the others on their device
    homework: Homework | None = None
    lost_cards: int = 0

    def is_here(self, now: float) -> bool:
        return self.seen_at > now - HERE_SECONDS


class WordList(Struct, frozen=True):
    """A list that a class keeps."""

    id: str
    title: str
    words: int


class Team(Struct, array_like=True):
    """The pupils of one table in this round, and the games that they have had."""

    pupils: list[int]
    game_ids: list[str]  # the newest last


class Lesson(Room[Pupil], tag="lesson", kw_only=True):
    teacher_hash: bytes
    table_size: int
    own_names: bool
    name: str = ""
    utc_offset: int = 0  # in minutes, by which a result gets its day
    locked: bool = False
    lists: list[WordList] = field(default_factory=list)  # besides the one in `setup`
    list_photos: dict[str, list[str]] = field(default_factory=dict)  # photo ids, by list id
    round: int = 0  # how many have been started
    playing: bool = False  # the latest round has not ended
    paused: bool = False
    dealt_at: float = 0
    only_rows: list[int] = field(default_factory=list)  # of the list, in a round of missed words
    teams: list[Team] = field(default_factory=list)  # of the round that is being played
    # Of rounds that have ended: who sat together in the last few, and the last one's games.
    seatings: list[list[list[int]]] = field(default_factory=list)
    ended_ids: list[str] = field(default_factory=list)
    version: int = 1
    shared_version: int = 1  # when something that everyone sees last changed

    def team_of(self, pupil: Pupil) -> Team | None:
        return next((team for team in self.teams if pupil.id in team.pupils), None)

    def party_of(self, pupil: Pupil) -> list[Pupil]:
        """All who are on this pupil's device, by id."""
        return [each for each in self.members if each is pupil or each.id in pupil.shares_with]

    def is_teacher(self, token: str | None) -> bool:
        return token is not None and self.teacher_hash == hash_token(token)

    def knows(self, token: str | None) -> bool:
        return self.is_teacher(token) or self.find_member(token) is not None

    def unknown(self, token: str) -> Refusal:
        detail = "This token is not in this lesson. If you were removed, ask the teacher."
        return Refusal("invalid_token", detail)

    def check_host(self, token: str | None) -> None:
        if not self.is_teacher(token):
            detail = "Only the teacher can do this. Send the token that creating the lesson gave."
            raise Refusal("not_teacher", detail)

    def note_change(self, only_for: Pupil | None = None) -> None:
        """The teacher hears of every change, and a pupil only of what concerns them."""
        self.version += 1
        if only_for:
            only_for.version = self.version
        else:
            self.shared_version = self.version
