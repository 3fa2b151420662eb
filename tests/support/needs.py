import os

import pytest


def missing(what):
    """Skip a test that cannot run here, and say why. In CI nothing may skip."""
    if os.environ.get("CI"):
        pytest.fail(what, pytrace=False)
    pytest.skip(what)
