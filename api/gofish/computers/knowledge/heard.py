"""What everyone knows from the public events so far. It is kept with the saved game."""

from collections.abc import Iterable
from itertools import compress

from msgspec import Struct
from msgspec.structs import replace

from gofish.game.cards import CARD, CARDS, RANK_INDEX, RANKS, Card, Rank
from gofish.game.events import (
    AskEvent,
    BookEvent,
    DealEvent,
    FishEvent,
    PlayEvent,
    RefillEvent,
    TurnEvent,
)
from gofish.game.rules import Rules
from gofish.game.variants import asking
from gofish.game.view import seen

# A saved `Heard` is only a cache, rebuilt from the log when its fields change. Raise this to have
# it rebuilt when the fields stay but what they hold changes.
HEARD_VERSION = 1

ANY_NUMBER = 99


class Hand(Struct, array_like=True, omit_defaults=True):
    """What everyone knows of one seat. The lists go by rank index.

    A card is unseen until its rank becomes public. "Go fish" speaks for the cards held then and
    not for those drawn later, so the cards that can be of a rank are always the newest ones.
    """

    # Certain
    at_least: list[int]
    at_most: list[int]
    unseen: list[int]  # how many of its unseen cards, from the newest, can be of this rank
    # Only suggestive
    passed_at: list[int]  # `drawn` when it last guessed instead of taking this rank from a holder
    drawn: int = 0  # cards dealt and drawn face down
    guessed: int | None = None  # the rank of its latest guess
    pounces: int = 0  # asks of a seat known to hold the rank
    guesses: int = 0  # all its other asks
    repeats: int = 0  # guesses of a rank that it had already shown
    lapses: int = 0  # asks that overlooked what the table had heard
    last_turn: int = 0  # the number of its latest turn, 0 before its first
    asked: int | None = None  # the rank of its latest ask
    # Certain, and kept only where an ask names one card. Cards go by their codes.
    named: list[int] = []  # the cards that the table saw it get
    lacked: dict[int, int] = {}  # `drawn` when it last showed that it lacked a card
    shown_at: dict[int, int] = {}  # by rank: `drawn` when it showed the family
    # Only suggestive, and kept only there. They go by rank.
    tries: dict[int, int] = {}  # its guesses in the family since it showed it
    led_at: dict[int, int] = {}  # `drawn` when it last guessed it at a seat that had not shown it
    ignored_at: dict[int, int] = {}  # `drawn` at its last such guess while another was showing this

    def copy(self) -> "Hand":
        return replace(
            self,
            at_least=self.at_least[:],
            at_most=self.at_most[:],
            unseen=self.unseen[:],
            passed_at=self.passed_at[:],
            named=self.named[:],
            lacked=self.lacked.copy(),
            shown_at=self.shown_at.copy(),
            tries=self.tries.copy(),
            led_at=self.led_at.copy(),
            ignored_at=self.ignored_at.copy(),
        )

    def take_up(self, count: int) -> None:
        self.at_most = [count] * len(RANKS)
        self.unseen = [count] * len(RANKS)
        self.drawn += count

    def draw(self) -> None:
        self.at_most = [most + 1 for most in self.at_most]
        self.unseen = [cards + 1 for cards in self.unseen]
        self.drawn += 1

    def show(self, rank: int, count: int) -> None:
        """It turns out to hold at least `count` of this rank."""
        while self.at_least[rank] < count:
            # Settling on the oldest card that fits rules out nothing that is still possible.
            self.identify(rank, age=self.unseen[rank])

    def identify(self, rank: int, age: int) -> None:
        """One unseen card is of this rank. The newest has age 1."""
        self.at_least[rank] += 1
        self.unseen = [cards - 1 if cards >= age > 0 else cards for cards in self.unseen]

    def gain(self, rank: int, count: int) -> None:
        self.at_least[rank] += count
        self.at_most[rank] += count

    def lose(self, rank: int, count: int) -> None:
        self.show(rank, count)
        self.gain(rank, -count)

    def limit(self, rank: int, most: int) -> None:
        """It holds no more than this many of this rank."""
        self.at_most[rank] = min(self.at_most[rank], most)
        if self.at_most[rank] == self.at_least[rank]:
            self.unseen[rank] = 0

    def could_be(self, card: Card) -> int:
        """At most how many of its cards could be this one, which nobody was seen to get."""
        return self.drawn - self.lacked.get(card.code, 0)

    def had(self, card: Card, drawn: int) -> float:
        """If it holds this card, the chance that it did so when it had drawn this many."""
        since, could_be = self.drawn - drawn, self.could_be(card)
        return 1 - since / could_be if since < could_be else 0.0

    def had_when_shown(self, card: Card) -> float:
        """Above 0 only for the members with which it may have shown their family."""
        return self.had(card, self.shown_at[RANK_INDEX[card.rank]])

    def named_of(self, rank: Rank) -> int:
        return [CARDS[code].rank for code in self.named].count(rank)

    def hidden_families(self) -> set[Rank]:
        """The ranks of which it is known to hold a card besides its named ones."""
        shown = compress(zip(RANKS, self.at_least, strict=True), self.at_least)
        return {rank for rank, least in shown if least > self.named_of(rank)}

    def give_up(self, card: Card) -> None:
        rank = RANK_INDEX[card.rank]
        if card.code in self.named:
            self.named.remove(card.code)
        else:
            self.show(rank, self.named_of(card.rank) + 1)
        self.lose(rank, 1)


