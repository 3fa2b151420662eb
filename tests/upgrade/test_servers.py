"""Games that a real release stored, and a real release beside today's server."""

from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from tests.support.client import Api, as_far_as, code, ok, on_turn, play_out, some_move
from tests.support.commands import run
from tests.support.servers import wait_until
from tests.upgrade import only

ONE_WORKER = ("--workers", "1")
SHORT = {"hand_size": 3, "book_size": 2, "ends_when": "first_out"}


def unchecked(server):
    """An old server's answers lack fields that today's document requires."""
    api = Api(server.url)
    api.event_hooks = {}
    return api


def store_games(api):
    """The seats of a game in each state."""
    finished = api.friends(2, ["easy"], variant="pond", rules=SHORT, name="Zoë", avatar="otter")
    play_out(*finished)
    next_game = finished[0].via(api)
    next_game.do("rematch")
    party = api.friends(3, ["expert"], variant="backstab")
    for _ in range(12):
        on_turn(party).move()
    for seat in party[1:]:
        seat.do("leave")
    alone = api.create(opponents=["expert"], rules=SHORT, seed="alone")
    alone.move()
    waiting = api.create(opponents=["human", "easy"], rules=SHORT, turn_seconds=300, seed="wait")
    return [finished, [next_game], party, [alone], [waiting]]


def store_a_party(api):
    """What format 2 added: a deck, a removal and a latecomer."""
    cards = [{"word": f"número {n}", "picture": f"dots-{n}"} for n in range(1, 11)]
    deck = {"title": "Números", "language": "es", "question": "¿Tienes {word}?", "cards": cards}
    host = api.create(opponents=["human"] * 3, deck=deck, latecomers=True, hints=False, seed="a")
    api.join(host.id, name="Ben")
    host.do("start")
    host.do("remove", seat=1)
    late = api.join(host.id, name="Cy", take_over=True)
    late.do("leave")
    return [host, late]


def test_what_a_release_stored_opens_and_plays_on(checkout, database, start_server):
    old = start_server(*ONE_WORKER, database=database, command=checkout.gofish)
    with unchecked(old) as api:
        games = store_games(api)
        if checkout.release.format >= 2:
            games.append(store_a_party(api))
        for seats in games:
            for seat in seats:
                (seat.look()["turn"] or {}).pop("stand_in_seconds", None)  # it counts down
        review = ok(games[0][0].get("review"))
    assert old.stop() == 0

    new = start_server(*ONE_WORKER, database=database)
    with Api(new.url) as api:
        for seats in games:
            for seat in seats:
                assert as_far_as(seat.game, seat.via(api).look()) == seat.game
        asks = ok(games[0][0].via(api).get("review"))["asks"]
        assert [ask["seq"] for ask in asks] == [ask["seq"] for ask in review["asks"]] != []
        for seats in games:
            first = seats[0].via(api)
            if first.game["status"] == "waiting":
                first.do("start")
            assert play_out(first)["status"] == "finished"


@only.older_formats
def test_an_upgrade_can_begin_with_a_backup_and_be_undone(checkout, start_server, tmp_path):
    old = start_server(*ONE_WORKER, command=checkout.gofish)
    with unchecked(old) as api:
        me = api.create(seed="undone")
        before = me.look()
        run("gofish", "backup", tmp_path / "backup.db", "--database", old.database)
        with Api(start_server(*ONE_WORKER).url) as today:
            me.via(today).move()
            me.via(today).do("close")  # which no older format can hold
        assert code(me.get()) == "newer_format"
        run("gofish", "copy", f"sqlite:///{tmp_path / 'backup.db'}", old.database, "--overwrite")
        assert me.look() == before
        assert me.move()["version"] > before["version"]


@pytest.fixture
def apis(old, new):
    with unchecked(old) as at_old, Api(new.url) as at_new:
        yield at_old, at_new


def row(server, game_id):
    with psycopg.connect(server.database) as db:
        return db.execute("SELECT * FROM games WHERE id = %s", [game_id]).fetchone()


def while_waiting(server, seat, act):
    """The answer that this seat's long poll gets when someone acts."""
    with ThreadPoolExecutor() as pool, unchecked(server) as api:
        poll = pool.submit(seat.via(api).get, after=seat.look()["version"], wait=30)
        wait_until(lambda: "gofish_waiting_requests 1" in api.get("/metrics").text)
        act()
        return poll.result(timeout=20)


@only.before_plain_format
def test_side_by_side_each_server_wakes_those_who_wait_at_the_other(apis, old, new):
    at_old, at_new = apis
    seats = at_old.friends()
    mover = on_turn(seats)
    woken = ok(while_waiting(new, seats[1].via(at_new), mover.move))
    assert woken["version"] == mover.game["version"]
    # Being read by the new server has not taken the game from the old one.
    mover = on_turn(seats).via(at_new)
    refused = while_waiting(old, seats[1], mover.move)
    assert (refused.status_code, code(refused)) == (503, "newer_format")


@only.since_plain_format
def test_side_by_side_both_servers_play_a_game_that_uses_nothing_new(apis, old, new):
    at_old, at_new = apis
    seats = at_new.friends(3, rules=SHORT)
    seats[0].do("remove", seat=seats.pop().game["you"])
    for here, there, other in [(at_new, at_old, old), (at_old, at_new, new)]:
        mover = on_turn(seats).via(here)
        woken = ok(while_waiting(other, seats[1].via(there), mover.move))
        assert woken["version"] == mover.game["version"]
    assert play_out(seats[0].via(at_old), seats[1])["status"] == "finished"
    assert seats[0].do("rematch")["id"] == seats[1].via(at_old).do("rematch")["id"]


@only.older_formats
def test_the_old_server_leaves_a_new_save_as_it_is(apis, old):
    at_old, at_new = apis
    host = at_new.create(opponents=["human"], answers=True)
    finished = at_new.create(rules=SHORT, pictures=True)
    play_out(finished)
    for seat in host, finished:
        before = row(old, seat.id)
        answers = [seat.via(at_old).post(route) for route in ("start", "leave", "rematch")]
        answers += [seat.via(at_old).get(), at_old.post(f"/api/v1/games/{seat.id}/join", json={})]
        assert {(each.status_code, code(each)) for each in answers} == {(503, "newer_format")}
        assert row(old, seat.id) == before


def test_a_move_sent_to_both_servers_at_once_is_played_once(apis):
    at_old, at_new = apis
    with ThreadPoolExecutor() as pool:
        for _ in range(10):
            me = at_old.create(seed="race")
            route, body = some_move(me.game)
            body["version"] = me.game["version"]
            sent = [pool.submit(me.via(api).post, route, **body) for api in apis]
            answers = [each.result() for each in sent]
            assert {code(each) for each in answers} <= {None, "newer_format", "stale_version"}
            [version] = {each.json()["version"] for each in answers if each.is_success}
            events = me.via(at_new).look()["events"]
            assert [event["seq"] for event in events] == list(range(1, version + 1))
