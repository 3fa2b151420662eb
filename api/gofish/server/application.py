"""gunicorn's settings, and what each worker loads.

The master process imports neither the app nor a database driver: those must be imported after
gevent has patched the standard library, which happens in each worker.
"""

import gc
import logging
import resource
import socket
import threading
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from gunicorn.app.base import BaseApplication

from gofish.server import master
from gofish.server.addresses import BACKLOG
from gofish.server.counters import RedisCounters
from gofish.settings import Access, Limits
from gofish.web.counters import Counters, MemoryCounters

if TYPE_CHECKING:
    from gofish.store.base import Store

CONNECTIONS_FOR_MOVES = 2000  # per worker, on top of those that wait
FILES_FOR_OTHER_USES = 100
OBJECTS_PER_COLLECTION = 20_000


class Application(BaseApplication):  # type: ignore[misc]
    def __init__(
        self,
        listener: socket.socket,
        workers: int,
        database_url: str,
        redis_url: str | None,
        limits: Limits,
        access: Access,
        on_ready: Callable[[], None],
    ) -> None:
        connections = _allow_connections(limits.max_waiting + CONNECTIONS_FOR_MOVES)
        room_for_moves = min(CONNECTIONS_FOR_MOVES, connections // 4)
        self._limits = replace(
            limits, max_waiting=min(limits.max_waiting, connections - room_for_moves)
        )
        self._database_url, self._redis_url, self._access = database_url, redis_url, access
        self._counters = MemoryCounters()  # before the workers are forked, so that they share it
        self._store: Store | None = None
        self._options = {
            "bind": f"fd://{listener.detach()}",
            "backlog": BACKLOG,  # some versions of gunicorn listen anew on the socket
            "workers": workers,
            "worker_class": "gofish.server.worker.Worker",
            "worker_connections": connections,
            "keepalive": limits.keep_alive,
            "limit_request_field_size": 32 * 1024,  # other apps on this host may set many cookies
            "graceful_timeout": 3,
            "loglevel": "warning",
            "control_socket_disable": True,  # it would be written to the home folder
            "when_ready": lambda _: on_ready(),
            "pre_fork": master.before_fork,
            "post_fork": master.after_fork,
            "child_exit": master.after_exit,
        }
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def run(self) -> None:
        master.Master(self).run()

    def load(self) -> Any:
        from gofish.server.worker import off_loop
        from gofish.service.packing import Packer
        from gofish.service.tables import Tables
        from gofish.store import store_at
        from gofish.store.sweeper import erase_forever, sweep_forever
        from gofish.web.app import create_app
        from gofish.web.metrics import count_game

        logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
        # Not connected yet: a worker that fails to start takes the whole server with it.
        self._store = store_at(self._database_url, self._limits, self._redis_url, off_loop)
        for chore in (sweep_forever, erase_forever):
            threading.Thread(target=chore, args=[self._store], daemon=True).start()
        packer = Packer(self._store)
        threading.Thread(target=packer.run_forever, daemon=True).start()
        counters: Counters = self._counters
        if self._redis_url:
            counters = RedisCounters(self._redis_url, alone=counters)
        on_saved = [packer.add_if_finished, count_game]
        tables = Tables(self._store, keep_days=self._limits.keep_days, on_saved=on_saved)
        app = create_app(tables, self._limits, self._access, counters)
        # Each collection walks the objects of thousands of open connections, so collect less often.
        gc.freeze()
        gc.set_threshold(OBJECTS_PER_COLLECTION)
        return app

    def database_has_queue(self) -> bool:
        return self._store is not None and self._store.has_queue

    def stop_waiting(self) -> None:
        if self._store:
            self._store.waiters.close()


def _allow_connections(wanted: int) -> int:
    """Raise the limit on open files as far as needed and allowed, and return what fits in it."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    files = wanted + FILES_FOR_OTHER_USES
    if hard != resource.RLIM_INFINITY:
        files = min(files, hard)
    if soft != resource.RLIM_INFINITY and soft < files:
        resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard))
    return files - FILES_FOR_OTHER_USES
