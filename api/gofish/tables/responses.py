"""A game as one viewer gets it. These types are the API's answers and their documentation."""

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Annotated

from msgspec import UNSET, Meta, Struct
from msgspec.structs import replace

from gofish.computers.levels.levels import Level
from gofish.game.cards import Cards, Rank
from gofish.game.events import ShownSuit
from gofish.game.legal import NOTHING, Legal
from gofish.game.rules import Rules, VariantName
from gofish.game.shuffle import digest
from gofish.game.state import Phase
from gofish.game.variants import VARIANTS
from gofish.game.view import seen, view
from gofish.tables.clock import stand_in_at
from gofish.tables.deck import Deck
from gofish.tables.events import Event, JoinEvent, LeaveEvent, ResumeEvent
from gofish.tables.practice import pairs
from gofish.tables.practice.responses import Practice, practice
from gofish.tables.seats import Colour, Kind
from gofish.tables.table import Status, Table

Time = Annotated[datetime, Meta(tz=True)]


class PlayerInfo(Struct):
    """A seat, and all that the table knows of it."""

    seat: int
    name: str
    avatar: Annotated[str | None, Meta(description="A label for clients to draw.")]
    colour: Annotated[Colour | None, Meta(description="Of a pupil's `avatar`. Null for others.")]
    kind: Kind
    level: Annotated[Level | None, Meta(description="Null unless `kind` is `computer`.")]
    away: Annotated[bool, Meta(description="A computer plays for a person who is away.")]
    hand_count: int
    books: tuple[Rank, ...]
    can_take_over: Annotated[bool, Meta(description="A latecomer may take this seat.")] = False
    sits_out: Annotated[bool, Meta(description="Not waited for: the seat goes at the deal.")] = (
        False
    )


class Turn(Struct):
    """Who must move, and by when. `deadline` and `seconds_left` are null with no clock.

    They are also null while a `question` waits.
    """

    seat: int
    phase: Phase
    deadline: Time | None
    seconds_left: Annotated[float | None, Meta(description="Until `deadline`, on any clock.")]
    stand_in_seconds: Annotated[
        float | None,
        Meta(description="Until others may call `stand-in`: 0 for now, null for never."),
    ] = None
    answer_seconds: Annotated[
        float | None, Meta(description="Until silence answers the `question`, if it will.")
    ] = None


class Question(Struct):
    """An ask that waits for `target` to answer. It says nothing of what they hold."""

    seat: int
    target: int
    rank: Rank
    count: Annotated[int | None, Meta(description="Null where an ask names no count.")]
    suit: ShownSuit = UNSET


class Shuffle(Struct):
    """Shows that no card moved after the game was created."""

    commitment: Annotated[str, Meta(description="The SHA-256 of the seed, in hex.")]
    seed: Annotated[str | None, Meta(description="Null until the game is over.")]
    chosen: Annotated[bool, Meta(description="The creator gave the seed, so may know every card.")]


class Game(Struct):
    """A game as one seat, or a spectator, may see it."""

    id: Annotated[str, Meta(description="Ten characters, made to be read aloud.")]
    variant: VariantName
    rules: Rules
    status: Status
    version: Annotated[int, Meta(description="The `seq` of the game's last event.")]
    you: Annotated[int | None, Meta(description="Your seat. Null for a spectator.")]
    hand: Annotated[Cards | None, Meta(description="By rank, then suit. Null for a spectator.")]
    players: list[PlayerInfo]
    pool_count: int
    turn: Annotated[Turn | None, Meta(description="Null unless `status` is `playing`.")]
    legal: Legal
    winners: Annotated[tuple[int, ...], Meta(description="Empty until the game is over.")]
    tie_wins: Annotated[bool, Meta(description="Whether a shared top score counts as a win.")]
    events: Annotated[list[Event], Meta(description="What happened; each route says since when.")]
    shuffle: Shuffle
    turn_seconds: int | None
    rematch_id: Annotated[str | None, Meta(description="The next game, once there is one.")]
    expires_at: Time
    previous_id: Annotated[
        str | None, Meta(description="The game that this is the rematch of.")
    ] = None
    host: Annotated[int | None, Meta(description="The seat that may remove others.")] = None
    latecomers: Annotated[bool, Meta(description="People may take over seats after `start`.")] = (
        False
    )
    hints: Annotated[bool, Meta(description="Whether hints are given.")] = True
    deck: Deck | None = None
    answers: Annotated[bool, Meta(description="People answer asks for themselves.")] = False
    question: Question | None = None
    pictures: Annotated[bool, Meta(description="Clients show animals for ranks.")] = False
    group_id: Annotated[
        str | None, Meta(description="The id of the group's first game. Null without `group`.")
    ] = None
    room_id: Annotated[
        str | None, Meta(description="The `id` of the group or the lesson that it belongs to.")
    ] = None
    invite_url: Annotated[
        str | None, Meta(description="A link to the page, to join by. Null if no seat is free.")
    ] = None
    closed: Annotated[bool, Meta(description="The host lets nobody new in.")] = False
    supervised: Annotated[
        bool, Meta(description="A lesson dealt it: there is no host, and names are the teacher's.")
    ] = False
    finding: Annotated[
        tuple[int, ...], Meta(description="The table waits for these seats to find a pair.")
    ] = ()
    practice: Annotated[Practice | None, Meta(description="Null without a deck and a seat.")] = None


