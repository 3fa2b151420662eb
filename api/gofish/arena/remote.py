"""A seat at a server's table, through the public API."""

import secrets
import time
from contextlib import suppress
from functools import partial
from http.client import HTTPException
from math import ceil
from urllib.parse import quote

from gofish.arena.connection import WAIT_SECONDS, Connection, ServerTrouble
from gofish.game.legal import IllegalMove
from gofish.library.moves import Json

_TABLE_MOVED_ON = ("stale_version", "away", "not_your_turn", "game_over")
_NO_SEAT = ("game_over", "already_started", "table_full")


class RemoteSeat:
    """`game` is the server's last answer, with every event so far."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._token = secrets.token_hex(24)  # our own, so that a retry cannot take a second seat
        self._path = ""
        self._onlooker: int | None = None  # its id in a group in which it has had no seat yet
        self.game: Json = {}

    def join(self, code: str, name: str | None) -> None:
        """Join a game, or a group's newest. If that has no seat, join the group for the next."""
        code = quote(code, safe="")
        try:
            self._sit_down(f"/games/{code}/join", {"name": name, "take_over": True})
        except ServerTrouble as trouble:
            if trouble.code not in _NO_SEAT:
                raise
            member = {"name": name, "token": self._token}
            try:
                group = self._connection.call(f"/groups/{code}/join", member)["group"]
            except ServerTrouble as second:
                raise (trouble if second.status == 404 else second) from None  # 404: no group
            self._onlooker = group["you"]
            self._open(group["newest_id"])

    def create(self, body: Json) -> None:
        self._sit_down("/games", body)

    def play(self, move: Json) -> bool:
        """Send a move or an answer. False if the table had moved on, and `game` then shows how."""
        try:
            self._take_in(self._call("/moves", move | {"version": self.game["version"]}))
        except ServerTrouble as trouble:
            if trouble.code in _TABLE_MOVED_ON:
                self.look()
                return False
            if trouble.status in (409, 422):
                raise IllegalMove(trouble.code, str(trouble)) from None
            raise
        return True

    def look(self, wait: int = 0) -> None:
        self._take_in(self._call(f"?after={self.game['version']}&wait={wait}"))

    def wait(self) -> None:
        """Wait until the game changes. If this seat was marked `away`, resume it instead."""
        you = self.game["you"]
        if you is None or not self.game["players"][you]["away"]:
            self.look(WAIT_SECONDS)
            return
        try:
            self._call("/resume", {})
        except ServerTrouble as trouble:
            if trouble.code not in _TABLE_MOVED_ON:
                raise
        self.look()

    def peek(self, after: int) -> Json | None:
        """The game once it has changed, for another thread: `game` stays as it is."""
        path = f"{self._path}?after={after}&wait={WAIT_SECONDS}"
        with suppress(ServerTrouble, OSError, HTTPException):
            return self._connection.send(path, None, self._token, WAIT_SECONDS + 10)
        return None

    def hint(self) -> Json:
        return self._ask_for("/hint")

    def review(self) -> Json:
        return self._ask_for("/review")

    def wait_for_rematch(self, seconds: float) -> bool:
        """Whether someone calls for another game in that time."""
        until = time.monotonic() + seconds
        while not self.game["rematch_id"] and (left := until - time.monotonic()) > 0:
            self.look(min(ceil(left), WAIT_SECONDS))
        return bool(self.game["rematch_id"])

    def rematch(self) -> None:
        """Call for the next game, or come to it."""
        self._open(self._ask_for("/rematch", {})["id"])

    def leave(self) -> None:
        """Let a computer take over, so that nobody waits for a player who has gone."""
        send = partial(self._connection.send, token=self._token, timeout=3)
        with suppress(ServerTrouble, OSError, HTTPException):
            if self.game and self._onlooker:  # or the next game would keep a seat for it
                send(f"/groups/{self.game['id']}/remove", {"member": self._onlooker})
            elif self._path and self.game.get("status") != "finished":
                send(f"{self._path}/leave", {})

    def _sit_down(self, path: str, body: Json) -> None:
        seated = self._connection.call(path, body | {"token": self._token})
        self._open(seated["game"]["id"])

    def _open(self, game_id: str) -> None:
        self._path = f"/games/{game_id}"
        self.game = self._call("")
        if self.game["you"] is not None:
            self._onlooker = None

    def _ask_for(self, route: str, body: Json | None = None) -> Json:
        """Raises `IllegalMove` if it cannot be had just now."""
        try:
            return self._call(route, body)
        except ServerTrouble as trouble:
            if trouble.status in (403, 409):
                raise IllegalMove(trouble.code, str(trouble)) from None
            raise

    def _take_in(self, game: Json) -> None:
        if game["version"] < self.game["version"]:  # the server has gone back to a backup
            self.game = self._call("")
        else:
            self.game = game | {"events": self.game["events"] + game["events"]}

    def _call(self, route: str, body: Json | None = None) -> Json:
        return self._connection.call(self._path + route, body, self._token)
