"""`python -m benchmarks [NAME ...]` runs the server's benchmarks, or only those named."""

import click

from benchmarks import experts, growth, moves, waiting

BENCHMARKS = {
    "sqlite": moves.on_sqlite,
    "postgres": moves.on_postgres,
    "long-game": growth.long_game,
    "many-games": growth.many_games,
    "old-worker": growth.old_worker,
    "game-size": growth.game_size,
    "experts": experts.nine_experts,
    "waiting": waiting.on_both,
}


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(BENCHMARKS)))
def main(names: tuple[str, ...]) -> None:
    for name in names or BENCHMARKS:
        BENCHMARKS[name]()


main()