class SeatedGame(Struct):
    """A seat's token, which is given only this once, and the game as that seat sees it."""

    token: str
    game: Game


def show(table: Table, seat: int | None, events: Iterable[Event], now: float) -> Game:
    status, deadline = table.status, table.clock.deadline
    sight = view(table.state, seat) if table.state else None
    turn = None
    if sight and sight.phase:
        turn = Turn(sight.turn, sight.phase, None, None)
        if deadline and not table.question:  # a question costs the asker no time
            turn.deadline = datetime.fromtimestamp(round(deadline, 3), UTC)
            turn.seconds_left = round(max(deadline - now, 0), 3)
        elif deadline:
            turn.answer_seconds = round(max(deadline - now, 0), 3)
        if (allowed_at := stand_in_at(table)) is not None:
            turn.stand_in_seconds = round(max(allowed_at - now, 0), 3)
    legal = sight.legal if sight and seat is not None and not table.seats[seat].away else NOTHING
    if table.held:
        legal = NOTHING
    elif table.pick and legal.ask:
        legal = replace(legal, ask=replace(legal.ask, ranks=(table.pick.card.rank,)))
    question = None
    if sight and table.question:
        ask = table.question.ask
        question = Question(sight.turn, ask.target, ask.rank, ask.count, ask.suit or UNSET)
        legal = Legal(answer=seat == ask.target and table.seats[ask.target].present)
    over, room_id = status == "finished", table.room.id if table.room else None
    if table.setup.assigned:
        events = [_under_present_name(table, event) for event in events]
    players = [
        PlayerInfo(
            seat=number,
            name=each.name,
            avatar=each.avatar,
            colour=each.colour,
            kind=each.kind,
            level=each.level,
            away=each.away,
            hand_count=sight.hand_counts[number] if sight else 0,
            books=sight.books[number] if sight else (),
            can_take_over=table.can_take_over(each),
            sits_out=each.sits_out,
        )
        for number, each in enumerate(table.seats)
    ]
    return Game(
        id=table.id,
        variant=table.setup.variant,
        rules=table.rules,
        status=status,
        version=table.version,
        you=seat,
        hand=None if seat is None else sight.hand if sight else (),
        players=players,
        pool_count=sight.pool_count if sight else 0,
        turn=turn,
        legal=legal,
        winners=sight.winners if sight else (),
        tie_wins=VARIANTS[table.setup.variant].tie_wins,
        events=[event if over else seen(event, seat) for event in events],
        shuffle=Shuffle(digest(table.seed), table.seed if over else None, bool(table.setup.seed)),
        turn_seconds=table.setup.turn_seconds,
        rematch_id=table.rematch_id,
        expires_at=datetime.fromtimestamp(table.storage.expires_at, UTC),
        previous_id=table.previous_id,
        host=table.door.host,
        latecomers=table.setup.latecomers,
        hints=table.setup.hints,
        deck=table.deck,
        answers=table.setup.answers,
        question=question,
        pictures=table.setup.pictures,
        group_id=None if table.setup.assigned else room_id,
        room_id=room_id,
        invite_url=f"?game={room_id or table.id}" if table.has_free_seat else None,
        closed=table.door.closed,
        supervised=table.setup.assigned,
        finding=tuple(dict.fromkeys([book.seat for book in pairs.waiting(table)])),
        practice=practice(table, seat) if table.deck and seat is not None else None,
    )


def _under_present_name(table: Table, event: Event) -> Event:
    """For a log that holds no names: see `Table.name_to_log`."""
    if not isinstance(event, JoinEvent | LeaveEvent | ResumeEvent):
        return event
    seat = table.seats[event.seat]
    return replace(event, name=seat.name if seat.kind == "human" else None)
