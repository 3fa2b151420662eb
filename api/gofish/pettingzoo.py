"""Go Fish as a PettingZoo AEC environment. It needs `pip install "gofish[pettingzoo]"`."""

from collections.abc import Mapping
from random import Random
from typing import Any, ClassVar

try:
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ImportError as error:
    raise ImportError(f'{error}. Install it with: pip install "gofish[pettingzoo]"') from error

from gofish.game.cards import RANK_INDEX, RANKS, count_ranks
from gofish.game.legal import legal
from gofish.game.moves import Ask, EndTurn, Fish, Lay, Move
from gofish.game.play import MAX_IDLE_ASKS
from gofish.game.rules import MAX_COUNT, Setting
from gofish.game.shuffle import all_cards
from gofish.game.view import View, view
from gofish.knowledge.heard import Heard
from gofish.library.local import LocalTable
from gofish.library.moves import NotAMove
from gofish.library.setup import LocalSetup, read_setup

__all__ = ["env"]

_FISH, _END_TURN, _FIRST_LAY = 0, 1, 2
_FIRST_ASK = _FIRST_LAY + len(RANKS)
_PHASES = ("ask", "fish", "lay")
_MOST = 127  # the observation's numbers are int8


def env(
    variant: str = "classic",
    players: int | None = None,
    rules: Mapping[str, Setting] | None = None,
    skip_forced: bool = False,
    render_mode: str | None = None,
) -> Any:
    """`skip_forced` plays each move that is the only legal one, so agents see only choices."""
    setup = read_setup(variant, players, rules)
    return OrderEnforcingWrapper(_GoFish(setup, skip_forced, render_mode))


class _GoFish(AECEnv):  # type: ignore[misc]
    metadata: ClassVar[dict[str, Any]] = {
        "name": "gofish_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, setup: LocalSetup, skip_forced: bool, render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"render_mode is ansi, human or None, not {render_mode!r}.")
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(setup.players)]
        self._setup, self._skip_forced, self._chance = setup, skip_forced, Random()
        self._counts = MAX_COUNT if setup.rules.hand_over == "exact" else 1
        self._actions = _FIRST_ASK + (setup.players - 1) * len(RANKS) * self._counts
        self._deal()
        size = len(self.observe("player_0")["observation"])
        self.action_spaces = {
            agent: spaces.Discrete(self._actions) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, _MOST, (size,), np.int8),
                action_mask=spaces.Box(0, 1, (self._actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Any = None) -> None:
        if seed is not None:
            self._chance = Random(int(seed))
        self._deal()
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, Any] = {agent: {} for agent in self.agents}

    def step(self, action: Any) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if not self.action_space(self.agent_selection).contains(action):
            raise NotAMove(f"An action is a number from 0 to {self._actions - 1}, not {action!r}.")
        self._table.play(self._move(int(action)))
        self._go_on()
        if winners := self._table.state.winners:
            self.rewards |= {self.possible_agents[seat]: 1 / len(winners) for seat in winners}
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, Any]:
        seat = self.possible_agents.index(agent)
        mask = np.zeros(self._actions, np.int8)
        mask[self._legal_actions(seat)] = 1
        numbers = _observation(view(self._table.state, seat), self._table.heard, seat)
        return {"observation": np.clip(numbers, 0, _MOST).astype(np.int8), "action_mask": mask}

    def render(self) -> str | None:
        """The whole table, for whoever is watching the training."""
        state = self._table.state
        lines = [f"pool: {len(state.pool)}"]
        for seat, agent in enumerate(self.possible_agents):
            hand = " ".join(map(repr, view(state, seat).hand))
            to_move = f" (to {state.phase})" if state.phase and seat == state.seat else ""
            lines.append(f"{agent}{to_move}: {hand} | books: {' '.join(state.books[seat])}")
        if self.render_mode != "human":
            return "\n".join(lines)
        print(*lines, sep="\n", end="\n\n")
        return None

    def close(self) -> None:
        pass

    def _deal(self) -> None:
        while True:  # again only if a tiny deck ends its game before anyone has a choice
            self._table = LocalTable(self._setup, self._chance.randbytes(16).hex())
            self._go_on()
            if self._table.state.phase:
                return

    def _go_on(self) -> None:
        table = self._table
        while self._skip_forced and len(actions := self._legal_actions(table.state.seat)) == 1:
            table.play(self._move(actions[0]))
        self.agent_selection = self.possible_agents[table.state.seat]

    def _legal_actions(self, seat: int) -> list[int]:
        may = legal(self._table.state, seat)
        actions = [_FISH] * may.fish + [_END_TURN] * may.end_turn
        actions += [_FIRST_LAY + RANK_INDEX[rank] for rank in may.lay]
        if may.ask:
            for target in may.ask.targets:
                further = (target - seat - 1) % self._setup.players
                for rank in may.ask.ranks:
                    first = _FIRST_ASK + (further * len(RANKS) + RANK_INDEX[rank]) * self._counts
                    actions += range(first, first + self._counts)
        return actions

    def _move(self, action: int) -> Move:
        if action < _FIRST_LAY:
            # Every face-down card is as good as any other, so one action stands for them all.
            return Fish() if action == _FISH else EndTurn()
        if action < _FIRST_ASK:
            return Lay(RANKS[action - _FIRST_LAY])
        ask, more = divmod(action - _FIRST_ASK, self._counts)
        further, rank = divmod(ask, len(RANKS))
        target = (self._table.state.seat + 1 + further) % self._setup.players
        return Ask(target, RANKS[rank], more + 1 if self._counts > 1 else None)


def _observation(sight: View, heard: Heard, seat: int) -> list[int]:
    """Made from the seat's view and what the whole table has heard, so it holds nothing hidden."""
    held, copies = count_ranks(sight.hand), count_ranks(all_cards(sight.rules))
    numbers = [held[rank] for rank in RANKS]
    numbers += [sight.phase == phase for phase in _PHASES]
    numbers += [sight.pool_count, min(sight.idle_asks, MAX_IDLE_ASKS)]
    players = len(sight.books)
    for other in [(seat + step) % players for step in range(players)]:
        known, cards = heard.hands[other], sight.hand_counts[other]
        numbers += [other == sight.turn, cards, heard.turns - known.last_turn]
        numbers += [sight.books[other].count(rank) for rank in RANKS]
        numbers += known.at_least
        numbers += [
            min(most, cards, copies[rank]) for most, rank in zip(known.at_most, RANKS, strict=True)
        ]
        numbers += [min(unseen, cards) for unseen in known.unseen]
    return numbers
