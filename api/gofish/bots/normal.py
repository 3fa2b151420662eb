"""The normal computer remembers the table and takes what it knows is there."""

from random import Random

from gofish.bots.heard import Heard
from gofish.game.cards import RANK_INDEX, count_ranks
from gofish.game.moves import Ask, EndTurn, Fish, Lay, Move
from gofish.game.view import View


def choose(view: View, heard: Heard, dice: Random) -> Move:
    legal = view.legal
    if legal.lay:
        return Lay(legal.lay[0])
    if legal.fish:
        return Fish(dice.randrange(view.pool_count) if view.rules.pick_from_pool else 0)
    if not legal.ask:
        return EndTurn()
    held = count_ranks(view.hand)
    *_, target, rank = max(
        (
            heard.at_least[target][RANK_INDEX[rank]] > 0,
            heard.at_most[target][RANK_INDEX[rank]] > 0,
            held[rank],
            -heard.last_turn[target],
            dice.random(),
            target,
            rank,
        )
        for rank in legal.ask.ranks
        for target in legal.ask.targets
    )
    count = max(heard.at_least[target][RANK_INDEX[rank]], 1) if legal.ask.max_count else None
    return Ask(target, rank, count)
