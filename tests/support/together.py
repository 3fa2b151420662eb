from concurrent.futures import ThreadPoolExecutor
from threading import Barrier


def together(calls):
    """Make the calls at the same moment, and return their results in order."""
    ready = Barrier(len(calls))

    def run(call):
        ready.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))
