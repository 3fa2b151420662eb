from gofish.game.cards import Rank
from gofish.game.moves import Ask, EndTurn, Fish, Lay
from gofish.tables.answers import Game
from gofish.web.context import tables, token
from gofish.web.operations import Blueprint
from gofish.web.problems import ErrorCode
from gofish.web.schemas import AskRequest, FishRequest, LayRequest, MoveRequest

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


@blueprint.operation(
    "POST",
    "/games/<id>/ask",
    body=AskRequest,
    errors=[*ANY_MOVE, "rank_not_held", "invalid_target", "invalid_count"],
)
def ask(
    id: str,
    target: int,
    rank: Rank,
    count: int | None = None,
    auto_fish: bool = False,
    version: int | None = None,
) -> Game:
    """Ask another seat for a rank that you hold

    Choose from `legal.ask`. As with every move, `events` holds all since `version`, or without
    it, all that this request caused.
    """
    return tables().move(id, token(), Ask(target, rank, count), version, auto_fish)


@blueprint.operation(
    "POST", "/games/<id>/fish", body=FishRequest, errors=[*ANY_MOVE, "invalid_position"]
)
def fish(id: str, position: int = 0, version: int | None = None) -> Game:
    """Take a card from the pool

    Allowed when `legal.fish` is true. Positions run from 0 to `pool_count` - 1, and close up as
    cards are taken.
    """
    return tables().move(id, token(), Fish(position), version)


@blueprint.operation("POST", "/games/<id>/lay", body=LayRequest, errors=[*ANY_MOVE, "no_book"])
def lay(id: str, rank: Rank, version: int | None = None) -> Game:
    """Lay a complete book

    Choose from `legal.lay`. Only Backstab Fish needs this: elsewhere books lay themselves.
    """
    return tables().move(id, token(), Lay(rank), version)


@blueprint.operation("POST", "/games/<id>/end-turn", body=MoveRequest, errors=ANY_MOVE)
def end_turn(id: str, version: int | None = None) -> Game:
    """End your turn

    Allowed when `legal.end_turn` is true: in the `lay` phase of Backstab Fish.
    """
    return tables().move(id, token(), EndTurn(), version)
