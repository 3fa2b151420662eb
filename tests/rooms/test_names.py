"""A name or a token that the teacher has taken back is in none of the class's games."""

import time

import pytest

from gofish.rooms.lessons import games
from gofish.service.packing import pack
from tests.rooms.classes import SHORT, Notebook, Pupil, open_lesson
from tests.support.client import code, column, ok
from tests.support.stored import all_stored


@pytest.fixture
def term(site, monkeypatch):
    """Rude has a packed game, an abandoned one, two at home and one in play."""
    monkeypatch.setattr(games, "GAMES_A_READ", 2)
    teacher = open_lesson(site.api, 3, table_size=2, rules=SHORT, own_names=True)
    rude, seats = teacher.admit(name="Rude"), []
    for _ in range(2):
        seats.append(rude.practise())
        site.pass_days(1)
    for pupil in teacher.pupils:
        pupil.come_back()
    for number in range(3):
        teacher.do("rounds")
        seats.append(rude.seat())
        seats[-1].do("leave")
        rude.come_back()
        if number == 0:
            Notebook().play(teacher.pupils)
            pack(site.store, seats[-1].id, time.time())
    return teacher, rude, seats


def test_a_new_name_replaces_the_old_one_in_every_game(site, term):
    teacher, rude, seats = term
    assert b"Rude" in all_stored(site.store)
    teacher.do("rename", pupil=rude.number, name="Kind")
    assert b"Rude" not in all_stored(site.store)
    for seat in seats:
        assert column(seat.look(), "name")[seat.game["you"]] == "Kind"
    assert [event["name"] for event in seats[2].look()["events"] if "name" in event] == ["Kind"] * 2


def test_a_removed_pupil_leaves_no_name_and_can_do_nothing_at_any_table(site, term):
    teacher, rude, seats = term
    teacher.do("remove", pupil=rude.number)
    assert b"Rude" not in all_stored(site.store)
    answers = [seat.get(route) for seat in seats for route in ("", "review", "par", "hint")]
    answers += [seat.post(route) for seat in seats for route in ("resume", "leave", "fish")]
    assert {code(answer) for answer in answers} == {"invalid_token"}
    Notebook().play(teacher.pupils[:3])
    assert {table["status"] for table in teacher.look()["tables"]} == {"finished"}


def test_a_newcomer_s_games_go_to_the_pupil_that_she_turns_out_to_be(site, term):
    teacher, rude, seats = term
    mia = ok(teacher.post("roll", names=["Mia"]))["cards"][-1]
    teacher.do("merge", pupil=rude.number, into=mia["pupil"])
    assert b"Rude" not in all_stored(site.store)
    for seat in seats:
        seat.token = mia["token"]
        assert column(seat.look(), "name")[seat.game["you"]] == "Mia"


def test_a_game_dealt_while_a_pupil_is_being_removed_loses_her_too(site, term, monkeypatch):
    teacher, rude, _ = term
    save = site.store.save

    def after_a_deal(*changes):
        monkeypatch.setattr(site.store, "save", save)
        teacher.via(site.another_worker()).do("rounds")
        return save(*changes)

    monkeypatch.setattr(site.store, "save", after_a_deal)
    assert teacher.do("remove", pupil=rude.number)["round"] == 4
    assert b"Rude" not in all_stored(site.store)


def test_games_that_a_pupil_gains_while_she_is_being_removed_lose_her_too(site, term, monkeypatch):
    teacher, rude, _ = term
    mia, save = ok(teacher.post("roll", names=["Miranda"]))["cards"][-1]["pupil"], site.store.save

    def after_a_merge(*changes):
        monkeypatch.setattr(site.store, "save", save)
        teacher.via(site.another_worker()).do("merge", pupil=rude.number, into=mia)
        return save(*changes)

    monkeypatch.setattr(site.store, "save", after_a_merge)
    teacher.do("remove", pupil=mia)
    assert b"Miranda" not in all_stored(site.store)


@pytest.mark.parametrize("route", ["roll", "settings"])
def test_a_slower_request_does_not_put_an_old_name_back(site, term, monkeypatch, route):
    teacher, rude, _ = term
    save = site.store.save

    def before_a_rename(*changes):
        monkeypatch.setattr(site.store, "save", save)
        saved = save(*changes)
        teacher.via(site.another_worker()).do("rename", pupil=rude.number, name="Kind")
        return saved

    monkeypatch.setattr(site.store, "save", before_a_rename)
    ok(teacher.post(route))
    assert b"Rude" not in all_stored(site.store)


def test_a_lost_card_opens_nothing_and_the_new_one_has_her_seats_and_results(site, term):
    teacher, rude, seats = term
    *others, lost = ok(teacher.post("roll"))["cards"]
    report = teacher.report()
    *same, new = ok(teacher.post("roll", lost_card=rude.number))["cards"]
    assert same == others and ok(teacher.post("roll"))["cards"][-1] == new != lost
    assert teacher.report() == report
    for token in rude.token, lost["token"]:
        assert code(Pupil(site.api, token, rude.lesson).get()) == "invalid_token"
        for seat in seats:
            seat.token = token
            assert code(seat.get()) == "invalid_token"
    assert teacher.admit(token=new["token"]).seat().id == seats[-1].id
    assert code(teacher.post("roll", lost_card=99)) == "invalid_request"
