"""Copying games from one database to another, row for row, whatever their format."""

from collections.abc import Callable, Iterable, Iterator

from gofish.store.base import Store, StoreDamaged, StoreUnavailable, WholeGame

GAMES_AT_ONCE = 50

Batch = dict[str, WholeGame]


def read_games(source: Store, on_damage: Callable[[str, str], None]) -> Iterator[Batch]:
    """Every game, expired or not. `on_damage` gets the id of each that cannot be read, and why."""
    after = ""
    while ids := source.ids(after, GAMES_AT_ONCE):
        after = ids[-1]
        try:
            batch = source.whole_games(ids)
        except StoreDamaged:
            batch = {}
            for game_id in ids:
                try:
                    batch |= source.whole_games([game_id])
                except StoreDamaged as damage:
                    on_damage(game_id, str(damage))
        yield {game_id: game for game_id, game in batch.items() if not game.record.is_probe}


def clashes(batches: Iterable[Batch], target: Store) -> list[str]:
    """The ids of the games that copying would replace with something else."""
    return [
        game_id
        for batch in batches
        for game_id, theirs in target.whole_games(list(batch)).items()
        if theirs != batch[game_id]
    ]


def write_games(batches: Iterable[Batch], target: Store) -> None:
    """Store the games, and read each one back."""
    for batch in batches:
        there = target.whole_games(list(batch))
        if new := [game for game_id, game in batch.items() if there.get(game_id) != game]:
            target.put(new)
            if target.whole_games(list(batch)) != batch:
                raise StoreUnavailable("what was written does not read back the same")
