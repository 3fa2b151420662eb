import pytest

from gofish.game.cards import RANKS
from gofish.tables.deck import DRAWINGS
from tests.support.client import code, play_out

WORDS = ["gato", "perro", "<b>pez</b>", "قطة", "ice cream", "猫"]
DECK = {
    "title": "Animales",
    "language": "es-MX",
    "cards": [{"word": word, "picture": None} for word in WORDS],
    "question": "¿Tienes {word}?",
}


def with_card(**card):
    return DECK | {"cards": [*DECK["cards"][:2], card, *DECK["cards"][3:]]}


def errors(api, **body):
    response = api.post("/api/v1/games", json=body)
    assert code(response) == "invalid_request"
    return {field: " ".join(said) for field, said in response.json()["errors"].items()}


def test_a_deck_sets_the_ranks_and_stays_with_the_game_and_its_rematch(api):
    host, guest = api.friends(deck=DECK, rules={"book_size": 2})
    assert guest.game["deck"] == api.watch(host.id)["deck"] == DECK
    game = play_out(host, guest)
    assert {rank for player in game["players"] for rank in player["books"]} == set(RANKS[:6])
    again = guest.do("rematch")
    assert (again["deck"], again["rules"]["rank_count"]) == (DECK, 6)


def test_a_decks_hand_is_worked_out_again_for_a_smaller_table(api):
    host = api.create(deck=DECK, opponents=["human"] * 5)
    assert host.game["rules"]["hand_size"] == 2
    assert host.do("start", drop_open=True)["rules"]["hand_size"] == 6


@pytest.mark.parametrize(
    "picture",
    [
        *(DRAWINGS[0], "dots-10", "cross", "🐈", "❤", "❤️", "👍🏽", "🇲🇽", "1️⃣", "🧑🏽‍🏫", "👨‍👩‍👧‍👦"),
        "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f",
    ],
)
def test_a_picture_is_one_emoji_or_a_drawing(api, picture):
    game = api.create(deck=with_card(word="\u202a pez ", picture=picture)).game
    assert game["deck"]["cards"][2] == {"word": "pez", "picture": picture}


@pytest.mark.parametrize(
    ("card", "said"),
    [
        *(
            ({"word": "pez", "picture": picture}, "card 3 (pez): picture: Must be one emoji")
            for picture in ("🐈🐈", "a", "1", "dots-11", "🐈 ", "https://a.example/cat.png", "🇲")
        ),
        ({"word": "x" * 33}, "1 to 32 characters"),
        ({"word": "\u3164"}, "card 3: word: Must be"),
        ({"word": "a\nb"}, "card 3: word: Must be"),
        ({"picture": "🐈"}, "card 3: word: Missing"),
        ({"word": "GATO"}, "card 3 (GATO): Card 1 has this word already"),
        ({"word": "pez", "image": "🐈"}, "card 3 (pez): image: Unknown field"),
    ],
)
def test_a_bad_card_is_named(api, card, said):
    assert said in errors(api, deck=with_card(**card))["deck"]


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"cards": DECK["cards"][:3]}, "4 to 13 cards"),
        ({"cards": [{"word": str(n)} for n in range(14)]}, "4 to 13 cards"),
        ({"cards": "gato, perro"}, "4 to 13 cards"),
        ({"cards": [*DECK["cards"], "pato"]}, "card 7: Must be a JSON object"),
        ({"cards": [*DECK["cards"], None]}, "card 7"),
        ({"title": None}, "title: Missing"),
        ({"title": "x" * 61}, "title: Must be"),
        ({"language": "Spanish"}, "language tag"),
        ({"question": "¿Tienes?"}, "question: Must have {word}"),
    ],
)
def test_a_bad_deck_says_what_it_takes(api, change, said):
    assert said in errors(api, deck=DECK | change)["deck"]


def test_a_deck_must_fit_the_game(api):
    assert "takes no deck" in errors(api, deck=DECK, variant="backstab")["deck"]
    assert "the deck sets it to 6" in errors(api, deck=DECK, rules={"rank_count": 5})["rules"]
    crowd = {"opponents": ["easy"] * 5, "rules": {"book_size": 2, "suit_count": 2}}
    assert "Too few cards" in errors(api, deck=DECK | {"cards": DECK["cards"][:4]}, **crowd)["deck"]
    assert api.create(deck=DECK, rules={"rank_count": 6}).game["deck"] == DECK
