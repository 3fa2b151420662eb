"""A schedule played out by workers, and ranked."""

from collections.abc import Callable, Sequence
from contextlib import closing
from itertools import groupby

from gofish.arena.entrants import command_line, printable
from gofish.arena.referee import Outcome, Plan, Referee
from gofish.arena.schedule import Schedule
from gofish.arena.standings import Ranking, Standings
from gofish.arena.workers import share_out


def play_contest(
    plan: Plan,
    schedule: Schedule,
    jobs: int,
    flags: Sequence[str],
    keep: Callable[[int, bytes], object] | None,
    advance: Callable[[int], object],
) -> Ranking:
    """`flags` are those of `gofish arena` that set the same table, for repeating a game."""

    def repeat(outcome: Outcome) -> str:
        seated = [plan.entrants[entrant].typed for entrant in outcome.seating]
        game = ["--games", "1", f"--seed={plan.seed}", "--deal", str(outcome.deal)]
        return printable(command_line(["gofish", "arena", *seated, *flags, *game]))

    standings, referee = Standings(plan, repeat), Referee(plan, records=keep is not None)
    with closing(share_out(referee, schedule.table_deals, jobs)) as played:
        for _, same_deal in groupby(played, key=lambda outcomes: outcomes[0].deal):
            deal: list[Outcome] = []
            for outcomes in same_deal:
                deal += outcomes
                advance(len(outcomes))
            standings.add_deal(deal)
            for outcome in deal:  # only now, as a record shows every card of its deal
                if keep and outcome.record:
                    keep(outcome.number, outcome.record)
    return standings.ranking()
