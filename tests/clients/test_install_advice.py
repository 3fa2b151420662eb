"""The package called gofish on PyPI is someone else's."""

import re

from tests.support.contract import ROOT

BY_NAME = re.compile(r"""(install|add)( -\S+)* ["'`]?gofish\b|["'`]gofish\[""")


def test_nothing_advises_installing_by_that_name():
    folders = [ROOT / name for name in ("api", "docs", "examples", "benchmarks")]
    files = [
        file for folder in folders for file in folder.rglob("*") if file.suffix in (".py", ".md")
    ]
    lines = [
        line
        for file in [ROOT / "README.md", *files]
        for line in file.read_text(encoding="utf-8").splitlines()
    ]
    assert [line for line in lines if "pip" in line and BY_NAME.search(line)] == []
