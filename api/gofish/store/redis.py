"""News through Redis, on a channel for each game, so that a worker hears only of its own games.

Nothing waits for Redis. Threads of this module talk to it, and while it fails they drop their news
and leave the waking to the poll.
"""

import logging
import re
import threading
import time
from contextlib import closing, suppress
from typing import Any

import redis
from redis.backoff import NoBackoff
from redis.client import PubSub
from redis.retry import Retry

from gofish.store.base import StoreUnavailable
from gofish.store.news import News, Poll
from gofish.store.waiters import Stamp, Waiters

CHANNEL = "gofish:"  # and then the game's id
PATIENCE_SECONDS = 2
RETRY_SECONDS = 1
# How often we ping, and leave the channels that nobody has waited for since the time before.
# Leaving at once would make each long poll subscribe anew.
TIDY_SECONDS = 5

log = logging.getLogger(__name__)


def redis_at(url: str, patience: float = PATIENCE_SECONDS, connections: int = 1) -> redis.Redis:
    """A client that gives up soon. It connects when it is used, and queues past `connections`."""
    pool = redis.BlockingConnectionPool.from_url(
        re.sub("^valkey", "redis", url),
        max_connections=connections,
        timeout=patience,
        protocol=2,
        socket_timeout=patience,
        socket_connect_timeout=patience,
        retry=Retry(NoBackoff(), 0),
    )
    return redis.Redis.from_pool(pool)


class RedisNews(News):
    def __init__(self, waiters: Waiters, poll: Poll, url: str) -> None:
        super().__init__(waiters, poll)
        self._redis = redis_at(url, connections=2)  # one to publish on, and one to listen on
        self._lock = threading.Lock()
        self._sending = threading.Lock()  # so that `close` takes no connection that is in use
        self._unsent: dict[str, Stamp | None] = {}
        self._publishing = self._listening = self._failing = False
        self._subscription: _Subscription | None = None

    def announce(self, game_id: str, stamp: Stamp | None) -> None:
        with self._lock:
            self._unsent[game_id] = stamp
            start, self._publishing = not self._publishing, True
        if start:
            threading.Thread(target=self._keep_publishing, daemon=True).start()

    def follow(self, game_id: str) -> None:
        with self._lock:
            start, self._listening = not self._listening, True
        if start:
            threading.Thread(target=self._keep_listening, daemon=True).start()
        elif subscription := self._subscription:
            subscription.add(game_id)

    def close(self) -> None:
        self._publish()
        if subscription := self._subscription:
            subscription.end()
        self._redis.close()

    def _keep_publishing(self) -> None:
        while True:
            self._publish()
            if self._failing:
                time.sleep(RETRY_SECONDS)
            with self._lock:
                if not self._unsent:
                    self._publishing = False
                    return

    def _publish(self) -> None:
        with self._sending:
            with self._lock:
                unsent, self._unsent = self._unsent, {}
            batch = self._redis.pipeline(transaction=False)
            for game_id, stamp in unsent.items():
                batch.publish(CHANNEL + game_id, " ".join(map(str, stamp or ())))
            try:
                batch.execute()
            except redis.RedisError as error:
                if not self._failing:
                    log.warning("Redis failed, so others see moves up to a second late: %s", error)
                self._failing = True
            else:
                self._failing = False

    def _keep_listening(self) -> None:
        warned = False
        while not self._waiters.closed:
            with closing(self._redis.pubsub()) as channels:
                self._subscription = _Subscription(channels, self._waiters, self._poll)
                failure = self._subscription.run()
            if failure and (self._subscription.worked or not warned):
                log.warning("Redis failed, so moves are seen up to a second late: %s", failure)
                warned = True
            time.sleep(RETRY_SECONDS)


class _Subscription:
    """One connection's life. One thread reads it, and another writes to it."""

    def __init__(self, channels: PubSub, waiters: Waiters, poll: Poll) -> None:
        self._channels, self._waiters, self._poll = channels, waiters, poll
        self._lock = threading.Lock()
        self._wanted: set[str] = set()  # since we last tidied
        self._joined: set[str] = set()
        self._to_join: set[str] = set()
        self._to_poll: set[str] = set()
        self._work = threading.Event()
        self._ended = False
        self._failure: Exception | None = None
        self.worked = False

    def add(self, game_id: str) -> None:
        with self._lock:
            self._wanted.add(game_id)
            if game_id not in self._joined:
                self._to_join.add(game_id)
                self._work.set()

    def end(self, failure: Exception | None = None) -> None:
        if not self._ended:
            self._ended, self._failure = True, failure
        self._work.set()

    def run(self) -> Exception | None:
        """Until it is ended, or the failure that this returns."""
        try:
            # A channel of no game, since redis-py reads nothing while it has none.
            self._channels.subscribe(CHANNEL)
            threading.Thread(target=self._read, daemon=True).start()
            for game_id in self._waiters.games:
                self.add(game_id)
            self._write()
        except Exception as error:
            self.end(error)
        return self._failure

    def _write(self) -> None:
        next_tidy = time.monotonic() + TIDY_SECONDS
        while True:
            self._work.wait(max(next_tidy - time.monotonic(), 0))
            self._work.clear()
            if self._ended:
                return
            with self._lock:
                to_join, self._to_join = self._to_join, set()
                to_poll, self._to_poll = self._to_poll, set()
                self._joined |= to_join
            if to_join:
                self._channels.subscribe(*(CHANNEL + game_id for game_id in to_join))
            if to_poll:  # a save may have come between a waiter's read and our joining
                self._poll_if_possible(list(to_poll))
            if time.monotonic() >= next_tidy:
                self._tidy()
                next_tidy = time.monotonic() + TIDY_SECONDS

    def _poll_if_possible(self, ids: list[str]) -> None:
        with suppress(StoreUnavailable):  # no fault of Redis, and the regular poll reports it
            self._poll(ids)

    def _tidy(self) -> None:
        waited_for = set(self._waiters.games)
        with self._lock:
            unwanted = self._joined - self._wanted - waited_for
            self._joined -= unwanted
            self._wanted = waited_for
        if unwanted:
            names = [CHANNEL + game_id for game_id in unwanted]
            self._channels.unsubscribe(*names)  # type: ignore[no-untyped-call]
        self._channels.ping()

    def _read(self) -> None:
        try:
            while message := self._channels.get_message(timeout=2 * TIDY_SECONDS):
                self.worked = True
                if message["type"] in ("message", "subscribe"):
                    self._hear(message)
            self.end(redis.TimeoutError("it does not answer"))
        except Exception as error:  # of any kind, once the other thread has closed the connection
            self.end(error)

    def _hear(self, message: dict[str, Any]) -> None:
        game_id = message["channel"].decode().removeprefix(CHANNEL)
        if message["type"] == "subscribe":
            with self._lock:
                self._to_poll.add(game_id)
            self._work.set()
        elif message["data"]:
            self._waiters.hear(game_id, Stamp(*map(int, message["data"].split())))
        else:
            self._waiters.wake(game_id)
