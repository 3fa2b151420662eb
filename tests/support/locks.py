import sqlite3
from contextlib import closing, contextmanager

import psycopg


@contextmanager
def locked(database):
    """Games can be read meanwhile, but a save must wait."""
    if database.startswith("sqlite"):
        with closing(sqlite3.connect(database.removeprefix("sqlite:///"))) as db:
            db.execute("BEGIN EXCLUSIVE")
            yield
    else:
        with psycopg.connect(database) as db:
            db.execute("LOCK games IN EXCLUSIVE MODE")
            yield
