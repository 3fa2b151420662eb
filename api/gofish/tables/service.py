"""Everything that can be asked of a game, on one loop: load, change, let computers play, save."""

import time
from collections.abc import Callable, Iterator
from random import Random
from secrets import SystemRandom

from gofish.coach.hints import Hint
from gofish.game.moves import Move
from gofish.store.base import Store
from gofish.tables import coaching, keys, seating, stored, turns
from gofish.tables.answers import Game, SeatedGame, show
from gofish.tables.events import LogItem
from gofish.tables.refusals import Refusal
from gofish.tables.seating import Person, Setup
from gofish.tables.table import Table

# Whoever loses a race to save tries again. Each round has a winner, so this is ample.
MAX_ATTEMPTS = 100

# Changes a table, and returns the seat that the answer is for (None for a spectator's).
Action = Callable[[Table], int | None]


class Tables:
    def __init__(
        self, store: Store, clock: Callable[[], float] = time.time, chance: Random | None = None
    ) -> None:
        self.store = store
        self._clock = clock
        self._chance = chance or SystemRandom()

    def create(self, setup: Setup, creator: Person) -> SeatedGame:
        token, seed = keys.new_token(self._chance), keys.new_seed(self._chance)
        while True:  # again only if the id is taken
            game_id = keys.new_id(self._chance)
            table = seating.set_table(game_id, setup, creator, token, seed, self._clock())
            if self._save(table):
                return SeatedGame(token, self._show(table, 0, after=0))

    def get(self, game_id: str, token: str | None, after: int = 0) -> Game:
        return self._change(
            game_id, lambda table: None if token is None else table.seat_of(token), after
        )

    def wait(self, game_id: str, token: str | None, after: int, seconds: float) -> Game:
        """Like `get`, but hold on until there is an event after `after` or time is up."""
        game_id, waiters = _read_id(game_id), self.store.waiters
        give_up = time.monotonic() + seconds
        with waiters.bell(game_id) as bell:
            while True:
                bell.clear()  # before the read, so that an event just after it still rings
                game = self.get(game_id, token, after)
                left = give_up - time.monotonic()
                if game.events or left <= 0 or waiters.closed:
                    return game
                if game.turn and game.turn.seconds_left is not None:
                    left = min(left, game.turn.seconds_left + 0.001)  # to apply the timeout
                del game  # thousands may be waiting, so each holds as little as it can
                bell.wait(left)

    def move(
        self,
        game_id: str,
        token: str | None,
        move: Move,
        version: int | None = None,
        auto_fish: bool = False,
    ) -> Game:
        def act(table: Table) -> int:
            seat, meant = table.seat_of(token), turns.with_defaults(table, move)
            if version is None or table.last_move_seq <= version <= table.version:
                turns.make_move(table, seat, meant, auto_fish)
            else:
                turns.check_repeat(table, seat, meant, version, self._log(table, version))
            return seat

        return self._change(game_id, act, after=version)

    def join(self, game_id: str, person: Person, own_token: str | None = None) -> SeatedGame:
        token = own_token or keys.new_token(self._chance)
        game = self._change(game_id, lambda table: seating.join(table, person, token))
        return SeatedGame(token, game)

    def start(self, game_id: str, token: str | None) -> Game:
        return self._change(game_id, lambda table: seating.start(table, table.seat_of(token)))

    def leave(self, game_id: str, token: str | None) -> Game:
        return self._change(game_id, lambda table: seating.leave(table, table.seat_of(token)))

    def resume(self, game_id: str, token: str | None) -> Game:
        return self._change(game_id, lambda table: seating.resume(table, table.seat_of(token)))

    def rematch(self, game_id: str, token: str | None) -> Game:
        def come_along(table: Table) -> int:
            seat = table.seat_of(token)  # asked anew: the token may have given up its seat here
            return seat if table.status == "finished" else seating.resume(table, seat)

        for last, _ in self._attempts(game_id):
            seat, now = last.seat_of(token), self._clock()
            last.check_over()
            if last.rematch_id and self.store.load(last.rematch_id, now):
                return self._change(last.rematch_id, come_along, after=0)
            next_id, seed = keys.new_id(self._chance), keys.new_seed(self._chance)
            table = seating.set_next_table(last, seat, next_id, seed, now)
            if self._save(last, table):
                return self._show(table, seat, after=0)
        raise _busy()

    def hint(self, game_id: str, token: str | None) -> Hint:
        table = self.load(game_id)
        return coaching.hint(table, table.seat_of(token))

    def review(self, game_id: str, token: str | None) -> coaching.Review:
        table = self.load(game_id)
        seat = table.seat_of(token)
        table.check_over()
        return coaching.review(table, seat, self._log(table, after=0))

    def load(self, game_id: str) -> Table:
        for table, _ in self._attempts(game_id):
            return table
        raise _busy()

    def _change(self, game_id: str, action: Action, after: int | None = None) -> Game:
        """Answer with the events since `after`, or else with those that this request caused."""
        for table, found_at in self._attempts(game_id):
            seat = action(table)
            if not table.unsaved or self._save(table):
                return self._show(table, seat, found_at if after is None else after)
        raise _busy()

    def _attempts(self, game_id: str) -> Iterator[tuple[Table, int]]:
        """The table, fresh each time, with its version before any timeout that we applied."""
        game_id, timed_out_at = _read_id(game_id), None
        for _ in range(MAX_ATTEMPTS):
            now = self._clock()
            if not (record := self.store.load(game_id, now)):
                raise _not_found()
            table = stored.to_table(record)
            version = table.version
            if not turns.time_out(table, now):
                yield table, timed_out_at or version
            elif self._save(table):  # on its own, so that it stands if the request is refused
                timed_out_at = version

    def _save(self, *tables: Table) -> bool:
        for table in tables:
            turns.let_computers_play(table)
            table.active_at = self._clock()
            turns.set_clock(table, table.active_at)
        return self.store.save(*map(stored.to_change, tables))

    def _log(self, table: Table, after: int) -> list[LogItem]:
        """The items that hold the events since `after`. Only older ones cost a read."""
        loaded_at = table.unsaved[0].events[0].seq - 1 if table.unsaved else table.version
        entries = self.store.entries(table.id, after, loaded_at) if after < loaded_at else []
        return [item for entry in entries for item in stored.to_items(*entry)] + table.unsaved

    def _show(self, table: Table, seat: int | None, after: int) -> Game:
        items = self._log(table, after)
        events = [event for item in items for event in item.events if event.seq > after]
        return show(table, seat, events, self._clock())


def _read_id(typed: str) -> str:
    if game_id := keys.read_id(typed):
        return game_id
    raise _not_found()


def _not_found() -> Refusal:
    detail = "No game has this id, or it has expired. Check the id, or create a new game."
    return Refusal("game_not_found", detail)


def _busy() -> Refusal:
    return Refusal("server_busy", "This game is changing too fast. Try again in a moment.")
