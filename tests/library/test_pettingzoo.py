import numpy as np
import pytest
from msgspec.structs import replace
from pettingzoo.test import api_test, seed_test

import gofish

pytestmark = [
    # PettingZoo gives this advice to every environment with action masks but its own.
    pytest.mark.filterwarnings("ignore:Observation is not a NumPy array"),
    pytest.mark.filterwarnings("ignore:Observation space for each agent probably should be"),
]
VARIANTS = ["classic", "pond", "backstab"]


def steps(env, seed=0):
    """Play at random, yielding each agent with what `last` gave it."""
    env.reset(seed=seed)
    dice = np.random.default_rng(seed)
    for agent in env.agent_iter():
        seen, reward, over, _, _ = env.last()
        yield agent, seen, reward, over
        env.step(None if over else dice.choice(np.flatnonzero(seen["action_mask"])))


@pytest.mark.parametrize("skip_forced", [False, True])
@pytest.mark.parametrize("variant", VARIANTS)
def test_pettingzoos_own_checks_pass(variant, skip_forced):
    api_test(gofish.pettingzoo.env(variant, skip_forced=skip_forced), num_cycles=100)
    seed_test(lambda: gofish.pettingzoo.env(variant, skip_forced=skip_forced), num_cycles=50)


def test_the_winners_share_a_reward_of_one_at_the_end():
    env = gofish.pettingzoo.env("pond", players=3, rules={"book_size": 2}, render_mode="ansi")
    rewards = {}
    for agent, _, reward, over in steps(env):
        assert over or reward == 0
        rewards[agent] = reward
    books = [len(line.partition("books:")[2].split()) for line in env.render().splitlines()[1:]]
    top = [count == max(books) for count in books]
    assert [rewards[f"player_{seat}"] for seat in range(3)] == [won / sum(top) for won in top]


@pytest.mark.parametrize("skip_forced", [False, True])
def test_forced_moves_can_be_skipped(skip_forced):
    env = gofish.pettingzoo.env(skip_forced=skip_forced)
    choices = [seen["action_mask"].sum() for _, seen, _, over in steps(env) if not over]
    assert min(choices) == (2 if skip_forced else 1)


@pytest.mark.parametrize("variant", VARIANTS)
def test_an_observation_stays_the_same_when_the_hidden_cards_change(variant):
    env = gofish.pettingzoo.env(variant)
    for _, (agent, seen, _, _) in zip(range(40), steps(env), strict=False):
        table = env.unwrapped._table
        real, hands = table.state, list(table.state.hands)
        other = (real.seat + 1) % len(hands)
        hidden = (hands[other] + real.pool)[::-1]
        hands[other], pool = hidden[: len(hands[other])], hidden[len(hands[other]) :]
        table.state = replace(real, hands=tuple(hands), pool=pool)
        assert all(np.array_equal(seen[part], env.observe(agent)[part]) for part in seen)
        table.state = real


def test_the_layout_is_the_manuals_and_an_ask_is_heard():
    env = gofish.pettingzoo.env("pond", players=3)
    env.reset(seed=1)
    asker = env.agent_selection
    seen = env.observe(asker)
    assert seen["observation"].shape == (19 + 59 * 3,)
    rank = np.flatnonzero(seen["observation"][:14])[0]
    env.step(16 + 14 * 1 + rank)  # of the second seat to the left
    after = env.observe(asker)["observation"][19:].reshape(3, 59)
    at_least, at_most = after[:, 17:31], after[:, 31:45]
    assert at_least[0, rank] >= 1
    assert (at_most[1, rank], at_most[2, rank]) == (4, 0)


@pytest.mark.parametrize("action", [0, -1, 10**6, None])
def test_an_illegal_action_raises_and_changes_nothing(action):
    env = gofish.pettingzoo.env()
    env.reset(seed=0)
    before = env.last()[0]
    with pytest.raises(gofish.IllegalMove):
        env.step(action)
    assert np.array_equal(env.last()[0]["observation"], before["observation"])
