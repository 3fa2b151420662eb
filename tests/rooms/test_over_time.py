"""Rooms over weeks, with deletions and backups in between, on both databases."""

import json
from collections import Counter
from contextlib import closing
from datetime import datetime
from functools import partial
from pathlib import Path

import pytest

from gofish.rooms.lessons.lesson import MAX_GAMES_A_TABLE
from gofish.store import existing_store
from gofish.tables.table import DAY
from tests.cli.operating import refuses, says
from tests.rooms.classes import SHORT, Notebook, open_lesson
from tests.rooms.groups.families import finished_group, group_of, play_another, tell_group, winners
from tests.support.client import Seat, code, column, ok, on_turn
from tests.support.together import together


def small_class(site, pupils=4, **setup):
    teacher = open_lesson(site.api, pupils, table_size=2, rules=SHORT, **setup)
    teacher.do("rounds")
    return teacher


def play_and_rematch(teacher, notebook=None):
    (notebook or Notebook()).play(teacher.pupils)
    for pupil in teacher.pupils:
        pupil.seat().post("rematch")


def asks(teacher):
    return {each["id"]: each["asks"] for each in teacher.report()["pupils"]}


def test_a_round_that_is_never_ended_stays_in_the_report(site):
    teacher = small_class(site)
    Notebook().play(teacher.pupils)
    report = teacher.report()
    site.pass_days(7)
    teacher.do("settings", locked=True)
    site.pass_days(24)
    assert teacher.report() == report and sum(asks(teacher).values()) > 0


def test_deleting_a_class_after_five_weeks_leaves_nothing(site):
    teacher = small_class(site)
    for _ in range(5):
        play_and_rematch(teacher)
        site.pass_days(7)
        teacher.do("rounds")
    assert ok(teacher.post("delete")) == {"games": 22}
    assert site.ids() == []


def test_a_rematch_that_was_chosen_before_the_delete_does_not_slip_in(site, monkeypatch):
    teacher = small_class(site, 2)
    Notebook().play(teacher.pupils)
    seat, save = teacher.pupils[0].seat(), site.store.save

    def after_the_delete(*changes):
        ok(teacher.via(site.another_worker()).post("delete"))
        return save(*changes)

    monkeypatch.setattr(site.store, "save", after_the_delete)
    assert code(seat.post("rematch")) == "lesson_not_found"
    assert site.ids() == []


def test_moves_and_rematches_during_the_delete_leave_nothing(site):
    teacher, other = small_class(site, 8), site.another_worker()
    tables = teacher.seating()
    by_id = {pupil.number: pupil for pupil in teacher.pupils}
    seats = [[by_id[each].seat().via(other) for each in table] for table in tables]
    Notebook().play([by_id[each] for table in tables[:2] for each in table])
    calls = [partial(table[0].post, "rematch") for table in seats[:2]]
    calls += [partial(seat.post, "leave") for table in seats[2:] for seat in table]
    answers = together([*calls, partial(teacher.post, "delete")])
    assert all(each.status_code < 500 for each in answers) and answers[-1].is_success
    assert site.ids() == []


def test_a_delete_after_a_restore_takes_the_games_made_since_the_backup(site):
    teacher = small_class(site)
    backup, report = site.back_up(), teacher.report()
    play_and_rematch(teacher)
    teacher.do("rounds")
    site.restore(backup)
    assert (teacher.look()["round"], teacher.report()) == (1, report)
    assert ok(teacher.post("delete")) == {"games": 6}
    assert site.ids() == []


def test_a_game_that_the_operator_deletes_takes_nothing_else_with_it(site):
    teacher = small_class(site, 2)
    first_id = teacher.pupils[0].seat().id
    play_and_rematch(teacher)
    report = teacher.report()
    assert f"--room {teacher.id}" in site.gofish("games", "delete", first_id)
    assert teacher.report() == report and teacher.pupils[0].seat().id != first_id
    assert ok(teacher.post("delete")) == {"games": 1}
    assert site.ids() == []


def test_the_operator_deletes_a_whole_group(site):
    ada, ben = finished_group(site.api, 2)
    first_id, _ = ada.id, play_another(ada, ben)
    site.gofish("games", "delete", first_id)
    assert "--room" in refuses("games", "delete", first_id, "--database", site.url)
    assert "its games (1)" in site.gofish("games", "delete", "--room", ada.id)
    assert site.ids() == []


