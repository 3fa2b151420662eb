"""Games in which outside bots may sit, each getting only its own seat's view."""

import hmac
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from time import monotonic
from typing import NamedTuple

from msgspec.structs import replace

from gofish.arena.entrants import Entrant
from gofish.arena.levels import ENTRANTS
from gofish.arena.outside_bot import Bot, Forfeit, Reason
from gofish.arena.schedule import Seating, TableDeal
from gofish.computers.levels.levels import LEVELS
from gofish.game.events import EndEvent
from gofish.game.legal import IllegalMove
from gofish.library.local import LocalTable
from gofish.library.setup import LocalSetup
from gofish.tables.seats import Seat
from gofish.tables.wire import encode

# A bot that hangs in every game would hold up a tournament for hours. Once it has lost this many
# games and seconds that way and has finished no game in time, its worker stops waiting for it.
HOPELESS_GAMES, HOPELESS_SECONDS = 5, 10


class Plan(NamedTuple):
    entrants: Sequence[Entrant]
    setup: LocalSetup
    seed: str
    move_ms: int
    echo: bool = False  # pass on what the bots print


class Fault(NamedTuple):
    reason: Reason
    detail: str


class Outcome(NamedTuple):
    number: int
    deal: int
    seating: Seating
    scores: list[int]
    winners: tuple[int, ...]
    faults: dict[int, Fault]  # by seat
    stalemate: bool
    record: bytes | None


def keyed(seed: str, purpose: str) -> str:
    """A seed for one purpose, which tells nothing of the run's seed or of any other purpose's."""
    return hmac.new(seed.encode(errors="replace"), purpose.encode(), "sha256").hexdigest()[:32]


def bot_seed(seed: str, place: str) -> int:
    """What a bot is given for its own random numbers."""
    return int(keyed(seed, f"dice:{place}")[:8], 16)


def seat_for(entrant: Entrant) -> Seat:
    if entrant.kind != "level":
        return Seat("human", entrant.seat_name)  # as when it joins a table through the API
    level = next((level for level in LEVELS if level == entrant.typed), None)
    return Seat("computer", entrant.seat_name, level=level)


def illegal(answer: object, error: IllegalMove) -> Forfeit:
    shown = encode(answer).decode()[:200]
    return Forfeit("illegal_move", f"It answered {shown}\n{error.code}: {error}")


@dataclass
class _SeatedBot:
    """A bot, with how it has kept time so far."""

    bot: Bot
    ever_in_time: bool = False
    late_games: int = 0
    late_seconds: float = 0
    asked_at: float = 0

    def begin(self, seed: int) -> None:
        self.asked_at = monotonic()
        hopeless = self.late_games >= HOPELESS_GAMES and self.late_seconds >= HOPELESS_SECONDS
        if hopeless and not self.ever_in_time:
            detail = f"It was not asked, having run out of time in its first {HOPELESS_GAMES} games"
            raise Forfeit("too_slow", f"{detail} or more.")
        self.bot.new_game(seed)

    def move(self, table: LocalTable) -> None:
        self.asked_at = monotonic()
        answer = self.bot.choose(table.whole(table.state.seat))
        try:
            table.play_as_sent(answer)
        except IllegalMove as error:
            raise illegal(answer, error) from None

    def note(self, forfeit: Forfeit) -> None:
        if forfeit.reason == "too_slow":
            self.late_games += 1
            self.late_seconds += monotonic() - self.asked_at


class Referee:
    """Plays the games that one worker is given, and keeps its bots' processes between them."""

    def __init__(self, plan: Plan, records: bool) -> None:
        self.plan, self.records = plan, records
        self._players: dict[tuple[int, int], _SeatedBot] = {}

    def __call__(self, table_deal: TableDeal) -> list[Outcome]:
        games = enumerate(table_deal.seatings, table_deal.first_game)
        return [self._play(number, table_deal.deal, seating) for number, seating in games]

    def _play(self, number: int, deal: int, seating: Seating) -> Outcome:
        plan, players = self.plan, self._players_at(seating)
        seated = [plan.entrants[entrant] for entrant in seating]
        table = LocalTable(plan.setup, keyed(plan.seed, f"deal:{deal}"), [*map(seat_for, seated)])
        faults: dict[int, Fault] = {}

        def forfeit(seat: int, why: Forfeit) -> None:
            players.pop(seat).note(why)
            faults[seat] = Fault(why.reason, why.detail)
            if table.state.phase:
                table.leave(seat)

        for seat, player in list(players.items()):
            try:
                player.begin(bot_seed(plan.seed, f"{deal}:{seat}"))
            except Forfeit as why:
                forfeit(seat, why)
        while table.state.phase:
            seat = table.state.seat
            if seat not in players:  # `normal` stands in after a forfeit, so the others can finish
                level = "normal" if seat in faults else seated[seat].typed
                table.play(table.choose(ENTRANTS[level]))
                continue
            try:
                players[seat].move(table)
            except Forfeit as why:
                forfeit(seat, why)
        for player in players.values():
            player.ever_in_time = True

        scores = [len(books) for books in table.state.books]
        end = _without(faults, scores, table)
        record = table.whole(None) if self.records else None
        stalemate = end.reason == "stalemate"
        return Outcome(number, deal, seating, scores, end.winners, faults, stalemate, record)

    def _players_at(self, seating: Seating) -> dict[int, _SeatedBot]:
        """By seat. A bot that fills several seats has a process for each."""
        plan, players, copies = self.plan, {}, Counter[int]()
        for seat, entrant in enumerate(seating):
            if plan.entrants[entrant].kind != "level":
                copies[entrant] += 1
                key = (entrant, copies[entrant])
                if key not in self._players:
                    bot = Bot(plan.entrants[entrant], plan.move_ms, plan.echo)
                    self._players[key] = _SeatedBot(bot)
                players[seat] = self._players[key]
        return players


def _without(faults: dict[int, Fault], scores: list[int], table: LocalTable) -> EndEvent:
    """Give the game to the best of the seats that did not forfeit."""
    left = {seat: score for seat, score in enumerate(scores) if seat not in faults}
    winners = tuple(seat for seat, score in left.items() if score == max(left.values()))
    end = table.events[-1]
    assert isinstance(end, EndEvent)
    table.state = replace(table.state, winners=winners)
    table.events[-1] = end = replace(end, winners=winners)
    return end
