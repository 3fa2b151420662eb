from gofish.coach.hints import Hint
from gofish.tables.coaching import Review
from gofish.web.blueprint import Blueprint
from gofish.web.context import tables
from gofish.web.tokens import token_required

blueprint = Blueprint(
    "Coaching", __name__, description="The expert's advice, from what your seat can know."
)


@blueprint.get("/games/<id>/hint")
@blueprint.doc(
    operationId="getHint", errors=["hints_off", "not_started", "game_over", "away", "not_your_turn"]
)
@blueprint.response(200, Hint)
@token_required
def get_hint(id: str, token: str) -> Hint:
    """Get the expert's move, its reason and the odds

    Only in your own turn. It changes nothing. To play its `move`, post that to
    `/games/{id}/moves`.
    """
    return tables().hint(id, token)


@blueprint.get("/games/<id>/review")
@blueprint.doc(operationId="getReview", errors=["not_finished"])
@blueprint.response(200, Review)
@token_required
def get_review(id: str, token: str) -> Review:
    """Review your asks after the game"""
    return tables().review(id, token)
