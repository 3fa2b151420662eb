"""A matching game, played by a child who would rather not do the work."""

import json

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.games import Seat
from tests.browser.tapping import OPTION, READY, in_hand, pair_in, play_out, tap_move
from tests.browser.visitor import KEY
from tests.support.client import awaited, some_move
from tests.support.pupils import right_option, squares, word_of


def dealt(url, wanted, **order):
    order = {"deck": squares(20), "opponents": ["easy"], "practice": True} | order
    seats = (Seat.create(url, seed=str(seed), **order) for seed in range(50))
    return next(seat for seat in seats if wanted(seat.get()))


def has_one_pair_and_goes_first(game):
    return game["practice"]["pairs"] == 1 and game["events"][0]["dealer"] == 1


def test_no_key_reload_or_second_tab_does_her_work_and_her_misses_come_back(visitor, server):
    seat = dealt(server.url, has_one_pair_and_goes_first)
    ada, game = visitor(seat), seat.get()
    pair = pair_in(game)
    others = [card for card in game["hand"] if card not in pair]
    expect(ada.find("#prompt")).to_contain_text("You have a pair!")
    for key in ("Escape", "h"):
        ada.page.keyboard.press(key)
    ada.button("How to play").tap()
    expect(ada.find(".guide .card").first).to_be_visible()
    expect(ada.find(".guide .card .word")).to_have_count(0)
    ada.button("Close").tap()
    in_hand(ada, pair[0]).tap()
    in_hand(ada, others[0]).dblclick()
    expect(ada.find("#prompt")).to_contain_text("Not quite")
    ada.page.reload()
    expect(ada.find(f"{READY} #prompt")).to_contain_text("Not quite")
    for card in others[:2]:
        in_hand(ada, card).press("Enter")
    expect(ada.find(".group:has(.found)")).to_have_count(2)
    assert seat.get()["players"][0]["books"] == []
    tap_move(ada, seat.get())

    game = seat.get(f"?after={game['version']}&wait=20")
    choice, other, *_ = game["practice"]["choices"]
    right = right_option(game, choice)
    first, second, _ = {0, 1, 2, 3} - {right}
    expect(ada.find(f"{READY} #prompt")).to_contain_text("Your turn")
    in_hand(ada, choice["card"]).dblclick()
    ada.find(OPTION).nth(first).dblclick()
    expect(ada.find("#picker [role=status]")).to_contain_text("Not quite")
    assert Axe().run(ada.page).violations_count == 0
    ada.page.keyboard.press("Escape")

    tab = visitor(seat)
    tab.find(READY).wait_for()
    in_hand(tab, other["card"]).dispatch_event("click")
    expect(tab.find(OPTION).nth(first)).to_have_attribute("aria-disabled", "true")
    for _ in range(second + 1):
        tab.page.keyboard.press("ArrowRight")
    tab.page.keyboard.press("Enter")
    expect(tab.find("#picker [role=status]")).to_contain_text("goes with")
    assert seat.get()["version"] == game["version"]
    tab.find(OPTION).nth(right).tap()
    asked = seat.get(f"?after={game['version']}&wait=20")["events"][0]
    assert choice["card"].items() <= asked.items()

    play_out([seat])
    missed = {word_of(game, card["rank"]) for card in (pair[0], choice["card"])}
    end = visitor(seat)
    expect(end.find("#words .again .tiles > :first-child")).to_have_text(
        [card["word"] for card in game["deck"]["cards"] if card["word"] in missed]
    )
    tested = [word for word in seat.get()["practice"]["words"] if word["right"] or word["wrong"]]
    expect(end.find("#words .practised .tiles")).to_have_count(len(tested) - 2)
    expect(end.find("#end-stats")).to_have_count(0)
    end.resize(553, 320)
    end.find("#end > [data-more]").evaluate("(panel) => panel.scrollTo(0, panel.scrollHeight)")
    expect(end.find("[data-more]")).to_have_count(0)
    weak = [word["id"] for word in end.stored()["words"] if word["strength"] == "missed"]
    assert {word.split("\t")[0] for word in weak} == missed
    end.button("Play again").tap()
    end.find("#table").wait_for()
    words = {card["word"] for card in end.seat().get()["deck"]["cards"]}
    assert missed <= words
    assert len(words - {card["word"] for card in game["deck"]["cards"]}) == 7


def test_on_one_device_each_does_her_own_tasks_behind_the_curtain(visitor, server):
    order = {"deck": squares(6), "opponents": ["human"], "seed": "example-0", "practice": True}
    host = Seat.create(server.url, **order)
    seats = [host, host.invite(practice=True)]
    games = [{"id": host.id, "tokens": [seat.token for seat in seats], "seats": [0, 1]}]
    stored = json.dumps({"format": int(KEY[-1]), "settings": {"speed": "instant"}, "games": games})
    tablet, done = visitor(host, stored=stored), set()
    while done != {"pick", "pair", "answer"}:
        game = host.get()
        own = seats[awaited(game)].get()
        while not tablet.hand():
            tablet.find("#curtain:not([data-shielded]) button").tap()
            tablet.page.wait_for_selector("#hand .card, #curtain[data-shielded]")
        tap_move(tablet, own)
        done.add("pair" if own["finding"] else "answer" if own["question"] else "pick")
        host.get(f"?after={game['version']}&wait=20")
        expect(tablet.find("#hand .card")).to_have_count(0)
    tablet.page.close()
    play_out(seats)
    expect(visitor(host, stored=stored).find("#words")).to_contain_text(
        "Every first try was right!"
    )


def test_skip_goes_only_as_far_as_her_next_answer(visitor, server):
    seat = Seat.create(server.url, pictures=True, seed="example-277")
    ada = visitor(seat, settings={"speed": "slow"}, reduced_motion="no-preference")
    ada.find(f'{READY} #hand [data-rank="Q"]').tap()
    ada.find("#prompt", "Tap the water").wait_for()
    ada.page.keyboard.press("Escape")
    expect(ada.find("#prompt")).to_have_text("Tap the water.")
    ada.find(".pile").tap()
    while not ada.find(".refuse").is_visible():
        ada.page.keyboard.press("Escape")
    hand = ada.hand()
    for _ in range(3):
        ada.page.keyboard.press("Escape")
    expect(ada.find(".refuse")).to_be_visible()
    assert ada.hand() == hand


def test_a_latecomer_meets_the_waiting_question_and_none_of_the_computers(visitor, server):
    order = {"opponents": ["human"], "latecomers": True, "answers": True, "pictures": True}
    host = Seat.create(server.url, seed="late", **order)
    host.post("start")
    while (game := host.get())["version"] < 40 or not game["legal"]["ask"]:
        action, body = some_move(game)
        host.post(action, **body)
    late = host.invite(take_over=True)
    asked = host.post("ask", target=1, rank=game["legal"]["ask"]["ranks"][0])
    games = [{"id": late.id, "tokens": [late.token], "seen": 0}]
    child = visitor(late, stored=json.dumps({"format": int(KEY[-1]), "games": games}))
    child.find(".refuse").wait_for(timeout=8000)  # acting all of it out would take a minute
    tap_move(child, late.get())
    [answered] = host.get(f"?after={asked['version']}&wait=20")["events"][:1]
    assert (answered["type"], answered["target"]) == ("ask", 1)
