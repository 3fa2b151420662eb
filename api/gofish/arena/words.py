"""Sentences that the terminal and the results page share."""

from gofish.arena.outside_bot import Reason
from gofish.arena.standings import Forfeits, Ranking, Standing
from gofish.game.rules import VARIANTS

REASONS: dict[Reason, str] = {
    "crash": "crashing",
    "illegal_move": "an illegal move",
    "too_much_output": "printing too much",
    "too_slow": "running out of time",
}


def table_played(ranking: Ranking) -> str:
    return f"{VARIANTS[ranking.variant].title}, {ranking.players} seats"


def interval(bot: Standing) -> str:
    return f"{bot.low:.1%}–{bot.high:.1%}"


def forfeited(forfeits: Forfeits) -> str:
    games = "1 game" if forfeits.count == 1 else f"{forfeits.count} games"
    return f"forfeited {games} for {REASONS[forfeits.reason]}"


def verdicts(ranking: Ranking) -> list[str]:
    """Each pair that cannot be told apart, once."""
    lines = []
    for place, bot in enumerate(ranking.bots, 1):
        below = [each.name for each in ranking.bots[place:] if each.name in bot.too_close_to]
        if below:
            names = below[0] if len(below) == 1 else f"{', '.join(below[:-1])} or {below[-1]}"
            lines.append(f"{bot.name} can't be told apart from {names}.")
    if lines:
        return [*lines, "More --games may separate them."]
    if len(ranking.bots) == 2:
        return [f"{ranking.bots[0].name} is better than {ranking.bots[1].name}."]
    return ["Each is clearly better than those below it."] if ranking.bots[1:] else []
