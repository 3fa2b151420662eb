"""The choices behind Play."""

from playwright.sync_api import expect


def test_each_game_keeps_its_own_house_rules_and_the_table_size_carries_over(visitor):
    ada = visitor().open().open_setup()
    book = ada.page.get_by_label("A book is")
    ada.choose("3")
    book.select_option("A pair")
    ada.choose("Pond")
    expect(ada.page.get_by_role("radio", name="3")).to_be_checked()
    expect(book).to_have_value("Four of a kind")
    ada.choose("Backstab")
    ada.choose("8")
    ada.choose("Classic")
    expect(ada.page.get_by_role("radio", name="3")).to_be_checked()
    expect(book).to_have_value("A pair")
    ada.button("Back to the usual rules").tap()
    expect(book).to_have_value("Four of a kind")


def test_only_a_table_that_can_be_dealt_is_offered_and_a_pasted_name_plays(visitor):
    ada = visitor(settings={"name": "\u202aMum\u202c"}).open().open_setup()
    dealt = ada.page.get_by_label("Cards dealt")
    dealt.select_option("8")
    ada.choose("5")
    expect(dealt.locator("option")).to_have_text(["As usual", "3", "4", "5", "6", "7"])
    expect(ada.page.get_by_label("Suits").locator("option")).to_have_text(["4"])
    ada.button("Deal").tap()
    expect(ada.find("#me .name")).to_have_text("Mum")


def test_a_short_game_passes_the_check_of_its_deal(visitor):
    ada = visitor().open().open_setup()
    for label, value in [("A book is", "A pair"), ("Suits", "2"), ("Ranks", "6")]:
        ada.page.get_by_label(label).select_option(value)
    ada.button("Deal").tap()
    ada.play_to_end()
    expect(ada.look_back().find("#fair")).to_contain_text("Deal checked")
    assert sum(len(player["books"]) for player in ada.seat().get()["players"]) == 6


def test_a_table_with_guests_is_a_group_and_its_pictures_come_with_answers(visitor):
    gran = visitor().open()
    gran.button("Play with friends").tap()
    game = gran.page.get_by_role("combobox", name="Game")
    answers = gran.page.get_by_label("Everyone answers for themselves")
    expect(gran.find("#where")).to_be_visible()
    expect(gran.find("dialog select:visible")).to_have_count(0)
    gran.more_choices()
    expect(answers).not_to_be_checked()
    game.select_option("Pictures")
    expect(answers).to_be_checked()
    expect(gran.find("#house summary")).to_have_text("House rules")
    gran.button("Open the table").tap()
    expect(gran.find("#lobby")).not_to_contain_text("Ranks")
    made = gran.seat().get()
    assert (made["pictures"], made["answers"], made["group_id"]) == (True, True, made["id"])


def test_a_game_is_chosen_on_the_first_screen_even_with_play_tapped_at_once(visitor):
    ada = visitor().open()
    ada.page.evaluate(
        "for (const one of ['#kinds > :nth-child(3)', '#play']) document.querySelector(one).click()"
    )
    expect(ada.find("#table")).to_be_visible()
    assert ada.seat().get()["variant"] == "backstab"
    expect(ada.open().button("Backstab")).to_have_attribute("aria-pressed", "true")


def test_the_daily_tile_turns_at_midnight(visitor):
    ada = visitor(timezone_id="UTC")
    ada.page.clock.install(time="2030-01-31T23:59:00Z")
    expect(ada.open().find("#daily .leaf")).to_have_text("31")
    ada.page.clock.fast_forward(70_000)
    expect(ada.find("#daily .leaf")).to_have_text("1")
