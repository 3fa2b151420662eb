"""People's comings and goings, which share one numbered log with the events of play."""

from msgspec import Struct

from gofish.game.events import BaseEvent, PlayEvent
from gofish.game.moves import Move


class JoinEvent(BaseEvent, frozen=True, tag="join"):
    """Someone takes an open seat."""

    seat: int


class LeaveEvent(BaseEvent, frozen=True, tag="leave"):
    """Someone leaves. Before the deal their seat opens; after it, the seat is `away`."""

    seat: int


class TimeoutEvent(BaseEvent, frozen=True, tag="timeout"):
    """Someone missed the clock, and their seat is `away`."""

    seat: int


class ResumeEvent(BaseEvent, frozen=True, tag="resume"):
    """Someone who was `away` takes their seat back."""

    seat: int


class RematchEvent(BaseEvent, frozen=True, tag="rematch"):
    """Someone asks to play again, and the next game is made."""

    seat: int
    game_id: str


Event = PlayEvent | JoinEvent | LeaveEvent | TimeoutEvent | ResumeEvent | RematchEvent


class LogItem(Struct, frozen=True, array_like=True):
    """One thing that happened at a table, with its events."""

    events: list[Event]
    move: Move | None = None
    sent_by: int | None = None  # the seat of the person who sent the move; None for a computer
