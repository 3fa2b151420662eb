"""Whole games between computers, with no server."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from gofish.bots.heard import Heard
from gofish.bots.players import PLAYERS, Player, dice
from gofish.bots.routine import routine_move
from gofish.game.events import PlayEvent
from gofish.game.moves import Ask, Move
from gofish.game.play import deal, play
from gofish.game.rules import Rules
from gofish.game.state import State
from gofish.game.view import View, seen, view


def at_random(view: View, heard: Heard, dice: Random) -> Move:
    """A yardstick, not a level: it lays its books and asks for one card of anything."""
    if move := routine_move(view, dice):
        return move
    legal = view.legal.ask
    assert legal
    return Ask(dice.choice(legal.targets), dice.choice(legal.ranks), 1 if legal.max_count else None)


ENTRANTS: dict[str, Player] = {"random": at_random, **{str(k): v for k, v in PLAYERS.items()}}


class Step(NamedTuple):
    """A move, with the position and what had been heard before it, and what came of it."""

    state: State
    view: View
    heard: Heard  # changed in place once the next step is taken
    move: Move
    after: State
    events: list[PlayEvent]


def steps(rules: Rules, players: Sequence[Player], seed: str) -> Iterator[Step]:
    """Play one game, move by move."""
    state, events = deal(rules, len(players), seed)
    heard, moves = Heard.nothing(len(players)), 0
    while state.phase:
        for event in events:
            heard.hear(seen(event, None), rules)
        mine = view(state, state.seat)
        move = players[state.seat](mine, heard, dice(seed, moves))
        after, events = play(state, state.seat, move)
        yield Step(state, mine, heard, move, after, events)
        state, moves = after, moves + 1
