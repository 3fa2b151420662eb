"""A teacher and her pupils do anything in any order. No game keeps what the roll has lost."""

from random import Random

import pytest

from gofish.rooms.service import Rooms
from tests.rooms.classes import SHORT, Pupil, open_lesson
from tests.support import pupils as seeded
from tests.support.client import awaited, code, ok


def do_something(dice, teacher, pupils, clock):
    ids = [each["id"] for each in teacher.look()["pupils"]] or [1]
    one, other, pupil = dice.choice(ids), dice.choice(ids), dice.choice(pupils)
    who, route, body = dice.choice(
        [
            *[(teacher, "join", {"practice": True})] * 3,
            (teacher, "rounds", {}),
            (teacher, "end-round", {}),
            (teacher, "rename", {"pupil": one}),
            (teacher, "remove", {"pupil": one}),
            (teacher, "merge", {"pupil": one, "into": other}),
            (teacher, "roll", {"lost_card": one}),
            (teacher, "settings", {"paused": dice.random() < 0.3}),
            (pupil, "practice", {}),
            (pupil, "join", {"token": pupil.token, "shares_with": [dice.choice(pupils).token]}),
        ]
    )
    answer = who.post(route, **body)
    assert answer.status_code < 500
    if answer.status_code == 201:
        pupils.append(Pupil(teacher.api, **answer.json()))
    clock.now += dice.choice([0, 0, 0, 70])


def play_a_little(dice, pupils):
    for pupil in [each for each in pupils if each.get().json().get("game_id")] * 3:
        seat = pupil.seat()
        game = seat.game
        assert game["players"][game["you"]]["name"] == pupil.lesson["you"]["name"]
        if game["status"] == "finished":
            assert code(seat.post("rematch")) in (None, "game_over")
        elif awaited(game) == game["you"] and not game["players"][game["you"]]["away"]:
            seeded.Pupil(seed=dice.random()).act(seat) if game["deck"] else seat.move()


@pytest.mark.parametrize("seed", range(2))
def test_whatever_a_class_does(api, tables, clock, seed):
    setup = {"deck": seeded.squares(8)} if seed % 2 else {"rules": SHORT | {"rank_count": 7}}
    dice, rooms = Random(seed), Rooms(tables)
    teacher = open_lesson(api, table_size=2 + seed % 3 // 2, **setup)
    pupils = [teacher.admit(practice=True) for _ in range(4)]
    teacher.do("rounds")
    for _ in range(40):
        do_something(dice, teacher, pupils, clock)
        play_a_little(dice, pupils[-5:])
        lesson = rooms.find(teacher.id)
        for game_id in rooms.game_ids(lesson.id):
            people = [each for each in tables.load(game_id).seats if each.kind == "human"]
            assert len({seat.member for seat in people}) == len(people)
            for seat in people:
                assert seat.name == lesson.member(seat.member).name
                assert set(seat.token_hashes) <= set(lesson.member(seat.member).token_hashes)
    assert ok(teacher.get("report"))["pupils"]
