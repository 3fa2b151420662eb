"""The published releases, taken from git, for the upgrade tests and the benchmarks."""

import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]


class Release(NamedTuple):
    version: str
    commit: str
    format: int  # of the games that it stores


# Oldest first. A release is added once its commit exists, and its kept files are then final.
RELEASES = [Release("1.0.0", "1a4b7d3", format=1), Release("1.1.0", "8f98c47", format=2)]

_USE_THE_RELEASE = """
import sys
sys.path.insert(0, {api!r})
import gofish
assert gofish.__file__.startswith({api!r})
"""


class NoHistory(Exception):
    pass


class Checkout:
    """A release's files. It runs on today's libraries, so only our own code differs."""

    def __init__(self, release, folder):
        self.release, self.folder = release, Path(folder)
        try:
            archive = subprocess.run(
                ["git", "archive", release.commit], cwd=ROOT, capture_output=True, check=True
            )
        except (OSError, subprocess.CalledProcessError):
            raise NoHistory(
                f"Release {release.version} is commit {release.commit}, which git cannot find "
                "here: use a full clone, or run `git fetch --unshallow`"
            ) from None
        subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)

    def python(self, code):
        """A command that runs this code, with the release as `gofish`."""
        return sys.executable, "-c", _USE_THE_RELEASE.format(api=str(self.folder / "api")) + code

    @property
    def gofish(self):
        return self.python("from gofish.cli import main; main()")
