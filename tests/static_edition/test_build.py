from importlib.metadata import requires

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from static_edition.build import FOR_SERVERS
from tests.support.contract import ROOT


def installed_with(name):
    yield canonicalize_name(name)
    for each in map(Requirement, requires(name) or ()):
        if not each.marker or each.marker.evaluate({"extra": ""}):
            yield from installed_with(each.name)


def test_it_takes_only_libraries_that_make_site_installs():
    lines = (ROOT / "constraints.txt").read_text().splitlines()
    taken = {line.partition("==")[0] for line in lines if "==" in line} - FOR_SERVERS
    assert set(map(canonicalize_name, taken)) - set(installed_with("gofish")) == set()
