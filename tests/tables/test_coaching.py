import pytest

from tests.support.client import code, ok, on_turn, play_out


@pytest.mark.parametrize("variant", ["classic", "pond", "backstab"])
def test_hints_can_be_sent_as_they_are_and_the_review_agrees_with_them(api, variant):
    me, hinted = api.create(variant=variant, seed="coach"), []
    while me.game["turn"]:
        hint, before = ok(me.get("hint")), me.game["version"]
        assert me.look(after=before)["events"] == []
        move = dict(hint["move"])
        if (route := move.pop("action")) == "ask":
            hinted.append((before + 1, hint["move"]))
        me.do(route, **move)
    assert [(ask["seq"], ask["best"]) for ask in ok(me.get("review"))["asks"]] == hinted


@pytest.mark.parametrize("variant", ["classic", "pond", "backstab"])
def test_plain_hints_point_at_real_events_and_earn_a_full_score(api, variant):
    me, clues = api.create(variant=variant, seed="plain"), []
    while me.game["turn"]:
        hint = ok(me.get("hint", style="plain"))
        if hint["why"]["code"] == "shown":
            clues.append(hint["why"])
        me.do("moves", **hint["move"])
    events = {event["seq"]: event for event in me.look()["events"]}
    for why in clues:
        clue = events[why["seq"]]
        assert (clue["type"], clue["seat"], clue["rank"]) == ("ask", why["seat"], why["rank"])
    review = ok(me.get("review"))
    assert "missed" not in {ask["verdict"] for ask in review["asks"]}
    assert review["clues_used"] == review["clues_total"] >= len({why["seq"] for why in clues}) > 0


def test_an_unknown_style_is_refused(api):
    assert code(api.create(seed="coach").get("hint", style="bossy")) == "invalid_request"


def test_a_hint_is_for_ones_own_turn_and_a_review_for_the_end(api):
    seats = api.friends()
    other = seats[on_turn(seats).game["you"] - 1]
    assert code(other.get("hint")) == "not_your_turn"
    assert code(other.get("review")) == "not_finished"
    play_out(*seats)
    assert code(other.get("hint")) == "game_over"


def test_the_review_leaves_out_what_a_computer_asked_in_ones_place(api):
    seats = api.friends()
    me = on_turn(seats)
    me.do("leave")
    back = me.do("resume")["version"]
    events = play_out(*seats)["events"]
    mine = [e["seq"] for e in events if e["type"] == "ask" and e["seat"] == me.game["you"]]
    assert mine[0] < back
    assert [ask["seq"] for ask in ok(me.get("review"))["asks"]] == [n for n in mine if n > back]
