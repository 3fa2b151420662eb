"""The yardstick: a Flask route that does nothing, under the same gunicorn."""

import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from flask import Flask

from benchmarks.clients import Script, request

app = Flask(__name__)


@app.post("/")
def nothing() -> dict[str, bool]:
    return {"ok": True}


class Bare(NamedTuple):
    port: int
    master: int

    @property
    def workers(self) -> list[int]:
        children = Path(f"/proc/{self.master}/task/{self.master}/children")
        return [int(pid) for pid in children.read_text().split()]


@contextmanager
def serve_bare(workers: int) -> Iterator[Bare]:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        command = [sys.executable, "-m", "gunicorn", "benchmarks.bare:app", "--no-control-socket"]
        command += ["-k", "gevent", "-w", str(workers), "--log-level", "warning"]
        command += ["--graceful-timeout", "1", "-b", f"fd://{listener.fileno()}"]
        # A session of its own, like our servers, so that the scheduler treats them alike.
        with subprocess.Popen(
            command, pass_fds=[listener.fileno()], start_new_session=True
        ) as master:
            try:
                yield Bare(listener.getsockname()[1], master.pid)
            finally:
                master.terminate()


def bare_callers() -> Iterator[Script]:
    def call() -> Script:
        while True:
            yield request("/", {"target": 1, "rank": "7", "version": 9}, "0" * 48), True

    while True:
        yield call()
