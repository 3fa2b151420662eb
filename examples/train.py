"""Train a policy for two-seat classic against `normal`, in NumPy alone, and write it as a bot.

    python examples/train.py trained
    gofish arena trained/bot.py normal --games 4000

It needs `pip install pettingzoo`. The method is PPO: play some games, then nudge the policy towards
the asks that turned out better than a second network, the critic, had expected.
"""

import argparse
import inspect
import os
import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the cores are for playing games

import numpy as np
from numpy.typing import NDArray

import gofish.pettingzoo

Array = NDArray[Any]
Network = list[Array]  # each layer's weights, then its biases

WORKERS, TABLES = 2, 64  # a round is this many processes, each playing this many games
GAMES = 50_000
HIDDEN = 32
LEARNING_RATE, EPOCHS, BATCH = 0.003, 2, 512
CLIP = 0.2  # how far one round may change the chance of an ask
TRACE = 0.8  # how far an ask is judged by what followed, rather than by the critic's next guess


# These two functions are all that the bot needs, and are copied into its file.


def features(seen: Array) -> Array:
    """From observations, a row for each rank in each. One small network judges all ranks alike."""
    held, pool = seen[:, :13], seen[:, 17:18]
    mine, theirs = seen[:, 19:78], seen[:, 78:]
    columns = [held == count for count in (1, 2, 3)] + [pool / 38, pool == 0, pool < 4, pool % 2]
    for seat in (mine, theirs):
        cards, books = seat[:, 1:2], seat[:, 3:16]
        at_least, at_most, unseen = seat[:, 17:30], seat[:, 31:44], seat[:, 45:58]
        columns += [cards / 10, books, books.sum(axis=1, keepdims=True) / 6]
        columns += [at_least > 0, at_least / 2, at_most == 0, at_most / 4, unseen / 6]
    return np.stack(np.broadcast_arrays(*columns), axis=-1, dtype=np.float32)


def forward(network: Network, rows: Array) -> list[Array]:
    """The input and each layer's output. The last has one number for each row."""
    layers = [rows.reshape(-1, rows.shape[-1])]
    for weights, biases in zip(network[:-2:2], network[1:-2:2], strict=True):
        layers.append(np.maximum(layers[-1] @ weights + biases, 0))
    return [*layers, (layers[-1] @ network[-2] + network[-1]).reshape(rows.shape[:-1])]


BOT = '''"""A policy for two-seat classic. Its weights are in policy.npz, beside this file."""

from pathlib import Path

import numpy as np

from gofish.pettingzoo import move, observe

Array, Network = np.ndarray, list
POLICY = list(np.load(Path(__file__).with_name("policy.npz")).values())


{features}

{forward}

def choose(game):
    if len(game["players"]) != 2:
        raise ValueError("This policy was trained for a table of two.")
    seen = observe(game)
    scores = np.zeros(len(seen["action_mask"]))
    scores[{asks.start}:{asks.stop}] = forward(POLICY, features(seen["observation"][None]))[-1][0]
    return move(np.where(seen["action_mask"], scores, -np.inf).argmax(), game)
'''
ASKS = slice(16, 29)  # the actions that ask for the 13 ranks


class Experience(NamedTuple):
    """One entry for each ask that the policy chose."""

    rows: Array
    allowed: Array
    rank: Array
    chance: Array  # that the policy gave it then
    advantage: Array  # how much better it turned out than expected
    outcome: Array  # what the critic should have expected


def chances(scores: Array, allowed: Array) -> Array:
    scores = np.where(allowed, scores, -np.inf)
    odds: Array = np.exp(scores - scores.max(axis=1, keepdims=True))
    odds /= odds.sum(axis=1, keepdims=True)
    return odds


@cache
def environments() -> list[Any]:
    return [gofish.pettingzoo.env(opponents="normal", skip_forced=True) for _ in range(TABLES)]


def lead(env: Any) -> int:
    """In books. Rewarding each book says far more about an ask than who won the game."""
    mine, theirs = env.unwrapped.game.scores
    return int(mine - theirs)


def play(policy: Network, critic: Network, seed: int) -> tuple[Experience, float]:
    """Play games side by side, so that one product of matrices serves them all."""
    dice = np.random.default_rng(seed)
    envs = environments()
    for env in envs:
        env.reset(seed=dice.integers(2**63))
    steps = []
    while live := [table for table, env in enumerate(envs) if not env.unwrapped.game.over]:
        seen = [envs[table].observe("player_0") for table in live]
        rows = features(np.array([each["observation"] for each in seen]))
        allowed = np.array([each["action_mask"][ASKS] for each in seen], bool)
        odds = chances(forward(policy, rows)[-1], allowed)
        ranks = (odds / dice.exponential(size=odds.shape)).argmax(axis=1)  # a draw by those odds
        rewards = []
        for table, rank in zip(live, ranks, strict=True):
            before = lead(envs[table])
            envs[table].step(ASKS.start + rank)
            rewards.append(lead(envs[table]) - before)
        chance = odds[np.arange(len(live)), ranks]
        steps.append((live, rewards, rows, allowed, ranks, chance))

    # From the last ask back to the first: generalized advantage estimation.
    parts, next_value, advantage = [], np.zeros(TABLES), np.zeros(TABLES)
    for live, rewards, rows, allowed, ranks, chance in reversed(steps):
        value = forward(critic, rows)[-1].sum(axis=1)
        advantage[live] = next_value[live] + rewards - value + TRACE * advantage[live]
        next_value[live] = value
        outcome = value + advantage[live]
        parts.append(Experience(rows, allowed, ranks, chance, advantage[live], outcome))
    return joined(parts), float(np.mean([env.rewards["player_0"] for env in envs]))


