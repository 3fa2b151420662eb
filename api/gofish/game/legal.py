"""What a seat may do, and why it may not do the rest. Neither depends on a hidden card."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from gofish.game.cards import RANK_INDEX, Rank, complete_ranks
from gofish.game.moves import Ask, EndTurn, Fish, Lay, Move
from gofish.game.rules import MAX_COUNT
from gofish.game.state import Phase, State

IllegalCode = Literal[
    "game_over",
    "not_your_turn",
    "wrong_phase",
    "rank_not_held",
    "invalid_target",
    "invalid_count",
    "invalid_position",
    "no_book",
]


class IllegalMove(Exception):
    def __init__(self, code: IllegalCode, detail: str) -> None:
        super().__init__(detail)
        self.code = code


class LegalAsk(Struct, frozen=True):
    """Any of these ranks may be asked of any of these seats."""

    ranks: tuple[Rank, ...]
    targets: tuple[int, ...]
    max_count: Annotated[int | None, Meta(description="Null unless `hand_over` is `exact`.")]


class Legal(Struct, frozen=True):
    """What this viewer may do now, so that a client needs no rules of its own."""

    ask: LegalAsk | None = None
    fish: bool = False
    lay: tuple[Rank, ...] = ()
    end_turn: bool = False
    answer: Annotated[bool, Meta(description="The game's `question` waits for you.")] = False


NOTHING = Legal()
_ONLY_FISH = Legal(fish=True)

_NEXT_STEP: dict[Phase, str] = {
    "ask": "ask another seat for a rank",
    "fish": "fish a card from the pool",
    "lay": "lay a book or end your turn",
}


def legal(state: State, seat: int | None) -> Legal:
    if state.phase is None or seat != state.seat:
        return NOTHING
    if state.phase == "fish":
        return _ONLY_FISH
    rules, hand = state.rules, state.hands[state.seat]
    lay = tuple(complete_ranks(hand, rules.book_size)) if rules.lay_books == "optional" else ()
    if state.phase == "lay":
        return Legal(lay=lay, end_turn=True)
    ask = LegalAsk(
        ranks=tuple(sorted({card.rank for card in hand}, key=RANK_INDEX.__getitem__)),
        targets=_targets(state),
        max_count=MAX_COUNT if rules.hand_over == "exact" else None,
    )
    return Legal(ask=ask, lay=lay)


def check_turn(state: State, seat: int) -> None:
    if state.phase is None:
        raise IllegalMove("game_over", "The game is over.")
    if seat != state.seat:
        raise IllegalMove("not_your_turn", f"It is seat {state.seat}'s turn. Wait for yours.")


def check(state: State, seat: int, move: Move) -> None:
    """Raise `IllegalMove` unless `seat` may make this move now."""
    check_turn(state, seat)
    phase = state.phase
    if phase == "ask" and isinstance(move, Ask):
        _check_ask(state, move)
    elif phase == "fish" and isinstance(move, Fish):
        last = len(state.pool) - 1 if state.rules.pick_from_pool else 0
        if not 0 <= move.position <= last:
            choice = f"0 to {last}" if last else "0, the top card"
            raise IllegalMove("invalid_position", f"The position must be {choice}.")
    elif phase != "fish" and isinstance(move, Lay):
        if move.rank not in legal(state, seat).lay:
            detail = f"You have no book of rank {move.rank} to lay. `legal.lay` lists yours."
            raise IllegalMove("no_book", detail)
    elif phase and not (phase == "lay" and isinstance(move, EndTurn)):
        raise IllegalMove("wrong_phase", f"This is the {phase} phase: {_NEXT_STEP[phase]}.")


def _targets(state: State) -> tuple[int, ...]:
    return tuple([seat for seat, hand in enumerate(state.hands) if hand and seat != state.seat])


def _check_ask(state: State, ask: Ask) -> None:
    if ask.rank not in [card.rank for card in state.hands[state.seat]]:
        detail = f"You hold no {ask.rank}. Ask for one of `legal.ask.ranks`."
        raise IllegalMove("rank_not_held", detail)
    if ask.target not in _targets(state):
        seats = ", ".join(map(str, _targets(state)))
        raise IllegalMove("invalid_target", f"Ask another seat that holds cards: {seats}.")
    if state.rules.hand_over != "exact":
        if ask.count is not None:
            raise IllegalMove("invalid_count", "In this game an ask has no count. Leave it out.")
    elif ask.count is None or not 1 <= ask.count <= MAX_COUNT:
        raise IllegalMove("invalid_count", f"Ask for a count of 1 to {MAX_COUNT}.")
