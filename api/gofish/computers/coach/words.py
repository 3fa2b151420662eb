"""Cards and chances in a child's words."""

from gofish.game.cards import RANKS, Rank, Suit

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NAMES = dict(zip(RANKS, (*_NUMBERS[2:], "jack", "queen", "king", "ace", "joker"), strict=True))


def plural(rank: Rank) -> str:
    return "sixes" if rank == "6" else f"{_NAMES[rank]}s"


def number(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)


class PlayingCards:
    """What a sentence calls the cards. A table with a deck has its own names for them.

    `own` is the suit of a card that the reader holds. Where a rank's cards show different faces,
    it is named by that one, which gives no match away.
    """

    def one(self, rank: Rank, suit: Suit | None) -> str:
        """Such as "an ace" or "the seven of hearts"."""
        if suit:
            return f"the {_NAMES[rank]} of {suit}"
        return f"{'an' if rank in ('8', 'A') else 'a'} {_NAMES[rank]}"

    def some(self, count: int, rank: Rank, own: Suit | None = None) -> str:
        """Such as "an ace" or "two sevens"."""
        return self.one(rank, None) if count == 1 else f"{number(count)} {plural(rank)}"

    def rank(self, rank: Rank, own: Suit | None = None) -> str:
        """Such as "sevens"."""
        return plural(rank)


PLAYING_CARDS = PlayingCards()


def chance(probability: float) -> str:
    """Such as "about 3 in 10", for what is neither certain nor impossible."""
    tenths = round(probability * 10)
    return {0: "less than 1 in 10", 10: "better than 9 in 10"}.get(tenths, f"about {tenths} in 10")
