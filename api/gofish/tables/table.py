"""A table: the position, who sits where, and all else that is saved between requests."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from gofish.computers.knowledge.heard import Heard
from gofish.game.cards import Card, Cards, Rank, Suit
from gofish.game.events import PlayEvent
from gofish.game.moves import Ask, Move
from gofish.game.rules import Rules
from gofish.game.state import State
from gofish.game.variants import asking
from gofish.refusals import Refusal, no_token
from gofish.tables.deck import Deck
from gofish.tables.events import Event, LogItem
from gofish.tables.keys import hash_token
from gofish.tables.practice.counts import Counts, Measure
from gofish.tables.seats import Seat
from gofish.tables.setup import Setup

Status = Literal["waiting", "playing", "finished"]

DAY = 24 * 60 * 60
TRIES_ALONE = 2  # at a task, before its answer is shown


class PackedPart(Struct, frozen=True, array_like=True):
    """A stretch of a finished game's log, which begins where the part before it ends."""

    format: int
    last_seq: int
    columns: bytes


class Reply(Struct, frozen=True):
    """Hands over the cards of a rank. With no rank, it is "go fish"."""

    rank: Rank | None = None
    suit: Suit | None = None  # only where an ask names one card


class PendingAsk(Struct, omit_defaults=True):
    """An ask that waits for its answer, with all that the asker sent along."""

    ask: Ask
    sent_by: int | None = None  # None for a computer's
    auto_fish: bool = False
    auto_end: bool = False
    keep: tuple[Rank, ...] = ()
    wrong: tuple[Reply, ...] = ()  # which only the one who answered may learn


class Pick(Struct, omit_defaults=True):
    """The asker's tries at the match of the card that she will ask with."""

    card: Card
    wrong: tuple[int, ...] = ()
    found: bool = False


class Search(Struct):
    """One person's wrong tries at a pair."""

    rank: Rank
    wrong: tuple[Cards, ...] = ()


class Held(Struct):
    """What the rules have played and the table has yet to show. See `practice/pairs.py`."""

    after: State
    events: list[PlayEvent]
    just_asked: Rank | None  # drawing it makes a pair that is no test
    searches: dict[int, Search] = {}  # by seat


class Clock(Struct, omit_defaults=True):
    """The time for the move or answer that is awaited. Each move gets a new one."""

    began_at: float | None = None  # None while nobody is waited for
    deadline: float | None = None
    restarted: bool = False  # after an outage
    paused: bool = False  # while a shared device was passed on


class Door(Struct, omit_defaults=True):
    """Who may come in, and who decides that."""

    host: int | None = None  # a seat
    closed: bool = False  # to newcomers
    removed: tuple[bytes, ...] = ()  # hashes of the tokens that the host has ended


class RoomLink(Struct, frozen=True, omit_defaults=True):
    """The room that owns a game, and which results the game writes for it."""

    id: str
    heading: str | None = None  # under which `Table.count` counts there; None for not at all
    scored: bool = False  # whether it counts who played and who won


class Storage(Struct, omit_defaults=True):
    """What only saving and loading use."""

    active_at: float = 0  # when it was last changed
    memory_shape: int = 0  # of `heard`, in the saved document only
    packed: tuple[PackedPart, ...] = ()
    # These are in the table's row, and not in its document.
    revision: int = 0
    expires_at: int = 0

    @property
    def packed_to(self) -> int:
        """The events up to this one are in `packed`, and later ones in the store's log."""
        return self.packed[-1].last_seq if self.packed else 0


