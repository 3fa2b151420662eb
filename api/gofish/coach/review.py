"""After the game: each of a person's asks, judged by what the table had shown until then."""

from collections.abc import Container, Iterable, Sequence
from typing import Annotated, Literal, NamedTuple

from msgspec import UNSET, Meta, Struct, UnsetType

from gofish.bots import expert
from gofish.coach.choices import Choices
from gofish.coach.english import sentence
from gofish.coach.evidence import denial
from gofish.coach.why import Why, WhyCode
from gofish.game.cards import RANK_INDEX, Rank
from gofish.game.events import AskEvent, BaseEvent
from gofish.game.moves import Ask, Move
from gofish.game.view import View
from gofish.knowledge.heard import Heard

Verdict = Literal["good_read", "missed", "fine"]
Clue = tuple[int | None, Rank | None, int | None]  # a seat, a rank, and the event that told of them

LIKELY = 0.7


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
    note: Annotated[str, Meta(description="`why` as a kind remark in English.")]
    verdict: Annotated[
        Verdict,
        Meta(description="`good_read` used what the table had told you; `missed` overlooked it."),
    ]
    why: Why | UnsetType = UNSET  # always set; the default is for callers older than the field
    better: Annotated[
        Ask | None, Meta(description="What a teacher would have asked. Null unless `missed`.")
    ] = None
    scored: Annotated[
        bool,
        Meta(description="It is the first ask to use or miss its clue, so it is in the score."),
    ] = False


class Review(Struct):
    """Each ask that you made yourself, judged on what you knew then.

    Your score is `clues_used` out of `clues_total`. It does not depend on how any ask turned out.
    """

    asks: list[ReviewedAsk]
    clues_used: Annotated[int, Meta(description="The `scored` asks that are good reads.")]
    clues_total: Annotated[int, Meta(description="All the `scored` asks. It may be 0.")]


class MadeAsk(NamedTuple):
    """An ask, with what its maker had to go on."""

    view: View
    heard: Heard
    ask: AskEvent
    earlier: Sequence[BaseEvent]


def review(made: Iterable[MadeAsk], names: Sequence[str]) -> Review:
    """One seat's asks, in the order in which it made them."""
    asks: list[ReviewedAsk] = []
    scored: set[Clue] = set()
    for view, heard, ask, earlier in made:
        asks.append(reviewed := review_ask(view, heard, ask, names, earlier, scored))
        if reviewed.scored and reviewed.why:
            scored.add(_clue(reviewed.why))
    used = sum([ask.scored and ask.verdict == "good_read" for ask in asks])
    return Review(asks, used, len(scored))


def review_ask(
    view: View,
    heard: Heard,
    ask: AskEvent,
    names: Sequence[str],
    earlier: Sequence[BaseEvent] = (),
    scored: Container[Clue] = (),
) -> ReviewedAsk:
    """`view`, `heard` and `earlier` are from just before the ask. `scored` clues count no more."""
    choices, best = Choices(view, heard, earlier), expert.best_move(view, heard)
    made, chance = Ask(ask.target, ask.rank, ask.count), choices.chances.of
    verdict, why, better = _judge(made, best, choices, scored)
    has_clue = verdict == "missed" or why.code == "took_shown"
    return ReviewedAsk(
        seq=ask.seq,
        target=ask.target,
        rank=ask.rank,
        count=ask.count,
        probability=round(chance(made), 3),
        given=ask.given,
        best=best,
        best_probability=round(chance(best), 3) if isinstance(best, Ask) else None,
        note=sentence(why, names),
        verdict=verdict,
        why=why,
        better=better,
        scored=has_clue and _clue(why) not in scored,
    )


def _clue(why: Why) -> Clue:
    return why.seat, why.rank, why.seq


def _judge(
    made: Ask, best: Move, choices: Choices, scored: Container[Clue]
) -> tuple[Verdict, Why, Ask | None]:
    probability, mistake = choices.chances.of(made), _mistake(made, choices, scored)
    if mistake and made != best:
        return "missed", *mistake
    if not probability:
        code: WhyCode = "expert_miss" if mistake else "nothing_could_hit"
        return "fine", choices.why(code, made), None
    if mistake:  # the expert has its reasons, but they are not a reading of the table
        return "fine", choices.why("expert_move", made), None
    if choices.shown(made):  # more than was shown is a mistake, unless counting makes it sure
        return "good_read", _about_shown("took_shown", made, choices), None
    if probability == 1:
        return "good_read", choices.why("took_counted", made), None
    if made == best:
        verdict: Verdict = "good_read" if probability >= LIKELY else "fine"
        return verdict, choices.why("expert_move", made), None
    return "fine", choices.why("fair_try", made), None


def _mistake(made: Ask, choices: Choices, scored: Container[Clue]) -> tuple[Why, Ask] | None:
    """What the ask overlooked, if anything, and the ask to make instead."""
    probability, shown = choices.chances.of(made), choices.shown(made)
    if shown:
        all_shown = choices.ask_for(made.target, made.rank, shown)
        if probability < 1:
            return _about_shown("too_many", made, choices), all_shown
        if made.count and made.count < _useful(made, choices):
            return _about_shown("too_few", made, choices), all_shown
    elif not probability and choices.best_chance:
        return _why_hopeless(made, choices), choices.plain_ask()
    elif probability < 1:
        passed = [
            (_about_shown("passed_over", ask, choices), ask)
            for ask in choices.sure_asks()
            if choices.shown(ask)
        ]
        return min(passed, key=lambda each: _clue(each[0]) in scored, default=None)
    return None


def _useful(ask: Ask, choices: Choices) -> int:
    """The shown cards, less any that would be left over from a book that they complete."""
    shown = choices.shown(ask)
    left_over = (choices.held(ask) + shown) % choices.view.rules.book_size
    return shown - left_over if choices.makes_book(ask, shown) else shown


def _about_shown(code: WhyCode, ask: Ask, choices: Choices) -> Why:
    return choices.why(code, ask, choices.shown(ask), choices.shown_at(ask.target, ask.rank))


def _why_hopeless(ask: Ask, choices: Choices) -> Why:
    at_most = choices.heard.hands[ask.target].at_most[RANK_INDEX[ask.rank]]
    if at_most < (ask.count or 1) and (event := denial(choices.events, ask, choices.view.rules)):
        return choices.why("handed_over" if event.given else "said_no", ask, seq=event.seq)
    return choices.why("ruled_out", ask)
