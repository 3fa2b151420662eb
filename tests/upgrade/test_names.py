"""A program written against a release still imports, and its calls still fit."""

import inspect
import json
import pickle
import subprocess
import sys
from pathlib import Path
from pkgutil import resolve_name

import pytest

from gofish.moved import MOVED
from tests.upgrade.public_names import arguments

LISTS = sorted(Path(__file__).with_name("names").glob("*.json"))


def fits(released, now):
    """Whether every call that fitted the released arguments fits today's."""
    by_keyword = [old for old in released if old.startswith("*")]
    if not all(old in now or f"{old}=" in now for old in by_keyword):
        return False
    released = [old for old in released if old not in by_keyword]  # their place does not matter
    now = [new for new in now if new not in by_keyword]
    kept = all(new in (old, f"{old}=") for old, new in zip(released, now, strict=False))
    added = now[len(released) :]
    return kept and len(now) >= len(released) and all(new.endswith("=") for new in added)


@pytest.mark.parametrize("kept", LISTS, ids=lambda kept: kept.stem)
def test_every_released_name_imports_and_takes_the_same_arguments(kept):
    released = json.loads(kept.read_text())
    today = {path: resolve_name(path) for path in released}
    changed = {
        path: (takes, arguments(today[path]))
        for path, takes in released.items()
        if takes is not None and not fits(takes, arguments(today[path]))
    }
    assert changed == {}


@pytest.mark.parametrize("now", [["a"], ["b=", "a"], ["a", "b"], ["a", "c="], ["a", "b=", "c"]])
def test_a_changed_signature_is_noticed(now):
    assert fits(["a", "b="], ["a", "b=", "c="])
    assert not fits(["a", "b="], now)


def test_a_keyword_may_move_but_not_go():
    assert fits(["a", "*k="], ["a", "b=", "*k="])
    assert not fits(["a", "*k="], ["a", "b="])
    assert not fits(["a", "*k="], ["a", "*k"])


def test_an_old_path_gives_the_very_thing_that_moved():
    for old, new in MOVED.items():
        if ":" in old:
            assert resolve_name(old) is resolve_name(new)
        else:
            assert set(vars(resolve_name(new))) <= set(dir(resolve_name(old)))


def test_every_way_of_importing_works():
    names = {}
    exec("from gofish.bots import heard\nfrom gofish.bots.players import *", names)
    assert names["heard"].Heard is resolve_name("gofish.knowledge.heard:Heard")
    assert names["PLAYERS"] is resolve_name("gofish.bots.levels:LEVELS")
    assert pickle.loads(b"cgofish.bots.heard\nHeard\n.") is names["heard"].Heard
    assert "class SavedGame" in inspect.getsource(resolve_name("gofish.store.base"))


@pytest.mark.parametrize("module", ["gofish.bots.heard", "gofish.store.base", "gofish.bots"])
def test_a_name_that_never_was_is_still_an_error(module):
    with pytest.raises(ImportError):
        exec(f"from {module} import nonsense")


def test_importing_gofish_loads_no_old_module_and_no_framework():
    code = "import gofish, sys; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {*MOVED, "flask", "marshmallow", "gevent", "click"} & set(loaded)
