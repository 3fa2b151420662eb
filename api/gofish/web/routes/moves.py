from collections.abc import Sequence
from typing import Any
from zlib import crc32

from gofish.game.cards import Rank, Suit
from gofish.game.legal import IllegalMove
from gofish.library.moves import read_move
from gofish.library.text.typed import find_move
from gofish.refusals import stale
from gofish.tables.responses import Game
from gofish.tables.table import Reply
from gofish.tables.wire import plain
from gofish.web.blueprint import Blueprint
from gofish.web.context import tables
from gofish.web.problems import ErrorCode
from gofish.web.schemas.moves import (
    AnswerRequest,
    AnyMoveRequest,
    AskRequest,
    FishRequest,
    LayRequest,
    MoveRequest,
)
from gofish.web.schemas.practice import PairRequest, PickRequest
from gofish.web.tokens import token_required

blueprint = Blueprint(
    "Moves",
    __name__,
    description="`legal` says which move you may make. Computers reply within the same request.",
)

ANY_MOVE: list[ErrorCode] = [
    "stale_version",
    "not_started",
    "game_over",
    "away",
    "not_your_turn",
    "wrong_phase",
]
_ANY_ASK: list[ErrorCode] = [
    "rank_not_held",
    "invalid_suit",
    "card_held",
    "invalid_target",
    "invalid_count",
]
AFTER_ALL = 2**31  # a version that no game reaches, to get one without its events


@blueprint.post("/games/<id>/ask")
@blueprint.doc(operationId="ask", errors=[*ANY_MOVE, *_ANY_ASK])
@blueprint.arguments(AskRequest)
@blueprint.response(200, Game)
@token_required
def ask(id: str, token: str, **fields: Any) -> Game:
    """Ask another seat for cards

    Choose from `legal.ask`. As with every move, `events` holds all since `version`, or without
    it, all that this request caused.
    """
    return _play(id, token, "ask", **fields)


@blueprint.post("/games/<id>/answer")
@blueprint.doc(operationId="answer", errors=[*ANY_MOVE, "wrong_answer"])
@blueprint.arguments(AnswerRequest)
@blueprint.response(200, Game)
@token_required
def answer(id: str, token: str, **fields: Any) -> Game:
    """Answer the question that was put to you

    Allowed when `legal.answer` is true, at a table with `answers`. A true answer plays the ask.
    A false one gets `wrong_answer`: no card moves, and nobody else is told.
    """
    return _play(id, token, "answer", **fields)


@blueprint.post("/games/<id>/pick")
@blueprint.doc(operationId="pickMatch", errors=[*ANY_MOVE, "rank_not_held"])
@blueprint.arguments(PickRequest)
@blueprint.response(200, Game)
@token_required
def pick(
    id: str, token: str, rank: Rank, suit: Suit, option: int, version: int | None = None
) -> Game:
    """Pick the match of the card that you will ask with

    Choose from `practice.choices`, which then says how it went. A wrong pick is no error, and the
    same one twice is one try. Picking turns `practice` on for your seat.
    """
    return tables().pick(id, token, rank, suit, option, version)


@blueprint.post("/games/<id>/pair")
@blueprint.doc(
    operationId="findPair", errors=["not_started", "game_over", "away", "wrong_phase", "no_book"]
)
@blueprint.arguments(PairRequest)
@blueprint.response(200, Game)
@token_required
def pair(id: str, token: str, cards: list[dict[str, Any]], version: int | None = None) -> Game:
    """Find a book that you were dealt or drew

    Allowed while `practice.pairs` is above 0, whoever's turn it is. The right cards are laid.
    Wrong ones raise `practice.misses`, and the same ones twice are one try.
    """
    return tables().pair(id, token, [(card["rank"], card["suit"]) for card in cards], version)


@blueprint.post("/games/<id>/fish")
@blueprint.doc(operationId="fish", errors=[*ANY_MOVE, "invalid_position"])
@blueprint.arguments(FishRequest)
@blueprint.response(200, Game)
@token_required
def fish(id: str, token: str, **fields: Any) -> Game:
    """Take a card from the pool

    Allowed when `legal.fish` is true. The positions close up as cards are taken.
    """
    return _play(id, token, "fish", **fields)


@blueprint.post("/games/<id>/lay")
@blueprint.doc(operationId="lay", errors=[*ANY_MOVE, "no_book"])
@blueprint.arguments(LayRequest)
@blueprint.response(200, Game)
@token_required
def lay(id: str, token: str, **fields: Any) -> Game:
    """Lay a complete book

    Choose from `legal.lay`. Only Backstab Fish needs this: elsewhere books lay themselves.
    """
    return _play(id, token, "lay", **fields)


@blueprint.post("/games/<id>/end-turn")
@blueprint.doc(operationId="endTurn", errors=ANY_MOVE)
@blueprint.arguments(MoveRequest)
@blueprint.response(200, Game)
@token_required
def end_turn(id: str, token: str, **fields: Any) -> Game:
    """End your turn

    Allowed when `legal.end_turn` is true: in the `lay` phase of Backstab Fish.
    """
    return _play(id, token, "end-turn", **fields)


@blueprint.post("/games/<id>/moves")
@blueprint.doc(
    operationId="makeMove",
    errors=[
        *ANY_MOVE,
        *_ANY_ASK,
        "invalid_position",
        "no_book",
        "wrong_answer",
        "unclear_move",
    ],
)
@blueprint.arguments(AnyMoveRequest)
@blueprint.response(200, Game)
@token_required
def make_move(id: str, token: str, text: str | None = None, **fields: Any) -> Game:
    """Make any move, as fields or in words

    With `action`, it is the same as the route of that name, so a hint's `move` can be posted as it
    is. With `text`, the one move in it is played: `ask Otto for sevens`, `go fish`, `lay my
    queens`. If it has none or several, nothing is played, and `detail` says what was missed.
    """
    if text is not None:
        game = tables().get(id, token, after=AFTER_ALL)
        version = fields.setdefault("version", game.version)
        # Words such as "yes" or "#1" cannot be read again once the position has changed.
        receipt = fields["receipt"] = crc32(ascii((version, text)).encode())
        if version != game.version and tables().has_played(id, token, receipt):
            return tables().get(id, token, after=version)
        try:
            fields |= find_move(text, plain(game))
        except IllegalMove:
            if version != game.version:  # the words were about another position
                raise stale(game.version, version) from None
            raise
    return _play(id, token, **fields)


def _play(
    id: str,
    token: str,
    action: str,
    version: int | None = None,
    auto_fish: bool = False,
    auto_end: bool = False,
    keep: Sequence[Rank] = (),
    go_fish: bool = False,
    receipt: int | None = None,
    **fields: Any,
) -> Game:
    if action == "answer":
        return tables().answer(id, token, Reply() if go_fish else Reply(**fields), version, receipt)
    move = read_move({"action": action, **fields})
    return tables().move(id, token, move, version, auto_fish, auto_end, keep, receipt)
