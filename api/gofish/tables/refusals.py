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
    "server_busy",
    "newer_format",
]


class Refusal(Exception):
    def __init__(self, code: RefusalCode, detail: str) -> None:
        super().__init__(detail)
        self.code = code


def no_token() -> Refusal:
    detail = "Send your seat's token as `Authorization: Bearer TOKEN` or `X-Seat-Token: TOKEN`."
    return Refusal("token_required", detail)
