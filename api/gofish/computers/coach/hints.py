"""Hints: a move, the odds, and a reason that is true."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct

from gofish.computers.coach.choices import Choices
from gofish.computers.coach.english import sentence
from gofish.computers.coach.evidence import evidence_in
from gofish.computers.coach.why import Why
from gofish.computers.coach.words import PLAYING_CARDS, PlayingCards
from gofish.computers.knowledge.heard import Heard
from gofish.computers.levels import expert
from gofish.computers.levels.common import left_out
from gofish.computers.levels.endgame import forced_win
from gofish.game.cards import RANK_INDEX, Rank, Suit, count_ranks
from gofish.game.events import BaseEvent
from gofish.game.moves import Ask, EndTurn, Fish, Lay, Move
from gofish.game.view import View

HintStyle = Literal["plain", "expert"]

PROBABLY = 0.55
UNLIKELY = 0.5


class Odds(Struct, frozen=True):
    """The chance that a seat holds any card of a rank, or one card, from what you can know."""

    target: int
    rank: Rank
    probability: Annotated[float, Meta(ge=0, le=1, description="0 and 1 are certain.")]
    by_count: Annotated[
        tuple[float, ...],
        Meta(description="The chance of at least 1, 2, 3… cards. More than these cannot be there."),
    ]
    suit: Annotated[Suit | None, Meta(description="Only where an ask names one card.")]


class Hint(Struct, frozen=True):
    """Advice for your seat, from only what you can see."""

    move: Annotated[Move, Meta(description="`action` names the route; the rest is its body.")]
    reason: Annotated[str, Meta(description="`why` in English, to show to the player.")]
    odds: Annotated[
        tuple[Odds, ...],
        Meta(
            description="For every legal ask. Empty outside the `ask` phase, and in a "
            "`plain` hint to lay a book."
        ),
    ]
    probability: Annotated[
        float | None, Meta(description="The chance that `move` hits. Null if it is no ask.")
    ]
    why: Why


def hint(
    view: View,
    heard: Heard,
    names: Sequence[str],
    style: HintStyle = "plain",
    events: Sequence[BaseEvent] = (),
    cards: PlayingCards = PLAYING_CARDS,
) -> Hint:
    """For the seat on turn. `events` are those so far, in which `why` points at its clue."""
    choices = Choices(view, heard, evidence_in(events, view.rules)) if view.legal.ask else None
    plain = choices and style == "plain" and not view.legal.lay
    if choices and plain:
        move: Move = choices.plain_ask()
    else:
        move = expert.best_move(view, heard, chances=choices.chances if choices else None)
    if isinstance(move, Ask):
        assert choices
        why, probability = _why_ask(move, choices, style), round(choices.chances.of(move), 3)
    else:
        why, probability = _why_not_ask(move, view), None
    odds = _odds(choices) if choices and (plain or style == "expert") else ()
    return Hint(move, sentence(why, names, cards, view.hand), odds, probability, why)


def _odds(choices: Choices) -> tuple[Odds, ...]:
    odds = []
    for ask in choices.asks:
        tail = choices.chances.by_count(ask)
        by_count = tuple([round(chance, 3) for chance in tail])
        odds.append(
            Odds(ask.target, ask.rank, by_count[0] if by_count else 0.0, by_count, ask.suit)
        )
    return tuple(odds)


def _why_not_ask(move: Fish | Lay | EndTurn, view: View) -> Why:
    match move:
        case Lay(rank):
            held = count_ranks(view.hand)[rank]
            return Why("lay", rank=rank, count=view.rules.book_size, held=held)
        case Fish():
            return Why("fish_any" if view.rules.pick_from_pool else "fish_top")
        case EndTurn():
            return Why("end_turn")


def _why_ask(ask: Ask, choices: Choices, style: HintStyle) -> Why:
    probability, count = choices.chances.of(ask), ask.count or 1
    if not probability:
        return choices.why("deliberate_miss" if choices.best_chance else "no_chance", ask)
    if style == "expert" and (why := _experts_own_reason(ask, choices)):
        return why
    if (shown := choices.shown(ask)) >= count:
        return choices.why("shown", ask, choices.wins(ask, shown), choices.evidence.source(ask))
    if probability == 1:
        return choices.why("counted", ask, choices.wins(ask, choices.sure(ask)))
    if choices.makes_book(ask, count):
        return choices.why("for_book", ask)
    if ask.suit and ask.rank in choices.heard.hands[ask.target].hidden_families():
        return choices.why("has_family", ask, clue=choices.evidence.showing(ask.target, ask.rank))
    if style == "plain" and 1 < choices.held(ask) == max(choices.hand.values()):
        return choices.why("most_held", ask)
    return choices.why("likely" if probability > PROBABLY else "guess", ask)


def _experts_own_reason(ask: Ask, choices: Choices) -> Why | None:
    view, heard = choices.view, choices.heard
    probability = choices.chances.of(ask)
    if probability == 1:
        return choices.why("sure_win", ask) if forced_win(view, choices.chances, [ask]) else None
    if left_out(view, heard) == ask.target:
        return choices.why("left_out", ask)
    shown = heard.hands[view.turn].at_least
    has_secrets = not all(shown[RANK_INDEX[rank]] for rank in choices.hand)
    if probability < UNLIKELY and shown[RANK_INDEX[ask.rank]] and has_secrets:
        return choices.why("keep_secret", ask, clue=choices.evidence.showing(view.turn, ask.rank))
    return None
