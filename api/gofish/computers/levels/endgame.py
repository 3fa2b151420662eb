"""With the pool empty, few layouts of the hidden cards are left: search them all for a win."""

from collections.abc import Iterator, Sequence
from itertools import islice, product

from gofish.computers.knowledge.odds import AnyChances, Chances
from gofish.computers.knowledge.unseen import Unseen
from gofish.game.cards import CARDS, RANKS, Cards
from gofish.game.legal import legal
from gofish.game.moves import Ask, Lay
from gofish.game.play import play
from gofish.game.state import State
from gofish.game.variants import asking
from gofish.game.view import View

# Limits on work, never on time, so that the same position always gets the same move.
MOST_LOOSE_CARDS = 10
MOST_LAYOUTS = 24
MOST_MOVES = 300

_CARD = {card.rank: card for card in CARDS}  # one card for each rank: the search ignores suits


def forced_win(view: View, chances: AnyChances, asks: Sequence[Ask]) -> Ask | None:
    """The first of `asks` that lets this turn settle the game, however the hidden cards lie."""
    if not isinstance(chances, Chances):
        return None  # the layouts are by rank, and cannot tell the members of a family apart
    unseen = chances.unseen
    if view.pool_count or sum(unseen.loose) > MOST_LOOSE_CARDS or not _within_reach(view):
        return None
    layouts = list(islice(_layouts(view, unseen), MOST_LAYOUTS + 1))
    if not 0 < len(layouts) <= MOST_LAYOUTS:
        return None
    search = _Search(view.turn)
    return next((ask for ask in asks if search.wins_by(ask, layouts)), None)


def _within_reach(view: View) -> bool:
    """Whether the game is still open, and this turn could win enough books to settle it."""
    most = len({card.rank for card in view.hand}) if view.rules.hit_goes_again else 1
    left = sum(view.hand_counts) // view.rules.book_size
    lead = _lead(view.books, view.turn)
    return lead <= left < lead + 2 * min(most, left)


def _lead(books: Sequence[Sequence[str]], seat: int) -> int:
    return len(books[seat]) - max(len(laid) for other, laid in enumerate(books) if other != seat)


def _layouts(view: View, unseen: Unseen) -> Iterator[State]:
    """Every position that fits what the viewer knows."""
    ranks = [rank for rank, loose in enumerate(unseen.loose) if loose]

    def share_out(seats: list[int], loose: list[int]) -> Iterator[dict[int, Cards]]:
        if not seats:
            yield {view.turn: view.hand}
            return
        seat, *rest = seats
        for counts in product(*[range(min(unseen.room[seat][r], loose[r]) + 1) for r in ranks]):
            if sum(counts) == unseen.cards[seat]:
                hand, left = list(unseen.known[seat]), list(loose)
                for rank, count in zip(ranks, counts, strict=True):
                    hand[rank] += count
                    left[rank] -= count
                cards = tuple(_CARD[r] for r, n in zip(RANKS, hand, strict=True) for _ in range(n))
                yield from ({seat: cards, **hands} for hands in share_out(rest, left))

    for hands in share_out(list(unseen.cards), unseen.loose):
        dealt = tuple(hands.get(seat, ()) for seat in range(len(view.hand_counts)))
        yield State(
            view.rules, dealt, view.books, (), view.turn, asks=view.asks, idle_asks=view.idle_asks
        )


class _Search:
    """Plays by the real rules, and makes one move for all the layouts that look the same."""

    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.moves_left = MOST_MOVES

    def wins_by(self, move: Ask | Lay, layouts: list[State]) -> bool:
        hits = asking(layouts[0].rules).hits
        if isinstance(move, Ask) and not all(hits(move, s.hands[move.target]) for s in layouts):
            return False
        self.moves_left -= len(layouts)
        if self.moves_left < 0:
            return False
        outcomes: dict[tuple[int, ...], list[State]] = {}
        for state in layouts:
            after, _ = play(state, self.seat, move)
            outcomes.setdefault(tuple(map(len, after.hands)), []).append(after)
        return all(map(self.wins, outcomes.values()))

    def wins(self, layouts: list[State]) -> bool:
        state = layouts[0]
        if _lead(state.books, self.seat) > sum(map(len, state.hands)) // state.rules.book_size:
            return True
        allowed = legal(state, self.seat)
        if allowed.lay:
            return self.wins_by(Lay(allowed.lay[0]), layouts)
        if not allowed.ask:
            return False
        counts = range(1, allowed.ask.max_count + 1) if allowed.ask.max_count else [None]
        asks = product(allowed.ask.targets, allowed.ask.ranks, counts)
        return any(self.wins_by(Ask(*ask), layouts) for ask in asks)
