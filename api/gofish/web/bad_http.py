"""Answers a request that the server could not read as HTTP, and so never gave to the app."""

from typing import Any

from gofish.web.middleware import Middleware
from gofish.web.problems import ErrorCode, problem


def raw_problem(client_address: str, code: ErrorCode, detail: str) -> bytes:
    """The bytes of an answer with the same shape, headers, log line and count as any other."""
    head: list[str] = []

    def start(status: str, headers: list[tuple[str, str]], _: Any = None) -> Any:
        head.extend([f"HTTP/1.1 {status}", "Connection: close", *map(": ".join, headers)])

    environ = {"REQUEST_METHOD": "", "REMOTE_ADDR": client_address}
    body = b"".join(Middleware(problem(code, detail))(environ, start))
    return "\r\n".join([*head, "", ""]).encode() + body