def test_a_group_is_listed_once_its_games_no_longer_show_its_names(site):
    def listed(*flags):
        return [
            each["status"] for each in json.loads(site.gofish("games", "list", "--json", *flags))
        ]

    zed = site.api.create(name="Zed", opponents=["human"])
    assert listed() == listed("--name", "zed") == ["waiting"]
    site.gofish("games", "delete", zed.id)
    assert listed() == listed("--name", "zed") == ["group"]
    assert listed("--name", "ada") == []


def test_a_class_lasts_while_pupils_play_and_then_goes_with_its_games(site):
    teacher = small_class(site, 1, turn_seconds=600)
    seat = teacher.pupils[0].seat()
    for _ in range(2):
        site.pass_days(25)
        on_turn([seat]).move()
    until = datetime.fromisoformat(teacher.look()["expires_at"]).timestamp()
    assert until == site.clock.now + 30 * DAY
    site.clock.now = until
    assert (code(teacher.get()), code(seat.get())) == ("lesson_not_found", "game_not_found")
    site.pass_days(0)
    assert site.ids() == []


def test_a_backup_has_a_class_as_of_one_moment_whenever_it_is_dealt(site, monkeypatch):
    teacher = small_class(site, 6)
    for _ in range(60):  # more than one batch
        site.api.create()
    whole_games = type(site.store).whole_games

    def deal_and_read(store, ids):
        teacher.do("rounds")
        return whole_games(store, ids)

    with monkeypatch.context() as patch:
        patch.setattr(type(site.store), "whole_games", deal_and_read)
        site.url, live = site.back_up(), site.url
    site.restart()
    lesson = teacher.look()
    assert lesson["round"] > 2 and len(lesson["tables"]) == 3 and site.url != live
    assert ok(teacher.post("delete")) == {"games": 3 * lesson["round"]}


def test_a_room_that_has_expired_is_left_out_whole_or_renewed_whole(site):
    ada, ben = finished_group(site.api, 2)
    first_id, _ = ada.id, play_another(ada, ben)
    backup, score = site.back_up(), group_of(ada)["members"]
    site.pass_days(31)
    assert "Left out 1" in says("copy", backup, site.url) and site.ids() == []
    says("copy", backup, site.url, "--renew")
    site.pass_days(29)
    assert group_of(ada)["members"] == score and site.api.watch(first_id)["rematch_id"] == ada.id


def test_a_damaged_room_is_left_out_of_a_backup_with_its_games(site):
    teacher, alone = small_class(site), site.api.create()
    room = site.store.whole_games([f"room:{teacher.id}"])[f"room:{teacher.id}"]
    site.store.put([room._replace(record=room.record._replace(document=b"?"))])
    with pytest.raises(AssertionError, match=f"{teacher.id} is damaged"):
        site.back_up()
    with closing(existing_store(f"sqlite:///{site.folder / 'backup.db'}")) as backup:
        assert backup.ids("", 9) == [alone.id]


def test_a_groups_link_lasts_from_its_last_move(site):
    ada, ben = finished_group(site.api, 2)
    link = ada.id
    ada.do("rematch")
    site.pass_days(28)
    play_another(ben, ada)
    site.pass_days(3)
    assert site.api.watch(link)["rematch_id"] == ada.id
    until = datetime.fromisoformat(group_of(ada)["expires_at"]).timestamp()
    assert until == site.clock.now + 27 * DAY


def test_someone_who_was_removed_never_gets_back_in_by_an_old_game(site):
    ada, ben = finished_group(site.api, 2)
    old = ben.via(site.api)
    for _ in range(3):
        site.pass_days(14)
        play_another(ada, ben)
    ada.do("rematch")
    ada.do("remove", seat=1)
    ada.do("close")
    ada.do("start")
    site.pass_days(2)
    assert ok(site.api.get(f"/api/v1/games/{old.id}/newest"))["id"] == ada.id
    assert old.post("rematch").json()["reason"] == old.get("newest").json()["reason"] == "removed"
    assert code(site.api.post(f"/api/v1/games/{old.id}/join", json={"token": old.token}))
    assert tell_group(old, "join", token=old.token).json()["reason"] == "closed"


def test_a_renamed_or_removed_latecomer_leaves_no_old_name_in_the_game(site):
    teacher = small_class(site, 1, own_names=True)
    late, other = teacher.admit(name="Rude"), teacher.pupils[0].seat()
    late.seat().do("leave")
    late.come_back()
    teacher.do("rename", pupil=late.number, name="Kind")
    for answer in other.get(), other.get("text"):
        assert "Rude" not in answer.text and "Kind" in answer.text
    teacher.do("remove", pupil=late.number)
    assert "Kind" not in other.get().text + other.get("text").text


