"""Counting cards in a game whose asks name one card. Everything here is certain."""

from gofish.computers.knowledge.heard import Heard
from gofish.game.cards import CARDS, Card
from gofish.game.shuffle import all_cards
from gofish.game.view import View

POOL = -1  # a place, as each seat is


class Whereabouts:
    """What the viewer can prove about the cards that are neither in its hand nor laid down."""

    def __init__(self, view: View, heard: Heard) -> None:
        self._hands = hands = {s: hand for s, hand in enumerate(heard.hands) if s != view.seat}
        self.found = {CARDS[code]: seat for seat, hand in hands.items() for code in hand.named}
        # How many cards each place holds that are not found yet
        self.room = {seat: view.hand_counts[seat] - len(hand.named) for seat, hand in hands.items()}
        self.room[POOL] = view.pool_count
        # The families of which a seat holds a member that is not found yet
        self.hiding = {seat: hand.hidden_families() for seat, hand in hands.items()}
        # The other cards, with the places where each may be
        laid = {rank for books in view.books for rank in books}
        self.loose = {
            card: [place for place in self.room if place == POOL or hands[place].could_be(card)]
            for card in all_cards(view.rules)
            if card.rank not in laid and card not in self.found and card not in view.hand
        }
        while self._narrow_down():
            pass

    def _narrow_down(self) -> bool:
        """Find at least one more card by elimination. False if that finds none."""
        for place, room in self.room.items():
            families = self.hiding.get(place, ())
            if room <= len(families):  # it has no room for any other family
                for card, places in self.loose.items():
                    if card.rank not in families and place in places:
                        places.remove(place)
            could_hold = [card for card, places in self.loose.items() if place in places]
            if 0 < len(could_hold) == room:
                return self._find(could_hold, place)
            for rank in families:
                hand = self._hands[place]
                members = [c for c in could_hold if c.rank == rank and hand.had_when_shown(c)]
                if len(members) == 1:
                    return self._find(members, place)
        for card, places in self.loose.items():
            if len(places) == 1:
                return self._find([card], *places)
        return False

    def _find(self, cards: list[Card], place: int) -> bool:
        for card in cards:
            del self.loose[card]
            self.found[card] = place
            self.room[place] -= 1
            self.hiding.get(place, set()).discard(card.rank)
        return True
