"""Released names that now live elsewhere. Each still imports from where it was released.

To move or rename something public, add one line to `MOVED`. New code uses the new names: type
checkers know only those.
"""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

# "module" to "module" when a whole module has moved, and "module:name" to "module:name" for one
# name. On the left is the path as released, and on the right today's.
MOVED = {
    "gofish.bots.arena": "gofish.arena.games",
    "gofish.bots.arena:Step": "gofish.arena.games:PlayedMove",
    "gofish.bots.clues": "gofish.knowledge.clues",
    "gofish.bots.coach": "gofish.coach.hints",
    "gofish.bots.heard": "gofish.knowledge.heard",
    "gofish.bots.manner": "gofish.knowledge.habits",
    "gofish.bots.manner:Manner": "gofish.knowledge.habits:Habits",
    "gofish.bots.manner:manners": "gofish.knowledge.habits:read_habits",
    "gofish.bots.match": "gofish.arena.match",
    "gofish.bots.match:Record": "gofish.arena.match:Results",
    "gofish.bots.match:Z_95": "gofish.arena.intervals:Z_95",
    "gofish.bots.odds": "gofish.knowledge.odds",
    "gofish.bots.players": "gofish.bots.levels",
    "gofish.bots.players:PLAYERS": "gofish.bots.levels:LEVELS",
    "gofish.bots.players:Player": "gofish.bots.levels:Strategy",
    "gofish.bots.review": "gofish.coach.review",
    "gofish.bots.review:UNLIKELY": "gofish.coach.hints:UNLIKELY",
    "gofish.bots.routine": "gofish.bots.common",
    "gofish.bots.routine:routine_move": "gofish.bots.common:obvious_move",
    "gofish.bots.unseen": "gofish.knowledge.unseen",
    "gofish.bots.weights": "gofish.knowledge.weights",
    "gofish.bots.words": "gofish.coach.words",
    "gofish.store.base:Record": "gofish.store.base:SavedGame",
    "gofish.tables.answers:Player": "gofish.tables.answers:PlayerInfo",
    "gofish.tables.columns": "gofish.saving.columns",
    "gofish.tables.compression": "gofish.saving.compression",
    "gofish.tables.events:Step": "gofish.tables.events:LogItem",
    "gofish.tables.following": "gofish.live.following",
    "gofish.tables.packing": "gofish.saving.packing",
    "gofish.tables.repository": "gofish.saving.repository",
    "gofish.tables.repository:HEAD_START_SECONDS": "gofish.service.loop:HEAD_START_SECONDS",
    "gofish.tables.repository:MAX_ATTEMPTS": "gofish.service.loop:MAX_ATTEMPTS",
    "gofish.tables.seating:COMPUTER_NAMES": "gofish.tables.seats:COMPUTER_NAMES",
    "gofish.tables.service": "gofish.service.tables",
    "gofish.tables.stored": "gofish.saving.stored",
    "gofish.tables.table:Kind": "gofish.tables.seats:Kind",
    "gofish.tables.watching": "gofish.live.watching",
}

_OLD_MODULES = {path.partition(":")[0] for path in MOVED}


def install() -> None:
    """Make the old paths importable. Nothing is imported until one of them is used."""
    sys.meta_path.insert(0, _Finder())


class _Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in _OLD_MODULES:
            return None
        spec = ModuleSpec(name, None) if name in MOVED else PathFinder.find_spec(name, path)
        if spec:
            spec.loader = _Loader(spec.loader)  # type: ignore[assignment]
        return spec


class _Loader:
    """Loads a module as usual, if it is still there, and teaches it the names that it has lost."""

    def __init__(self, usual: Any) -> None:
        self.usual = usual

    def __getattr__(self, name: str) -> Any:
        return getattr(self.usual, name)  # tracebacks and `inspect` ask a loader for the source

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        if self.usual:
            self.usual.exec_module(module)
        vars(module).update(
            __getattr__=lambda name: _look_up(module, name), __dir__=lambda: _names(module)
        )


def _look_up(module: ModuleType, name: str) -> Any:
    old = module.__name__
    if name == "__all__":  # for `import *`
        return [known for known in _names(module) if not known.startswith("_")]
    if path := MOVED.get(f"{old}:{name}"):
        home, _, new_name = path.partition(":")
        return getattr(import_module(home), new_name)
    if old in MOVED and not name.startswith("__"):
        return getattr(import_module(MOVED[old]), name)
    raise AttributeError(f"module {old!r} has no attribute {name!r}")


def _names(module: ModuleType) -> list[str]:
    old = module.__name__
    home = import_module(MOVED[old]) if old in MOVED else module
    renamed = [path.partition(":")[2] for path in MOVED if path.startswith(f"{old}:")]
    return [*vars(home), *renamed]
