"""Child processes that are spoken to through their standard input and output."""

import io
import os
import select
import signal
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import IO, Any, BinaryIO


def python_module(name: str) -> list[str]:
    # -P keeps a `random.py` in the current folder from standing in for Python's own.
    return [sys.executable, "-P", "-m", name]


def start(command: Sequence[str], **options: Any) -> "subprocess.Popen[bytes]":
    """In a group of its own, so that Ctrl-C reaches only us, and `kill` reaches its children."""
    if sys.platform == "win32":
        options["creationflags"] = subprocess.CREATE_NEW_PROCESS_GROUP
    else:
        options["start_new_session"] = True
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, **options)


def kill(process: "subprocess.Popen[bytes]") -> None:
    """End the process's group. Do it once: when the group is gone, its id may be another's."""
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)


class Pipe(io.RawIOBase):
    """Our end of a child's pipe, which stops waiting once the child has ended.

    A bare pipe stays open for as long as any process holds it, and a bot can start one that
    outlives it. Windows cannot wait on a pipe with a timeout, so there it is a bare one.
    """

    def __init__(self, pipe: IO[bytes] | None, has_ended: Callable[[], bool]) -> None:
        assert pipe
        self._pipe, self._has_ended = pipe, has_ended
        if sys.platform != "win32":
            os.set_blocking(pipe.fileno(), False)
            self._poll = select.poll()
            self._poll.register(pipe, select.POLLIN if pipe.readable() else select.POLLOUT)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = os.read(self._pipe.fileno(), len(buffer)) if self._ready() else b""
        buffer[: len(data)] = data
        return len(data)

    def send(self, data: bytes) -> None:
        while data and self._ready():
            data = data[os.write(self._pipe.fileno(), data) :]

    def close(self) -> None:
        self._pipe.close()
        super().close()

    def _ready(self) -> bool:
        if sys.platform != "win32":
            while not self._has_ended():
                if self._poll.poll(50):
                    return True
            return bool(self._poll.poll(0))  # what it wrote last
        return True


def take_standard_streams() -> tuple[BinaryIO, BinaryIO]:
    """In the child: keep the pipes private, so that `print` and `input` cannot touch them."""
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return requests, answers
