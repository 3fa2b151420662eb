"""One class all term: its lists, roll, cards, shared devices, homework and clock."""

from datetime import date

import pytest

from gofish.rooms.lessons.homework import MAX_GAMES_A_DAY
from gofish.rooms.lessons.lesson import MAX_LISTS, MAX_PUPILS
from gofish.tables.table import DAY
from tests.rooms import test_photos as photos
from tests.rooms.classes import SHORT, Notebook, Pupil, counts, open_lesson
from tests.support import pupils as seeded
from tests.support.client import awaited, code, ok
from tests.support.pupils import deck_of, squares

ANIMALS = deck_of([("cat", "gato"), ("dog", "perro"), ("fish", "pez"), ("bear", "oso")], title="A")
COLOURS = deck_of([("red", "rojo"), ("blue", "azul"), ("tan", "ocre"), ("grey", "gris")], title="C")


def words_of(game):
    return {card["word"] for card in game["deck"]["cards"]}


def all_words(deck):
    return {card["word"] for card in deck["cards"]}


def play(pupils, knows):
    """One table to its end."""
    seeded.play_out({pupil.seat(): seeded.Pupil(knows, pupil.number) for pupil in pupils})


def test_only_members_see_the_class_s_name_and_the_code_alone_shows_no_name(api):
    teacher = open_lesson(api, name=" Class  3b ", deck=ANIMALS)
    [ada] = teacher.enrol("Ada")
    assert teacher.look()["name"] == ada.look()["name"] == "Class 3b"
    text = teacher.stranger().get().text
    assert "3b" not in text and "Ada" not in text
    assert teacher.do("settings", name="")["name"] is None


def test_new_words_keep_the_code_and_the_pupils_and_an_earlier_list_comes_back(api):
    teacher = open_lesson(api, 2, deck=ANIMALS)
    teacher.do("rounds")
    for _ in range(2):  # a retry keeps no second copy
        lesson = teacher.do("settings", game={"deck": COLOURS})
    assert [(each["title"], each["words"]) for each in lesson["lists"]] == [("A", 4), ("C", 4)]
    first, second = (each["id"] for each in lesson["lists"])
    ada = teacher.pupils[0]
    assert words_of(ada.seat().game) == all_words(ANIMALS)
    teacher.do("rounds")
    assert words_of(ada.seat().game) == all_words(COLOURS)

    teacher.do("settings", game={"variant": "backstab"})
    assert (teacher.lesson["deck"], teacher.lesson["list_id"]) == (None, None)
    for _ in range(2):
        assert teacher.do("settings", list=first)["list_id"] == first
    teacher.do("rounds")
    assert words_of(ada.seat().game) == all_words(ANIMALS)
    assert [each["id"] for each in teacher.do("settings", drop_list=second)["lists"]] == [first]
    assert code(teacher.post("settings", drop_list=first)) == "invalid_request"
    assert code(teacher.post("settings", list=second)) == "invalid_request"
    assert {row["word"] for row in teacher.report()["words"]} >= all_words(COLOURS)


def test_a_list_too_many_is_refused_and_changes_nothing(api):
    teacher = open_lesson(api)
    for number in range(MAX_LISTS):
        teacher.do("settings", game={"deck": ANIMALS | {"title": str(number)}})
    assert code(teacher.post("settings", game={"deck": COLOURS})) == "too_many_lists"
    assert teacher.look()["deck"]["title"] == str(MAX_LISTS - 1)
    teacher.do("settings", list=teacher.lesson["lists"][0]["id"])


@pytest.mark.parametrize("ending", [None, "end-round", "rounds"])
def test_a_dropped_list_takes_the_photos_that_no_other_list_or_round_has(api, ending):
    def with_photos(*ids):
        cards = [{"word": str(at), "picture": f"photo:{each}"} for at, each in enumerate(ids)]
        return {"title": "Us", "language": "en", "cards": cards}

    ids = [letter * 16 for letter in "abcde"]
    teacher = open_lesson(api, 2, table_size=2, deck=with_photos(*ids[:4]))
    for each in ids:
        ok(photos.add(teacher, photo=each))
    if ending:
        teacher.do("rounds")
    first, _ = teacher.do("settings", game={"deck": with_photos(*ids[1:])})["lists"]
    teacher.do("settings", drop_list=first["id"])
    if ending:
        assert photos.get(teacher, ids[0]).is_success
        teacher.do(ending)
    assert [photos.get(teacher, each).status_code for each in ids] == [404, 200, 200, 200, 200]


def test_six_rounds_meet_all_of_a_list_of_36(api):
    deck = squares(36)
    teacher = open_lesson(api, deck=deck, seed="term")
    pupils, met = teacher.enrol("Ada", "Ben"), set()
    for _ in range(6):
        teacher.do("rounds")
        met |= words_of(pupils[0].seat().game)
        play(pupils, all_words(deck))
    assert met == all_words(deck)


