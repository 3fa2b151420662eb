"""The expert computer scores every ask from what its seat may know, and plays the best."""

from operator import mul
from random import Random

from gofish.bots import normal
from gofish.bots.dice import Dice
from gofish.bots.features import FEATURES, options, situation
from gofish.bots.heard import Heard
from gofish.bots.odds import Chances
from gofish.bots.routine import PATIENCE, left_out, routine_move
from gofish.bots.weights import WEIGHTS, style
from gofish.game.moves import Ask, Move
from gofish.game.view import View


def choose(view: View, heard: Heard, dice: Random) -> Move:
    return best_move(view, heard)


def best_move(view: View, heard: Heard) -> Move:
    """It depends on nothing else, so a hint is always the move that the expert would make."""
    dice = Dice(str(view.asks))
    if move := routine_move(view, dice):
        return move
    if view.idle_asks >= PATIENCE:
        return normal.ask(view, heard, dice)
    return max(scored(view, heard), key=lambda option: option[0])[1]


def scored(view: View, heard: Heard) -> list[tuple[float, Ask, tuple[float, ...]]]:
    """Each ask that it would consider, with its score and the features behind that."""
    assert view.legal.ask
    waiting = left_out(view, heard)
    targets = view.legal.ask.targets if waiting is None else (waiting,)
    weights, now = WEIGHTS[style(view.rules, len(heard.hands))].asks, situation(view, heard)
    worth = [sum(map(mul, weights[name], now)) for name in FEATURES]
    return [
        (sum(map(mul, worth, features)), ask, features)
        for ask, features in options(view, heard, Chances(view, heard), targets)
    ]
