import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests.support.needs import missing

# This environment's commands come first, whether or not it is activated.
PATH = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
# Python's arguments to run the file that is named next with seeded random numbers.
SEEDED_SCRIPT = (
    "-c",
    "import random, runpy, sys; random.seed(0); del sys.argv[0];"
    "runpy.run_path(sys.argv[0], run_name='__main__')",
)


def run(*command, cwd=None, **environment):
    """Run a command that must succeed, and return what it printed."""
    environment = {**os.environ, "PATH": PATH, **environment}
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def need(*programs):
    for program in programs:
        if not shutil.which(program):
            missing(f"{program} is not on PATH: install it with your system's package manager")
