"""`python -m benchmarks.bots`: the library beside OpenSpiel, and a class's tournament.

The comparison needs `pip install '.[bench]'`.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from importlib.resources import files
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

import gofish
from benchmarks.measure import report

ROUNDS, GAMES, BOTS = 7, 200, 12


def _ours(dice: Random, look: bool) -> int:
    game, asks = gofish.Game(seed=dice.getrandbits(64)), 0
    while not game.over:
        if look:
            game.view(game.turn)
        move = dice.choice(game.legal_moves())
        asks += move["action"] == "ask"
        game.play(move)
    return asks


def _open_spiel(game: Any, dice: Random, look: bool) -> int:
    state, asks = game.new_initial_state(), 0
    while not state.is_terminal():
        if state.is_chance_node():
            cards, chances = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(dice.choices(cards, chances)[0])
            continue
        if look:
            state.observation_tensor()
        asks += 1
        state.apply_action(dice.choice(state.legal_actions()))
    return asks


def _rate(play: Callable[[Random], int]) -> tuple[float, float]:
    """Games for each second of CPU, and asks in a game."""
    dice, began = Random(0), time.process_time()
    asks = sum(play(dice) for _ in range(GAMES))
    return GAMES / (time.process_time() - began), asks / GAMES


def library() -> None:
    try:
        import pyspiel
    except ImportError:
        report("the library / OpenSpiel", "-", "needs pip install '.[bench]'")
        return
    game = pyspiel.load_game("go_fish")
    for look, what in ((False, "random games"), (True, "the same, looking before each move")):
        plays = partial(_ours, look=look), partial(_open_spiel, game, look=look)
        rounds = [[_rate(play) for play in plays] for _ in range(ROUNDS)]
        ratio = median(ours[0] / theirs[0] for ours, theirs in rounds)
        sides = [
            f"{median(rate for rate, _ in side):.0f} a second, of {side[0][1]:.0f} asks"
            for side in zip(*rounds, strict=True)
        ]
        report(f"{what}: library / OpenSpiel", f"{ratio:.2f}", "; ".join(sides))


def _cpu_seconds() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def tournament() -> None:
    """Twelve copies of the starter, with the default number of games, and all results written."""
    starter = files("gofish.arena").joinpath("starters/bot.py").read_bytes()
    cores, took = sorted(os.sched_getaffinity(0)), []
    with tempfile.TemporaryDirectory(prefix="gofish-bench-") as folder:
        bots = [Path(folder, f"bot{number}.py") for number in range(BOTS)]
        for bot in bots:
            bot.write_bytes(starter)
        program = Path(sys.executable).with_name("gofish")
        command: list[str | Path] = [program, "tournament", *bots, "--out", folder]
        for jobs in (1, 2):
            began, cpu = time.perf_counter(), _cpu_seconds()
            confine = partial(os.sched_setaffinity, 0, cores[:jobs])
            subprocess.run(command, check=True, stdout=subprocess.DEVNULL, preexec_fn=confine)
            took.append(time.perf_counter() - began)
            ranking = json.loads(Path(folder, "ranking.json").read_bytes())
            assert not any(bot["forfeits"] for bot in ranking["bots"])
            detail = f"{ranking['games']} games, {_cpu_seconds() - cpu:.0f} s of CPU"
            report(f"a tournament of {BOTS} bots, cores: {jobs}", f"{took[-1]:.0f} s", detail)
    report("its speed on two cores / on one", f"{took[0] / took[1]:.2f}")


if __name__ == "__main__":
    library()
    tournament()
