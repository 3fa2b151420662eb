"""News through Redis. The regular poll is off, unless a test is about it."""

import threading
from contextlib import ExitStack, closing

import pytest

from gofish.store import news, open_store, store_at
from gofish.store import redis as redis_news
from tests.store.games import change, waiting
from tests.support.servers import frozen, wait_until


@pytest.fixture
def worker(tmp_path, redis, monkeypatch):
    """Opens the database as one more worker does. It holds the games A and B."""
    monkeypatch.setattr(news, "POLL_SECONDS", 60)
    monkeypatch.setattr(redis_news, "RETRY_SECONDS", 0.05)
    url = f"sqlite:///{tmp_path / 'games.db'}"
    with ExitStack() as stack:
        stack.enter_context(closing(open_store(url))).save(change("A"), change("B"))
        yield lambda at=redis.url: stack.enter_context(closing(store_at(url, redis_url=at)))


def move(store, game_id="A"):
    revision = store.load(game_id, now=0).revision + 1
    assert store.save(change(game_id, revision, last_seq=revision))


def test_a_worker_hears_of_its_own_games_and_of_no_others(worker, redis):
    mover, follower = worker(), worker(redis.url.replace("redis:", "valkey:"))
    with waiting(follower, "A") as bell:
        wait_until(lambda: redis.listeners("A") == 1)
        assert redis.listeners("B") == 0
        for act in (move, move, lambda store: store.delete("A")):
            bell.clear()
            act(mover)
            assert bell.wait(10)


def test_a_save_between_the_read_and_the_subscription_is_not_missed(worker, monkeypatch):
    mover, follower, saved = worker(), worker(), threading.Event()
    subscribe = redis_news.PubSub.subscribe
    monkeypatch.setattr(
        redis_news.PubSub, "subscribe", lambda *given: saved.wait(10) and subscribe(*given)
    )
    with waiting(follower, "A") as bell:
        move(mover)
        mover.news.close()  # which sends what is unsent
        saved.set()
        assert bell.wait(10)


def test_closing_waits_for_the_news_that_is_on_its_way(worker, monkeypatch):
    mover, sending, sent = worker(), threading.Event(), threading.Event()

    def execute(batch):
        if len(batch):
            sending.set()
            sent.wait(10)

    monkeypatch.setattr("redis.client.Pipeline.execute", execute)
    move(mover)
    assert sending.wait(10)
    closer = threading.Thread(target=mover.news.close)
    closer.start()
    closer.join(0.1)
    assert closer.is_alive()
    sent.set()
    closer.join()


def test_a_channel_is_left_some_time_after_its_last_waiter(worker, redis, monkeypatch):
    monkeypatch.setattr(redis_news, "TIDY_SECONDS", 0.3)
    follower = worker()
    with follower.waiters.bell("A"):
        with follower.waiters.bell("B"):
            wait_until(lambda: redis.listeners("B") == 1)
        wait_until(lambda: redis.listeners("B") == 0)
        assert redis.listeners("A") == 1
        with follower.waiters.bell("B"):
            wait_until(lambda: redis.listeners("B") == 1)


def test_news_flows_again_after_a_restart(worker, redis, caplog):
    mover, follower = worker(), worker()
    with waiting(follower, "A") as bell:
        move(mover)
        assert bell.wait(10)
        redis.kill()
        wait_until(lambda: "so moves are seen" in caplog.text)
        redis.start()
        wait_until(lambda: redis.listeners("A") == 1)
        bell.clear()
        move(mover)
        assert bell.wait(10)
    assert caplog.text.count("so moves are seen") == 1


def test_a_frozen_redis_holds_up_no_save_and_the_poll_wakes_people(worker, redis, monkeypatch):
    monkeypatch.setattr(news, "POLL_SECONDS", 0.05)
    mover, follower = (worker(f"{redis.url}?socket_timeout=600") for _ in range(2))
    with frozen(redis.process.pid), waiting(follower, "A") as bell:
        for _ in range(3):
            bell.clear()
            move(mover)
            assert bell.wait(10)


def test_workers_with_and_without_it_wake_each_other(database, redis):
    with (
        closing(open_store(database)) as without,
        closing(store_at(database, redis_url=redis.url)) as with_it,
    ):
        without.save(change(format=2))
        for revision, (mover, follower) in enumerate([(without, with_it), (with_it, without)], 2):
            with waiting(follower, "A") as bell:
                mover.save(change(revision=revision, last_seq=revision, format=2))
                assert bell.wait(10)


def test_news_that_cannot_be_sent_is_logged_once(worker, redis, caplog):
    mover = worker()
    redis.kill()
    move(mover)
    wait_until(lambda: "others see moves up to a second late" in caplog.text)
    move(mover)
    mover.news.close()
    assert caplog.text.count("Redis failed") == 1
