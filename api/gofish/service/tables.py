"""Everything that can be asked of a game, on one loop: load, change, let computers play, save."""

import time
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import AbstractContextManager, suppress
from functools import cache, partial
from itertools import count
from random import Random
from secrets import SystemRandom

from gofish.computers.coach.hints import Hint, HintStyle
from gofish.computers.coach.par import Par
from gofish.computers.coach.review import Review
from gofish.game.cards import Rank, Suit
from gofish.game.moves import Move
from gofish.refusals import Refusal, busy, stale
from gofish.service.following import Feeds, Follower, Viewer
from gofish.service.loop import Listener, Loop
from gofish.service.repository import Repository, read_id
from gofish.service.reviews import Reviews
from gofish.service.watching import Changes, Watcher
from gofish.settings import Limits
from gofish.store.base import Change, Store, StoreUnavailable
from gofish.tables import (
    coaching,
    keys,
    pausing,
    questions,
    rematch,
    removal,
    seating,
    stand_in,
    turns,
)
from gofish.tables.events import Event
from gofish.tables.responses import Game, SeatedGame, show
from gofish.tables.seats import Person
from gofish.tables.setup import Setup
from gofish.tables.table import Reply, Table

# Changes a table, and returns the seat that the answer is for (None for a spectator's).
Action = Callable[[Table], int | None]
# Called once it is certain that a request would make a new game. It may raise to refuse that.
Admit = Callable[[], None]
# Puts a new game, whose creator has this token, in a new room. Returns what to save with it.
MakeRoom = Callable[[Table, str], Change]

# With no room to name the newest game, each rematch is one more read.
MAX_REMATCHES_FOLLOWED = 50