def test_the_missed_words_are_played_and_a_latecomer_gets_them_too(api):
    deck = squares(13)
    unknown = {card["word"] for card in deck["cards"][-6:]}
    teacher = open_lesson(api, deck=deck, seed="term")
    pupils = teacher.enrol("Ada", "Ben")
    assert code(teacher.post("rounds", missed=True)) == "invalid_request"
    teacher.do("rounds")
    play(pupils, all_words(deck) - unknown)
    missed = {row["word"] for row in teacher.report()["words"] if row["missed"]}
    assert missed and missed <= unknown and ok(teacher.get("seating"))["missed"] == len(missed)

    teacher.do("rounds", missed=True)
    for pupil in (pupils[0], teacher.admit()):
        dealt = words_of(pupil.seat().game)
        assert missed <= dealt and len(dealt) == max(len(missed), 4)
    teacher.do("rounds")
    assert words_of(pupils[0].seat().game) == all_words(deck)


def test_a_roll_may_be_pasted_again_and_its_cards_never_change(api):
    teacher = open_lesson(api)
    first = ok(teacher.post("roll", names=["Ada", "Sam", " ", "sam"]))
    again = ok(teacher.post("roll", names=["Ada", "Sam", "sam", "Cy"]))
    assert [each["name"] for each in again["lesson"]["pupils"]] == ["Ada", "Sam", "sam 2", "Cy"]
    assert again["cards"][:3] == first["cards"]
    assert code(teacher.post("rounds")) == "no_pupils"
    too_many = [f"Child {number}" for number in range(MAX_PUPILS - 3)]
    assert code(teacher.post("roll", names=too_many)) == "lesson_full"
    assert len(teacher.look()["pupils"]) == 4


def test_a_card_opens_the_same_seat_as_the_child_s_first_device_until_she_is_removed(api):
    teacher = open_lesson(api, 2)
    teacher.do("rounds")
    teacher.do("settings", locked=True)
    ada, card = teacher.pupils[0], ok(teacher.post("roll"))["cards"][0]
    elsewhere = Pupil(api, card["token"], ada.lesson)
    assert elsewhere.come_back()["you"]["id"] == ada.number
    assert elsewhere.seat().game["hand"] == ada.seat().game["hand"] != []
    assert code(elsewhere.post("roll")) == "not_teacher"
    teacher.do("remove", pupil=ada.number)
    assert code(elsewhere.get()) == "invalid_token"


def test_a_round_seats_those_who_are_here(api, clock):
    teacher = open_lesson(api)
    ada, ben, cy = teacher.enrol("Ada", "Ben", "Cy")
    ok(teacher.post("roll", names=["Dot"]))
    clock.now += 7 * DAY
    ada.come_back()
    ben.look(wait=0.01)
    cy.look()
    assert [each["here"] for each in teacher.look()["pupils"]] == [True, True, False, False]
    teacher.do("rounds")
    assert sorted(*teacher.seating()) == [1, 2]
    assert cy.come_back()["table"] == 2


@pytest.mark.parametrize("was_here", [False, True])
def test_a_new_device_is_handed_to_a_pupil_with_what_was_played_on_it(api, clock, was_here):
    teacher = open_lesson(api, rules=SHORT, table_size=2, seed="term")
    ada, ben = teacher.enrol("Ada", "Ben")
    if not was_here:
        clock.now += 7 * DAY
        ben.come_back()
    teacher.do("rounds")
    new, notes = teacher.admit(), Notebook()
    while not notes.by_pupil[new.number]["asks"]:
        assert [each for each in (new, ben) if notes.step(each, each.seat())]
    made = notes.by_pupil[new.number]
    for _ in range(2):
        teacher.do("merge", pupil=3, into=ada.number)
    assert [each["name"] for each in teacher.lesson["pupils"]] == ["Ada", "Ben"]
    assert new.look()["you"] == ada.look()["you"]
    game = new.seat().game
    assert game["players"][game["you"]]["name"] == "Ada"
    assert (game["id"], game["you"]) == (ada.seat().game["id"], ada.seat().game["you"])
    assert sorted(*teacher.seating()) == [1, 2]
    assert counts(teacher.report()["pupils"][0])["asks"] == made["asks"]


def test_every_pupil_has_their_own_animal_and_colour_and_keeps_it_at_the_table(api):
    teacher = open_lesson(api, table_size=6)
    pupils = [teacher.admit(avatar="duck") for _ in range(MAX_PUPILS)]
    looks = [(each["avatar"], each["colour"]) for each in teacher.look()["pupils"]]
    assert len(set(looks)) == MAX_PUPILS
    assert {animal for animal, _ in looks[:8]} == {"duck"}
    free = {(each["avatar"], each["colour"]) for each in teacher.stranger().look()["free_looks"]}
    assert len(free) == 13 and free.isdisjoint(looks)
    teacher.do("rounds")
    game = pupils[0].seat().game
    me = game["players"][game["you"]]
    assert (me["avatar"], me["colour"]) == looks[0]