def test_only_the_members_of_a_class_read_its_games(site):
    teacher = small_class(site)
    first, *_ = teacher.pupils
    Notebook().play(teacher.pupils)
    game = first.seat().game
    elsewhere = next(each for each in teacher.pupils if each.look()["game_id"] != game["id"])
    teacher.do("rounds")
    teacher.do("remove", pupil=first.number)
    reads = [("", {}), ("", {"wait": 1}), ("text", {}), ("newest", {}), ("stream", {"seconds": 0})]
    for route, query in reads:
        url = f"/api/v1/games/{game['id']}/{route}".rstrip("/")
        assert code(site.api.get(url, params=query)) == "token_required"
        for token in first.token, "a stranger":
            assert code(Seat(site.api, token, game).get(route, **query)) == "invalid_token"
        for token in teacher.token, elsewhere.token:
            assert Seat(site.api, token, game).get(route, **query).is_success
    assert Seat(site.api, teacher.token, game).look()["hand"] is None


def test_one_pupil_cannot_swamp_the_report_and_removing_her_clears_it(site):
    teacher = small_class(site, 2)
    Notebook().play(teacher.pupils)
    report, rogue = teacher.report(), teacher.admit()
    for _ in range(MAX_GAMES_A_TABLE):
        Notebook().play([rogue])
        last = code(rogue.seat().post("rematch"))
    assert last == "game_over" and teacher.report()["words"] != report["words"]
    teacher.do("remove", pupil=rogue.number)
    assert teacher.report() == report


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
def test_on_sqlite_the_names_of_a_deleted_class_leave_the_file_and_its_log(site):
    kept, teacher = (open_lesson(site.api, table_size=2, rules=SHORT, own_names=True) for _ in "ab")
    for number in range(12):
        teacher.admit(name=f"Wilhelmina {number}")
        kept.admit(name=f"Bartholomew {number}")
    for _ in range(3):
        for each in teacher, kept:
            each.do("rounds")
            Notebook().play(each.pupils)

    def on_disk():
        files = Path(site.url.removeprefix("sqlite:///")).parent.glob("games.db*")
        return b"".join(file.read_bytes() for file in files if not file.name.endswith("shm"))

    assert b"Wilhelmina" in on_disk()
    ok(teacher.post("delete"))
    assert on_disk().count(b"Wilhelmina") == 0 < on_disk().count(b"Bartholomew")


@pytest.mark.slow
def test_a_group_and_a_class_through_a_year(site):
    """With ten weeks off, a restart each month, and a lost disk in the autumn."""
    site.keep_days = 180
    site.restart()
    ada, ben, cy = family = finished_group(site.api)
    teacher, notebook = small_class(site), Notebook()
    links, played, won = [ada.id], Counter(), Counter()

    def note(game, seats):
        for seat in seats:
            played[seat.token] += 1
            won[seat.token] += seat.game["you"] in winners(game)

    note(ada.game, family)
    for week in range(52):
        site.pass_days(7)
        if 25 <= week < 35:
            continue
        here = [ben, cy] if week % 5 == 0 else [cy, ada] if week % 7 == 0 else [ben, ada, cy]
        note(play_another(*here, only_present=True), here)
        links.append(here[0].id)
        teacher.do("rounds")
        notebook.play(teacher.pupils)
        if week % 4 == 0:
            site.restart()
        if week == 40:
            backup = site.back_up()
            for each in ada.game["group_id"], teacher.id:
                site.gofish("games", "delete", "--room", each)
            assert site.ids() == []
            site.restore(backup)

    assert {ok(site.api.get(f"/api/v1/games/{each}/newest"))["id"] for each in links} == {links[-1]}
    group = group_of(ada)
    assert (group["id"], group["host"], group["games"]) == (links[0], group["you"], 43)
    score = [(each["played"], each["won"]) for each in group["members"]]
    assert score == [(played[seat.token], won[seat.token]) for seat in family]
    assert Seat(site.api, ada.token, {"id": links[3]}).do("rematch")["previous_id"] == links[-1]
    assert (
        column(ada.do("rematch"), "away").count(False) == 1 and ada.game["host"] == ada.game["you"]
    )
    assert teacher.look()["round"] == 43
    assert asks(teacher) == {pupil: each["asks"] for pupil, each in notebook.by_pupil.items()}
    wrong = {each["id"]: each["wrong"] for each in teacher.report()["pupils"]}
    assert wrong == {pupil: each["wrong"] for pupil, each in notebook.by_pupil.items()}
    site.pass_days(180)
    assert site.ids() == []
