"""Reads a game's stream from a real server, one message at a time."""

import json
from contextlib import closing
from http.client import HTTPConnection

from tests.support.contract import check_schema


def parse(text):
    """One message's fields by name, where a comment's name is empty."""
    fields = dict(line.split(": ", 1) for line in text.strip("\n").split("\n"))
    if "data" in fields:
        fields["data"] = json.loads(fields["data"])
        check_schema("Problem" if fields.get("event") == "problem" else "Game", fields["data"])
    return fields


class Stream(closing):
    def __init__(self, server, game_id, headers=None, query=""):
        super().__init__(self)
        self._connection = HTTPConnection("127.0.0.1", server.port, timeout=30)
        path = f"/api/v1/games/{game_id}/stream?{query}"
        self._connection.request("GET", path, headers=headers or {})
        self.response = self._connection.getresponse()

    def message(self):
        """The next message, with any heartbeats before it, or None at the end."""
        text = ""
        while line := self.response.readline().decode():
            text += line
            if line == "\n":
                return parse(text)
        return None

    def game(self):
        message = self.message()
        assert message["id"] == str(message["data"]["version"])
        return message["data"]

    def close(self):
        self.response.close()
        self._connection.close()