def test_those_who_share_a_device_sit_together_until_one_moves_to_another(api):
    teacher = open_lesson(api, 6, table_size=2, seed="term")
    ada, ben, cy, *_ = teacher.pupils
    ada.come_back(shares_with=[ben.token, cy.token])
    assert [each["id"] for each in ben.look()["sharers"]] == [1, 3]
    for chosen in (None, [[1, 4], [2, 5], [3, 6]]):
        teacher.do("rounds", tables=chosen)
        assert any({1, 2, 3} <= set(table) for table in teacher.seating())
    cy.come_back(shares_with=[])
    assert [each["shares_with"] for each in teacher.look()["pupils"][:3]] == [[2], [1], []]


def test_a_child_who_sits_down_at_a_shared_device_in_a_round_takes_a_computer_s_seat_or_waits(api):
    teacher = open_lesson(api, 2)
    teacher.do("rounds")
    ada = teacher.admit()
    ben = teacher.admit(shares_with=[ada.token])
    cy = teacher.admit(shares_with=[ada.token, ben.token])
    assert ben.lesson["game_id"] == ada.lesson["game_id"] and cy.lesson["game_id"] is None


def test_a_shared_device_follows_its_game_without_a_hand(api):
    teacher = open_lesson(api, 2)
    teacher.do("rounds")
    seat = teacher.pupils[0].seat()
    for query in ({}, {"wait": 0.01}):
        game = seat.look(spectate="true", **query)
        assert (game["you"], game["hand"]) == (None, None)
    assert code(api.get(f"/api/v1/games/{seat.id}?spectate=true")) == "token_required"


def test_practice_at_home_has_no_clock_and_is_reported_apart(api, clock):
    teacher = open_lesson(api, deck=ANIMALS, seed="term")
    [ada] = teacher.enrol("Ada")
    seat = ada.practise()
    assert ada.practise().id == seat.id and code(teacher.post("practice")) == "invalid_token"
    assert [each["kind"] for each in seat.game["players"]] == ["human", "computer"]
    clock.now += 600
    assert seat.look()["turn_seconds"] is None and not seat.game["players"][0]["away"]
    [game] = seeded.play_out({seat: seeded.Pupil(all_words(ANIMALS))})
    [row] = teacher.report()["pupils"]
    assert row["home"]["right"] == sum(each["right"] for each in game["practice"]["words"]) > 0
    assert (counts(row).total(), row["weeks"]) == (0, [])

    again = ok(seat.post("rematch"))
    assert again["id"] == ok(seat.post("rematch"))["id"] == ada.look()["practice_id"] != seat.id
    teacher.do("settings", game={"deck": COLOURS})
    assert words_of(ada.practise().game) == all_words(COLOURS)


def test_a_pupil_gets_only_so_many_games_a_day_at_home(api, clock):
    teacher = open_lesson(api, deck=ANIMALS, seed="term")
    [ada] = teacher.enrol("Ada")
    for _ in range(MAX_GAMES_A_DAY):
        seeded.play_out({ada.practise(): seeded.Pupil(all_words(ANIMALS))})
    assert code(ada.post("practice")) == "enough_practice"
    clock.now += DAY
    ada.practise()


def test_a_pause_stops_every_clock_and_the_time_begins_afresh(api, clock):
    teacher = open_lesson(api, 2, seed="term")
    teacher.do("rounds")
    seat = teacher.pupils[0].seat()
    clock.now += 30
    version = seat.look()["version"]
    teacher.do("settings", paused=True)
    assert teacher.pupils[1].look()["paused"]
    clock.now += 3600
    teacher.do("settings", paused=False)
    clock.now += 30
    assert seat.look()["version"] == version
    clock.now += 31
    assert seat.look()["version"] > version
    teacher.do("settings", paused=True)
    assert not teacher.do("rounds")["paused"]


@pytest.mark.parametrize(
    ("limit", "waited", "timed_out"), [(0, 9999, False), (300, 199, False), (300, 201, True)]
)
def test_a_longer_limit_or_none_holds_at_once_also_for_an_answer(
    api, clock, limit, waited, timed_out
):
    teacher = open_lesson(api, 2, seed="term")
    teacher.do("rounds")
    asker = next(
        seat for each in teacher.pupils if awaited((seat := each.seat()).game) == seat.game["you"]
    )
    asker.move()
    assert asker.game["question"]
    teacher.do("settings", turn_seconds=limit)
    clock.now += waited
    assert (asker.look()["question"] is None) == timed_out
    assert code(teacher.post("settings", turn_seconds=4)) == "invalid_request"


def test_a_week_is_the_school_s_own(api, clock):
    """Monday morning in New Zealand is still Sunday in UTC."""
    clock.now += -clock() % (7 * DAY) + 3 * DAY + 21 * 3600  # time began on a Thursday
    weeks = []
    for offset in (0, 780):
        teacher = open_lesson(api, 2, deck=ANIMALS, utc_offset=offset)
        teacher.do("rounds")
        weeks += teacher.report()["weeks"]
    utc, wellington = map(date.fromisoformat, weeks)
    assert (utc.weekday(), (wellington - utc).days) == (0, 7)
