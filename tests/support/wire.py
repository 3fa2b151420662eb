"""Talking to a real server below the level of a client library."""

import json
import re
import socket
import urllib.request
from http.client import HTTPResponse

from tests.support.servers import wait_until


def send(server, text):
    """Open a connection and send these very bytes."""
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=20)
    connection.sendall(text.encode("latin-1"))
    return connection


def answer(connection):
    """The status and the JSON body of the answer on this connection, which is then closed."""
    with connection, HTTPResponse(connection) as response:
        response.begin()
        return response.status, json.load(response)


def poll(server, game, wait=30):
    """Begin a spectator's long poll for what follows this answer."""
    path = f"/api/v1/games/{game['id']}?after={game['version']}&wait={wait}"
    return send(server, f"GET {path} HTTP/1.1\r\nHost: test\r\n\r\n")


def metric(server, series):
    with urllib.request.urlopen(f"{server.url}/metrics") as response:
        found = re.search(rf"^{re.escape(series)} (\S+)$", response.read().decode(), re.MULTILINE)
    return float(found[1]) if found else 0


def until_waiting(server, count, seconds=30):
    wait_until(lambda: metric(server, "gofish_waiting_requests") == count, seconds)
