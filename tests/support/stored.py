from gofish.service import columns, compression, stored
from gofish.store.copying import read_games


def all_stored(store):
    """Every document and log of a database, with nothing left compressed."""
    found = []
    for batch in read_games(store, print):
        for record, log, _ in batch.values():
            found += [record.document, *(entry for *_, entry in log)]
            if compression.is_compressed(record.document):
                found.append(compression.decompress(record.document))
                parts = stored.to_table(record).storage.packed
                found += [columns.unpack(part.columns) for part in parts]
    return b"".join(found)
