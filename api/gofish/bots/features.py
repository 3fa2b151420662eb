"""What the expert weighs about each ask."""

from collections.abc import Iterator, Sequence
from math import prod
from typing import NamedTuple

from gofish.bots.heard import Heard
from gofish.bots.odds import Chances, sharpness
from gofish.game.cards import RANK_INDEX, RANKS
from gofish.game.moves import Ask
from gofish.game.view import View

# In the order in which `options` gives them. A pile is the asker's cards of the rank; it is open
# after a hit that makes no book, and a rival is a third seat that holds the rank.
FEATURES = (
    "hit",
    "sure_hit",
    "sure_miss",
    "cards_won",
    "book",
    "sure_book",
    "book_before_rival",
    "book_of_shown_pile",
    "cards_left_over",
    "open_pile",
    "open_pile_with_rival",
    "open_pile_with_known_rival",
    "open_pile_with_cards_in_pool",
    "open_pile_one_short",
    "open_pile_newly_shown",
    "open_pile_target_keeps_some",
    "hit_with_cards_in_pool",
    "hit_saves_shown_pile",
    "hit_on_known_cards",
    "new_rank",
    "new_pile",
    "new_pile_on_miss",
    "new_rank_on_miss",
    "new_pile_on_miss_with_rival",
    "new_pile_on_miss_with_cards_in_pool",
    "pile_on_miss",
    "one_short_on_miss",
    "secret_pile_on_miss",
    "miss_with_rival",
    "miss_though_target_has_some",
    "draws_the_rank",
    "draws_a_book",
    "empties_own_hand",
    "empties_target",
    "hit_on_leader",
    "hit_on_next_seat",
    "target_hand",
    "target_lead",
    "target_sharpness",
    "target_wait",
    "target_can_rob_me",
    "target_can_rob_me_of",
    "target_can_rob_others",
)


class Situation(NamedTuple):
    """Each feature has a weight for each of these, so that its worth shifts as the game goes on."""

    always: float
    pool_left: float
    pool_ending: float
    pool_empty: float
    last_draw_is_mine: float  # if every turn draws one card; negative when the next turn is mine
    sharp_table: float


def situation(view: View, heard: Heard) -> Situation:
    pool, players = view.pool_count, len(view.hand_counts)
    ending = 0.85 ** (pool - 1) if pool else 0.0
    others = [hand for seat, hand in enumerate(heard.hands) if seat != view.seat]
    return Situation(
        always=1.0,
        pool_left=pool / (pool + sum(view.hand_counts)),
        pool_ending=ending,
        pool_empty=not pool,
        last_draw_is_mine=ending * ((pool % players == 1) - (pool % players == 0)),
        sharp_table=sum(map(sharpness, others)) / len(others) - 0.5,
    )


def options(
    view: View, heard: Heard, chances: Chances, targets: Sequence[int]
) -> Iterator[tuple[Ask, tuple[float, ...]]]:
    """The asks worth weighing, each with its features."""
    legal, unseen, size = view.legal.ask, chances.unseen, view.rules.book_size
    assert legal
    shown = heard.hands[view.turn].at_least
    holds = {key: tail[0] if tail else 0.0 for key, tail in chances.more_than.items()}
    about = {target: _about(target, view, heard, holds) for target in targets}
    next_seat = min(legal.targets, key=lambda seat: (seat - view.turn) % len(heard.hands))
    for name in legal.ranks:
        rank = RANK_INDEX[name]
        pile, new = unseen.held[rank], not shown[rank]
        need = size - pile
        expected = {seat: sum(chances.more_than[seat, rank]) for seat in legal.targets}
        known = sum([unseen.known[seat][rank] for seat in legal.targets])
        in_pool = max(0.0, unseen.loose[rank] + known - sum(expected.values()))
        for target in targets:
            tail = chances.more_than[target, rank]
            there = unseen.known[target][rank]
            rival = 1 - prod([1 - holds[seat, rank] for seat in legal.targets if seat != target])
            # A miss would mean that the cards hoped for are somewhere else.
            draw = min(unseen.pool, in_pool + (expected[target] - there) * (1 - rival))
            draw /= unseen.pool or 1
            padded = tail + [0.0] * (size + 1)
            for count in _counts(tail, need, legal.max_count):
                if count:
                    hit = padded[count - 1]
                    won, book, keeps = hit * count, hit * (count >= need), padded[count]
                    open_pile = (hit - book) * (pile + count)
                    one_short = hit * (count == need - 1)
                else:
                    hit, won, book, keeps = padded[0], expected[target], padded[need - 1], 0.0
                    open_pile = (hit - book) * pile + won - book * need
                    one_short = padded[need - 2] - book if need > 1 else 0.0
                miss = 1 - hit
                takes_all = view.hand_counts[target] <= (count or len(tail))
                yield (
                    Ask(target, name, count),
                    (
                        hit,
                        hit == 1,
                        hit == 0,
                        won,
                        book,
                        book == 1,
                        book * rival,
                        book * shown[rank],
                        max(0.0, won - hit * need) if count else 0.0,
                        open_pile,
                        open_pile * rival,
                        open_pile * (known > there),
                        open_pile * min(in_pool, 2),
                        one_short,
                        open_pile * new,
                        keeps * (pile + (count or 0)) * (not book),
                        hit * min(in_pool, 2),
                        hit * shown[rank],
                        hit * there,
                        new,
                        new * pile,
                        new * pile * miss,
                        new * miss,
                        new * pile * miss * rival,
                        new * pile * miss * min(in_pool, 2),
                        pile * miss,
                        (need == 1) * miss,
                        (pile - shown[rank]) * miss * (not new),
                        miss * rival,
                        padded[0] - hit,
                        miss * draw,
                        miss * draw * (need == 1),
                        book * (pile == len(view.hand)),
                        padded[view.hand_counts[target] - 1] if takes_all else 0.0,
                        hit * about[target][1],
                        hit * (target == next_seat),
                        *about[target],
                    ),
                )


def _counts(tail: list[float], need: int, max_count: int | None) -> Sequence[int | None]:
    """Where an ask names a count: what is surely there, one more, and what makes a book."""
    if not max_count:
        return (None,)
    sure = tail.count(1.0)
    return sorted({min(count, max_count) for count in (sure or 1, sure + 1, need)})


def _about(
    target: int, view: View, heard: Heard, holds: dict[tuple[int, int], float]
) -> tuple[float, ...]:
    """The features that are the same for every ask of this seat."""
    hand, shown = heard.hands[target], heard.hands[view.turn].at_least
    threats = [(holds[target, rank], count) for rank, count in enumerate(shown) if count]
    third = [other for seat, other in enumerate(heard.hands) if seat not in (target, view.turn)]
    prey = [
        other.at_least[rank] for rank in range(len(RANKS)) if hand.at_least[rank] for other in third
    ]
    return (
        view.hand_counts[target] / 8,
        (len(view.books[target]) - max(map(len, view.books))) / 4,
        sharpness(hand),
        min((heard.turns - hand.last_turn) / len(heard.hands), 3),
        1 - prod([1 - chance for chance, _ in threats]),
        max([chance * count for chance, count in threats], default=0),
        any(prey),
    )
