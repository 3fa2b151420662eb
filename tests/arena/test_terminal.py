"""`gofish play` with no bot: a person reads and types."""

import re
import runpy
import socket
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from importlib import import_module
from random import Random

import pytest
from werkzeug.serving import make_server

from gofish.arena.connection import Connection, ServerTrouble
from gofish.arena.entrants import read_entrant
from gofish.arena.outside_bot import Bot
from gofish.arena.remote import RemoteSeat
from gofish.arena.seated import play_with_bot
from gofish.cli.terminal import Terminal
from gofish.computers.coach.words import plural
from gofish.settings import Limits
from gofish.web.app import create_app
from tests.arena.test_play import play_until_over
from tests.library.text.decks import MATCHES, PAIRS
from tests.support.client import SHORT_GAME, play_out
from tests.support.commands import SEEDED_SCRIPT, run
from tests.support.contract import ROOT


class Person:
    """Knows only what the screen shows. Types `first`, and from then on plays properly."""

    def __init__(self, capsys):
        self._capsys, self.screen, self.first = capsys, "", []
        self.afterwards, self._dice = [], Random(1)

    def read(self):
        self.screen += self._capsys.readouterr().out
        return self.screen

    def type(self, prompt):
        if self.read().endswith('or "quit".\n') and 'Type "again"' in self.screen.splitlines()[-1]:
            return self.afterwards.pop(0) if self.afterwards else "quit"
        now = re.findall("^Your (?:turn|answer): .*", self.read(), re.M)[-1]
        hand = re.findall("^Your hand: (.*)", self.screen, re.M)[-1]
        assert len(self.screen) < 200_000, f"The game does not end:\n{self.screen[-500:]}"
        assert len(re.findall("^(?:Not quite|I found no move)", self.screen, re.M)) < 5, (
            self.screen[-500:]
        )
        if self.first:
            line = self.first.pop(0)
            return line() if callable(line) else line
        if asked := re.search('match for "(.*?)"', now):
            match = (PAIRS | {b: a for a, b in PAIRS.items()})[asked[1]]
            return match if f'"{match}"' in hand else "go fish"
        if asked := re.search(r"asks for (\w+)", now):
            return "yes" if asked[1] in map(plural, hand.split()) else "go fish"
        if wishes := re.search(r"ask (\w+).* one of these: (.*)\.", now):
            return f"{wishes[1]} {self._dice.choice(wishes[2].split(', '))}"
        if "lay your" in now:
            return "lay"
        whom = re.match(r"Your turn: ask (\w+)", now)[1]
        cards = re.findall(r"#\d+", hand) or hand.split()
        return f"{whom} {self._dice.choice(cards)}"


@pytest.fixture
def person(capsys, monkeypatch):
    someone = Person(capsys)
    monkeypatch.setattr("builtins.input", someone.type)
    return someone


@pytest.fixture
def alone(monkeypatch, desk):
    """Runs the command, with no server at its usual address."""
    command = import_module("gofish.cli.play")
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setattr(command, "THIS_MACHINE", f"127.0.0.1:{closed.getsockname()[1]}")
        monkeypatch.delenv("GOFISH_URL", raising=False)
        yield lambda *words: command.play(words, standalone_mode=False)


@pytest.fixture
def url(tables):
    """The API in this process, so on the tests' clock."""
    server = make_server("127.0.0.1", 0, create_app(tables, Limits()), threaded=True)
    server.daemon_threads = False  # so that closing it waits for its requests
    serving = threading.Thread(target=server.serve_forever, args=[0.01])
    serving.start()
    yield f"http://127.0.0.1:{server.port}"
    server.shutdown()
    tables.store.waiters.close()  # a terminal leaves a long poll behind, which must end first
    serving.join()


@pytest.mark.parametrize("variant", ["classic", "pond", "backstab", "families"])
def test_a_whole_game_needs_no_server(alone, person, variant):
    alone("--variant", variant, "--seed=1", "--against=easy")
    assert "\nGame over. " in person.read()
    assert "You asked Otto for " in person.screen