class Heard(Struct, array_like=True):
    """What everyone knows of every seat. It does not grow with the length of the game."""

    hands: list[Hand]
    turns: int = 0
    missed: int | None = None  # the rank, or else the card, that would make the coming draw lucky
    just_drew: bool = False  # the last event was a draw face down

    @classmethod
    def nothing(cls, players: int) -> "Heard":
        def row(value: int) -> list[int]:
            return [value] * len(RANKS)

        return cls([Hand(row(0), row(ANY_NUMBER), row(ANY_NUMBER), row(0)) for _ in range(players)])

    def copy(self) -> "Heard":
        return replace(self, hands=[hand.copy() for hand in self.hands])

    def after(self, events: Iterable[PlayEvent], rules: Rules) -> "Heard":
        """A copy that has also heard these events, or as much of them as is public."""
        heard = self.copy()
        heard.listen(events, rules)
        return heard

    def listen(self, events: Iterable[PlayEvent], rules: Rules) -> None:
        """Like `after`, in place, for an owner that keeps no earlier position."""
        for event in events:
            self.hear(seen(event, None), rules)

    def hear(self, event: PlayEvent, rules: Rules) -> None:
        """Take in one event, as a spectator sees it."""
        missed, just_drew = self.missed, self.just_drew
        self.missed, self.just_drew = None, False
        if isinstance(event, TurnEvent):
            self.turns += 1
            self.hands[event.seat].last_turn = self.turns
        elif isinstance(event, AskEvent):
            self.hands[event.seat].asked = RANK_INDEX[event.rank]
            if asking(rules).names_card:
                self._ask_for_card(event)
            else:
                self._note_habits(event)
                self._ask(event, rules)
        elif isinstance(event, FishEvent):
            self._fish(event, missed, asking(rules).names_card)
        elif isinstance(event, BookEvent):
            hand, rank = self.hands[event.seat], RANK_INDEX[event.rank]
            if just_drew and rules.lay_books == "automatic":
                hand.identify(rank, age=1)
            hand.lose(rank, rules.book_size)
            hand.named = [code for code in hand.named if CARDS[code].rank != event.rank]
        elif isinstance(event, (DealEvent, RefillEvent)):
            self.hands[event.seat].take_up(event.count)

    def _ask(self, ask: AskEvent, rules: Rules) -> None:
        asker, target, rank = self.hands[ask.seat], self.hands[ask.target], RANK_INDEX[ask.rank]
        asker.show(rank, 1)
        if ask.given:
            asker.gain(rank, ask.given)
            target.lose(rank, ask.given)
        elif rules.lucky_draw:
            self.missed = rank
        if (most := asking(rules).most_left(ask)) is not None:
            target.limit(rank, most)

    def _ask_for_card(self, ask: AskEvent) -> None:
        asker, target, rank = self.hands[ask.seat], self.hands[ask.target], RANK_INDEX[ask.rank]
        card = CARD[ask.rank, ask.suit or None]
        if not asker.at_least[rank]:
            asker.shown_at[rank], asker.tries[rank] = asker.drawn, 0
        if card.code in target.named:
            asker.pounces += 1
        else:
            self._note_guess(asker, target, card)
        asker.show(rank, 1)
        if ask.given:
            target.give_up(card)
            asker.gain(rank, 1)
            asker.named.append(card.code)
        else:
            asker.lacked[card.code], target.lacked[card.code] = asker.drawn, target.drawn
            self.missed = card.code

    def _note_guess(self, asker: Hand, target: Hand, card: Card) -> None:
        others, wanted = [hand for hand in self.hands if hand is not asker], RANK_INDEX[card.rank]
        asker.guessed = wanted
        asker.guesses += 1
        asker.repeats += asker.at_least[wanted] > 0
        asker.tries[wanted] += 1
        lapsed = not target.could_be(card)
        for rank in {RANK_INDEX[CARDS[code].rank] for hand in others for code in hand.named}:
            asker.passed_at[rank] = asker.drawn
            lapsed = lapsed or rank == wanted or asker.at_least[rank] > 0
        asker.lapses += lapsed
        if card.rank not in target.hidden_families():
            asker.led_at[wanted] = asker.drawn
            for hand in others:
                for family in hand.hidden_families():
                    asker.ignored_at[RANK_INDEX[family]] = asker.drawn

    def _fish(self, fish: FishEvent, missed: int | None, names_card: bool) -> None:
        hand = self.hands[fish.seat]
        if fish.lucky and fish.card:
            hand.gain(RANK_INDEX[fish.card.rank], 1)
            if names_card:
                hand.named.append(fish.card.code)
            return
        hand.draw()
        self.just_drew = True
        if missed is None:
            return
        # What was asked for would have been shown.
        if names_card:
            hand.lacked[missed] = hand.drawn
        else:
            hand.at_most[missed] -= 1

    def _note_habits(self, ask: AskEvent) -> None:
        asker, target, wanted = self.hands[ask.seat], self.hands[ask.target], RANK_INDEX[ask.rank]
        if known := target.at_least[wanted]:
            asker.pounces += 1
            asker.lapses += ask.count not in (None, known)
            return
        asker.guessed = wanted
        asker.guesses += 1
        asker.repeats += asker.at_least[wanted] > 0
        lapsed = not target.at_most[wanted]
        for hand in self.hands:
            if hand is not asker:
                for rank in compress(range(len(RANKS)), hand.at_least):
                    asker.passed_at[rank] = asker.drawn
                    lapsed = lapsed or rank == wanted or asker.at_least[rank] > 0
        asker.lapses += lapsed
