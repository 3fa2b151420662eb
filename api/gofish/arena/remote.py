"""A bot at a server's table, through the public API."""

import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import Request, urlopen

from msgspec import DecodeError, json, to_builtins

from gofish.arena.outside_bot import Bot
from gofish.arena.referee import illegal
from gofish.game.legal import IllegalMove
from gofish.library.moves import Json, read_move

_WAIT_SECONDS = 30
# Pauses between tries: few while the address may be wrong, and enough for a restart once seated.
_PAUSES_AT_FIRST, _PAUSES_ONCE_SEATED = (0, 0.5, 1), (0, 0.5, 1, *[2] * 30)
_TABLE_MOVED_ON = ("stale_version", "away", "not_your_turn", "game_over")


class ServerTrouble(Exception):
    def __init__(self, detail: str, code: Any = None, status: int = 0) -> None:
        super().__init__(detail)
        self.code, self.status = code, status


class RemoteSeat:
    """`game` is the server's last answer, with every event so far."""

    def __init__(self, url: str, say: Callable[[str], object]) -> None:
        self._url, self._say = url, say
        self._token = secrets.token_hex(24)  # our own, so that a retry cannot take a second seat
        self._path = ""
        self.game: Json = {"version": 0, "events": []}

    def sit_down(self, code: str | None, name: str) -> None:
        """Join that table, or with no code, start a game against a computer."""
        path = f"/{quote(code, safe='')}/join" if code else ""
        seated = self._call(path, {"name": name, "token": self._token})
        self._path = f"/{seated['game']['id']}"
        self._look()

    def play(self, bot: Bot) -> None:
        me = self.game["you"]
        while self.game["status"] != "finished":
            try:
                if self.game["players"][me]["away"]:
                    self._call("/resume", {})
                    self._look()
                elif self.game["turn"] and self.game["turn"]["seat"] == me:
                    self._move(bot.choose(json.encode(self.game)))
                else:
                    self._look(_WAIT_SECONDS)
            except ServerTrouble as trouble:
                if trouble.code not in _TABLE_MOVED_ON:
                    raise
                self._look()

    def leave(self) -> None:
        """Let a computer take over, so that nobody waits for a bot that has gone."""
        if self._path and self.game.get("status") != "finished":
            with suppress(ServerTrouble, OSError, HTTPException):
                self._send("/leave", {}, timeout=3)

    def _move(self, answer: object) -> None:
        try:
            move = to_builtins(read_move(answer))
            self._take_in(self._call("/moves", move | {"version": self.game["version"]}))
        except IllegalMove as error:
            raise illegal(answer, error) from None
        except ServerTrouble as trouble:
            if trouble.status in (409, 422) and trouble.code not in _TABLE_MOVED_ON:
                raise illegal(answer, IllegalMove(trouble.code, str(trouble))) from None
            raise

    def _look(self, wait: int = 0) -> None:
        self._take_in(self._call(f"?after={self.game['version']}&wait={wait}"))

    def _take_in(self, game: Json) -> None:
        if game["version"] < self.game["version"]:  # the server has gone back to a backup
            self.game = self._call("")
        else:
            self.game = game | {"events": self.game["events"] + game["events"]}

    def _call(self, path: str, body: Json | None = None) -> Json:
        """Every request that we make is safe to repeat."""
        for tries, pause in enumerate(_PAUSES_ONCE_SEATED if self._path else _PAUSES_AT_FIRST):
            time.sleep(pause)
            try:
                return self._send(path, body, timeout=_WAIT_SECONDS + 10)
            except (OSError, HTTPException) as error:
                cause = getattr(error, "reason", error)
                if self._path and tries == 1:
                    self._say(f"No answer from {self._url}. Trying again.")
        raise ServerTrouble(f"No answer from {self._url}: {cause}. Is a server running there?")

    def _send(self, path: str, body: Json | None, timeout: float) -> Json:
        headers = {"Content-Type": "application/json"}
        if self._path:
            headers["Authorization"] = f"Bearer {self._token}"
        data = None if body is None else json.encode(body)
        request = Request(f"{self._url}/api/v1/games{self._path}{path}", data, headers)
        try:
            try:
                with urlopen(request, timeout=timeout) as response:
                    return json.decode(response.read(), type=Json)
            except HTTPError as error:
                if error.code >= 500:
                    raise
                problem = json.decode(error.read(), type=Json)
                raise ServerTrouble(problem["detail"], problem["code"], error.code) from None
        except (DecodeError, KeyError):
            raise ServerTrouble(f"{self._url} is not a gofish server. Check --url.") from None
