import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.games import Seat

FORMAT_1 = Path(__file__).with_name("stored-format-1.json").read_text()
RECORD = """async ([game, before]) => {
  const { save } = await import("./js/storage.js");
  const stats = await import("./js/stats.js");
  const key = stats.keyOf(game);
  save((data) => Object.assign(data, {stats: {[key]: before}, seats: [{id: game.id, token: "t"}]}));
  stats.record(game);
  return stats.statsAt(key);
}"""


def test_what_the_first_format_stored_still_opens(visitor, server):
    seat = Seat.create(server.url, seed="stored")
    stored = FORMAT_1.replace("GAME_ID", seat.id).replace("GAME_TOKEN", seat.token)
    ada = visitor(stored=stored).open()
    expect(ada.find("#home dd")).to_have_text(["12", "7", "9", "3"])
    expect(ada.find("#home .stats")).to_contain_text("2 with hints")
    expect(ada.find("html")).to_have_attribute("data-background", "dusk")
    expect(ada.find("html")).to_have_attribute("data-back", "net")
    expect(ada.find("#house summary")).to_contain_text("1 changed")
    expect(ada.page.get_by_role("radio", name="Expert")).to_be_checked()
    ada.button("Continue your game").tap()
    ada.shows(seat.get())
    assert ada.stored() == json.loads(stored)


def test_a_reset_asks_first_and_clears_one_table(visitor):
    ada = visitor(stored=FORMAT_1).open()
    ada.button("Reset").tap()
    ada.button("Cancel").tap()
    expect(ada.find("dialog")).to_have_count(0)
    assert "pond/3" in ada.stored()["stats"]
    ada.button("Reset").tap()
    ada.find("dialog .primary").tap()
    expect(ada.find("#home dd")).to_have_text(["0"] * 4)
    assert list(ada.stored()["stats"]) == ["pond/3/friends"]


def test_settings_outlast_a_reload(visitor):
    ada = visitor().open()
    ada.button("Settings").tap()
    for name in ("Slow", "Off", "Moss", "Stripes", "Penguin"):
        ada.choose(name)
    ada.page.reload()
    ada.button("Settings").tap()
    checked = ada.find("dialog :checked").evaluate_all("(all) => all.map((one) => one.value)")
    assert checked == ["slow", "false", "moss", "stripes", "penguin"]


def test_a_reload_in_a_turn_or_an_animation_comes_back_to_the_seat(visitor, server):
    seat = Seat.create(server.url, seed="reload")
    ada = visitor(seat, settings={"speed": "slow"})
    ada.pick()
    ada.page.reload()
    ada.shows(seat.get())
    ada.pick().tap()
    expect(ada.find(".bubble").first).to_be_visible()
    ada.page.reload()
    ada.shows(seat.get())
    assert ada.has_move()


def test_a_finished_game_counts_once(visitor, server):
    seat = Seat.create(server.url)
    game = seat.play_until()
    ada = visitor(seat)
    for _ in range(2):
        expect(ada.find("#end dd").first).to_have_text("1+1")
        ada.page.reload()
    stats = ada.stored()["stats"]["classic/2"]
    assert (stats["played"], stats["won"]) == (1, game["winners"] == [0])
    assert stats["best"] == len(game["players"][0]["books"])
    ada.button("Play again").tap()
    expect(ada.find("#table")).to_be_visible()
    assert ada.seat().id != seat.id


def test_wins_ties_losses_and_games_that_do_not_count(visitor, server):
    ada = visitor().open()
    game = Seat.create(server.url, opponents=["easy"] * 3).get()
    game["players"][0]["books"] = []
    left = [game["players"][0] | {"away": True}, *game["players"][1:]]
    before = {"played": 5, "won": 3, "hinted": 0, "best": 4, "streak": 2}
    for ending, change in [
        ({"winners": [0]}, {"played": 6, "won": 4, "streak": 3}),
        ({"winners": [1]}, {"played": 6, "streak": 0}),
        ({"winners": [0, 1]}, {"played": 6}),
        ({"winners": [0, 1], "variant": "pond"}, {"played": 6}),
        ({"winners": [0, 1], "variant": "backstab"}, {"played": 6, "won": 4, "streak": 3}),
        ({"winners": [0], "shuffle": {"chosen": True}}, {}),
        ({"winners": [0], "players": left}, {}),
    ]:
        assert ada.page.evaluate(RECORD, [game | ending, before]) == before | change, ending


def assert_plays(someone):
    someone.open().button("Play").tap()
    someone.button("Skip ahead").tap()
    assert someone.has_move()
    someone.move_and_wait()


@pytest.mark.parametrize(
    "damage",
    [
        '{"format": 1, "sett',
        '{"settings": {"speed": "warp", "avatar": "<", "name": 5}, "stats": {"classic/2": null},'
        ' "setup": {"variant": "x", "players": 99, "rules": {"a": 1}}, "seats": [null, 3]}',
    ],
)
def test_damaged_storage_still_plays(visitor, damage):
    assert_plays(visitor(stored=damage))


@pytest.mark.parametrize(
    "sabotage",
    [
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked') }})",
        "Storage.prototype.setItem = () => { throw new Error('full') }",
    ],
)
def test_blocked_or_full_storage_still_plays(visitor, sabotage):
    ada = visitor(stored="")
    ada.page.add_init_script(sabotage)
    assert_plays(ada)
    ada.button("Leave the table").tap()
    ada.button("Continue your game").tap()
    ada.move_and_wait()


def test_a_later_format_is_left_alone(visitor):
    ada = visitor(stored='{"format": 2}')
    assert_plays(ada)
    assert ada.stored() == {"format": 2}
