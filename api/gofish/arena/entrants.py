"""Who plays: a built-in level, a Python file, or any command."""

import os
import shlex
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from gofish.arena.games import ENTRANTS

WINDOWS = os.name == "nt"
_NODE_FILES = (".js", ".mjs", ".cjs")
_SEAT_NAME_LENGTH = 24  # the API's limit


class UnknownBot(ValueError):
    pass


class Entrant(NamedTuple):
    name: str  # unique among the entrants, and safe to print
    typed: str
    kind: Literal["level", "python", "command"]
    command: tuple[str, ...] = ()

    @property
    def seat_name(self) -> str:
        too_long = len(self.name) > _SEAT_NAME_LENGTH
        return "…" + self.name[1 - _SEAT_NAME_LENGTH :] if too_long else self.name


def read_entrant(typed: str) -> Entrant:
    name = printable(typed.strip()).replace("\n", " ")
    if typed in ENTRANTS:
        return Entrant(name, typed, "level")
    if os.path.isfile(typed):  # noqa: PTH113 (Path.is_file raises on a long command)
        suffix, path = Path(typed).suffix.lower(), str(Path(typed).absolute())
        if suffix == ".py":
            return Entrant(name, typed, "python")
        words = ["node", path] if suffix in _NODE_FILES else [path]
        if not shutil.which(words[0]):
            advice = "Install Node" if words[1:] else "Give the command that runs it, in quotes"
            raise UnknownBot(f"Cannot run {name}. {advice}.")
        return Entrant(name, typed, "command", tuple(words))
    words = _split(typed)
    if words and (program := shutil.which(words[0])):
        return Entrant(name, typed, "command", (program, *words[1:]))
    if typed.lower().endswith((".py", *_NODE_FILES)) and not words[1:]:
        raise UnknownBot(f"There is no file {name}. `gofish new-bot {name}` makes one.")
    if words[1:] or os.sep in typed:
        raise UnknownBot(f"{name} is neither a file nor a command that is installed.")
    raise UnknownBot(f"No level is called {name}. Try {', '.join(ENTRANTS)}, or a bot's file.")


def numbered_apart(entrants: Sequence[Entrant]) -> list[Entrant]:
    """The same bot may enter twice, as `ada.py` and `ada.py #2`."""
    named: dict[str, Entrant] = {}
    for entrant in entrants:
        name, number = entrant.name, 1
        while name in named:
            number += 1
            name = f"{entrant.name} #{number}"
        named[name] = entrant._replace(name=name)
    return list(named.values())


def printable(text: str) -> str:
    """A bot's words, without the characters that would steer a terminal or reorder a line."""
    plain = text.replace("\r\n", "\n").expandtabs(4)
    return "".join(c if c.isprintable() or c in "\n\u200c\u200d" else "\ufffd" for c in plain)


def command_line(words: Sequence[str]) -> str:
    return subprocess.list2cmdline(words) if WINDOWS else shlex.join(words)


def _split(typed: str) -> list[str]:
    try:
        return shlex.split(typed.replace("\\", "\\\\") if WINDOWS else typed)
    except ValueError as error:
        raise UnknownBot(f"Cannot read the command {printable(typed)}: {error}.") from None