def joined(parts: list[Experience]) -> Experience:
    return Experience(*map(np.concatenate, zip(*parts, strict=True)))


class Learner:
    """A network, and Adam's running means of its gradients and their squares."""

    def __init__(self, inputs: int, dice: np.random.Generator) -> None:
        self.network: Network = []
        for rows, columns in ((inputs, HIDDEN), (HIDDEN, HIDDEN), (HIDDEN, 1)):
            weights = dice.normal(0, (2 / rows) ** 0.5 if columns > 1 else 0.01, (rows, columns))
            self.network += [weights.astype(np.float32), np.zeros(columns, np.float32)]
        self.means = [np.zeros_like(part) for part in self.network]
        self.squares = [np.zeros_like(part) for part in self.network]
        self.steps = 0

    def nudge(self, layers: list[Array], wish: Array, rate: float) -> None:
        """Move the outputs in `layers` the way of `wish`, which has a number for each."""
        wish = wish.reshape(-1, 1).astype(np.float32)
        gradients: Network = []
        for layer, weights in zip(layers[-2::-1], self.network[-2::-2], strict=True):
            gradients = [layer.T @ wish, wish.sum(axis=0), *gradients]
            wish = wish @ weights.T * (layer > 0)
        self.steps += 1
        rate *= (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        for part, gradient, mean, square in zip(
            self.network, gradients, self.means, self.squares, strict=True
        ):
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient**2 - square)
            part += rate * mean / (np.sqrt(square) + 1e-8)


def learn(policy: Learner, critic: Learner, batch: Experience, rate: float) -> None:
    layers = forward(policy.network, batch.rows)
    odds, chosen = chances(layers[-1], batch.allowed), np.eye(13)[batch.rank]
    ratio = (odds * chosen).sum(axis=1) / batch.chance
    gone_far_enough = (ratio - 1) * np.sign(batch.advantage) > CLIP
    pull = np.where(gone_far_enough, 0, ratio * batch.advantage)
    policy.nudge(layers, pull[:, None] * (chosen - odds), rate)

    layers = forward(critic.network, batch.rows)  # a position is worth the sum of its ranks
    error = batch.outcome - layers[-1].sum(axis=1)
    critic.nudge(layers, np.repeat(error, 13), rate)


def train(games: int, seed: int) -> Network:
    dice, began = np.random.default_rng(seed), time.monotonic()
    inputs = features(np.zeros((1, 137))).shape[-1]
    policy, critic = Learner(inputs, dice), Learner(inputs, dice)
    rounds, shares = max(games // (WORKERS * TABLES), 1), []
    with ProcessPoolExecutor(WORKERS) as pool:
        for number in range(1, rounds + 1):
            seeds = dice.integers(2**63, size=WORKERS)
            jobs = [pool.submit(play, policy.network, critic.network, each) for each in seeds]
            results = [job.result() for job in jobs]
            played = joined([experience for experience, _ in results])
            shares += [share for _, share in results]
            rate, asks = LEARNING_RATE * (1 - (number - 1) / rounds), len(played.rank)
            for _ in range(EPOCHS):
                for picks in np.array_split(dice.permutation(asks), asks // BATCH):
                    learn(policy, critic, Experience(*(part[picks] for part in played)), rate)
            if number % 20 == 0 or number == rounds:
                done, seconds = number * WORKERS * TABLES, time.monotonic() - began
                print(f"{done:,} games, {seconds:.0f} s: winning {np.mean(shares):.0%}", flush=True)
                shares.clear()
    return policy.network


def main() -> None:
    parser = argparse.ArgumentParser(description="Train a bot for two-seat classic.")
    parser.add_argument("folder", type=Path, help="where to write bot.py and policy.npz")
    parser.add_argument("--games", type=int, default=GAMES, help="to learn from (%(default)s)")
    parser.add_argument("--seed", type=int, default=0, help="the same seed repeats a run")
    options = parser.parse_args()
    bot = options.folder / "bot.py"
    if options.games < 1 or options.seed < 0:
        parser.error("--games must be 1 or more, and --seed 0 or more.")
    if bot.exists():
        parser.error(f"{bot} exists. Name another folder, or delete it.")
    try:
        options.folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        parser.error(f"Cannot make {options.folder}: {error.strerror}.")

    np.savez(options.folder / "policy.npz", *train(options.games, options.seed))
    code = {each.__name__: inspect.getsource(each) for each in (features, forward)}
    bot.write_text(BOT.format(asks=ASKS, **code), "utf-8")
    print(f"Wrote {bot}. Try it on new deals: gofish arena {bot} normal --games 4000")


if __name__ == "__main__":
    main()
