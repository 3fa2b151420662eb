"""One route for any move, and an ask that finishes its own turn."""

import pytest

from gofish.web.openapi.tour import BACKSTAB_GAME, BOOK_ASK
from tests.support.client import code, kinds, ok, on_turn, some_move


@pytest.mark.parametrize("variant", ["classic", "pond", "backstab"])
def test_posting_back_each_hint_plays_as_the_moves_own_route_does(api, variant):
    one, other = (api.create(variant=variant, seed="moves") for _ in range(2))
    for _ in range(25):
        if not one.game["turn"]:
            break
        move, version = ok(one.get("hint"))["move"], one.game["version"]
        events = one.do("moves", **move, version=version)["events"]
        assert one.do("moves", **move, version=version)["events"] == events
        assert other.do(move.pop("action"), **move)["events"] == events


@pytest.mark.parametrize(
    ("body", "field", "said"),
    [
        ({}, "action", "Missing"),
        ({"action": "cheat"}, "action", "ask, fish, lay, end-turn"),
        ({"action": "ask", "rank": "7"}, "target", "Missing"),
        ({"action": "lay", "rank": "1"}, "rank", "one of 2, 3"),
        ({"action": "fish", "rank": "7"}, "rank", "Unknown field"),
        ({"action": "ask", "target": 1, "rank": 7, "keep": ["7"]}, "keep", "auto_end"),
        ({"action": "ask", "target": 1, "rank": 7, "auto_end": True, "keep": "7"}, "keep", "list"),
    ],
)
def test_a_move_is_held_to_the_fields_of_its_action(api, body, field, said):
    errors = api.create().post("moves", **body).json()["errors"]
    assert list(errors) == [field]
    assert said in errors[field][0]


@pytest.mark.parametrize(
    ("keep", "happens"), [([], ["ask", "book", "end_turn"]), ([5], ["ask", "end_turn", "turn"])]
)
def test_auto_end_lays_the_books_that_are_not_kept(api, keep, happens):
    me = api.create(**BACKSTAB_GAME)
    request = BOOK_ASK | {"auto_end": True, "keep": keep, "version": me.game["version"]}
    game = me.do("ask", **request)
    assert kinds(game)[:3] == happens
    assert me.do("ask", **request) == game


@pytest.mark.parametrize("variant", ["classic", "backstab"])
def test_with_auto_end_a_turn_never_stops_to_fish_or_lay(api, variant):
    seats = api.friends(4, variant=variant)
    for _ in range(60):
        if not (seat := on_turn(seats)):
            break
        ask = seat.game["legal"]["ask"]
        _, body = some_move(seat.game | {"legal": seat.game["legal"] | {"lay": []}})
        assert ask
        seat.do("ask", **body, auto_end=True)
    assert "fish" in kinds(seats[0].look())


def test_a_game_without_hints_refuses_them_and_so_does_its_rematch(api):
    me = api.create(hints=False, rules={"rank_count": 4})
    while me.game["turn"]:
        assert code(me.get("hint")) == "hints_off"
        me.move()
    assert "asks" in ok(me.get("review"))
    assert me.do("rematch")["hints"] is False