class Table(Struct, omit_defaults=True):
    id: str
    setup: Setup
    rules: Rules
    seats: list[Seat]
    heard: Heard
    seed: str
    state: State | None = None  # None until the deal
    version: int = 0
    moves: int = 0
    last_move_seq: int = 0  # of the first event of the latest move or question
    receipts: dict[int, int] = {}  # by seat: a checksum of its latest move in words
    person_moved: bool = False
    question: PendingAsk | None = None
    pick: Pick | None = None
    held: Held | None = None
    rest_of_list: bytes = b""  # see `practice/word_list.py`
    counts: dict[int, dict[Rank, Counts]] = {}  # by seat
    hinted_asks: tuple[int, ...] = ()  # `state.asks` at each expert hint that a review would fault
    clock: Clock = field(default_factory=Clock)
    door: Door = field(default_factory=Door)
    storage: Storage = field(default_factory=Storage)
    rematch_id: str | None = None
    previous_id: str | None = None
    room: RoomLink | None = None
    # What has happened since it was loaded, which is not in the saved document.
    unsaved: list[LogItem] = []
    counted: list[tuple[int, Rank, Measure]] = []
    changed: bool = False  # in a way that makes no event

    @property
    def is_changed(self) -> bool:
        return self.changed or bool(self.unsaved) or not self.storage.revision

    @property
    def deck(self) -> Deck | None:
        return self.setup.deck

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    def name_to_log(self, seat: int) -> str | None:
        """A log is never rewritten, so it gets no name that someone else may have to take back."""
        return None if self.setup.assigned else self.seats[seat].name

    @property
    def is_matching(self) -> bool:
        """An ask shows one card and is for its match."""
        return bool(self.deck and self.deck.has_matches) and not asking(self.rules).names_card

    def practises(self, seat: int) -> bool:
        """Whether the table waits for this seat's picks, pairs and answers."""
        return self.seats[seat].practice and self.seats[seat].present and self.is_matching

    @property
    def status(self) -> Status:
        if self.state is None:
            return "waiting"
        return "playing" if self.state.phase else "finished"

    @property
    def people_present(self) -> int:
        return sum([seat.present for seat in self.seats])

    @property
    def first_present(self) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if seat.present), None)

    @property
    def awaited(self) -> int | None:
        """The seat that must answer or move next."""
        if self.question:
            return self.question.ask.target
        return self.state.seat if self.state and self.state.phase else None

    def can_take_over(self, seat: Seat) -> bool:
        if not seat.for_latecomer or self.door.closed:
            return False
        return self.status == "waiting" or (self.status == "playing" and self.setup.latecomers)

    @property
    def has_free_seat(self) -> bool:
        free = [seat.kind == "open" or self.can_take_over(seat) for seat in self.seats]
        return any(free) and not self.door.closed

    def is_current(self, version: int | None) -> bool:
        """Whether a move chosen on this version still applies: nobody has moved since."""
        return version is None or self.last_move_seq <= version <= self.version

    def begin_move(self) -> None:
        """The next event is a move or a question. It outdates earlier choices, and the clock."""
        self.last_move_seq = self.version + 1
        self.clock, self.pick = Clock(), None

    def count(self, seat: int, rank: Rank, measure: Measure) -> None:
        counts = self.counts.setdefault(seat, {}).setdefault(rank, Counts())
        setattr(counts, measure, getattr(counts, measure) + 1)
        self.counted.append((seat, rank, measure))
        self.changed = True

    def record(
        self, events: Iterable[Event], move: Move | None = None, sent_by: int | None = None
    ) -> None:
        """Number the events, and queue them for the log."""
        numbered = [replace(event, seq=seq) for seq, event in enumerate(events, self.version + 1)]
        self.version += len(numbered)
        self.unsaved.append(LogItem(numbered, move, sent_by))

    def find_seat(self, token: str) -> int | None:
        hashed = hash_token(token)  # so the time that comparing takes tells nothing of a token
        for number, seat in enumerate(self.seats):
            if hashed in seat.token_hashes:
                return number
        return None

    def seat_of(self, token: str | None) -> int:
        if token is None:
            raise no_token()
        if (seat := self.find_seat(token)) is not None:
            return seat
        if hash_token(token) in self.door.removed:
            raise Refusal("invalid_token", "The host has removed you from this table.", "removed")
        raise Refusal(
            "invalid_token",
            "This token has no seat in this game. Send the one that creating or joining it gave "
            "you. If you gave up your seat, join again.",
        )

    def viewer(self, token: str | None) -> int | None:
        """The seat whose view this token gets, or None for a spectator's."""
        return None if token is None and not self.setup.assigned else self.seat_of(token)

    def seats_of(self, token: str | None, others: Iterable[str]) -> list[int]:
        """The seats of one device, the caller's first. Others that have no seat are passed over."""
        seats = [self.seat_of(token), *map(self.find_seat, others)]
        return [seat for seat in dict.fromkeys(seats) if seat is not None]

    def check_present(self, seat: int) -> None:
        if self.seats[seat].away:
            raise Refusal("away", "You are marked away. Call resume to take your seat back.")

    def check_not_over(self) -> None:
        if self.status == "finished":
            raise Refusal("game_over", "The game is over. Call rematch to play another.")

    def check_over(self) -> None:
        if self.status != "finished":
            raise Refusal("not_finished", "The game is not over yet. Try again when it is.")
