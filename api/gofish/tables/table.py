"""A table: the position, who sits where, and all else that is saved between requests."""

from collections.abc import Iterable
from hmac import compare_digest
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from gofish.bots.levels import Level
from gofish.game.moves import Move
from gofish.game.rules import Rules, VariantName
from gofish.game.state import State
from gofish.knowledge.heard import Heard
from gofish.tables.events import Event, LogItem
from gofish.tables.keys import hash_token
from gofish.tables.refusals import Refusal, no_token

Kind = Literal["human", "computer", "open"]
Status = Literal["waiting", "playing", "finished"]

DAY = 24 * 60 * 60


class Seat(Struct, omit_defaults=True):
    kind: Kind
    name: str
    avatar: str | None = None
    level: Level | None = None
    token_hash: bytes | None = None
    away: bool = False

    @property
    def present(self) -> bool:
        return self.kind == "human" and not self.away


class Table(Struct, omit_defaults=True):
    id: str
    variant: VariantName
    rules: Rules
    seats: list[Seat]
    heard: Heard
    seed: str
    seed_chosen: bool
    turn_seconds: int | None
    active_at: float  # of the last event, or else of the table's creation
    state: State | None = None  # None until the deal
    version: int = 0
    moves: int = 0
    last_move_seq: int = 0  # of the first event of the latest move
    person_moved: bool = False
    deadline: float | None = None
    rematch_id: str | None = None
    # These two are kept beside the saved document, not in it.
    revision: int = 0
    unsaved: list[LogItem] = []

    @property
    def status(self) -> Status:
        if self.state is None:
            return "waiting"
        return "playing" if self.state.phase else "finished"

    @property
    def expires_at(self) -> int:
        return int(self.active_at) + (30 * DAY if self.person_moved else DAY)

    @property
    def people_present(self) -> int:
        return sum([seat.present for seat in self.seats])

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
