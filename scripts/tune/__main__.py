"""Tune the expert from scratch, and write `knowledge/weights.json`."""

import re
from typing import get_args

import click
import msgspec

from gofish.computers.knowledge.weights import PATH, WEIGHTS, Style, Weights
from scripts.tune import asks, odds
from scripts.tune.start import start
from scripts.tune.tables import tables

ROUNDS = 24
ROUNDS_BETWEEN_FITS = 12
ODDS_SAMPLES = 80_000
# Decisions in each round, and the first round's stride. The more luck, the smaller the steps.
EFFORT: dict[Style, tuple[int, float]] = {
    "duel": (50_000, 0.012),
    "table": (40_000, 0.06),
    "pairs": (12_000, 0.04),
    "counted": (16_000, 0.08),
    "members": (8_000, 0.05),
    "members_duel": (16_000, 0.04),
}


@click.command(help=__doc__)
@click.argument("styles", nargs=-1, type=click.Choice(get_args(Style)))
@click.option("--effort", default=1.0, help="Scales the number of games.", show_default=True)
@click.option("--only-odds", is_flag=True, help="Keep the weights of the expert's score.")
def main(styles: tuple[Style, ...], effort: float, only_odds: bool) -> None:
    for style in styles or get_args(Style):
        weights = WEIGHTS[style] if only_odds else tune(style, effort)
        weights.odds = odds.fit(style, weights, "odds", 4 * int(ODDS_SAMPLES * effort))
        save(style, weights)


def tune(style: Style, effort: float) -> Weights:
    weights = start(style)
    decisions, stride = EFFORT[style]
    samples = int(ODDS_SAMPLES * effort)
    with click.progressbar(range(ROUNDS), label=style) as rounds:
        for number in rounds:
            if number % ROUNDS_BETWEEN_FITS == 0:
                weights.odds = odds.fit(style, weights, f"odds{number}", samples)
            weights.asks = asks.improve(
                weights,
                tables(style, f"asks{number}"),
                int(decisions * effort),
                stride * (1 - number / ROUNDS) ** 1.5,
            )
    return weights


def save(style: Style, weights: Weights) -> None:
    """Replace one style only, so that several can be tuned side by side."""
    saved = msgspec.json.decode(PATH.read_bytes())
    saved[style] = {
        part: {name: [round(value, 3) for value in row] for name, row in rows.items()}
        for part, rows in msgspec.structs.asdict(weights).items()
    }
    text = msgspec.json.format(msgspec.json.encode(saved)).decode()
    rows_on_one_line = re.sub(r"\[\s*([^]]*?)\s*]", lambda m: f"[{' '.join(m[1].split())}]", text)
    PATH.write_text(rows_on_one_line + "\n")


if __name__ == "__main__":
    main()
