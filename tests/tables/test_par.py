import pytest

from tests.support.client import code, ok, play_out


@pytest.mark.parametrize("seed", ["par", "daily-2030-01-02"])
def test_par_is_what_whoever_follows_the_experts_hints_gets(api, seed):
    table = {"opponents": ["easy", "normal"], "seat": 1, "seed": seed}
    me, expert = api.create(**table), api.create(**table)
    play_out(me)
    while expert.game["turn"]:
        expert.do("moves", **ok(expert.get("hint", style="expert"))["move"])
    books = len(expert.game["players"][1]["books"])
    assert ok(me.get("par")) == {"books": books, "won": 1 in expert.game["winners"]}


def test_par_tells_nothing_before_the_end_or_to_a_stranger(api):
    me = api.create(variant="pond", seed="daily-2030-01-01", hints=False)
    assert code(me.get("par")) == "not_finished"
    play_out(me)
    assert code(api.get(f"/api/v1/games/{me.id}/par")) == "token_required"
    assert ok(me.get("par")) == {"books": 2, "won": False}


def test_each_friend_gets_the_par_of_their_own_seat_against_normal_computers(api):
    friends = api.friends(seed="par")
    alone = [api.create(opponents=["normal"], seat=seat, seed="par") for seat in (0, 1)]
    play_out(*friends)
    for seat in alone:
        play_out(seat)
    pars = [ok(seat.get("par")) for seat in friends]
    assert pars == [ok(seat.get("par")) for seat in alone]
    assert pars[0] != pars[1]
