"""The `gofish` command, with fixed dice for bots, and deals that follow from the test's name.

A rematch's deal cannot be chosen through the API, so a seed in the request is not enough.
"""

import os
import secrets
from hashlib import sha256
from pathlib import Path

from gofish.cli import main
from gofish.tables import keys


def next_seed(_chance):
    """The file holds the test's name, and a dot for each deal so far by any worker."""
    with Path(os.environ["GOFISH_TEST_DEALS"]).open("ab+", buffering=0) as deals:
        deals.write(b".")
        end = deals.tell()
        deals.seek(0)
        return sha256(deals.read(end)).hexdigest()[:32]


if __name__ == "__main__":
    keys.new_seed, secrets.randbits = next_seed, lambda _: 0
    main()
