import pytest

from tests.support.client import code, on_turn

QUEENS = "Otto, have you got any queens?"


def test_a_move_in_words_is_played_as_its_fields_would_be(api):
    in_words, in_fields = api.create(seed="example"), api.create(seed="example")
    events = in_fields.do("ask", target=1, rank="Q", auto_fish=True)["events"]
    assert in_words.do("moves", text=QUEENS, auto_fish=True)["events"] == events


def test_fishing_and_answering_in_words_or_by_their_actions(api):
    me = api.create(seed="example")
    me.do("moves", text=QUEENS)
    assert me.do("moves", text="Oh well, I go fish.")["events"][0]["type"] == "fish"
    me = api.create(seed="example", answers=True)
    rank = me.game["question"]["rank"]
    held = rank in [card["rank"] for card in me.game["hand"]]
    assert code(me.post("moves", text="go fish" if held else "yes")) == "wrong_answer"
    answered = me.do("moves", action="answer", **({"rank": rank} if held else {"go_fish": True}))
    assert answered["events"][0]["type"] == "ask"


@pytest.mark.parametrize(
    ("body", "refusal", "told"),
    [
        ({"text": "Good luck!"}, "unclear_move", "I found no move"),
        (
            {"text": "[otto 2] or [otto q]"},
            "unclear_move",
            "Otto for twos, and ask Otto for queens",
        ),
        ({"text": "any nines?"}, "rank_not_held", "You have no nines"),
        ({"text": QUEENS, "rank": "Q"}, "invalid_request", "`text` is the whole move"),
        ({"text": "q" * 4001}, "invalid_request", "1 to 4000"),
        ({}, "invalid_request", "Or send `text`"),
    ],
)
def test_what_is_not_one_move_plays_nothing(api, body, refusal, told):
    me = api.create(seed="example")
    version, answer = me.game["version"], me.post("moves", **body)
    assert (code(answer), me.look()["version"]) == (refusal, version)
    assert told in answer.json()["detail"]


def test_words_sent_twice_with_their_version_are_played_once(api):
    me = api.create(seed="example")
    sent = {"text": QUEENS, "version": me.game["version"]}
    played = me.do("moves", **sent)
    assert me.do("moves", **sent) == played
    assert code(me.post("moves", **sent | {"text": "any twos?"})) == "stale_version"


def test_an_answer_in_words_may_be_sent_twice_but_a_wrong_one_is_never_taken_for_it(api):
    me = api.create(seed="example", answers=True)
    version, rank = me.game["version"], me.game["question"]["rank"]
    held = rank in [card["rank"] for card in me.game["hand"]]
    true, false = ("yes", "go fish") if held else ("go fish", "yes")
    assert code(me.post("moves", text=false, version=version)) == "wrong_answer"
    played = me.do("moves", text=true, version=version)
    assert me.do("moves", text=true, version=version) == played
    assert code(me.post("moves", text=false, version=version)) == "stale_version"


def test_a_refusal_names_the_players(api):
    ada = api.create(name="Ada", opponents=["human"], seed="example")
    ben = api.join(ada.id, name="Ben")
    assert on_turn([ada, ben]) is ben
    assert ada.post("fish").json()["detail"] == "It is Ben's turn. Wait for yours."
    assert ada.post("moves", text="any twos?").json()["detail"] == "Waiting for Ben to move."
    refused = ben.post("ask", target=1, rank=ben.look()["hand"][0]["rank"])
    assert refused.json()["detail"] == "Ask another player who has cards: Ada."


@pytest.mark.parametrize(
    ("setup", "rule"),
    [
        ({"rules": {"hand_over": "one"}}, "If they have any, you get one."),
        ({"variant": "backstab"}, "You lay a book yourself"),
        ({"variant": "families", "rules": {"deal_all": True}}, "there is no pool"),
    ],
)
def test_the_text_can_begin_with_the_rules_in_force(api, setup, rule):
    me = api.create(**setup)
    assert rule in me.get("text", rules=True).text.split("\n\n")[1]
    assert rule not in me.get("text").text
