"""Facts as English sentences that a child can follow."""

from collections.abc import Sequence

from gofish.computers.coach import words
from gofish.computers.coach.why import Why, WhyCode
from gofish.game.cards import Cards

_SENTENCES: dict[WhyCode, str] = {
    "lay": "You have {held}: lay {them} down for a point.",
    "fish_top": "Go fish: take the top card.",
    "fish_any": "Go fish: any face-down card is as good as another.",
    "end_turn": "You have nothing to lay down, so end your turn.",
    "sure_win": "{name} must have {cards}, and from there you can be sure of winning.",
    "shown": "{name} asked for {ranks} and still has at least {count}{prize}.",
    "counted": "Counting the cards shows that {name} must have {cards}{prize}.",
    "for_book": "If {name} has {cards}, you will have {total}, and the chance is {chance}.",
    "most_held": "You have {held}, so try for more. The chance that {name} has one is {chance}.",
    "likely": "{name} probably has {cards}: the chance is {chance}.",
    "guess": "The chance that {name} has {cards} is {chance}.",
    "no_chance": "Nobody can have a card that you need just now, so you may as well ask {name}.",
    "deliberate_miss": "{name} cannot have {cards}. The expert would miss on purpose here.",
    "keep_secret": (
        "You have asked for {ranks} before, so asking {name} keeps your other cards secret."
    ),
    "left_out": "{name} has waited a long time for a turn, so it is kind to ask {name} next.",
    "has_family": "{name} asked for {ranks}, so may have {cards}: the chance is {chance}.",
    "took_shown": "Well remembered! {name} had asked for {ranks}.",
    "took_counted": "Well counted! {name} had to have {cards}.",
    "said_no": "Easy to forget: {name} had said no to {ranks}, and could not have {cards}.",
    "handed_over": "Easy to forget: {name} had handed {ranks} over, and could not have {cards}.",
    "asked_for_it": "Easy to forget: {name} had asked for {cards} too, so could not have it.",
    "ruled_out": "A tricky one: counting the cards showed that {name} could not have {cards}.",
    "passed_over": (
        "Here is one to spot next time: {name} had asked for {ranks} and still had {cards}."
    ),
    "too_few": "Right player, right card! But {name} had shown {cards}: you could take them all.",
    "too_many": "{name} had shown {cards}. Asking for more risked getting none.",
    "expert_move": "Just what the expert would have asked. The chance was {chance}.",
    "expert_miss": (
        "{name} could not have {cards}, and another ask could have hit. "
        "But the expert would have missed on purpose here too."
    ),
    "nothing_could_hit": "Nobody could have a card that you needed just then.",
    "fair_try": "A fair try. The chance that {name} had {cards} was {chance}.",
    "long_shot": "A long shot: {name} was very unlikely to have {cards}.",
}
# Where a fact about one named card needs other words
_OF_ONE_CARD: dict[WhyCode, str] = {
    "shown": "You saw {name} get {cards}{prize}.",
    "for_book": "If {name} has {cards}, you will have the whole family. The chance is {chance}.",
    "most_held": "You have {held} already. The chance that {name} has {cards} is {chance}.",
    "took_shown": "Well remembered! You had seen {name} get {cards}.",
    "said_no": "Easy to forget: {name} had said no to {cards}.",
    "passed_over": "Here is one to spot next time: you had seen {name} get {cards}.",
}


def sentence(why: Why, names: Sequence[str], cards: words.PlayingCards, hand: Cards) -> str:
    """`names` has one name for each seat, and `hand` is the reader's."""
    values = {}
    if why.seat is not None:
        values["name"] = names[why.seat]
    if why.probability is not None:
        values["chance"] = words.chance(why.probability)
    if why.rank and why.count and why.held:
        own = next(card.suit for card in hand if card.rank == why.rank)
        total = cards.some(why.held + why.count, why.rank, own)
        values |= {
            "ranks": cards.rank(why.rank, own),
            "count": words.number(why.count),
            "cards": cards.some(why.count, why.rank, own),
            "held": cards.some(why.held, why.rank, own),
            "them": "them" if why.held == why.count else f"{words.number(why.count)} of them",
            "total": total,
            "prize": f", so you will have {total}" if why.makes_book else "",
        }
    if why.rank and why.suit:
        values["cards"] = cards.one(why.rank, why.suit)
        return (_SENTENCES | _OF_ONE_CARD)[why.code].format_map(values)
    return _SENTENCES[why.code].format_map(values)
