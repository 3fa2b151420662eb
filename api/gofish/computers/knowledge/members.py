"""How likely each card is to be at each place, in a game whose asks name one card.

As in `odds.py`, counting comes first, and how each seat has played then tilts it.
"""

from collections import Counter
from itertools import combinations
from math import exp, fsum, log, prod
from operator import mul
from typing import NamedTuple

from gofish.computers.knowledge.clues import BALANCING_ROUNDS, DOUBT
from gofish.computers.knowledge.habits import read_habits, sharpness
from gofish.computers.knowledge.heard import Hand, Heard
from gofish.computers.knowledge.weights import Weights, tuned
from gofish.computers.knowledge.whereabouts import POOL, Whereabouts
from gofish.game.cards import CARD, RANK_INDEX, Card, Rank
from gofish.game.moves import Ask
from gofish.game.view import View

Spread = dict[Card, dict[int, float]]  # for each card, a weight for each place where it may be


class MemberClues(NamedTuple):
    """What bears on one card being in one seat's hand."""

    in_a_hand: float  # rather than in the pool
    counted: float  # its chance by counting
    room: float
    lacked: float  # it can only have been drawn since the seat was heard to lack it
    shown: float  # the seat is known to hold the family
    led: float  # and chose it freely, not because another seat had shown it
    unshown_for: float  # it has guessed often, and is still not known to hold it
    guessed: float  # its latest guess was in the family
    tries: float  # players keep trying the family that they hold most of
    skipped: float  # and in all those tries, it never asked for this member
    robbed: float  # the same, of a seat that has since handed over all that it had shown
    passed_over: float  # it left alone a member that it had seen change hands
    ignored: float  # it guessed blindly, though another seat had shown the family
    ignored_lately: float


class MemberChances:
    """The odds of each card being at each place. Only what `Whereabouts` proves is 0 or 1."""

    def __init__(self, view: View, heard: Heard, weights: Weights | None = None) -> None:
        self._heard, self._known = heard, Whereabouts(view, heard)
        self.counted = _count(self._known, heard)
        weights = weights or tuned(view.rules, len(heard.hands))
        rows = [weights.odds[name] for name in MemberClues._fields]
        self._pulls = {
            seat: [sum(map(mul, habits, row)) for row in rows]
            for seat, habits in read_habits(view, heard).items()
        }
        self._tilted: Spread = {}  # only the cards that have been asked about

    def at(self, card: Card, place: int) -> float:
        if card in self._known.found:
            return float(self._known.found[card] == place)
        if card not in self._tilted:
            self._tilted[card] = self._tilt(card)
        return self._tilted[card].get(place, 0.0)

    def of(self, ask: Ask) -> float:
        """The chance that this ask hits."""
        return self.at(CARD[ask.rank, ask.suit], ask.target)

    def by_count(self, ask: Ask) -> list[float]:
        return [chance] if (chance := self.of(ask)) else []

    def shown(self, ask: Ask) -> int:
        """1 if the table saw its target get that card, else 0."""
        return int(CARD[ask.rank, ask.suit].code in self._heard.hands[ask.target].named)

    def denied(self, ask: Ask) -> bool:
        """Whether what its target has said rules this ask out."""
        return not self._heard.hands[ask.target].could_be(CARD[ask.rank, ask.suit])

    def clues(self, card: Card, seat: int) -> MemberClues:
        hand, rank = self._heard.hands[seat], RANK_INDEX[card.rank]
        shown = hand.at_least[rank] > 0
        tries = log(1 + hand.tries.get(rank, 0))
        skipped = tries and tries * hand.had_when_shown(card)
        ignored = 0.0 if shown else hand.had(card, hand.ignored_at.get(rank, 0))
        return MemberClues(
            in_a_hand=1.0,
            counted=self.counted[card][seat],
            room=log(self._known.room[seat]),
            lacked=card.code in hand.lacked,
            shown=shown,
            led=shown * hand.had(card, hand.led_at.get(rank, 0)),
            unshown_for=(not shown) * log(1 + hand.guesses),
            guessed=shown and hand.guessed == rank,
            tries=shown * tries,
            skipped=shown * skipped,
            robbed=(not shown) * skipped,
            passed_over=_passed_over(hand, card),
            ignored=ignored,
            ignored_lately=ignored == 1,
        )

    def _tilt(self, card: Card) -> dict[int, float]:
        tilted = dict(self.counted[card])
        for seat in tilted.keys() - {POOL}:
            tilted[seat] *= exp(sum(map(mul, self._pulls[seat], self.clues(card, seat))))
        total = fsum(tilted.values())
        return {place: min(max(part / total, DOUBT), 1 - DOUBT) for place, part in tilted.items()}


def _count(known: Whereabouts, heard: Heard) -> Spread:
    """Each loose card's chances, balanced so that every place comes out as full as it is."""
    families: dict[Rank, Spread] = {}
    for card, places in known.loose.items():
        families.setdefault(card.rank, {})[card] = {
            place: known.room[place] * (1 if place == POOL else _fit(heard.hands[place], card))
            for place in places
        }
    hiders: dict[Rank, dict[int, dict[Card, float]]] = {rank: {} for rank in families}
    for seat, hidden in known.hiding.items():
        hand = heard.hands[seat]
        for rank in hidden:
            hiders[rank][seat] = {card: hand.had_when_shown(card) for card in families[rank]}
    scale = dict.fromkeys(known.room, 1.0)
    spread: Spread = {}
    for _ in range(BALANCING_ROUNDS):
        for rank, members in families.items():
            spread |= _share_out(members, hiders[rank], scale)
        filled = Counter[int]()
        for chances in spread.values():
            filled.update(chances)
        for place, cards in filled.items():
            scale[place] *= known.room[place] / cards
    return spread


def _fit(hand: Hand, card: Card) -> float:
    """The share of its cards that could be this one, less those that it would have asked with."""
    return hand.could_be(card) / hand.drawn * (1 - sharpness(hand) * _passed_over(hand, card))


def _passed_over(hand: Hand, card: Card) -> float:
    """If it holds this card, the chance that it did so when it left the family alone."""
    rank = RANK_INDEX[card.rank]
    return 0.0 if hand.at_least[rank] else hand.had(card, hand.passed_at[rank])


def _share_out(
    members: Spread, hiders: dict[int, dict[Card, float]], scale: dict[int, float]
) -> Spread:
    """One family's chances, given that each of `hiders` held a member when it showed the family.

    `hiders` has, for each member, the chance that it was there by then if it is there now.
    By inclusion and exclusion over the sets of hiders that held none.
    """
    ways = {card: dict.fromkeys(places, 0.0) for card, places in members.items()}
    total = 0.0
    for size in range(len(hiders) + 1):
        for without in combinations(hiders, size):
            weights = [
                {
                    place: weight * scale[place] * (1 - hiders[place][card])
                    if place in without
                    else weight * scale[place]
                    for place, weight in places.items()
                }
                for card, places in members.items()
            ]
            # `sum` rounds differently from Python 3.12 on, and a last digit can decide a tie.
            sums = [fsum(places.values()) for places in weights]
            if layouts := (-1) ** size * prod(sums):
                total += layouts
                for counts, places, whole in zip(ways.values(), weights, sums, strict=True):
                    for place, weight in places.items():
                        counts[place] += layouts * weight / whole
    return {
        card: {place: max(count / total, DOUBT) for place, count in places.items()}
        for card, places in ways.items()
    }