class Tables:
    def __init__(
        self,
        store: Store,
        clock: Callable[[], float] = time.time,
        chance: Random | None = None,
        keep_days: float = Limits.keep_days,
        on_saved: Sequence[Listener] = (),
    ) -> None:
        self.store = store
        self.repository = Repository(store, clock)
        self.loop = Loop(self.repository, keep_days, on_saved)
        self._clock = clock
        self._reviews = Reviews(self.repository)
        self.chance = chance or SystemRandom()
        self._feeds = Feeds(self.repository, self.loop.load)

    def create(
        self,
        setup: Setup,
        creator: Person,
        own_token: str | None = None,
        admit: Admit = lambda: None,
        make_room: MakeRoom | None = None,
    ) -> SeatedGame:
        """A token of one's own decides the game's id, so that a retry finds the same game."""
        token, seed = own_token or keys.new_token(self.chance), keys.new_seed(self.chance)
        ids = keys.ids_for(token) if own_token else (keys.new_id(self.chance) for _ in count())
        admit = cache(admit)  # once, however many tries it takes
        while True:  # again only if the id is taken
            table = seating.set_table(next(ids), setup, creator, token, seed)
            if not (own_token and self.repository.exists(table.id)):
                admit()
                if self.loop.commit(table, along=[make_room(table, token)] if make_room else []):
                    return SeatedGame(token, self.show(table, setup.seat, after=0))
            if own_token and self.repository.exists(table.id):
                table = self.load(table.id)
                if (seat := table.find_seat(token)) is not None:
                    return SeatedGame(token, self.show(table, seat, after=0))

    def get(
        self, game_id: str, token: str | None, after: int = 0, viewer: Viewer = Table.viewer
    ) -> Game:
        return self._change(game_id, lambda table: viewer(table, token), after)

    def newest(self, game_id: str, token: str | None, viewer: Viewer = Table.viewer) -> Game:
        """The last of the rematches that follow this game, or else the game itself."""
        table = self.load(game_id)
        for _ in range(MAX_REMATCHES_FOLLOWED):
            if not (table.rematch_id and (following := self.find(table.rematch_id))):
                break
            table = following
        return self.show(table, viewer(table, token), after=0)

    def follow(
        self, game_id: str, token: str | None, after: int, viewer: Viewer = Table.viewer
    ) -> AbstractContextManager[Follower]:
        return self._feeds.follow(read_id(game_id), token, after, viewer)

    def watch(self, versions: Mapping[str, int], seconds: float = 0) -> Changes:
        if not seconds:
            return Watcher(self.repository, self.loop.load_overdue, versions).wait(0)
        with self.watching(versions) as watcher:
            return watcher.wait(seconds)

    def watching(self, versions: Mapping[str, int]) -> AbstractContextManager[Watcher]:
        return Watcher(self.repository, self.loop.load_overdue, versions).listening()

    def move(
        self,
        game_id: str,
        token: str | None,
        move: Move,
        version: int | None = None,
        auto_fish: bool = False,
        auto_end: bool = False,
        keep: Collection[Rank] = (),
        receipt: int | None = None,
    ) -> Game:
        def act(table: Table) -> int:
            seat, meant = table.seat_of(token), turns.with_defaults(table, move)
            if version is None or table.is_current(version):
                turns.make_move(table, seat, meant, auto_fish, auto_end, keep)
                if receipt is not None:
                    table.receipts[seat] = receipt
            else:
                since = self.repository.items(table, version)
                turns.check_repeat(table, seat, meant, version, since)
            return seat

        return self._change(game_id, act, after=version)

    def answer(
        self,
        game_id: str,
        token: str | None,
        reply: Reply,
        version: int | None = None,
        receipt: int | None = None,
    ) -> Game:
        for table, found_at in self.loop.attempts(game_id):
            seat = table.seat_of(token)
            if version is not None and not table.is_current(version):
                since = self.repository.items(table, version)
                questions.check_repeat(table, seat, reply, version, since)
            elif not turns.answer(table, seat, reply):
                if not table.changed or self._save_unseen(table):
                    raise questions.wrong_answer()
                continue
            elif receipt is not None:
                table.receipts[seat] = receipt
            if not table.unsaved or self.loop.commit(table):
                return self.show(table, seat, found_at if version is None else version)
        raise busy()

    def has_played(self, game_id: str, token: str | None, receipt: int) -> bool:
        table = self.load(game_id)
        return table.receipts.get(table.seat_of(token)) == receipt

    def pick(
        self,
        game_id: str,
        token: str | None,
        rank: Rank,
        suit: Suit,
        option: int,
        version: int | None = None,
    ) -> Game:
        def act(table: Table) -> int:
            seat = table.seat_of(token)
            if version is not None and not table.is_current(version):
                raise stale(table.version, version)
            turns.pick_match(table, seat, rank, suit, option)
            return seat

        return self._change(game_id, act, after=version)

    def pair(
        self,
        game_id: str,
        token: str | None,
        cards: Sequence[tuple[Rank, Suit]],
        version: int | None = None,
    ) -> Game:
        """Several may be looking at once, so `version` only says which events to answer with."""

        def act(table: Table) -> int:
            seat = table.seat_of(token)
            turns.find_pair(table, seat, cards)
            return seat

        return self._change(game_id, act, after=version)

    def join(
        self,
        game_id: str,
        person: Person,
        own_token: str | None = None,
        seat: int | None = None,
        take_over: bool = False,
    ) -> SeatedGame:
        token = own_token or keys.new_token(self.chance)
        join = partial(seating.join, person=person, token=token, wanted=seat, take_over=take_over)
        return SeatedGame(token, self._reseat(game_id, token, join))

    def start(
        self, game_id: str, token: str | None, drop_open: bool = False, only_present: bool = False
    ) -> Game:
        def act(table: Table) -> None:
            seating.start(table, table.seat_of(token), drop_open, only_present)

        return self._reseat(game_id, token, act)

    def leave(
        self, game_id: str, token: str | None, others: Sequence[str] = (), give_up: bool = False
    ) -> Game:
        """`others` are the tokens of the device's other seats, which go in the same save."""

        def act(table: Table) -> None:
            for seat in table.seats_of(token, others):
                seating.leave(table, seat, give_up)

        return self._reseat(game_id, token, act)

    def sit_out(self, game_id: str, token: str | None, others: Sequence[str] = ()) -> Game:
        return self._reseat(
            game_id, token, lambda table: seating.sit_out(table, *table.seats_of(token, others))
        )

    def resume(self, game_id: str, token: str | None, others: Sequence[str] = ()) -> Game:
        return self._reseat(
            game_id, token, lambda table: seating.resume(table, *table.seats_of(token, others))
        )

    def pause(
        self,
        game_id: str,
        token: str | None,
        others: Sequence[str],
        paused: bool,
        version: int | None = None,
    ) -> Game:
        def act(table: Table) -> int:
            seats = table.seats_of(token, others)
            pausing.set_paused(table, seats, paused, version, self._clock())
            return seats[0]

        return self._change(game_id, act, after=version)

    def close(self, game_id: str, token: str | None, closed: bool = True) -> Game:
        def act(table: Table) -> int:
            caller = removal.host_seat(table, token)
            removal.close(table, closed)
            return caller

        return self._change(game_id, act)

    def stand_in(
        self, game_id: str, token: str | None, seat: int, version: int | None = None
    ) -> Game:
        def act(table: Table) -> int:
            caller = table.seat_of(token)
            since = self.since(table, version)
            stand_in.stand_in(table, caller, seat, version, since, self._clock())
            return caller

        return self._change(game_id, act, after=version)

    def remove(
        self, game_id: str, token: str | None, seat: int, version: int | None = None
    ) -> Game:
        def act(table: Table) -> int:
            caller = removal.host_seat(table, token)
            removal.remove(table, caller, seat, version, self.since(table, version))
            return caller

        return self._change(game_id, act, after=version)

    def rematch(
        self, game_id: str, token: str | None, person: Person, admit: Admit, others: Sequence[str]
    ) -> Game:
        admit = cache(admit)
        for last, _ in self.loop.attempts(game_id):
            here = last.seats_of(token, others)
            rematch.check_not_in_play(last, here[0])
            if last.status != "finished":
                return self.come_along(last.id, token, person, others)
            if last.rematch_id and self.repository.exists(last.rematch_id):
                return self.come_along(last.rematch_id, token, person, others)
            if last.setup.assigned:
                raise Refusal("game_over", "This table has had its last game.")
            admit()
            next_id, seed = keys.new_id(self.chance), keys.new_seed(self.chance)
            table = rematch.next_table(last, here[0], rematch.same_seats(last, here), next_id, seed)
            rematch.come_along(table, here, person)
            if self.loop.commit(last, table):
                return self.show(table, here[0], after=0)
        raise busy()

    def come_along(
        self, game_id: str, token: str | None, person: Person, others: Sequence[str]
    ) -> Game:
        def act(table: Table) -> int:
            rematch.come_along(table, table.seats_of(token, others), person)
            return table.seat_of(token)

        return self._change(game_id, act, after=0)

    def hint(self, game_id: str, token: str | None, style: HintStyle = "plain") -> Hint:
        table = self.load(game_id)
        read_log = partial(self.repository.events, table, after=0)
        advice = coaching.hint(table, table.seat_of(token), style, read_log)
        if table.changed:
            # The note matters only to a review, so a full disk or a lost race costs no hint.
            with suppress(StoreUnavailable):
                self._save_unseen(table)
        return advice

    def review(
        self,
        game_id: str,
        token: str | None,
        style: HintStyle = "plain",
        pause: Callable[[], None] = lambda: None,
    ) -> Review:
        table = self.load(game_id)
        return self._reviews.of(table, table.seat_of(token), style, pause)

    def par(self, game_id: str, token: str | None, pause: Callable[[], None]) -> Par:
        table = self.load(game_id)
        return coaching.par(table, table.seat_of(token), pause)

    def load(self, game_id: str) -> Table:
        return self.loop.load(game_id)

    def find(self, game_id: str) -> Table | None:
        """Like `load`, for a game that others must go on without if it is gone or damaged."""
        try:
            return self.loop.load(game_id)
        except Refusal as refusal:
            if refusal.code in ("game_not_found", "game_damaged"):
                return None
            raise

    def _reseat(self, game_id: str, token: str | None, action: Callable[[Table], None]) -> Game:
        """For an action that may move or end the caller's seat."""

        def act(table: Table) -> int | None:
            action(table)
            return table.find_seat(token) if token else None

        return self._change(game_id, act)

    def _change(self, game_id: str, action: Action, after: int | None = None) -> Game:
        """Answer with the events since `after`, or else with those that this request caused."""
        for table, found_at in self.loop.attempts(game_id):
            seat = action(table)
            if not table.is_changed or self.loop.commit(table):
                return self.show(table, seat, found_at if after is None else after)
        raise busy()

    def _save_unseen(self, table: Table) -> bool:
        """Save what only one seat may know. `commit` would change `expires_at`, which all see."""
        return self.repository.save(table)

    def since(self, table: Table, version: int | None) -> list[Event]:
        return [] if version is None else self.repository.events(table, version)

    def show(self, table: Table, seat: int | None, after: int) -> Game:
        return show(table, seat, self.repository.events(table, after), self._clock())
