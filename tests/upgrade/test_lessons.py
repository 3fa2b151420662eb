"""A real release beside today's server, with a lesson in their database."""

from tests.lessons.classes import open_lesson
from tests.support.client import Api, code
from tests.upgrade.test_servers import unchecked


def test_an_older_server_leaves_a_lesson_and_its_games_alone(old, new, checkout, start_server):
    with Api(new.url) as api:
        teacher = open_lesson(api, pupils=2)
        before = teacher.do("rounds")["version"]
        seat = teacher.pupils[0].seat()
        # It sweeps as it starts.
        starting = start_server("--workers", "1", database=old.database, command=checkout.gofish)
        with unchecked(starting) as older:
            assert code(teacher.via(older).get()) == "not_found"
            assert code(older.get(f"/api/v1/games/lesson:{teacher.id}")) == "game_not_found"
            assert code(seat.via(older).post("leave")) == "newer_format"
        assert teacher.look()["version"] == before
