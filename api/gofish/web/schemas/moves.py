from copy import copy
from typing import Any

from marshmallow import ValidationError, post_load, validates_schema

from gofish.game.cards import RANKS, SUITS
from gofish.game.rules import MAX_COUNT, MAX_POSITION
from gofish.web.fields import Choice, Flag, Items, Whole
from gofish.web.schemas.common import Body, seat_number


class MoveRequest(Body):
    version = Whole(0, None, "The `version` that the move was chosen on. Makes a retry safe.")


def _rank() -> Choice:
    return Choice(RANKS, "In any letter case. 2 to 10 may also be JSON numbers.", required=True)


class AskRequest(MoveRequest):
    target = seat_number("The seat to ask.", required=True)
    rank = _rank()
    count = Whole(1, MAX_COUNT, "Only where `hand_over` is `exact`, and there 1 by default.")
    suit = Choice(SUITS, "If the deck has matches: which card to show. By default, your oldest.")
    auto_fish = Flag("If the ask leads to the `fish` phase, draw position 0 too.")
    auto_end = Flag("Play the rest of the turn too: draw after a miss, lay your books and end it.")
    keep = Items(_rank(), 0, len(RANKS), "ranks", "With `auto_end`: the books not to lay.")

    @validates_schema
    def check_keep(self, data: dict[str, Any], **_: Any) -> None:
        if data.get("keep") and not data.get("auto_end"):
            raise ValidationError("Send it with `auto_end`, or leave it out.", "keep")


class FishRequest(MoveRequest):
    position = Whole(0, MAX_POSITION, "0 by default: the only one without `pick_from_pool`.")


class LayRequest(MoveRequest):
    rank = _rank()


class AnswerRequest(MoveRequest):
    """Either `rank` or `go_fish`."""

    rank = Choice(RANKS, "Hand over your cards of this rank.")
    go_fish = Flag("Say that you do not have what was asked for.")

    @validates_schema
    def check_one_answer(self, data: dict[str, Any], **_: Any) -> None:
        if ("rank" in data) == bool(data.get("go_fish")):
            raise ValidationError('Send either a `rank` or `"go_fish": true`.', "rank")


MOVE_REQUESTS = {
    "ask": AskRequest(),
    "fish": FishRequest(),
    "lay": LayRequest(),
    "end-turn": MoveRequest(),
}


def _fields_of_every_move() -> dict[str, Any]:
    """None is required here: which are depends on the action."""
    found = {}
    for request in MOVE_REQUESTS.values():
        for name, field in request.fields.items():
            found[name] = copy(field)
            found[name].required, found[name].allow_none = False, True
    return found


class AnyMoveRequest(Body):
    """`action` names a move's route, and the other fields are that route's."""

    action = Choice(tuple(MOVE_REQUESTS), "Which move.", required=True)

    class Meta:
        include = _fields_of_every_move()

    @post_load
    def check_for_action(self, data: dict[str, Any], **_: Any) -> dict[str, Any]:
        action = data.pop("action")
        return {"action": action, **MOVE_REQUESTS[action].load(data)}
