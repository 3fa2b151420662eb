"""Keeps what this version promises, for the tests of all later ones. `make release` runs it."""

import json
import shutil
import sys
from contextlib import redirect_stderr
from io import StringIO

from gofish import __version__
from gofish.saving.stored import FORMAT
from scripts.sample_format import write_sample
from tests.support.releases import RELEASES, ROOT
from tests.upgrade.public_names import promised


def main() -> None:
    if any(release.version == __version__ for release in RELEASES):
        sys.exit(f"{__version__} is published. Raise __version__ in api/gofish/__init__.py first.")
    shutil.copy(ROOT / "openapi/openapi.json", ROOT / f"openapi/released/{__version__}.json")
    lines = [f"  {json.dumps(name)}: {json.dumps(takes)}" for name, takes in sorted(promised())]
    names = ROOT / f"tests/upgrade/names/{__version__}.json"
    names.write_text("{\n" + ",\n".join(lines) + "\n}\n")
    if all(release.format != FORMAT for release in RELEASES):
        with redirect_stderr(StringIO()):  # the log of its requests
            write_sample()


if __name__ == "__main__":
    main()
