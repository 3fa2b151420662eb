"""Normalizing a run of combining marks is quadratic, so a length is judged first."""

import json
import unicodedata

import pytest

from gofish.web import text
from tests.support.client import code

MARKS = "a" + "\u0301" * 300 + "\u0316" * 300
GAMES = "/api/v1/games"


@pytest.fixture(autouse=True)
def nothing_long_is_normalized(monkeypatch):
    normalize, lengths = unicodedata.normalize, [0]

    def measured(form, typed):
        lengths.append(len(typed))
        return normalize(form, typed)

    monkeypatch.setattr(unicodedata, "normalize", measured)
    yield
    assert max(lengths) < len(MARKS)


def deck(first_card=(), **changes):
    cards = [{"word": word} for word in "abcd"]
    cards[0].update(first_card)
    return {"deck": {"title": "T", "language": "en", "cards": cards} | changes}


@pytest.mark.parametrize(
    "body",
    [
        {"name": MARKS},
        deck({"word": MARKS}),
        deck({"picture": MARKS}),
        deck({"matches": [{"word": MARKS}]}),
        deck(title=MARKS),
        deck(question=MARKS),
    ],
)
def test_text_that_is_far_too_long_is_refused_as_it_is(api, body):
    assert code(api.post(GAMES, content=json.dumps(body, ensure_ascii=False))) == "invalid_request"


def test_so_is_an_address(api):
    refused = api.get(f"{GAMES}/{api.create().id}/qr", params={"page": f"http://{MARKS}/"})
    assert code(refused) == "invalid_request"


def test_what_fits_once_it_is_composed_and_trimmed_is_taken():
    decomposed = unicodedata.normalize("NFD", "ᾂ" * 20)
    assert len(decomposed) == 80
    assert text.clean(f"{' ' * 900}{decomposed}\u200e", 20) == "ᾂ" * 20
