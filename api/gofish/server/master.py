"""The process that starts the workers, replaces those that die, and stops them."""

import os
import signal
from typing import Any

from gunicorn.arbiter import Arbiter

from gofish.web.tally import GAUGE, TALLY

SPARE_PARTS = 32  # room in the shared metrics for workers that are added later, with SIGTTIN


class Master(Arbiter):  # type: ignore[misc]
    def __init__(self, application: Any) -> None:
        super().__init__(application)
        self._nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
        TALLY.share(self.num_workers + SPARE_PARTS)

    def handle_hup(self) -> None:
        """The terminal has closed. gunicorn would take that as a sign to reload."""
        if not self._nohup:
            self.handle_term()

    def spawn_worker(self) -> Any:
        self.cfg.set("worker_tmp_dir", heartbeat_folder())  # the last one may have been deleted
        return super().spawn_worker()


def heartbeat_folder() -> str | None:
    """Where gunicorn makes the empty file by which a worker shows that it is alive."""
    folders = ("/dev/shm", os.environ.get("TMPDIR", ""), "/tmp", "/var/tmp", ".")
    return next((each for each in folders if os.access(each, os.W_OK | os.X_OK)), None)


def before_fork(master: Master, worker: Any) -> None:
    """Give the worker a part of the shared metrics that no living worker writes to."""
    taken = {each.part for each in master.WORKERS.values()}
    worker.part = min(set(range(TALLY.parts)) - taken, default=0)


def after_fork(_: Master, worker: Any) -> None:
    TALLY.use(worker.part)


def after_exit(_: Master, worker: Any) -> None:
    """A dead worker holds no long polls. Its counters stay in the sums."""
    TALLY.forget(worker.part, GAUGE)
