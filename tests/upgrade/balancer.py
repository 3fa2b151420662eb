"""A load balancer on loopback that sends API requests to its servers strictly in turn."""

from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from threading import Thread


class Balancer(ThreadingHTTPServer):
    request_queue_size = 100  # a page asks for many files at once

    def __init__(self, server):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.answers = []  # (server, path, status)
        self.use(server)

    def use(self, *servers):
        """The next API request goes to the first. The last serves the page's files."""
        self._servers, self._turns = servers, count()

    def choose(self, path):
        if not path.startswith("/api/"):
            return self._servers[-1]
        return self._servers[next(self._turns) % len(self._servers)]

    def refusals(self, server):
        return [
            (path, status) for by, path, status in self.answers if by is server and status >= 400
        ]

    def __enter__(self):
        Thread(target=self.serve_forever, args=[0.02]).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Relay(BaseHTTPRequestHandler):
    def relay(self):
        server = self.server.choose(self.path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        upstream = HTTPConnection(server.host, server.port, timeout=40)
        with closing(upstream), suppress(OSError, HTTPException):  # either end may leave
            upstream.request(self.command, self.path, body or None, dict(self.headers))
            answer = upstream.getresponse()
            self.server.answers.append((server, self.path, answer.status))
            self.send_response_only(answer.status)
            for name, value in answer.getheaders():
                if name.lower() not in ("connection", "transfer-encoding"):
                    self.send_header(name, value)
            self.end_headers()
            while chunk := answer.read1():
                self.wfile.write(chunk)

    do_GET = do_POST = relay
