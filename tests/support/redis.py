"""A throwaway Redis on loopback, which a test may kill and start again."""

import subprocess
import tempfile

import redis

from tests.support.commands import need
from tests.support.servers import free_port, wait_until


class Redis:
    def __init__(self):
        need("redis-server")
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        self.client = redis.Redis.from_url(self.url, decode_responses=True)

    def start(self):
        options = ["--port", str(self.port), "--bind", "127.0.0.1", "--save", ""]
        self.process = subprocess.Popen(
            ["redis-server", *options], cwd=tempfile.gettempdir(), stdout=subprocess.DEVNULL
        )
        wait_until(self._answers)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def listeners(self, game_id):
        [(_, count)] = self.client.pubsub_numsub(f"gofish:{game_id}")
        return count

    def _answers(self):
        try:
            return self.client.ping()
        except redis.ConnectionError:
            return False

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.client.close()
        self.kill()
