"""A group stays together from game to game."""

from playwright.sync_api import expect

from tests.browser.games import Seat, call
from tests.browser.people import SHORT, leave, sit_down, two_people
from tests.browser.visitor import SIZES

NETWORK = "Failed to load resource"


def group_of(server, *names, opponents=None, **order):
    opponents = opponents or ["human"] * len(names)
    order = {"rules": SHORT | {"rank_count": 6}, "group": True, "latecomers": True, **order}
    host = Seat.create(server.url, name="Ada", opponents=opponents, **order)
    return [host, *(host.invite(name=name) for name in names)]


def play_out(seats, game_id):
    """Through the API, which is quicker than tapping."""
    seats = [Seat(seat.url, game_id, seat.token) for seat in seats]
    while (game := seats[0].get())["status"] == "playing":
        seats[game["turn"]["seat"]].play_until(lambda now: now["turn"]["seat"] != now["you"])


def test_three_games_with_one_sitting_out_the_second(visitor, server):
    seats = group_of(server, "Ben", "Cy")
    link = f"?game={seats[0].id}"
    ada, ben, cy = map(visitor, seats)
    television = visitor().open(link)
    play_out(seats, seats[0].id)
    cy.find("#end").get_by_role("button", name="Home").tap()

    # Ben is first, but Ada stays the host, and he can start without her while she is not there.
    ben.button("Play again").tap()
    expect(ben.find("#lobby[data-role=guest]")).to_contain_text("start it yourself")
    expect(cy.find("#my-games")).to_contain_text("the next game is ready")
    ada.button("Play again").tap()
    expect(ada.find("#lobby[data-role=host]")).to_be_visible()
    expect(ben.button("Start")).to_have_count(0)
    assert ada.page.get_by_label("Invitation link").input_value().endswith(link)
    cy.page.goto("about:blank")
    ada.button("Start").tap()
    expect(ada.find("dialog :text('Let computers sit in') + small")).to_contain_text("not here yet")
    ada.button("Start with those here").tap()
    second = seats[0].get()["rematch_id"]
    expect(television.find("#table")).to_have_attribute("data-game", second)
    television.page.close()
    play_out(seats, second)

    ada.button("Play again").tap()
    ben.button("Play again").tap()
    expect(ben.find("#lobby")).to_be_visible()
    cy.open(link)
    third = seats[0].get("/newest")["id"]
    assert third != second
    for someone, seat in zip((ada, ben, cy), seats, strict=True):
        expect(someone.find("#table")).to_have_attribute("data-game", third)
        someone.shows(Seat(server.url, third, seat.token).get())


def test_a_newcomer_takes_a_computers_seat_in_a_rematch(visitor, server):
    seats = group_of(server, "Ben", opponents=["human", "normal"])
    play_out(seats, seats[0].id)
    seats[0].post("rematch")
    dee = visitor(viewport={"width": 320, "height": 553}).open(f"?game={seats[0].id}")
    expect(dee.button("Not now")).to_be_in_viewport(ratio=1)
    sit_down(dee, "Dee")
    expect(dee.find("#lobby[data-role=guest]")).to_be_visible()
    assert dee.seat().get()["you"] == 2


def test_a_latecomer_joins_the_group_and_is_seated_only_when_she_taps(visitor, server):
    seats = group_of(server, "Ben", "Cy")
    dee = visitor(viewport={"width": 320, "height": 553})
    dee.page.clock.install()
    dee.open(f"?game={seats[0].id}").button("Join the group").tap()
    for size in SIZES[:2]:
        dee.resize(*size)
        expect(dee.find("#group .primary")).to_be_in_viewport(ratio=1)
    dee.page.go_back()
    expect(dee.find("#table")).to_be_visible()
    dee.page.go_forward()
    dee.find("#group .primary").tap()
    expect(dee.find("#notice")).to_contain_text("You can play in the next game")

    play_out(seats, seats[0].id)
    seats[0].post("rematch")
    expect(dee.find("#rematch")).to_contain_text("The next game is ready")
    dee.page.clock.run_for(10_000)
    dee.look_back().button("Close").tap()
    assert seats[0].get("/newest")["players"][-1]["away"]
    dee.button("Play again").tap()
    expect(dee.find("#lobby[data-role=guest]")).to_be_visible()


def test_a_removed_guest_is_told_and_finds_the_table_closed(visitor, server):
    host, guest = group_of(server, "Ben", opponents=["human", "human"])
    ada, ben = visitor(host), visitor(guest, tolerate=NETWORK)
    ada.button("Players").tap()
    ada.button("Remove \u2068Ben\u2069?").tap()
    ada.button("Remove, and close the table").tap()
    expect(ben.find("dialog")).to_contain_text("has removed you")
    expect(ben.find("#home")).to_be_attached()
    expect(ben.open(f"?game={host.id}").find("#lobby")).to_contain_text("closed to newcomers")
    expect(ben.button("Sit down")).to_have_count(0)


