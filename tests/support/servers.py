"""Real `gofish serve` processes on loopback."""

import os
import re
import signal
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

# `make lowest-test` points this at an install of its own.
GOFISH = os.environ.get("GOFISH_TEST_COMMAND") or str(Path(sys.executable).with_name("gofish"))
SEEDED_GOFISH = (Path(GOFISH).with_name("python"), "-P", Path(__file__).with_name("seeded.py"))


def wait_until(condition, seconds=30):
    """Return the condition's first true value."""
    give_up = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < give_up, f"still false after {seconds} s"
        time.sleep(0.02)
    return value


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


@contextmanager
def frozen(*pids):
    """Processes of the test's own stop answering, though their connections stay open."""

    def send(what):
        for pid in pids:
            with suppress(ProcessLookupError):
                os.kill(pid, what)

    send(signal.SIGSTOP)
    try:
        for pid in pids:  # a signal takes a moment to arrive
            with suppress(FileNotFoundError, ProcessLookupError):
                wait_until(partial(_is_stopped, pid))
        yield
    finally:
        send(signal.SIGCONT)


def _is_stopped(pid):
    return re.search(r"State:\s[TZ]", Path(f"/proc/{pid}/status").read_text())


class Server:
    """Two workers, /metrics and no create limit, unless the flags say otherwise."""

    def __init__(
        self, database, *flags, command=(GOFISH,), host="127.0.0.1", port=0, metrics=True, **popen
    ):
        self.database = database
        self.host, self.port = host, port
        self.process = None
        self._command = [*command, "serve", "--host", host, "--database", database]
        self._command += ["--workers", "2", "--create-limit", "0", *["--metrics"] * metrics, *flags]
        self._popen = popen
        self._folder = tempfile.TemporaryDirectory(prefix="gofish-test-")
        self._log = Path(self._folder.name, "log")

    @property
    def url(self):
        return f"http://{self.host}:{self.port}"

    @property
    def log(self):
        return self._log.read_text()

    @property
    def workers(self):
        pid = self.process.pid
        return [int(each) for each in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]

    def start(self):
        """Start, on the same port as before if there was a before."""
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                [*self._command, "--port", str(self.port)],
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                start_new_session=True,
                env={**os.environ, "TMPDIR": self._folder.name},
                **self._popen,
            )
        self.first_line = self.process.stdout.readline()
        found = re.search(r":(\d+)/", self.first_line)
        assert found, f"the server did not start:\n{self.log}"
        self.port = int(found[1])
        urllib.request.urlopen(f"{self.url}/healthz", timeout=60).close()
        return self

    def stop(self):
        """SIGTERM, as a container runtime sends it. Returns the exit code."""
        self.process.terminate()
        self.process.communicate(timeout=20)
        return self.process.returncode

    def kill(self):
        """SIGKILL for the master and all its workers."""
        if self.process and self.process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.communicate(timeout=20)  # the pipe closes when the last one is gone

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *_):
        self.kill()
        self._folder.cleanup()
