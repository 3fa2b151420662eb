"""Documents by game id, in SQLite or PostgreSQL, and waking those who wait. Knows no rule."""

from gofish.store.base import Store, StoreUnavailable


def open_store(url: str) -> Store:
    """Connect to `sqlite:///PATH` or `postgresql://…`, and create the tables if need be."""
    # Each driver is imported only when it is used: psycopg is an optional extra.
    if url.startswith("sqlite:///") and (path := url.removeprefix("sqlite:///")):
        from gofish.store.sqlite import SqliteStore

        return SqliteStore(path)
    if url.startswith(("postgresql://", "postgres://")):
        try:
            from gofish.store.postgres import PostgresStore
        except ImportError as error:
            advice = "install gofish with its extra, as in: pip install '.[postgres]'"
            raise StoreUnavailable(f"PostgreSQL needs psycopg; {advice}") from error
        return PostgresStore(url)
    raise StoreUnavailable("the address must be sqlite:///PATH or postgresql://…")
