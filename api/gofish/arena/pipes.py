"""Child processes that are spoken to through their standard input and output."""

import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, BinaryIO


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
    """End the process and those that it started. Once it is reaped, its id may be another's."""
    if process.returncode is not None:
        return
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)


def take_standard_streams() -> tuple[BinaryIO, BinaryIO]:
    """In the child: keep the pipes private, so that `print` and `input` cannot touch them."""
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return requests, answers
