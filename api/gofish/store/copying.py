"""Copying games from one database to another, row for row, whatever their format."""

from collections.abc import Iterator

from gofish.store.base import Store, StoreUnavailable, WholeGame

GAMES_AT_ONCE = 50


def clashes(source: Store, target: Store, now: float) -> list[str]:
    """The ids of the games that copying would replace with something else."""
    found = []
    for ids in _batches(source, now):
        if theirs := target.whole_games(ids):
            ours = source.whole_games(ids)
            found += [each for each, game in theirs.items() if ours.get(each, game) != game]
    return found


def copy_games(source: Store, target: Store, now: float) -> int:
    """Copy every game that has not expired, read each one back, and return how many."""
    count = 0
    for ids in _batches(source, now):
        if games := source.whole_games(ids):
            _put_and_check(target, games)
            count += len(games)
    return count


def _put_and_check(target: Store, games: dict[str, WholeGame]) -> None:
    there = target.whole_games(list(games))
    if new := [game for game_id, game in games.items() if there.get(game_id) != game]:
        target.put(new)
        if target.whole_games(list(games)) != games:
            raise StoreUnavailable("what was written does not read back the same")


def _batches(source: Store, now: float) -> Iterator[list[str]]:
    ids = []
    for game in source.games(now):
        ids.append(game.id)
        if len(ids) == GAMES_AT_ONCE:
            yield ids
            ids = []
    if ids:
        yield ids
