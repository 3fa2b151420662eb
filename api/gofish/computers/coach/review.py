"""After the game: each of a person's asks, judged by what the table had shown until then."""

from collections.abc import Container, Iterable, Sequence
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from gofish.computers.coach.choices import LIKELY_SHARE, Choices
from gofish.computers.coach.english import sentence
from gofish.computers.coach.evidence import Evidence, evidence_in
from gofish.computers.coach.hints import HintStyle
from gofish.computers.coach.why import Why, WhyCode
from gofish.computers.coach.words import PLAYING_CARDS, PlayingCards
from gofish.computers.knowledge.heard import Heard
from gofish.computers.levels import expert
from gofish.game.cards import Rank, Suit
from gofish.game.events import AskEvent, BaseEvent
from gofish.game.moves import Ask, Move
from gofish.game.variants import asking
from gofish.game.view import View

Verdict = Literal["good_read", "missed", "fine"]
Clue = tuple[int | None, Rank | None, int | None]  # a seat, a rank, and the event that told of them

LIKELY = 0.7
LONG_SHOT = 0.05


class ReviewedAsk(Struct, frozen=True):
    """One of your asks, beside the expert's move. The verdict ignores how it turned out."""

    seq: Annotated[int, Meta(description="The `seq` of the ask's event.")]
    target: int
    rank: Rank
    count: Annotated[int | None, Meta(description="Null where an ask names no count.")]
    suit: Annotated[Suit | None, Meta(description="Only where an ask names one card.")]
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
    why: Why
    better: Annotated[
        Ask | None,
        Meta(description="What a teacher would have asked. Null unless `missed` or a `long_shot`."),
    ] = None
    scored: Annotated[
        bool,
        Meta(description="It is the first ask to use or miss its clue, so it is in the score."),
    ] = False
    repeats: Annotated[
        tuple[int, ...],
        Meta(description="In a `plain` review, the `seq` of each later ask that this stands for."),
    ] = ()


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
    hinted: bool = False  # its maker had just been given the expert's hint


class _Judgement(NamedTuple):
    verdict: Verdict
    why: Why
    better: Ask | None = None

    @property
    def clue(self) -> Clue | None:
        """The clue that the ask used or lost, if any."""
        has_clue = self.verdict == "missed" or self.why.code == "took_shown"
        return _clue(self.why) if has_clue else None


def review(
    made: Iterable[MadeAsk],
    names: Sequence[str],
    style: HintStyle = "plain",
    cards: PlayingCards = PLAYING_CARDS,
) -> Review:
    """One seat's asks, in the order in which it made them."""
    asks: list[ReviewedAsk] = []
    scored: set[Clue] = set()
    entries: dict[tuple[Verdict, Clue], int] = {}  # the index in `asks` of each clue's first ask
    evidence, read = None, 0
    for each in made:
        evidence = evidence or evidence_in((), each.view.rules)
        evidence.read(each.earlier[read:])
        read = len(each.earlier)
        reviewed, clue = _review(each, evidence, names, cards, scored, style)
        place = len(asks)
        if clue:
            scored.add(clue)
            if style == "plain":
                place = entries.setdefault((reviewed.verdict, clue), place)
        if place == len(asks):
            asks.append(reviewed)
        else:
            asks[place] = replace(asks[place], repeats=(*asks[place].repeats, reviewed.seq))
    used = sum([ask.scored and ask.verdict == "good_read" for ask in asks])
    return Review(asks, used, len(scored))


def looks_wrong(move: Move, view: View, heard: Heard) -> bool:
    """Whether a plain review would find fault with this move, had no hint advised it."""
    if not isinstance(move, Ask):
        return False
    choices = Choices(view, heard, evidence_in((), view.rules))
    return bool(_mistake(move, choices, ())) or _is_long_shot(move, choices)


