"""What each release made, in today's page. Its tests in Node check the details."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import play_out

SAMPLES = Path(__file__).parents[1] / "page/samples"


@pytest.mark.parametrize("folder", sorted(SAMPLES.iterdir()), ids=lambda folder: folder.name)
def test_its_storage_links_and_saved_games_open(visitor, folder):
    storage, links = (
        json.loads((folder / name).read_bytes()) for name in ("storage.json", "links.json")
    )
    key, stored = next(iter(storage.items()))
    # Her games were on another server.
    ada = visitor(earlier=(key, json.dumps(stored)), tolerate="404").open()
    expect(ada.find("html")).to_have_attribute("data-background", stored["settings"]["background"])

    for deal in links["deals"]:
        expect(ada.open(deal["link"]).find("#table")).to_be_visible()
        play_out([ada.seat()])
        game = ada.seat().get()
        assert game["shuffle"]["seed"] == deal["seed"]
        assert deal["rules"].items() <= game["rules"].items()
    for chosen in links["decks"]:
        cards = chosen["deck"]["cards"]
        faces = [face for card in cards for face in (card, *card.get("matches", ()))]
        words = [face["word"] for face in faces]
        expect(ada.open(chosen["link"]).find("#deck .tile [lang]")).to_have_text(words)
    for file in folder.glob("saved-*.json"):
        ada.open().button("Stats and replays").tap()
        ada.find("input[type=file]").first.set_input_files(file)
        expect(ada.find("#table[data-replay] #caption")).to_contain_text(re.compile("deal", re.I))
