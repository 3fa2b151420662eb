"""What people type."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gofish import Game, IllegalMove
from gofish.library.text.phrases import example
from gofish.library.text.typed import find_move, read_typed
from tests.library.text.decks import MATCHES, VERBS, WORDS


def table(*names, hand="2 7 10 J Q A", deck=None, question=None, max_count=None, lay=()):
    """Seat 0's view, with its move to make. A + marks a card as diamonds."""
    game = Game(players=len(names) + 1, seed=1).view(0)
    for player, name in zip(game["players"][1:], names, strict=True):
        player["name"] = name
    game["hand"] = [
        {"rank": card.strip("+"), "suit": "diamonds" if "+" in card else "clubs"}
        for card in hand.split()
    ]
    ranks = [card["rank"] for card in game["hand"]]
    ask = {"ranks": ranks, "targets": list(range(1, len(names) + 1)), "max_count": max_count}
    ask["cards"] = None
    game["legal"] |= {"ask": None if lay else ask, "lay": lay, "end_turn": bool(lay)}
    game["rules"]["suit_count"] = 2
    game["legal"]["answer"] = bool(question)
    return game | {"deck": deck, "question": question and {"rank": question}}


@pytest.mark.parametrize(
    ("line", "target", "rank"),
    [
        ("otto 7", 1, "7"),
        ("ask Otto for sevens", 1, "7"),
        ("  OTTO, do you have any 7's? ", 1, "7"),
        ("otto,7", 1, "7"),
        ("Otto:7", 1, "7"),
        ("otto - 7", 1, "7"),
        ("hey otto, can I have your sevens? thanks", 1, "7"),
        ("does Otto have any queens", 1, "Q"),
        ("otto do u have 7s", 1, "7"),
        ("\ufeffotto 7\r", 1, "7"),
        ("7 otto", 1, "7"),
        ("tens from ot please", 1, "10"),
        ("Otto have you got a queen", 1, "Q"),
        ("otto a", 1, "A"),
        ("otto q", 1, "Q"),
        ("ｏｔｔｏ　７", 1, "7"),
        ("jack 2", 2, "2"),
        ("otto jack", 1, "J"),
        ("jack jack", 2, "J"),
        ("zoe ng aces", 3, "A"),
        ("Zoë twos", 3, "2"),
        ("seat 2 7", 2, "7"),
        ("2 7", 2, "7"),
    ],
)
def test_an_ask(line, target, rank):
    move = read_typed(line, table("Otto", "Jack", "Zoë Ng"))
    assert move == {"action": "ask", "target": target, "rank": rank}


def test_one_opponent_needs_no_name():
    assert read_typed("any sevens?", table("Otto"))["rank"] == "7"
    assert read_typed("jack", table("Jack"))["rank"] == "J"


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("7", "You can ask Otto or Ottilie"),
        ("ott 7", "You can ask Otto or Ottilie"),
        ("otto", 'such as "otto 2"'),
        ("otto 9", "You have no nines"),
        ("finn 7", "such as"),
        ("otto 7 or 10", "no move"),
        ("otto 7 10", "such as"),
        ("lay 7", "no book to lay"),
        ("7 " * 99, "no move"),
        ("7 " * 2001, "too long"),
    ],
)
def test_a_slip_gets_a_short_help(line, told):
    with pytest.raises(IllegalMove, match=told):
        read_typed(line, table("Otto", "Ottilie"))


@pytest.mark.parametrize(
    "text",
    [
        "I will ask Otto for sevens.",
        "[ask Otto 7]",
        "I hold a queen and a seven. Finn asked for twos.\n\nSo I'll ask Otto for **sevens**!",
        "I could ask Finn for queens, or Otto for twos. [Otto 7]",
        "I won't ask Finn for queens. I ask Otto for 7s because he asked for them.",
        "Finn doesn't have any, so I will ask Otto for his sevens, hoping for a book.",
        "Let me ask Otto for sevens. Otto, have you got any sevens?",
        "Let me think. Which card is best? Otto, do you have any sevens?",
        "I'd like to ask Otto if he has any sevens.",
        'I ask: "Otto, do you have any sevens?"',
        "Move: ask Otto for sevens",
        "[thinking] I ask Otto for sevens [end]",
    ],
)
def test_the_move_is_found_in_a_sentence(text):
    assert find_move(text, table("Otto", "Finn")) == {"action": "ask", "target": 1, "rank": "7"}


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("I ask Otto for sevens. Then I ask Finn for queens.", "Otto for sevens, and ask Finn for"),
        ("[otto 7] [otto q]", "more than one move"),
        ("I will ask Otto for sevens and Finn for queens.", "more than one move"),
        ("I will ask Otto for sevens or queens.", "You can ask Otto or Finn"),
        ("I will ask Otto or Finn for sevens.", "no move"),
        ("I will not ask Otto for sevens.", "no move"),
        ("Hmm. Do I have a book?", "no move"),
        ("Otto has sevens, I think.", "no move"),
        ("I will ask for sevens.", "You can ask Otto or Finn"),
        ("I ask Otto for nines. No, I ask Otto for sevens.", "You have no nines"),
        ("".join(f"[otto {n}]" for n in range(99)), "too many"),
    ],
)
def test_two_moves_or_none_say_what_was_missed(text, told):
    with pytest.raises(IllegalMove, match=told):
        find_move(text, table("Otto", "Finn"))


def in_families(**more):
    game = table("Otto", hand="2 3 3+") | more
    game["rules"] |= {"hand_over": "card", "suit_count": 3, "rank_count": 4}
    missing = [("2", "diamonds"), ("2", "hearts"), ("3", "hearts")]
    game["legal"]["ask"]["cards"] = [{"rank": rank, "suit": suit} for rank, suit in missing]
    return game


