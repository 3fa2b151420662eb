"""Hands the coach what a person knows now, or knew at each of their asks."""

from collections.abc import Callable, Iterable, Iterator

from gofish.computers.coach import hints
from gofish.computers.coach.par import Par
from gofish.computers.coach.par import par as play_for_par
from gofish.computers.coach.review import MadeAsk, Review, looks_wrong
from gofish.computers.coach.review import review as review_asks
from gofish.computers.knowledge.hearing import deal_and_hear, play_and_hear
from gofish.game.events import AskEvent, BaseEvent
from gofish.game.legal import check_turn
from gofish.game.view import seen, view
from gofish.refusals import Refusal
from gofish.tables.card_names import CardNames
from gofish.tables.events import Event, LogItem
from gofish.tables.questions import check_none_open
from gofish.tables.table import Table
from gofish.tables.turns import state_in_play


def hint(
    table: Table, seat: int, style: hints.HintStyle, read_log: Callable[[], list[Event]]
) -> hints.Hint:
    if not table.setup.hints:
        raise Refusal("hints_off", "This game was created without hints.")
    state = state_in_play(table, seat)
    check_none_open(table, state, seat)
    check_turn(state, seat, table.names)
    log = read_log() if state.phase == "ask" else []
    events = [seen(event, seat) for event in log]
    mine = view(state, seat)
    advice = hints.hint(mine, table.heard, table.names, style, events, _card_names(table))
    is_news = style == "expert" and state.asks not in table.hinted_asks
    if is_news and looks_wrong(advice.move, mine, table.heard):  # a review must not blame them
        table.hinted_asks += (state.asks,)
        table.changed = True
    return advice


def review(
    table: Table,
    seat: int,
    items: Iterable[LogItem],
    style: hints.HintStyle,
    pause: Callable[[], None],
) -> Review:
    return review_asks(
        _asks_made(table, seat, items, pause), table.names, style, _card_names(table)
    )


def par(table: Table, seat: int, pause: Callable[[], None]) -> Par:
    table.check_over()  # until then it would tell of the cards to come
    levels = [other.level or "normal" for other in table.seats]
    return play_for_par(table.rules, table.seed, levels, seat, pause)


def _card_names(table: Table) -> CardNames:
    return CardNames(table.setup.variant, table.rules, table.deck, table.setup.pictures)


def _asks_made(
    table: Table, seat: int, items: Iterable[LogItem], pause: Callable[[], None]
) -> Iterator[MadeAsk]:
    """Play the game over from its seed, stopping at each of the person's asks."""
    state, heard, _ = deal_and_hear(table.rules, len(table.seats), table.seed)
    earlier: list[BaseEvent] = []
    for item in items:
        if item.sent_by == seat and isinstance(ask := item.events[0], AskEvent):
            hinted = state.asks in table.hinted_asks
            yield MadeAsk(view(state, seat), heard, ask, tuple(earlier), hinted)
            pause()
        if item.move:
            state, heard, _ = play_and_hear(state, heard, state.seat, item.move)
        earlier += [seen(event, seat) for event in item.events]
