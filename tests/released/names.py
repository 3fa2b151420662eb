"""Lists the promised Python names of the installed gofish, each with its arguments.

Run with a release's own Python to write that release's file in this folder.
"""

import ast
import inspect
import json
import pkgutil
from importlib import import_module

PACKAGES = ["gofish.game", "gofish.bots"]
# What it takes to build the app, with the types that those take
OTHERS = {
    "gofish.web.app": ["create_app"],
    "gofish.tables.service": ["Tables"],
    "gofish.tables.seating": ["Person", "Setup"],
    "gofish.store": ["Store", "StoreUnavailable", "open_store", "store_at"],
    "gofish.store.base": ["Change", "Record", "Store", "StoreUnavailable"],
    "gofish.settings": ["Limits"],
}


def arguments(thing):
    """Such as ["view", "names=", "*strict="]: "=" has a default, and "*" is by keyword only."""
    try:
        parameters = inspect.signature(thing).parameters.values()
    except (TypeError, ValueError):
        return None
    return [
        "*" * (p.kind is p.KEYWORD_ONLY) + p.name + "=" * (p.default is not p.empty)
        for p in parameters
        if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)
    ]


def defined_in(module):
    for node in ast.parse(inspect.getsource(module)).body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Assign):
            yield from (target.id for target in node.targets)
        elif isinstance(node, ast.AnnAssign):
            yield node.target.id


def promised():
    modules = dict(OTHERS)
    for package in PACKAGES:
        for found in pkgutil.iter_modules(import_module(package).__path__, f"{package}."):
            modules[found.name] = defined_in(import_module(found.name))
    for module, names in modules.items():
        for name in [name for name in names if not name.startswith("_")]:
            thing = getattr(import_module(module), name)
            yield f"{module}:{name}", arguments(thing) if _is_code(thing) else None
            for member, value in inspect.getmembers(thing) if inspect.isclass(thing) else ():
                if not member.startswith("_") and _is_code(value):
                    yield f"{module}:{name}.{member}", arguments(value)


def _is_code(thing):
    is_ours = (getattr(thing, "__module__", None) or "").startswith("gofish")
    return is_ours and (inspect.isclass(thing) or inspect.isroutine(thing))


if __name__ == "__main__":
    lines = [f"  {json.dumps(name)}: {json.dumps(takes)}" for name, takes in sorted(promised())]
    print("{\n" + ",\n".join(lines) + "\n}")
