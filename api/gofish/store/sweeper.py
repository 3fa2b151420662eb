"""Deletes expired games, a few at a time, so that moves never queue behind it for long."""

import logging
import time
from random import uniform

from gofish.store.base import Store, StoreUnavailable

BATCH = 50
PAUSE_SECONDS = 0.02
EVERY_SECONDS = 600

log = logging.getLogger(__name__)


def sweep(store: Store) -> None:
    while store.sweep(time.time(), BATCH):
        time.sleep(PAUSE_SECONDS)


def sweep_forever(store: Store) -> None:
    while True:
        try:
            sweep(store)
        except StoreUnavailable as error:
            log.warning("Deleting expired games failed: %s", error)
        time.sleep(EVERY_SECONDS * uniform(0.5, 1.5))  # so that workers take turns
