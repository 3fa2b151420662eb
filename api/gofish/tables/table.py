"""A table: the position, who sits where, and all else that is saved between requests."""

from collections.abc import Iterable
from hmac import compare_digest
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from gofish.game.moves import Move
from gofish.game.rules import Rules, Setting, VariantName
from gofish.game.state import State
from gofish.knowledge.heard import Heard
from gofish.tables.deck import Deck
from gofish.tables.events import Event, LogItem
from gofish.tables.keys import hash_token
from gofish.tables.refusals import Refusal, no_token
from gofish.tables.seats import Seat

Status = Literal["waiting", "playing", "finished"]

DAY = 24 * 60 * 60


class PackedPart(Struct, frozen=True, array_like=True):
    """A stretch of a finished game's log, which begins where the part before it ends."""

    format: int
    last_seq: int
    columns: bytes


class Table(Struct, omit_defaults=True):
    id: str
    variant: VariantName
    rules: Rules
    seats: list[Seat]
    heard: Heard
    seed: str
    seed_chosen: bool
    turn_seconds: int | None
    active_at: float  # when it was last saved
    state: State | None = None  # None until the deal
    version: int = 0
    moves: int = 0
    last_move_seq: int = 0  # of the first event of the latest move
    person_moved: bool = False
    deadline: float | None = None
    rematch_id: str | None = None
    previous_id: str | None = None
    house_rules: dict[str, Setting] = {}  # as chosen, to work out `rules` again for fewer seats
    deck: Deck | None = None
    latecomers: bool = False
    hints: bool = True
    host: int | None = 0  # None from when the host gives up their seat until someone is present
    move_began_at: float | None = None  # None while nobody has a move to make
    clock_restarted: bool = False  # for this move, after an outage
    keep_seconds: int = DAY
    memory_shape: int = 0  # of `heard`, in the saved document only
    packed: tuple[PackedPart, ...] = ()
    # The rest is not in the saved document.
    revision: int = 0
    unsaved: list[LogItem] = []
    changed: bool = False  # in a way that makes no event

    @property
    def status(self) -> Status:
        if self.state is None:
            return "waiting"
        return "playing" if self.state.phase else "finished"

    @property
    def expires_at(self) -> int:
        return int(self.active_at) + self.keep_seconds

    @property
    def packed_to(self) -> int:
        """The events up to this one are in `packed`, and later ones in the store's log."""
        return self.packed[-1].last_seq if self.packed else 0

    @property
    def people_present(self) -> int:
        return sum([seat.present for seat in self.seats])

    @property
    def first_present(self) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if seat.present), None)

    def record(
        self, events: Iterable[Event], move: Move | None = None, sent_by: int | None = None
    ) -> None:
        """Number the events, and queue them for the log."""
        numbered = [replace(event, seq=seq) for seq, event in enumerate(events, self.version + 1)]
        self.version += len(numbered)
        self.unsaved.append(LogItem(numbered, move, sent_by))

    def find_seat(self, token: str) -> int | None:
        hashed = hash_token(token)
        for number, seat in enumerate(self.seats):
            if seat.token_hash and compare_digest(seat.token_hash, hashed):
                return number
        return None

    def seat_of(self, token: str | None) -> int:
        if token is None:
            raise no_token()
        if (seat := self.find_seat(token)) is not None:
            return seat
        raise Refusal(
            "invalid_token",
            "This token has no seat in this game. Send the one that creating or joining it gave "
            "you. If you gave up your seat or were removed, join again.",
        )

    def check_present(self, seat: int) -> None:
        if self.seats[seat].away:
            raise Refusal("away", "You are marked away. Call resume to take your seat back.")

    def check_not_over(self) -> None:
        if self.status == "finished":
            raise Refusal("game_over", "The game is over. Call rematch to play another.")

    def check_over(self) -> None:
        if self.status != "finished":
            raise Refusal("not_finished", "The game is not over yet. Try again when it is.")
