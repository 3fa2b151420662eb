"""Streams on real servers."""

from tests.support.client import Api, code, on_turn
from tests.support.streams import Stream
from tests.support.wire import until_waiting


def test_a_stream_hears_other_servers_and_a_killed_one_loses_nothing(start_server, database):
    here, there = (start_server("--workers", "1", database=database) for _ in range(2))
    with Api(there.url) as api:
        seats = api.friends(4)
        me, events = seats[0], []
        with Stream(here, me.id, me.headers) as stream:
            events += stream.game()["events"]
            for _ in range(10):
                version = on_turn(seats).move()["version"]
                events += (game := stream.game())["events"]
                assert game["version"] == version
            here.kill()
        on_turn(seats).move()
        with Stream(there, me.id, me.headers | {"Last-Event-ID": str(version)}) as stream:
            events += stream.game()["events"]
        assert events == me.look()["events"]


def test_streams_are_counted_freed_by_a_hang_up_and_ended_by_sigterm(start_server):
    server = start_server("--workers", "1", "--max-waiting", "2")
    with Api(server.url) as api:
        me = api.create()
        with Stream(server, me.id) as staying:
            with Stream(server, me.id) as leaving:
                assert staying.game() == leaving.game()
                assert code(api.get(f"/api/v1/games/{me.id}/stream")) == "server_busy"
                version = me.move()["version"]
            assert staying.game()["version"] == version
            until_waiting(server, 1, seconds=10)  # sooner than a heartbeat would tell
            assert server.stop() == 0
            assert staying.message() is None
    assert "Traceback" not in server.log
