"""What a server on SQLite leaves of deleted names in its files."""

import sqlite3
from contextlib import closing

from gofish.store import open_store
from gofish.store.base import WholeGame
from tests.support.client import Api
from tests.support.commands import run
from tests.support.servers import GOFISH, wait_until


def test_a_name_leaves_the_files_once_a_reader_lets_go_with_no_further_request(
    start_server, tmp_path
):
    def names_on_disk():
        stored = b"".join((tmp_path / name).read_bytes() for name in ("games.db", "games.db-wal"))
        return [name for name in ("Deleted", "Replaced", "Kept") if name.encode() in stored]

    server = start_server()
    with Api(server.url) as api:
        deleted, replaced, _ = (api.create(name=name) for name in ("Deleted", "Replaced", "Kept"))
    with closing(sqlite3.connect(tmp_path / "games.db", isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM games").fetchall()
        run(GOFISH, "games", "delete", deleted.id, "--database", server.database)
        with closing(open_store(server.database)) as store:
            assert store.put([WholeGame(store.load(replaced.id, 0)._replace(document=b""), [])])
        assert names_on_disk() == ["Deleted", "Replaced", "Kept"]
    wait_until(lambda: names_on_disk() == ["Kept"])
