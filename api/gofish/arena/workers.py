"""Work shared among processes, with the results in order and only a few held at a time.

`multiprocessing` would end a worker without letting it end its bots. These workers watch their
standard input instead: when it closes, however the parent ended, they kill their bots and exit.
"""

import os
import pickle
import subprocess
import threading
import traceback
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, BinaryIO, TypeVar

from gofish.arena import pipes
from gofish.arena.outside_bot import kill_all_for_good

Task = TypeVar("Task")
Result = TypeVar("Result")

_AHEAD = 32  # tasks for each worker that may be finished before an earlier, slower one


class WorkerLost(Exception):
    pass


def share_out(
    work: Callable[[Task], Result], tasks: Iterable[Task], jobs: int
) -> Generator[Result, None, None]:
    """Like `map`. Each worker gets its own copy of `work`. Close the result to end them."""
    workers: list[subprocess.Popen[bytes]] = []
    mine, hiring, closed = threading.local(), threading.Lock(), False

    def run(task: Task) -> Any:
        try:
            if not hasattr(mine, "worker"):
                with hiring:
                    if closed:
                        return None
                    mine.worker = pipes.start(pipes.python_module(__name__))
                    workers.append(mine.worker)
                _send(mine.worker.stdin, work)
            _send(mine.worker.stdin, task)
            return pickle.load(mine.worker.stdout)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            raise WorkerLost(
                f"A worker process failed: {error}. Try fewer bots or --jobs."
            ) from error

    threads, pending = ThreadPoolExecutor(jobs), deque[Future[Result]]()
    try:
        for task in tasks:
            pending.append(threads.submit(run, task))
            while pending and (len(pending) >= _AHEAD * jobs or pending[0].done()):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        with hiring:
            closed = True
        threads.shutdown(wait=False, cancel_futures=True)
        for worker in workers:
            with suppress(OSError):
                assert worker.stdin
                worker.stdin.close()
        threads.shutdown()
        for worker in workers:
            with worker:  # closes its other pipe, and waits for it
                pass


def _send(pipe: BinaryIO, message: object) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def _leave() -> None:
    kill_all_for_good()
    os._exit(0)


def _receive(requests: BinaryIO, inbox: SimpleQueue[Any]) -> None:
    try:
        while True:
            inbox.put(pickle.load(requests))
    except (EOFError, pickle.UnpicklingError):
        pass
    except Exception:
        traceback.print_exc()
    _leave()


def _serve() -> None:
    requests, answers = pipes.take_standard_streams()
    inbox = SimpleQueue[Any]()
    threading.Thread(target=_receive, args=(requests, inbox), daemon=True).start()
    try:
        work = inbox.get()
        while True:
            _send(answers, work(inbox.get()))
    except BrokenPipeError:
        pass
    except Exception:
        traceback.print_exc()
    _leave()


if __name__ == "__main__":
    _serve()
