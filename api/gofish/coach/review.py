"""After the game: each of a person's asks, judged on what they could know then."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct

from gofish.bots import expert
from gofish.coach import words
from gofish.game.cards import RANK_INDEX, Rank
from gofish.game.events import AskEvent
from gofish.game.moves import Ask, Move
from gofish.game.view import View
from gofish.knowledge.heard import Heard
from gofish.knowledge.odds import Chances

Verdict = Literal["good_read", "missed", "fine"]

LIKELY = 0.7
UNLIKELY = 0.5


class ReviewedAsk(Struct, frozen=True):
    """One of your asks, beside the expert's move. The verdict ignores how it turned out."""

    seq: Annotated[int, Meta(description="The `seq` of the ask's event.")]
    target: int
    rank: Rank
    count: Annotated[int | None, Meta(description="Null unless `hand_over` is `exact`.")]
    probability: Annotated[float, Meta(ge=0, le=1, description="The chance that it had to hit.")]
    given: Annotated[int, Meta(description="How many cards it really won.")]
    best: Annotated[Move, Meta(description="The expert's move: an ask, or a book to lay first.")]
    best_probability: Annotated[
        float | None, Meta(description="The chance that `best` had to hit. Null if it is no ask.")
    ]
    note: Annotated[str, Meta(description="A kind remark in English, to show to the player.")]
    verdict: Annotated[
        Verdict,
        Meta(description="`good_read` used what the table had told you; `missed` overlooked it."),
    ]


def review_ask(view: View, heard: Heard, ask: AskEvent, names: Sequence[str]) -> ReviewedAsk:
    """`view` and `heard` are the person's just before the ask."""
    chances, best = Chances(view, heard), expert.best_move(view, heard)
    made = Ask(ask.target, ask.rank, ask.count)
    verdict, note = _judge(made, best, chances, heard, names)
    return ReviewedAsk(
        seq=ask.seq,
        target=ask.target,
        rank=ask.rank,
        count=ask.count,
        probability=round(chances.of(made), 3),
        given=ask.given,
        best=best,
        best_probability=round(chances.of(best), 3) if isinstance(best, Ask) else None,
        note=note,
        verdict=verdict,
    )


def _judge(
    made: Ask, best: Move, chances: Chances, heard: Heard, names: Sequence[str]
) -> tuple[Verdict, str]:
    probability, name = chances.of(made), names[made.target]
    wanted = words.cards(made.count or 1, made.rank)
    if _was_shown(made, heard):
        return "good_read", f"Well remembered! {name} had asked for {words.plural(made.rank)}."
    if probability == 1:
        return "good_read", f"Well counted! {name} had to have {wanted}."

    if isinstance(best, Ask) and best != made and probability < UNLIKELY:
        other, better = names[best.target], words.cards(best.count or 1, best.rank)
        if _was_shown(best, heard):
            told = f"{other} had asked for {words.plural(best.rank)}"
            return "missed", f"Here is one to spot next time: {told} and still had {better}."
        if _was_denied(made, heard) and chances.of(best) >= UNLIKELY:
            told = f"earlier asks showed that {name} could not have {wanted}"
            return "missed", f"Easy to forget: {told}. Asking {other} for {better} had a chance."

    if probability == 0:
        waiting = " The expert would have waited like this too." if made == best else ""
        return "fine", f"{name} could not have {wanted} just then.{waiting}"
    odds = words.chance(probability)
    if made == best:
        verdict: Verdict = "good_read" if probability >= LIKELY else "fine"
        return verdict, f"Just what the expert would have asked. The chance was {odds}."
    return "fine", f"A fair try. The chance that {name} had {wanted} was {odds}."


def _was_shown(ask: Ask, heard: Heard) -> bool:
    return heard.hands[ask.target].at_least[RANK_INDEX[ask.rank]] >= (ask.count or 1)


def _was_denied(ask: Ask, heard: Heard) -> bool:
    return heard.hands[ask.target].at_most[RANK_INDEX[ask.rank]] == 0
