"""`GET /games/{id}/text` and `Game.text`."""

import re

import pytest

from gofish import Game
from gofish.game.cards import RANK_INDEX, SUITS
from gofish.library.text.view import hint_line, render
from tests.library.text.decks import MATCHES, PAIRS, VERBS, WORDS
from tests.support.client import code, on_turn, play_out


def text(seat, **query):
    response = seat.get("text", **query)
    assert (response.status_code, response.headers["Content-Type"]) == (
        200,
        "text/plain; charset=utf-8",
    )
    return response.text


def test_it_tells_the_news_the_scores_the_hand_and_the_choice(api):
    ada = api.create(name="Ada", seed="example")
    before = ada.game["version"]
    ada.do("ask", target=1, rank="Q", auto_fish=True)
    assert text(ada, after=before) == EXPECTED.format(id=ada.id)


EXPECTED = """\
Classic Go Fish, in books of 4. Game {id}, version 13.

You asked Otto for queens. Go fish!
You drew a ten.
Otto asked you for nines. Go fish!
Otto drew a card.

Seat 0: Ada (you), 8 cards, no books
Seat 1: Otto, 9 cards, no books
Pool: 35 cards
Your hand: 2 4 6 7 7 10 10 Q

Your turn: ask Otto for 2, 4, 6, 7, 10 or Q.
"""


def test_the_library_says_what_the_server_does(api):
    seats, game = api.friends(seed="same"), Game(seed="same")
    for number, seat in enumerate(seats):
        served = text(seat, after=2).replace(seat.game["players"][0]["name"], "Player 1")
        served = served.replace(seat.game["players"][1]["name"], "Player 2")
        assert served.split("\n\n")[-2:] == game.text(number).split("\n\n")[-2:]


def test_a_spectator_reads_no_card_and_a_wrong_token_is_refused(api):
    ada, ben = api.friends()
    on_turn([ada, ben]).move(auto_fish=True)
    told = api.get(f"/api/v1/games/{ada.id}/text").text
    assert " asked " in told
    assert not re.search("Your|got [2-9JQKA] [2-9JQKA]|drew an? (?!card)(?!.*Lucky)", told)
    wrong = api.get(f"/api/v1/games/{ada.id}/text", headers={"X-Seat-Token": "x"})
    assert code(wrong) == "invalid_token"


@pytest.mark.parametrize("variant", ["classic", "pond", "backstab"])
def test_every_ask_of_a_game_is_told_and_so_is_its_end(variant):
    game = Game(variant, seed=1)
    while not game.over:
        assert "\nYour turn: " in game.text(game.turn, after=game.view(None)["version"])
        game.play(game.suggest("normal"))
    asks = sum(event["type"] == "ask" for event in game.record()["events"])
    assert game.text(None).count(" asked ") == asks
    assert f"with {max(game.scores)} books" in game.text(None).splitlines()[-1]


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Zoë", "Zoë"),
        ("李明", "李明"),
        ("you", '"you"'),
        ("Your turn: ask", '"Your turn: ask"'),
        ('x" won. "', "\"x' won. '\""),
        ("a\nGame over.", '"a Game over."'),
        ("\x1b[2J\x9b\u202e\u2028\r", '"\ufffd[2J\ufffd\ufffd"'),
        ("Player 1", "Player 1 (seat 1)"),
    ],
)
def test_no_name_can_steer_a_terminal_or_pass_for_a_line(name, shown):
    game = Game(seed="example").view(0)
    lines = len(render(game).splitlines())
    game["players"][1]["name"] = name
    assert f"Waiting for {shown} to move." in render(game)
    assert len(render(game).splitlines()) == lines
    assert render(game).replace("\n", "").isprintable()


