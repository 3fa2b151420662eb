"""Marks for tests that do not apply to every release."""

import pytest

from gofish.saving.stored import FORMAT
from tests.support.releases import RELEASES


def _only(releases):
    ids = [release.version for release in releases]
    return pytest.mark.parametrize("checkout", releases, ids=ids, indirect=True, scope="session")


first_release = _only(RELEASES[:1])
older_formats = _only([release for release in RELEASES if release.format < FORMAT])
