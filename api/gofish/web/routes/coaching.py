from gofish.coach.hints import Hint
from gofish.tables.coaching import Review
from gofish.web.context import tables, token
from gofish.web.operations import Blueprint

blueprint = Blueprint(
    "Coaching", __name__, description="The expert's advice, from what your seat can know."
)


@blueprint.operation(
    "GET", "/games/<id>/hint", errors=["not_started", "game_over", "away", "not_your_turn"]
)
def get_hint(id: str) -> Hint:
    """Get the expert's move, its reason and the odds

    Only in your own turn. It changes nothing. `move.action` is the route to call, and the other
    fields of `move` are that route's body.
    """
    return tables().hint(id, token())


@blueprint.operation("GET", "/games/<id>/review", errors=["not_finished"])
def get_review(id: str) -> Review:
    """Review your asks after the game"""
    return tables().review(id, token())
