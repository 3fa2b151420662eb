from random import SystemRandom

import pytest

from gofish.game.cards import RANKS
from gofish.game.shuffle import digest
from gofish.service.tables import Tables
from tests.support.client import code, kinds, ok, play_out

DAY = 24 * 60 * 60


def test_an_empty_body_deals_classic_against_one_normal_computer(api):
    response = api.post("/api/v1/games")
    game = response.json()["game"]
    assert response.status_code == 201
    assert response.headers["Location"] == f"/api/v1/games/{game['id']}"
    assert (game["variant"], game["you"], game["turn"]["seat"]) == ("classic", 0, 0)
    players = [(each["name"], each["kind"], each["level"]) for each in game["players"]]
    assert players == [("Player 1", "human", None), ("Otto", "computer", "normal")]
    assert kinds(game)[:3] == ["start", "deal", "deal"]


def test_every_game_that_is_listed_can_be_created_as_listed(api):
    variants = ok(api.get("/api/v1/variants"))["variants"]
    assert [variant["name"] for variant in variants] == ["classic", "pond", "backstab", "families"]
    for variant in variants:
        game = api.create(variant=variant["name"]).game
        assert game["rules"] == variant["rules"]
        assert len(game["players"]) == variant["default_players"]
        for switch, values in variant["house_rules"].items():
            for value in values:
                # Families has few cards unless asked, and only half of a short deck is dealt.
                room = {"rank_count": 13} if variant["short_game_rules"] else {}
                game = api.create(variant=variant["name"], rules={switch: value} | room).game
                assert game["rules"][switch] == value


@pytest.mark.parametrize("variant", ["classic", "pond", "backstab", "families"])
def test_the_answers_of_a_whole_game_hold_each_event_once(api, variant):
    me = api.create(variant=variant, opponents=["easy", "normal", "expert"], seed="whole")
    numbers = [event["seq"] for event in me.game["events"]]
    while me.game["status"] == "playing":
        numbers += [event["seq"] for event in me.move()["events"]]
    assert numbers == list(range(1, me.game["version"] + 1))
    assert me.game["events"][-1]["winners"] == me.game["winners"] != []
    assert code(me.post("fish")) == code(me.post("leave")) == "game_over"


@pytest.mark.parametrize("variant", ["classic", "pond", "backstab"])
def test_a_refused_move_costs_no_card_and_changes_nothing_stored(api, tables, variant):
    me = api.create(variant=variant, seed="refused")
    while me.game["status"] == "playing":
        before, legal = tables.store.load(me.id, now=0), me.game["legal"]
        lacking = next(rank for rank in RANKS if rank not in [c["rank"] for c in me.game["hand"]])
        refused = [
            me.post("ask", target=1, rank=lacking, auto_fish=True),
            me.post("ask", target=0, rank=me.game["hand"][0]["rank"], auto_fish=True),
            me.post("fish", position=107 if legal["fish"] else 0),
            me.post("lay", rank=lacking),
        ]
        assert {response.status_code for response in refused} == {409}
        assert tables.store.load(me.id, now=0) == before
        me.move()


def test_the_same_seed_and_moves_give_the_same_game(api):
    first, second = (play_out(api.create(variant="pond", seed="again")) for _ in range(2))
    assert first["events"] == second["events"]


def test_the_seed_is_committed_to_at_the_start_and_shown_at_the_end(api):
    me = api.create()
    start = me.game["shuffle"]
    seed = play_out(me)["shuffle"]["seed"]
    assert start == {"commitment": digest(seed), "seed": None, "chosen": False}
    assert len(bytes.fromhex(seed)) >= 16
    assert api.create(seed="mine").game["shuffle"]["chosen"]


def test_by_default_deals_come_from_the_systems_own_randomness(tables):
    assert isinstance(Tables(tables.store).chance, SystemRandom)


def test_auto_fish_draws_after_a_miss(api):
    plain, auto = (api.create(seed="example") for _ in range(2))
    assert kinds(plain.do("ask", target=1, rank="Q")) == ["ask"]
    assert kinds(auto.do("ask", target=1, rank="Q", auto_fish=True))[:3] == ["ask", "fish", "turn"]


def test_count_is_1_by_default_in_backstab_and_refused_elsewhere(api):
    assert api.create(variant="backstab", seed="example").move()["events"][0]["count"] == 1
    assert (
        code(api.create(seed="example").post("ask", target=1, rank="Q", count=1)) == "invalid_count"
    )


def test_after_gives_only_later_events(api):
    me = api.create(seed="example")
    me.move(auto_fish=True)
    everything = me.look()["events"]
    for after in range(len(everything) + 2):
        assert me.look(after=after)["events"] == everything[after:]


def test_a_game_lasts_one_day_unplayed_and_180_after_its_last_event(api, clock):
    unplayed, played = api.create(), api.create()
    clock.now += DAY - 1
    assert unplayed.look()["expires_at"] == "2027-01-16T08:00:00Z"
    assert played.move()["expires_at"] == "2027-07-15T07:59:59Z"
    clock.now += 180 * DAY - 1
    assert (code(unplayed.get()), code(played.get())) == ("game_not_found", None)
    clock.now += 1
    assert code(played.get()) == "game_not_found"
