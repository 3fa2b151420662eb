"""Lets a command clean up when it is told to stop."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager


@contextmanager
def exit_when_killed() -> Iterator[None]:
    """SIGTERM and SIGHUP raise `SystemExit`, unless they are ignored, as under `nohup`."""
    with ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():  # no other may handle signals
            for each in signal.Signals:  # by name, since Windows has no SIGHUP
                if each.name in ("SIGTERM", "SIGHUP") and signal.getsignal(each) == signal.SIG_DFL:
                    signal.signal(each, lambda number, _: sys.exit(128 + number))
                    stack.callback(signal.signal, each, signal.SIG_DFL)
        yield
