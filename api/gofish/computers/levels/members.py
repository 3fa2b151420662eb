"""How `normal`, `gentle` and the expert rate an ask that names one card."""

from collections.abc import Iterator, Sequence
from math import fsum, prod
from typing import NamedTuple

from gofish.computers.knowledge.heard import Hand, Heard
from gofish.computers.knowledge.members import MemberChances
from gofish.computers.knowledge.whereabouts import POOL
from gofish.game.cards import RANK_INDEX, Card, Rank, count_ranks
from gofish.game.moves import Ask
from gofish.game.view import View

# With these, a random player wins two games in three against one gentle computer.
WORTH_OF_STUCK, LAST_OF_POOL = 0.1, 12


def merits(view: View, heard: Heard) -> dict[Ask, tuple[int, ...]]:
    """For `normal`: a card seen to go there, then one that can be there, then a shown family."""
    legal, held = view.legal.ask, count_ranks(view.hand)
    assert legal and legal.cards
    named = {code for hand in heard.hands for code in hand.named}
    rated: dict[Ask, tuple[int, ...]] = {}
    for target in legal.targets:
        hand = heard.hands[target]
        hidden = hand.hidden_families()
        for card in legal.cards:
            possible = card.code not in named and hand.could_be(card) > 0
            merit = card.code in hand.named, possible, card.rank in hidden, held[card.rank]
            rated[Ask(target, card.rank, suit=card.suit)] = merit
    return rated


def harms(view: View, heard: Heard, waiting: int | None) -> dict[Ask, tuple[float, ...]]:
    """For `gentle`: the reasons against each ask, the most important first.

    Between two, whoever empties the pool takes all the rest, so missing is not kind enough. Near
    that point it takes from families that are stuck on a card in the pool, which leaves the other
    player with asks that hit.
    """
    legal, held, chances = view.legal.ask, count_ranks(view.hand), MemberChances(view, heard)
    assert legal and legal.cards
    last = heard.hands[view.turn].asked
    helps = len(heard.hands) == 2 and view.pool_count <= LAST_OF_POOL
    rated: dict[Ask, tuple[float, ...]] = {}
    for card in legal.cards:
        others = [other for other in legal.cards if other.rank == card.rank and other is not card]
        free = prod([1 - chances.at(other, POOL) for other in others]) if helps else 1
        for target in legal.targets:
            chance = chances.at(card, target)
            rated[Ask(target, card.rank, suit=card.suit)] = (
                not chance and RANK_INDEX[card.rank] == last,  # a hopeless repeat looks broken
                target != waiting,
                chance * (free - WORTH_OF_STUCK * (1 - free)),
                held[card.rank],
            )
    return rated


class MemberFeatures(NamedTuple):
    """What the expert weighs. The pile is the asker's share of the family, from 0 to 1."""

    hit: float
    sure_hit: float
    sure_miss: float
    sure_book: float
    book_this_turn: float
    hit_with_pile: float
    guess_with_pile: float
    guess_before_sure_cards: float  # of the same family, which can still be taken afterwards
    miss_leaves_sure_cards: float
    miss_with_pile: float
    sure_hit_with_rival: float  # who can take the pile back
    sure_hit_with_cards_in_pool: float
    new_family: float
    new_pile: float
    miss_shows_family: float
    miss_shows_pile: float
    sure_hit_shows_family: float
    shuts_target_out: float  # it takes the target's last member, so the target cannot ask for more
    shuts_everyone_out: float
    draws_the_card: float
    miss_and_target_can_rob_me: float
    miss_narrows_it_down: float  # few other places are left, as the whole table then knows


class _Family(NamedTuple):
    """One of the asker's, whichever member is asked for."""

    missing: list[Card]
    pile: float
    new: bool  # the table does not know that the asker has it
    best: dict[Card, float]  # the best chance of each missing member
    sure: int  # how many of them can be taken for certain
    in_pool: float


def options(
    view: View, heard: Heard, chances: MemberChances, targets: Sequence[int]
) -> Iterator[tuple[Ask, MemberFeatures]]:
    """The asks worth weighing, each with its features."""
    legal, me, size = view.legal.ask, heard.hands[view.turn], view.rules.book_size
    assert legal and legal.cards
    odds = {card: {s: chances.at(card, s) for s in (*legal.targets, POOL)} for card in legal.cards}
    families = {rank: _family(rank, odds, me, size) for rank in legal.ranks}
    all_sure = sum([family.sure for family in families.values()])
    gives_turn = view.rules.turn_passes_to == "asked"
    threats = {
        target: fsum(
            (1 - prod([1 - odds[card][target] for card in family.missing])) * family.pile
            for family in families.values()
            if gives_turn and not family.new
        )
        for target in targets
    }
    for rank, (missing, pile, new, best, sure_cards, in_pool) in families.items():
        for card in missing:
            others = [other for other in missing if other is not card]
            rest = prod([best[other] for other in others])
            rival = 1 - prod([odds[each][POOL] if best[each] < 1 else 1 for each in others])
            for target in targets:
                hit = odds[card][target]
                miss, sure = 1 - hit, hit == 1
                if not hit and best[card] == 1 and len(targets) > 1:
                    continue  # nothing is gained by missing a card that the table can place
                features = MemberFeatures(
                    hit=hit,
                    sure_hit=sure,
                    sure_miss=not hit,
                    sure_book=sure and rest == 1,
                    book_this_turn=hit * rest,
                    hit_with_pile=hit * pile,
                    guess_with_pile=(not sure) * hit * (pile + sure_cards / size),
                    guess_before_sure_cards=(not sure) * hit * sure_cards / size,
                    miss_leaves_sure_cards=miss * min(all_sure, size) / size,
                    miss_with_pile=miss * pile,
                    sure_hit_with_rival=sure * rival,
                    sure_hit_with_cards_in_pool=sure * min(in_pool, 2),
                    new_family=new,
                    new_pile=new * pile,
                    miss_shows_family=miss * new,
                    miss_shows_pile=miss * new * pile,
                    sure_hit_shows_family=sure * new,
                    shuts_target_out=hit * prod([1 - odds[each][target] for each in others]),
                    shuts_everyone_out=hit * (1 - rival),
                    draws_the_card=odds[card][POOL] / (view.pool_count or 1),
                    miss_and_target_can_rob_me=miss * threats[target],
                    miss_narrows_it_down=miss
                    * max(odds[card].values(), key=lambda p: p * (p != hit)),
                )
                yield Ask(target, rank, suit=card.suit), features


def _family(rank: Rank, odds: dict[Card, dict[int, float]], me: Hand, size: int) -> _Family:
    missing = [card for card in odds if card.rank == rank]
    best = {card: max([p for at, p in odds[card].items() if at != POOL]) for card in missing}
    return _Family(
        missing=missing,
        pile=1 - len(missing) / size,
        new=not me.at_least[RANK_INDEX[rank]],
        best=best,
        sure=list(best.values()).count(1),
        in_pool=fsum([odds[card][POOL] for card in missing]),
    )