def _review(
    made: MadeAsk,
    evidence: Evidence,
    names: Sequence[str],
    cards: PlayingCards,
    scored: Container[Clue],
    style: HintStyle,
) -> tuple[ReviewedAsk, Clue | None]:
    choices = Choices(made.view, made.heard, evidence)
    best = expert.best_move(made.view, made.heard, chances=choices.chances)
    ask = Ask(made.ask.target, made.ask.rank, made.ask.count, made.ask.suit or None)
    ask, chance = asking(made.view.rules).complete(ask), choices.chances.of
    excused = ask == best and (style == "expert" or made.hinted)
    judged = _judge(ask, best, excused, choices, scored)
    reviewed = ReviewedAsk(
        seq=made.ask.seq,
        target=ask.target,
        rank=ask.rank,
        count=ask.count,
        suit=ask.suit,
        probability=round(chance(ask), 3),
        given=made.ask.given,
        best=best,
        best_probability=round(chance(best), 3) if isinstance(best, Ask) else None,
        note=sentence(judged.why, names, cards, made.view.hand),
        verdict=judged.verdict,
        why=judged.why,
        better=judged.better,
        scored=judged.clue is not None and judged.clue not in scored,
    )
    return reviewed, judged.clue


def _clue(why: Why) -> Clue:
    return why.seat, why.rank, why.seq


def _judge(
    made: Ask, best: Move, excused: bool, choices: Choices, scored: Container[Clue]
) -> _Judgement:
    probability, mistake = choices.chances.of(made), _mistake(made, choices, scored)
    if mistake and not excused:
        return _Judgement("missed", *mistake)
    if not probability:
        code: WhyCode = "expert_miss" if mistake else "nothing_could_hit"
        return _Judgement("fine", choices.why(code, made))
    if mistake:  # excused as the expert's own move, but it used no clue
        return _Judgement("fine", choices.why("expert_move", made))
    if choices.shown(made):  # more than was shown is a mistake, unless counting makes it sure
        return _Judgement("good_read", _about_shown("took_shown", made, choices))
    if probability == 1:
        return _Judgement("good_read", choices.why("took_counted", made))
    if _is_long_shot(made, choices) and not excused:
        return _Judgement("fine", choices.why("long_shot", made), choices.plain_ask())
    if made == best:
        verdict: Verdict = "good_read" if probability >= LIKELY else "fine"
        return _Judgement(verdict, choices.why("expert_move", made))
    return _Judgement("fine", choices.why("fair_try", made))


def _is_long_shot(ask: Ask, choices: Choices) -> bool:
    return choices.chances.of(ask) < min(LONG_SHOT, LIKELY_SHARE * choices.best_chance)


def _mistake(made: Ask, choices: Choices, scored: Container[Clue]) -> tuple[Why, Ask] | None:
    """What the ask overlooked, if anything, and the ask to make instead."""
    probability, shown = choices.chances.of(made), choices.shown(made)
    if shown:
        all_shown = choices.counted(made, shown)
        if probability < 1:
            return _about_shown("too_many", made, choices), all_shown
        if made.count and made.count < _useful(made, choices):
            return _about_shown("too_few", made, choices), all_shown
    elif made.suit and (holder := _shown_elsewhere(made, choices)):
        return _about_shown("passed_over", holder, choices), holder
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


def _shown_elsewhere(made: Ask, choices: Choices) -> Ask | None:
    """The ask for the same card, of the seat that was seen to get it."""
    same = [ask for ask in choices.asks if (ask.rank, ask.suit) == (made.rank, made.suit)]
    return next(filter(choices.shown, same), None)


def _useful(ask: Ask, choices: Choices) -> int:
    """The shown cards, less any that would be left over from a book that they complete."""
    shown = choices.shown(ask)
    left_over = (choices.held(ask) + shown) % choices.view.rules.book_size
    return shown - left_over if choices.makes_book(ask, shown) else shown


def _about_shown(code: WhyCode, ask: Ask, choices: Choices) -> Why:
    return choices.why(code, ask, choices.shown(ask), choices.evidence.source(ask))


def _why_hopeless(ask: Ask, choices: Choices) -> Why:
    event = choices.evidence.denial(ask) if choices.chances.denied(ask) else None
    if not event:
        return choices.why("ruled_out", ask)
    if event.seat == ask.target:
        return choices.why("asked_for_it", ask, clue=event)
    return choices.why("handed_over" if event.given else "said_no", ask, clue=event)
