"""Hints: the expert's move, with a reason that is true and that a child can follow."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

from gofish.bots import expert
from gofish.bots.common import left_out
from gofish.bots.endgame import forced_win
from gofish.coach import words
from gofish.game.cards import RANK_INDEX, Rank
from gofish.game.moves import Ask, EndTurn, Fish, Lay, Move
from gofish.game.view import View
from gofish.knowledge.heard import Heard
from gofish.knowledge.odds import Chances


class Odds(Struct, frozen=True):
    """The chance that a seat holds at least one card of a rank, from what you can know."""

    target: int
    rank: Rank
    probability: Annotated[float, Meta(ge=0, le=1, description="0 and 1 are certain.")]


class Hint(Struct, frozen=True):
    """What the expert computer would do in your seat, seeing only what you see."""

    move: Annotated[Move, Meta(description="`action` names the route; the rest is its body.")]
    reason: Annotated[str, Meta(description="One English sentence, to show to the player.")]
    odds: Annotated[
        tuple[Odds, ...],
        Meta(description="For every legal target and rank. Empty outside the `ask` phase."),
    ]


def hint(view: View, heard: Heard, names: Sequence[str]) -> Hint:
    move = expert.best_move(view, heard)
    odds: tuple[Odds, ...] = ()
    if legal := view.legal.ask:
        chances = Chances(view, heard)
        odds = tuple(
            Odds(target, rank, round(chances.of(Ask(target, rank)), 3))
            for target in legal.targets
            for rank in legal.ranks
        )
    return Hint(move, reason(move, view, heard, names), odds)


def reason(move: Move, view: View, heard: Heard, names: Sequence[str]) -> str:
    match move:
        case Ask():
            return _reason_to_ask(move, view, heard, names[move.target])
        case Lay(rank):
            return f"You have {words.cards(view.rules.book_size, rank)}: lay them down for a point."
        case Fish() if view.rules.pick_from_pool:
            return "Go fish: any face-down card is as good as another."
        case Fish():
            return "Go fish: take the top card."
        case EndTurn():
            return "You have nothing to lay down, so end your turn."


def _reason_to_ask(ask: Ask, view: View, heard: Heard, name: str) -> str:
    chances, count = Chances(view, heard), ask.count or 1
    probability, wanted = chances.of(ask), words.cards(count, ask.rank)
    if forced_win(view, chances.unseen, [ask]):
        return f"{name} must have {wanted}, and from there you can be sure of winning."
    if probability == 1:
        return _reason_for_sure_ask(ask, view, heard, chances, name)
    if left_out(view, heard) == ask.target:
        return f"{name} has waited a long time for a turn, so it is kind to ask {name} next."

    held, shown = chances.unseen.held, heard.hands[view.turn].at_least
    rank, size = RANK_INDEX[ask.rank], view.rules.book_size
    has_secrets = any(cards and not known for cards, known in zip(held, shown, strict=True))
    if probability < 0.5 and shown[rank] and has_secrets:
        ranks = words.plural(ask.rank)
        return f"You have asked for {ranks} before, so asking again keeps your other cards secret."
    if probability == 0:
        result = "fish for a new card" if view.pool_count else "pass the turn on"
        return f"{name} cannot have {wanted}, so this is a way to wait and {result}."

    odds = words.chance(probability)
    if held[rank] + count == size:
        book = words.cards(size, ask.rank)
        return f"If {name} has {wanted}, you will have {book}, and the chance is {odds}."
    if probability > 0.55:
        return f"{name} probably has {wanted}: the chance is {odds}."
    miss = ", and a miss still gets you a new card" if view.pool_count else ""
    return f"The chance that {name} has {wanted} is {odds}{miss}."


def _reason_for_sure_ask(ask: Ask, view: View, heard: Heard, chances: Chances, name: str) -> str:
    rank, size = RANK_INDEX[ask.rank], view.rules.book_size
    known = heard.hands[ask.target].at_least[rank]
    sure = chances.more_than[ask.target, rank].count(1.0)
    won = sure if view.rules.hand_over == "all" else ask.count or 1
    makes_book = chances.unseen.held[rank] + won == size
    prize = f", so you will have {words.cards(size, ask.rank)}" if makes_book else ""
    if known >= won:
        asked = f"{name} asked for {words.plural(ask.rank)}"
        return f"{asked} and still has at least {words.number(known)}{prize}."
    return f"Counting the cards shows that {name} must have {words.cards(won, ask.rank)}{prize}."
