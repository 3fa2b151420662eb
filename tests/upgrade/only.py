"""Marks for tests that do not apply to every release."""

import pytest

from gofish.saving.stored import FORMAT, PLAIN_FORMAT
from tests.support.releases import RELEASES


def _only(releases):
    ids = [release.version for release in releases]
    return pytest.mark.parametrize("checkout", releases, ids=ids, indirect=True, scope="session")


first_release = _only(RELEASES[:1])
second_release = _only(RELEASES[1:2])
older_formats = _only([release for release in RELEASES if release.format < FORMAT])
# Of those, the ones that can play none of today's games, and the ones that can play plain games.
before_plain_format = _only([release for release in RELEASES if release.format < PLAIN_FORMAT])
since_plain_format = _only([release for release in RELEASES if release.format >= PLAIN_FORMAT])
