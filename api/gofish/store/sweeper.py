"""Deletes expired games, and clears what was deleted out of the database's files."""

import logging
import time
from contextlib import suppress
from random import uniform

from gofish.store.base import Store, StoreUnavailable

BATCH = 50
PAUSE_SECONDS = 0.02
EVERY_SECONDS = 600
ERASE_SECONDS = 3

log = logging.getLogger(__name__)


def sweep(store: Store) -> None:
    """A few games at a time, so that moves never queue behind it for long."""
    while store.sweep(time.time(), BATCH):
        time.sleep(PAUSE_SECONDS)


def sweep_forever(store: Store) -> None:
    while True:
        try:
            sweep(store)
        except StoreUnavailable as error:
            log.warning("Deleting expired games failed: %s", error)
        time.sleep(EVERY_SECONDS * uniform(0.5, 1.5))  # so that workers take turns


def erase_forever(store: Store) -> None:
    """On a timer, since any process may delete or replace text, and a reader can delay erasing."""
    while True:
        time.sleep(ERASE_SECONDS * uniform(0.5, 1.5))
        with suppress(StoreUnavailable):
            store.erase_deleted()