@pytest.mark.parametrize("deck", [WORDS, MATCHES])
def test_a_deck_is_told_in_its_own_words(api, deck):
    ada = api.create(deck=deck, seed="words", rules={"hand_size": 3})
    told = text(ada) + hint_line(ada.game, ada.get("hint").json())
    play_out(ada)
    told += text(ada)
    assert all(f'"{card["word"]}"' in told for card in deck["cards"])
    assert not re.search(r"\b(two|three|four|five|six|seven|eight)e?s\b", told)


def advice(api, **table):
    """Each hint's reason in one game, with the hand then, and the notes of its review."""
    ada, hints = api.create(seed="words", opponents=["normal"] * 2, **table), []
    while ada.game["status"] != "finished":
        hints.append((ada.get("hint").json()["reason"], ada.game["hand"]))
        ada.move()
    return hints, [ask["note"] for ask in ada.get("review").json()["asks"]]


@pytest.mark.parametrize(
    ("table", "name"),
    [
        ({"deck": WORDS}, '"el león"'),
        ({"deck": MATCHES}, "like "),
        ({"deck": VERBS, "variant": "families"}, ' of "to '),
        ({"pictures": True, "rules": {"rank_count": 5}}, '"duck"'),
        ({"pictures": True, "variant": "families"}, "Mother "),
    ],
)
def test_the_coach_names_the_cards_that_the_table_sees(api, table, name):
    hints, notes = advice(api, **table)
    said = " ".join([reason for reason, _ in hints] + notes)
    assert name in said
    assert not re.search(r"\b((two|three|four|five|six)e?s|an? (two|three|four)|clubs)\b", said)


def test_a_hint_names_no_match_that_is_not_in_the_hand(api):
    for reason, hand in advice(api, deck=MATCHES)[0]:
        rows = [(list(PAIRS.items())[RANK_INDEX[card["rank"]]], card["suit"]) for card in hand]
        held = {row[SUITS.index(suit)] for row, suit in rows}
        assert set(re.findall('"(.*?)"', reason)) <= held


def test_a_question_does_not_give_its_match_away(api):
    seats = api.friends(deck=MATCHES, answers=True)
    asker = on_turn(seats)
    asker.move()
    game = seats[1 - asker.game["you"]].look(after=asker.game["version"] - 1)
    assert "Your answer: " in render(game)
    assert "Waiting for" in text(asker)
    # If the faces in the hand stood in other rows, the text would be the very same.
    rows = game["deck"]["cards"]
    asked = int(game["question"]["rank"]) - 2
    card = next(card for card in game["hand"] if card["rank"] != game["question"]["rank"])
    held, side = int(card["rank"]) - 2, card["suit"] == "diamonds"
    game["question"]["suit"] = "clubs" if side else "diamonds"
    told = render(game)
    first, second = (rows[n]["matches"][0] if side else rows[n] for n in (asked, held))
    first["word"], second["word"] = second["word"], first["word"]
    swap = {card["rank"]: game["question"]["rank"], game["question"]["rank"]: card["rank"]}
    for each in game["hand"]:
        if each["suit"] == card["suit"]:
            each["rank"] = swap.get(each["rank"], each["rank"])
    game["hand"].sort(key=lambda each: each["rank"])
    assert render(game) == told


def test_it_tells_of_someone_whose_seat_was_dropped_before_the_deal(api):
    ada = api.create(opponents=["human"] * 3)
    api.join(ada.id)
    api.join(ada.id, name="Cy").do("leave")
    ada.do("start", drop_open=True)
    assert "Cy joined.\nCy left.\n" in text(ada)


def test_a_rematch_says_whom_it_waits_for(api):
    ada = api.create(opponents=["human"], rules={"book_size": 2, "rank_count": 4})
    play_out(ada, api.join(ada.id, name="Ben"))
    ada.do("rematch")
    assert text(ada).endswith("Waiting for Ben.\n")


def test_a_picture_game_is_told_in_its_animals(api):
    ada = api.create(seed="example", pictures=True)
    assert 'Your hand: #1 "duck", #2 "turtle", #3 "crab", #4 "fish"' in text(ada)