def test_a_tablets_seats_leave_and_come_back_as_one(visitor, server):
    seats = group_of(server, "Ben", "Cy", rules={}, seed="tablet", turn_seconds=600)
    tablet = visitor().open(f"#game={seats[0].id}" + "".join(f"&seat={s.token}" for s in seats))
    tablet.find("#curtain button").wait_for()
    tablet.page.go_back()
    tablet.button("Stay").tap()
    tablet.page.wait_for_url(f"**/?game={seats[0].id}")
    tablet.page.go_back()
    with tablet.page.expect_response("**/leave"):
        tablet.button("Leave").tap()
    assert all(player["away"] for player in seats[0].get()["players"])
    tablet.find("#my-games button").first.tap()
    tablet.button("Take my seat back").tap()
    tablet.find("#curtain button").wait_for()
    assert [event for event in seats[0].get()["events"] if event["type"] == "ask"] == []


def test_another_players_link_asks_first_and_a_seat_can_be_dropped(visitor, server):
    host, guest = group_of(server, "Ben", rules={}, seed="links")
    ada = visitor(host)
    ada.page.goto("about:blank")
    ada.open(f"#game={host.id}&seat={guest.token}").button("Everyone, passing it round").tap()
    ada.button("Players").tap()
    ada.button("Take \u2068Ben\u2069 off this device?").tap()
    ada.button("Plays on another device").tap()
    expect(ada.find("#hand .card").first).to_be_visible()
    ada.shows(host.get())
    assert ada.stored()["games"][0]["tokens"] == [host.token]
    assert guest.get()["you"] == 1


def test_news_in_a_second_tab_does_not_call_off_a_leave(visitor, server):
    mover, mine = two_people(server)
    ada = visitor(mine, tolerate=NETWORK)
    other_tab = ada.page.context.new_page()
    other_tab.goto(ada.page.url)
    other_tab.wait_for_selector("#table")
    ada.page.route("**/leave", lambda route: route.abort())
    ada.button("Players").tap()
    with ada.page.expect_event("requestfailed"):
        leave(ada)
    game = mover.post(**mover.get("/hint")["move"])
    other_tab.wait_for_selector(f"#table[data-version='{game['version']}']")
    with ada.page.expect_response("**/leave"):
        ada.page.unroute("**/leave")
    game = mine.get()
    assert game["players"][game["you"]]["away"]


def test_the_host_sits_one_out_and_a_tablet_keeps_its_seats_as_they_are_renumbered(visitor, server):
    host, ben, cy = seats = group_of(server, "Ben", "Cy")
    play_out(seats, host.id)
    ada = visitor(host)
    ada.button("Play again").tap()
    with ada.page.expect_response("**/leave"):
        ada.button("Sit this one out").tap()
    second = host.get()["rematch_id"]
    tablet = visitor().open(f"#game={second}&seat={ben.token}&seat={cy.token}")
    tablet.find("#curtain button").wait_for()
    assert tablet.stored()["games"][-1]["seats"] == [0, 1]

    tablet.button("Players").tap()
    tablet.button("Move my seat to another device").tap()
    tablet.button("\u2068Cy\u2069").tap()
    link = tablet.page.get_by_role("textbox", name="Link to your seat").input_value()
    assert (cy.token in link, ben.token in link) == (True, False)
    tablet.button("Forget it on this device").tap()
    tablet.find("dialog").last.locator(".primary").tap()
    tablet.find("#hand .card").first.wait_for()
    tablet.shows(Seat(server.url, second, ben.token).get())
    play_out([ben, cy], second)

    ada.find("#my-games .game", has_text="play again").tap()
    wins = [member["won"] for member in call(server.url, f"/groups/{host.id}")["members"]]
    expect(ada.find("#wins b")).to_have_text([str(won) for won in sorted(wins, reverse=True)])
    expect(ada.find("#group")).to_contain_text("Kept until")
    ada.button("Play again").tap()
    expect(ada.find("#lobby[data-role=host]")).to_be_visible()


def test_a_host_who_began_against_computers_keeps_her_group_and_a_child_joins(visitor, server):
    host = Seat.create(server.url, name="Ada", opponents=["human"], rules=SHORT, pictures=True)
    host.post("start")
    host.play_until()
    ada = visitor(host)
    expect(ada.find("#family-score")).to_contain_text("Ada")
    child = visitor(settings={"name": "Dad"}).open(f"?game={host.id}")
    child.button("Join the group").tap()
    child.find("#sit-in-pictures .primary").tap()
    expect(child.find("#wins")).to_contain_text("Ada")
    ada.button("Play again").tap()
    child.button("Go to the table").tap()
    expect(child.find("#table")).to_be_visible()
    expect(child.button("Players")).to_have_count(0)
    game = child.seat().get()
    assert game["group_id"] == host.id
    assert game["players"][game["you"]]["name"].lower() == game["players"][game["you"]]["avatar"]
