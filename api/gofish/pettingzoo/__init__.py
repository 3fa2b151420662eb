"""Go Fish as a PettingZoo AEC environment, and the way from a policy trained in it to a bot."""

from collections.abc import Mapping, Sequence
from typing import Any

try:
    import pettingzoo  # noqa: F401
except ImportError as error:
    advice = 'Install it with: pip install "pettingzoo>=1.24.3"'
    raise ImportError(f"{error}. {advice}") from error

from gofish.game.rules import BadSetup, Setting
from gofish.library.moves import Json, write_move
from gofish.library.reading import read_game, read_rules
from gofish.library.setup import read_level, read_setup
from gofish.pettingzoo.actions import Actions
from gofish.pettingzoo.environment import GoFish, InOrder
from gofish.pettingzoo.observations import observation

__all__ = ["env", "move", "observe"]


def env(
    variant: str = "classic",
    players: int | None = None,
    rules: Mapping[str, Setting] | None = None,
    skip_forced: bool = False,
    render_mode: str | None = None,
    opponents: str | Sequence[str] | None = None,
) -> Any:
    """`skip_forced` plays each move that is the only legal one, so agents see only choices.

    `opponents` seats computers: one level for every seat but the first, or a list of levels for
    the last seats. With a list, `players` defaults to one more than it has.
    """
    if opponents is None:
        opponents = ()
    if isinstance(opponents, str):
        setup = read_setup(variant, players, rules)
        opponents = [opponents] * (setup.players - 1)
    elif isinstance(opponents, Sequence):
        if opponents and players is None:
            players = len(opponents) + 1
        setup = read_setup(variant, players, rules)
    else:
        raise BadSetup("players", f"opponents is a level or a list of levels, not {opponents!r}.")
    if len(opponents) >= setup.players:
        detail = f"{len(opponents)} opponents leave none of the {setup.players} seats for an agent."
        raise BadSetup("players", detail)
    levels = [read_level(name) for name in opponents]
    return InOrder(GoFish(setup, levels, skip_forced, render_mode))


def observe(game: Mapping[str, Any]) -> dict[str, Any]:
    """The `observation` and `action_mask` that the environment would give the seat of this view.

    `game` is what a bot's `choose` gets, with every event so far.
    """
    sight, heard = read_game(game)
    actions = Actions(sight.rules, len(sight.books))
    return {
        "observation": observation(sight, heard, game["you"]),
        "action_mask": actions.mask(sight.legal, game["you"]),
    }


def move(action: Any, game: Mapping[str, Any]) -> Json:
    """The move that the environment would play for this action, as a bot returns it."""
    actions = Actions(read_rules(game), len(game["players"]))
    return write_move(actions.move(action, game["you"]))
