"""Why a table says no. The rules have their own reasons, in `game/legal.py`."""

from typing import Literal

RefusalCode = Literal[
    "game_not_found",
    "token_required",
    "invalid_token",
    "stale_version",
    "not_started",
    "already_started",
    "table_full",
    "game_over",
    "not_finished",
    "away",
    "not_host",
    "hints_off",
    "no_stand_in",
    "too_early",
    "invalid_target",
    "wrong_answer",
    "game_damaged",
    "server_busy",
    "newer_format",
]
# Says more about a code, for clients that know it. The code itself is promised to older ones.
Reason = Literal["removed", "closed", "no_room"]


class Refusal(Exception):
    def __init__(self, code: RefusalCode, detail: str, reason: Reason | None = None) -> None:
        super().__init__(detail)
        self.code = code
        self.reason = reason


class BadChoice(ValueError):
    """A field of a new game's setup that does not fit the others."""

    def __init__(self, field: str, detail: str) -> None:
        super().__init__(detail)
        self.field = field


def not_found() -> Refusal:
    detail = "No game has this id, or it has expired. Check the id, or create a new game."
    return Refusal("game_not_found", detail)


def busy() -> Refusal:
    return Refusal("server_busy", "This game is changing too fast. Try again in a moment.")


def stale(current: int, sent: int) -> Refusal:
    detail = f"The game is at version {current}, not {sent}. Get it and choose again."
    return Refusal("stale_version", detail)


def no_token() -> Refusal:
    detail = "Send your seat's token as `Authorization: Bearer TOKEN` or `X-Seat-Token: TOKEN`."
    return Refusal("token_required", detail)