@pytest.mark.parametrize(
    ("more", "lines"),
    [
        ({}, ["Otto, have you got the two of hearts?", "otto 2 hearts", "2♥️", "[2 of Hearts]"]),
        ({"pictures": True}, ["Sister Duck?", "the duck daughter", "otto sister of duck", "#2"]),
        ({"deck": VERBS}, ["I ask Otto for gone.", '"gone" of "to go"', "otto #2"]),
    ],
)
def test_in_families_an_ask_names_a_card(more, lines):
    for line in lines:
        move = find_move(line, in_families(**more))
        assert move == {"action": "ask", "target": 1, "rank": "2", "suit": "hearts"}


def test_in_families_a_family_will_do_only_if_one_member_is_missing():
    assert find_move("any threes?", in_families())["suit"] == "hearts"
    for line, told in {
        "any twos?": "Which one",
        "2 clubs": "You have the",
        "5♥": "no fives",
    }.items():
        with pytest.raises(IllegalMove, match=told):
            find_move(line, in_families())
    with pytest.raises(IllegalMove, match="Which one"):
        find_move("the daughter", in_families(pictures=True))


def test_commands():
    lines = {"Hint!": "hint", "QUIT": "quit", "?": "help", "": "look"}
    lines |= {"give me a hint": "hint", "I quit": "quit", "/help": "help", "show my hand": "look"}
    assert {line: read_typed(line, table("Otto")) for line in lines} == lines


def test_backstab_has_counts_and_books():
    game = table("Otto", "Finn", max_count=7)
    lines = {"finn 7": 1, "finn 2 7": 2, "ask Finn for three sevens": 3}
    assert {line: read_typed(line, game)["count"] for line in lines} == lines
    game = table("Otto", lay=["7", "Q"])
    assert read_typed("lay down my queens", game) == {"action": "lay", "rank": "Q"}
    assert read_typed("end turn", game) == {"action": "end-turn"}


def test_a_decks_words():
    game = table("Otto", hand="2 3 4 5 6", deck=WORDS)
    lines = {'otto "un pato"': "2", "no": "3", "El Leon?": "4", "otto 7": "5", "hand": "6"}
    lines["otto #1"] = "2"
    assert {line: read_typed(line, game)["rank"] for line in lines} == lines


def test_a_decks_words_are_not_taken_for_the_joints_of_a_sentence():
    words = ("salt", "salt and pepper", "to eat", "pepper")
    game = table("Otto", hand="2 3 4 5", deck=WORDS | {"cards": [{"word": each} for each in words]})
    for rank, word in zip("2345", words, strict=True):
        assert find_move(f"Hmm. I will ask Otto for {word}.", game)["rank"] == rank


def test_a_card_that_says_bye_does_not_leave_the_table():
    deck = WORDS | {"cards": [{"word": word} for word in ("bye", "exit", "quit", "hello")]}
    game = table("Otto", hand="2 3 4", deck=deck)
    assert [read_typed(line, game)["rank"] for line in ("bye", "Exit")] == ["2", "3"]
    assert read_typed("quit", game) == "quit"
    with pytest.raises(IllegalMove, match="You have no"):
        read_typed("any bye?", table("Otto", hand="5", deck=deck))


def test_a_picture_games_animals():
    game = table("Otto", hand="2 6") | {"pictures": True}
    assert read_typed("Otto, any crabs?", game)["rank"] == "6"


def test_answers():
    game = table("Otto", question="7")
    for line in ("yes", "Yeah", "yes I do", "yes, here you go", "here are my two 7s"):
        assert read_typed(line, game) == {"action": "answer", "rank": "7"}
    for line in ("Go fish!", "no", "ok, go fish Otto", "no, sorry", "I don't have any sevens"):
        assert read_typed(line, game) == {"action": "answer", "go_fish": True}
    with pytest.raises(IllegalMove):
        read_typed("yes, no", game)


def test_a_fish_that_is_a_card_is_told_from_go_fish():
    game = table("Otto", hand="2 7", question="7") | {"pictures": True}
    for line in ("fish", "here is my fish", "yes, two fish"):
        assert read_typed(line, game) == {"action": "answer", "rank": "7"}
    for line in ("go fish", "no fish", "sorry, go fish"):
        assert read_typed(line, game) == {"action": "answer", "go_fish": True}


def test_a_match_must_be_found_not_guessed():
    game = table("Otto", hand="2+ 3+ 5", deck=MATCHES, question="3")
    lines = {"b": "3", "10": "2", "#2": "3", "DOG": "5"}
    assert {line: read_typed(line, game)["rank"] for line in lines} == lines
    for line in ("yes", "yes I do", "no se", "B"):
        with pytest.raises(IllegalMove):
            read_typed(line, game)
    assert example(game) == example(game | {"question": {"rank": "4"}})
    ask = read_typed("who has the match for 10?", game | {"question": None})
    assert (ask["rank"], ask["suit"]) == ("2", "diamonds")


GAMES = [
    in_families(),
    in_families(deck=VERBS),
    table("Otto", "?", max_count=7),
    table("Otto", lay=["7"]),
    table("Otto", hand="2 3", deck=MATCHES, question="2"),
    table("Otto", hand="2", deck=WORDS | {"cards": [{"word": word} for word in "?!.,"]}),
]


@settings(derandomize=True, database=None, deadline=None)
@given(st.lists(st.text(max_size=4) | st.sampled_from(["otto", "7", "lay", "#1", "?"]), max_size=4))
def test_any_line_is_read_or_is_a_slip(words):
    for game in GAMES:
        with suppress(IllegalMove):
            assert read_typed(" ".join(words), game)