def test_slips_hints_and_quitting(alone, person):
    person.first = ["oto sevns", "otto 9", "hint", "ask Otto for queens", "quit"]
    alone("--seed=example")
    _, slip, not_held, hint, asked, left = re.split(
        "^(?:oto sevns|otto 9|hint|ask Otto for queens|quit)\n", person.read(), flags=re.M
    )
    assert (
        slip
        == 'I found no move in that. Type whom and what, such as "otto 2" or "ask otto for twos".\n'
    )
    assert not_held == "You have no nines. Choose from your hand.\n"
    assert hint.startswith("Ask Otto for ")
    assert "You asked Otto for queens. Go fish!\nYou drew a ten.\n" in asked
    assert left == "You left the table.\n"


@pytest.mark.parametrize("served", [False, True])
def test_the_rules_the_review_and_playing_again(alone, person, url, served):
    person.first, person.afterwards = ["rules", "review"], ["what?", "review", "again"]
    alone("--seed=1", "--rule=rank_count=6", *["--url", url] * served)
    first, second = person.read().split("\nagain\n")
    assert "There are 6 ranks of 4 cards. A book is 4 cards of one rank" in first
    assert "The review comes when the game is over." in first
    assert re.search(
        r"^You asked Otto for \w+\. Well .*\n(.*\n)*You used \d+ of \d+ clues?", first, re.M
    )
    assert second.startswith("Classic Go Fish") and "\nGame over. " in second


def test_a_bot_that_joined_stays_for_the_rematch(alone, desk, api, url, capsys):
    host = api.create(opponents=["human"], rules=SHORT_GAME)
    with ThreadPoolExecutor() as threads:
        bot = threads.submit(alone, desk.bot("ada.py"), "--join", host.id, "--url", url, "--stay=1")
        play_until_over(host)
        first = host.id
        host.do("rematch")
        play_until_over(host)
        bot.result()
    assert re.findall(r"Seat 1 in game (\w+)", capsys.readouterr().out) == [first, host.id]


def test_a_bot_needs_no_server_either(alone, desk, capsys):
    alone(desk.bot("ada.py"), "--rule=rank_count=5", "--seed=a")
    assert "Won by" in capsys.readouterr().out


def test_the_same_seed_gives_a_random_bot_the_same_game(alone, desk, capsys):
    bot = desk.bot("ada.py", "print(__import__('random').random())")

    def play(seed):
        alone(bot, "--rule=rank_count=5", f"--seed={seed}")
        printed = capsys.readouterr()
        return re.findall(r"0\.\d+", printed.out + printed.err)

    assert play("a") == play("a") != play("b")


@pytest.mark.smoke
@pytest.mark.parametrize("cards", [{"rules": {"rank_count": 6}}, {"deck": MATCHES}])
def test_a_person_and_bots_answer_each_other(desk, url, tables, person, cards):
    me, ada = RemoteSeat(Connection(url, print)), RemoteSeat(Connection(url, print))
    me.create({"opponents": ["human"] * 2, "answers": True, "seed": "s", **cards})
    ada.join(me.game["id"], "Ada")
    with (
        closing(Bot(read_entrant(desk.bot("ada.py")), 60_000)) as bot,
        ThreadPoolExecutor() as threads,
    ):
        bot.new_game(0)
        example = [sys.executable, *SEEDED_SCRIPT, ROOT / "examples/bot.py", me.game["id"]]
        bots = [
            threads.submit(play_with_bot, ada, bot),
            threads.submit(run, *example, GOFISH_URL=url, GOFISH_STAY="0"),
        ]
        try:
            Terminal(me).play()
        finally:
            me.leave()
        for each in bots:
            each.result()
    assert "\nGame over. " in person.read()
    asked = [event["target"] for event in me.game["events"] if event.get("given")]
    counts = tables.load(me.game["id"]).counts
    answered = [sum(each.right for each in counts.get(seat, {}).values()) for seat in range(3)]
    assert answered == [asked.count(seat) for seat in range(3)]
    assert all(answered)


