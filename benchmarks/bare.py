"""The yardstick: a Flask route that does nothing, under the same gunicorn."""

import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from flask import Flask

from benchmarks.clients import Script, request

app = Flask(__name__)


@app.post("/")
def nothing() -> dict[str, bool]:
    return {"ok": True}


@contextmanager
def serve_bare(workers: int) -> Iterator[tuple[int, int]]:
    """Yields the port and the master's process id."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        command = [sys.executable, "-m", "gunicorn", "benchmarks.bare:app", "--no-control-socket"]
        command += ["-k", "gevent", "-w", str(workers), "--log-level", "warning"]
        command += ["--graceful-timeout", "1", "-b", f"fd://{listener.fileno()}"]
        with subprocess.Popen(command, pass_fds=[listener.fileno()]) as master:
            try:
                yield listener.getsockname()[1], master.pid
            finally:
                master.terminate()


def bare_callers() -> Iterator[Script]:
    def call() -> Script:
        while True:
            yield request("/", {"target": 1, "rank": "7", "version": 9}, "0" * 48), True

    while True:
        yield call()
