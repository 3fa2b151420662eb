"""Prints the lowest version that pyproject.toml allows of everything that a server needs."""

import re
import tomllib
from pathlib import Path

project = tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))["project"]
extras = project["optional-dependencies"]
for needed in [*project["dependencies"], *extras["postgres"], *extras["redis"]]:
    if found := re.match(r"([\w-]+)(?:\[\w+\])?>=([\d.]+)", needed):
        print(f"{found[1]}=={found[2]}")