def test_a_groups_code_leads_to_a_computers_seat_in_its_rematch(api, url, monkeypatch):
    ada, ben = api.friends(2, ["easy", "easy"], rules=SHORT_GAME, group=True)
    code = ada.id
    play_out(ada, ben)
    rematch = ada.do("rematch")["id"]
    me = RemoteSeat(Connection(url, print))
    me.join(code, "Me")
    monkeypatch.setenv("GOFISH_URL", url)
    bots = runpy.run_path(str(ROOT / "examples/bot.py"))["sit_down"]("b" * 32, code)["game"]
    assert [(game["id"], game["you"]) for game in (me.game, bots)] == [(rematch, 2), (rematch, 3)]


def test_whoever_comes_between_a_groups_games_has_a_seat_in_the_next(api, url):
    ada, ben = api.friends(2, rules=SHORT_GAME, group=True, latecomers=True)
    play_out(ada, ben)
    me = RemoteSeat(Connection(url, print))
    me.join(ada.id, "Me")
    ada.do("rematch")
    assert me.wait_for_rematch(5)
    me.rematch()
    assert (me.game["you"], me.game["players"][2]["name"]) == (2, "Me")


@pytest.mark.parametrize("latecomers", [False, True])
def test_whoever_comes_to_a_full_table_watches_and_then_plays(api, url, person, latecomers):
    ada, ben = api.friends(2, rules=SHORT_GAME, group=True, latecomers=latecomers)
    me = RemoteSeat(Connection(url, print))
    me.join(ada.id, "Me")
    assert (me.game["status"], me.game["you"], me.game["hand"]) == ("playing", None, None)
    play_out(ada, ben)
    person.afterwards = ["review"]
    Terminal(me).play()
    assert re.search("asked.*Game over.*You only watched", person.read(), re.S)
    me.rematch()
    assert me.game["you"] == 2


def test_whoever_leaves_before_having_a_seat_is_not_waited_for(api, url):
    ada, ben = api.friends(2, rules=SHORT_GAME, group=True)
    me = RemoteSeat(Connection(url, print))
    me.join(ada.id, "Me")
    me.leave()
    play_out(ada, ben)
    assert len(ada.do("rematch")["players"]) == 2


def test_a_table_with_no_group_says_why_it_has_no_seat(api, url):
    with pytest.raises(ServerTrouble, match="already dealt"):
        RemoteSeat(Connection(url, print)).join(api.create().id, "Me")


def asked_for_a_match(api, url):
    """A seat that has been asked for a card that it holds."""
    for seed in map(str, range(99)):
        me, friend = (
            RemoteSeat(Connection(url, print)),
            api.create(opponents=["human"], answers=True, deck=MATCHES, seed=seed),
        )
        me.join(friend.id, "Me")
        theirs = friend.look()["legal"]["ask"]
        if shared := [c for c in me.game["hand"] if theirs and c["rank"] in theirs["ranks"]]:
            friend.do("ask", target=1, rank=shared[0]["rank"])
            me.look()
            return me, friend
    raise AssertionError("no such deal")


def test_the_match_is_given_only_after_two_wrong_answers(api, url, person):
    me, _ = asked_for_a_match(api, url)
    person.first = ["hint", "go fish", "no", "quit"]
    Terminal(me).play()
    wanted = re.search('Your answer: .* match for "(.*?)"', person.read())[1]
    match = (PAIRS | {b: a for a, b in PAIRS.items()})[wanted]
    assert re.findall("Not quite.*", person.screen) == [
        "Not quite. Look again.",
        f'Not quite. You have it: "{match}".',
    ]


def test_an_answer_that_comes_too_late_is_not_played(api, url, person, clock):
    me, friend = asked_for_a_match(api, url)

    def after_a_long_think():
        clock.now += 41
        assert friend.look()["question"] is None
        friend.move()
        return "go fish"

    person.first = [after_a_long_think, "quit"]
    Terminal(me).play()
    assert "moved on" in person.read()
    assert (person.screen.count("Your answer: "), "Not quite" in person.screen) == (2, False)
