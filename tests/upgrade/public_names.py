"""Today's public Python names, each with its arguments. Each release keeps its list in names/."""

import inspect
from pkgutil import resolve_name

import gofish.pettingzoo

PUBLIC = [f"gofish:{name}" for name in gofish.__all__]
PUBLIC += [f"gofish.pettingzoo:{name}" for name in gofish.pettingzoo.__all__]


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


def promised():
    for path in PUBLIC:
        thing = resolve_name(path)
        yield path, arguments(thing) if _is_code(thing) else None
        for member, value in inspect.getmembers(thing) if inspect.isclass(thing) else ():
            if not member.startswith("_") and (_is_code(value) or isinstance(value, property)):
                yield f"{path}.{member}", arguments(value)


def _is_code(thing):
    is_ours = (getattr(thing, "__module__", None) or "").startswith("gofish")
    return is_ours and (inspect.isclass(thing) or inspect.isroutine(thing))
