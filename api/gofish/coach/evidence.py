"""Finds the event that gave a clue away. A clue that is given again keeps its first event."""

from collections.abc import Sequence

from gofish.game.cards import Rank
from gofish.game.events import AskEvent, BaseEvent, BookEvent, FishEvent, RefillEvent
from gofish.game.moves import Ask
from gofish.game.rules import Rules


def showing(events: Sequence[BaseEvent], seat: int, rank: Rank) -> AskEvent | None:
    """The ask by which `seat` showed the cards of `rank` that it is known to hold."""
    found = None
    for event in reversed(events):
        if not isinstance(event, AskEvent | BookEvent) or event.rank != rank:
            continue
        if isinstance(event, AskEvent) and event.seat == seat:
            found = event
        elif found and _took_from(event, seat):
            break  # earlier asks showed other cards
    return found


def denial(events: Sequence[BaseEvent], ask: Ask, rules: Rules) -> AskEvent | None:
    """The ask at which the target of this hopeless one said no to its rank, or handed it over."""
    found = None
    for event in reversed(events):
        match event:
            case AskEvent(target=ask.target, rank=ask.rank) if event.given:
                return event if rules.hand_over == "all" else found or event
            case AskEvent(target=ask.target, rank=ask.rank):
                if (event.count or 1) <= (ask.count or 1):
                    found = event
            case FishEvent(seat=ask.target) if found:
                break  # what it said before that was about another hand
            case (
                AskEvent(seat=ask.target, rank=ask.rank)
                | BookEvent(seat=ask.target, rank=ask.rank)
                | RefillEvent(seat=ask.target)
            ):
                break  # from here on, it takes counting
    return found


def _took_from(event: AskEvent | BookEvent, seat: int) -> bool:
    if isinstance(event, BookEvent):
        return event.seat == seat
    return event.target == seat and event.given > 0
