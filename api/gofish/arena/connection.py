"""Requests to a server's public API, perhaps through a proxy that asks for a password."""

import re
import ssl
import time
from base64 import b64encode
from collections.abc import Callable
from http import HTTPStatus
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.parse import unquote, urlsplit
from urllib.request import Request, urlopen

from msgspec import DecodeError, json

from gofish.library.moves import Json

WAIT_SECONDS = 30
# Pauses between tries: few while the address may be wrong, and enough for a restart once seated.
_PAUSES_AT_FIRST, _PAUSES_ONCE_SEATED = (0, 0.5, 1), (0, 0.5, 1, *[2] * 30)
# Not left to urlsplit, which would cut a password short at a / or a #.
_LOGIN = re.compile(r"(\w+://)?(?:(.*)@)?(.*)", re.DOTALL)


class ServerTrouble(Exception):
    def __init__(self, detail: str, code: Any = None, status: int = 0) -> None:
        super().__init__(detail)
        self.code, self.status = code, status


class PasswordNeeded(ServerTrouble):
    pass


class Connection:
    """`url` never holds the password, so it is safe to show."""

    def __init__(self, address: str, say: Callable[[str], object]) -> None:
        """`address` may be that of the page, the API or an invitation. Raises ValueError."""
        split = _LOGIN.fullmatch(address.strip())
        assert split
        scheme, login, rest = split.groups()
        parts = urlsplit((scheme or "http://") + rest)
        path = parts.path.removesuffix("index.html").rstrip("/").removesuffix("/api/v1")
        self.url = f"{parts.scheme}://{parts.netloc}{path}"
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        if not usable or not re.fullmatch("[!-~]+", self.url):
            raise ValueError("not a server's address")
        self.login = login and unquote(login)  # NAME:PASSWORD
        self._say = say

    def call(self, path: str, body: Json | None = None, token: str | None = None) -> Json:
        """Send until there is an answer. Every request that we make is safe to repeat."""
        for tries, pause in enumerate(_PAUSES_ONCE_SEATED if token else _PAUSES_AT_FIRST):
            time.sleep(pause)
            try:
                return self.send(path, body, token, timeout=WAIT_SECONDS + 10)
            except (OSError, HTTPException) as error:
                cause = getattr(error, "reason", error)
                if isinstance(cause, ssl.SSLCertVerificationError):
                    raise ServerTrouble(
                        f"The certificate of {self.url} is not trusted: {cause.verify_message}. "
                        "If it is your school's own, name its file in SSL_CERT_FILE."
                    ) from None
                if token and tries == 1:
                    self._say(f"No answer from {self.url}. Trying again.")
        raise ServerTrouble(f"No answer from {self.url}: {cause}. Is a server running there?")

    def is_up(self) -> bool:
        try:
            return "variants" in self.send("/variants", None, None, timeout=3)
        except PasswordNeeded:
            return True
        except (ServerTrouble, OSError, HTTPException):
            return False

    def send(self, path: str, body: Json | None, token: str | None, timeout: float) -> Json:
        request = Request(f"{self.url}/api/v1{path}", None if body is None else json.encode(body))
        for name, value in self._headers(token).items():
            request.add_unredirected_header(name, value)  # no secret follows a redirect
        try:
            with urlopen(request, timeout=timeout) as response:
                return json.decode(response.read(), type=Json)
        except HTTPError as error:
            if error.code >= HTTPStatus.INTERNAL_SERVER_ERROR:
                raise
            raise self._trouble(error) from None
        except DecodeError:
            raise ServerTrouble(f"{self.url} is not a gofish server. Check --url.") from None

    def _headers(self, token: str | None) -> dict[str, str]:
        headers = {"Content-Type": "application/json"}
        if token:
            headers |= {"Authorization": f"Bearer {token}", "X-Seat-Token": token}
        if self.login:
            login = b64encode(self.login.encode(errors="surrogateescape")).decode()
            headers["Authorization"] = f"Basic {login}"
        return headers

    def _trouble(self, error: HTTPError) -> ServerTrouble:
        try:
            problem = json.decode(error.read(), type=Json)
            return ServerTrouble(problem["detail"], problem["code"], error.code)
        except (DecodeError, KeyError):
            pass
        if error.code != HTTPStatus.UNAUTHORIZED:
            answer = f"it answered {error.code} {error.reason}"
            return ServerTrouble(f"{self.url} is not a gofish server: {answer}. Check --url.")
        if self.login:
            return ServerTrouble(f"{self.url} did not accept that name and password.")
        with_login = self.url.replace("://", "://NAME:PASSWORD@", 1)
        return PasswordNeeded(f"{self.url} asks for a password. Set GOFISH_URL to {with_login}")
