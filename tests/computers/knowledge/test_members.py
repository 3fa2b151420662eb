from statistics import mean

from gofish.computers.knowledge.members import MemberChances
from gofish.computers.knowledge.whereabouts import POOL
from gofish.game.cards import CARDS
from gofish.game.moves import Ask, Fish
from tests.computers.levels.games import game, held, on_turn
from tests.support.positions import families, wish

REST = "4♣ 4♦ 4♥ 5♣ 5♦ 5♥"
SMALL = {"rank_count": 4, "suit_count": 3}


def chance(ask, state, *moves):
    return MemberChances(*on_turn(state, *moves)).of(ask)


def test_whoever_asks_for_a_card_lacks_it_even_after_an_unlucky_draw():
    start = families("2♣ 3♣ | 3♦ 3♥ | 2♦ 4♣", pool="4♦ 4♥ 2♥ 5♣ 5♦ 5♥", seat=2, **SMALL)
    moves = wish(1, "2♥"), Fish()
    assert [chance(wish(seat, "2♥"), start, *moves) for seat in (1, 2)] == [0, 0]
    # It has the family, lacks that member, and cannot have mine.
    assert chance(wish(2, "2♦"), start, *moves) == 1


def test_a_no_is_forgotten_once_that_seat_has_drawn():
    start = families("2♣ 3♣ | 3♦ 2♦", pool=f"{REST} 2♥ 3♥", **SMALL)
    assert 0 < chance(wish(1, "2♥"), start, wish(1, "2♥"), Fish(), wish(0, "3♥"), Fish()) < 0.3


def test_a_member_drawn_later_cannot_be_the_one_that_showed_the_family():
    start = families("2♣ 3♣ | 2♦ 3♦ 4♣", pool="5♣ 5♦ 4♦ 4♥ 5♥ 2♥ 3♥", seat=1, **SMALL)
    moves = wish(0, "2♥"), Fish(), wish(1, "3♥"), Fish(), wish(0, "4♥"), Fish()
    assert chance(wish(1, "2♦"), start, *moves) == 1
    assert 0 < chance(wish(1, "2♥"), start, *moves) < 0.5


def test_likely_asks_hit_as_often_as_they_are_rated():
    rated, hits = [], []
    for seed in range(150):
        for step in game("families", ["easy" if seed % 2 else "normal"] * 4, seed):
            if isinstance(step.move, Ask) and not step.state.asks % 3:
                chances = MemberChances(step.view, step.heard)
                for ask in step.view.legal.ask.asks():
                    if 0.5 < chances.of(ask) < 1:
                        rated.append(chances.of(ask))
                        hits.append(held(step.state, ask.target, ask.rank, ask.suit))
    assert abs(mean(hits) - mean(rated)) < 0.04


def positions():
    tables = [(2, {}), (3, {"deal_all": True}), (4, {}), (6, SMALL), (3, {"suit_count": 6})]
    tables += [(5, {"deal_all": True, "suit_count": 5}), (2, {"refill": "one", "hand_size": 3})]
    levels = ["normal", "easy", "expert", "random", "gentle"] * 3
    for seed in range(28):
        players, rules = tables[seed % len(tables)]
        for step in game("families", levels[seed % 5 :][:players], seed, **rules):
            if isinstance(step.move, Ask):
                yield step


def test_what_is_certain_is_true_and_the_rest_hits_about_as_often_as_it_is_rated():
    rated, hits, asks = [0.0] * 4, [0] * 4, [0] * 4
    for step in positions():
        state, chances = step.state, MemberChances(step.view, step.heard)
        places = {POOL: state.pool} | dict(enumerate(state.hands))
        for seat, hand in enumerate(step.heard.hands):
            assert {CARDS[code] for code in hand.named} <= {*state.hands[seat]}
        del places[state.seat]
        for card in sum(places.values(), ()):
            for place, cards in places.items():
                if (odds := chances.at(card, place)) in (0, 1):
                    assert odds == (card in cards)
                elif place != POOL and card in step.view.legal.ask.cards:
                    band = int(odds * 4)
                    rated[band] += odds
                    hits[band] += card in cards
                    asks[band] += 1
    for band in range(4):
        assert abs(hits[band] - rated[band]) / asks[band] < 0.06
