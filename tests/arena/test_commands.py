"""`new-bot`, `arena` and `tournament`: what they write, and what they refuse."""

import json
import os
import subprocess
import sys
from html.parser import HTMLParser
from itertools import count, islice
from pathlib import Path

import pytest

from gofish import Game
from gofish.arena.referee import keyed
from gofish.arena.workers import share_out
from tests.support.commands import need, run
from tests.support.contract import ROOT

SHORT = "--rule=rank_count=7"  # an odd number of books, so that two never tie


def written(folder):
    files = Path(folder).rglob("*.json")
    return {path.relative_to(folder): path.read_bytes() for path in files}


@pytest.mark.parametrize("variant", ["classic", "pond", "backstab"])
def test_the_starters_and_the_examples_play_every_game(desk, variant):
    need("node")
    desk.run("new-bot", "ada")
    desk.run("new-bot", "class/cy.js")
    bots = ["ada.py", "node class/cy.js", ROOT / "examples/bot.py", ROOT / "examples/bot.js"]
    table = ["--variant", variant, "--players=4", "--move-ms=60000"]
    desk.run("arena", *bots, *table, "--games=1", "--seed=s", "--out=game.json")
    players = json.loads(Path("game.json").read_bytes())["players"]
    assert [player["away"] for player in players] == [False] * 4  # as a forfeit would make it


def test_the_same_seed_gives_the_same_results_for_any_number_of_jobs(desk):
    by_set_order = """
        if move["action"] == "ask" and random.random() < 0.5:
            move["rank"] = next(iter({card["rank"] for card in game["hand"]}))
    """
    bots = [desk.bot("ada.py", by_set_order), desk.bot("bo.py"), "normal", "--games=8", SHORT]
    desk.tournament(*bots, out="one")
    desk.tournament(*bots, "--jobs=3", out="three")
    assert len(written("one")) == 12 + 1
    assert written("one") == written("three")


@pytest.mark.parametrize("bot", ["easy", "ada.py"])
def test_one_game_is_told(desk, bot):
    desk.bot("ada.py")
    printed = desk.run("arena", bot, "normal", "--games=1", "--out=game.json", SHORT)
    events = json.loads(Path("game.json").read_text())["events"]
    assert printed.count(" asked ") == sum(event["type"] == "ask" for event in events)
    assert f"\n{bot} asked normal for " in printed
    assert ("Game over. " in printed, "%" in printed) == (True, False)


def test_the_ranking_is_what_the_records_add_up_to(desk):
    standings = desk.tournament("easy", "normal", "random", "--games=20")
    wins, records = dict.fromkeys(standings, 0), desk.records()
    for record in records:
        for seat in record["winners"]:
            wins[record["players"][seat]["name"]] += 1 / len(record["winners"])
    assert {name: bot["share"] for name, bot in standings.items()} == {
        name: won / 20 for name, won in wins.items()
    }
    worst = standings["easy"]["worst_losses"][0]
    books = {each["name"]: len(each["books"]) for each in records[worst["game"] - 1]["players"]}
    assert books == {"easy": worst["books"], worst["winner"]: worst["winner_books"]}


def test_levels_alone_give_the_same_games_for_any_number_of_jobs(desk):
    def arena(*flags):
        printed = desk.run("arena", "normal", "easy", "--out=games.jsonl", SHORT, *flags)
        untimed = [
            line.rsplit(None, 2)[0] if "ms" in line else line for line in printed.split("\n")
        ]
        return untimed, Path("games.jsonl").read_text().splitlines()

    printed, records = arena("--games=45", "--jobs=1")
    assert arena("--games=45", "--jobs=2") == (printed, records)
    assert arena("--games=1", "--deal=30")[1] == records[29:30]
    games = [json.loads(line) for line in records]
    assert [game["shuffle"]["seed"] for game in games] == [f"arena:0:{n}" for n in range(45)]
    won = sum(game["players"][game["winners"][0]]["level"] == "normal" for game in games)
    assert printed[3].split()[:3] == ["normal", "1", f"{won / 45:.1%}"]


def test_work_is_taken_up_only_as_results_are_used():
    numbers = count()
    results = share_out(abs, numbers, jobs=2)
    assert list(islice(results, 200)) == list(range(200))
    results.close()
    assert next(numbers) < 300


def test_names_and_tracebacks_are_text_on_the_page(desk):
    name = desk.bot("<img src=x>&amp;.py", "raise ValueError('</pre><script>')")
    desk.tournament(name, "easy", "--games=2", "--seed=<u>", out="<i>")
    tags, text, parser = set(), [], HTMLParser()
    parser.handle_starttag, parser.handle_data = lambda tag, _: tags.add(tag), text.append
    parser.feed(Path("<i>/index.html").read_text(encoding="utf-8"))
    assert not tags & {"img", "script", "u", "i"}
    assert name in text
    assert any("ValueError: </pre><script>" in each for each in text)


def test_new_results_replace_old_ones_and_nothing_else(desk):
    desk.tournament("easy", "normal", "--games=4")
    Path("out/notes.txt").write_text("mine")
    desk.tournament("easy", "normal", "--games=2")
    assert len(desk.records()) == 2
    kept = sorted(path.name for path in Path("out").iterdir())
    assert kept == ["games", "index.html", "notes.txt", "ranking.csv", "ranking.json"]
    Path("out/ranking.csv").write_text("name,mark")
    assert "so it stays" in desk.refusal("tournament", "easy", "normal", "--out=out")


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("new-bot ada.py", "already exists"),
        ("new-bot ada.rb", "starters for .py and .js"),
        ("arena bo.py normal", "`gofish new-bot bo.py` makes one"),
        ("arena index.html normal", "Give the command that runs it"),
        ("arena ada.py normal --out ada.py", "choose another --out"),
        ("arena ada.py normal --out nowhere/games.jsonl", "Cannot write nowhere"),
        ("tournament ada.py easy --seed \udcff", "not valid text"),
        ("tournament ada.py --against best", "No level is called best"),
        ("tournament clas --against easy", "no file or folder either"),
        ("tournament class.zip --against easy", "Unpack class.zip first"),
        ("arena . normal", "has no bot.py or bot.js"),
        ("tournament ada.py", "at least 2 bots"),
        ("tournament ada.py easy --variant Pond", "at least 4 bots"),
        ("tournament ada.py easy --out .", "index.html is not a tournament's"),
        ("tournament" + " easy" * 101, "at most 100"),
        ("play normal", "Give a bot's file"),
        ("play 7K2M9-QXD4B", "goes after --join"),
        ("play https://school.example/fish/?game=7K2M9QXD4B", "goes after --join"),
        ("play --join ABC --url 127.0.0.1:0", "should look like"),
        ("play --join 2YH-JNB --url http://127.0.0.1:1", "a lesson's code"),
        ("play --join http://127.0.0.1:1/#lesson=2YHJNB", "a lesson's code"),
        ("play --join ABC --variant pond", "--variant is for a new game"),
        ("play ada.py --url ftp://127.0.0.1", "should look like"),
        ("replay ada.py", "not one finished game"),
        ("replay .", "has no ranking.json"),
    ],
    ids=lambda text: ascii(text[:40]),
)
def test_a_mistake_gets_one_clear_line_and_loses_nothing(desk, line, advice):
    source = Path(desk.bot("ada.py")).read_text()
    Path("index.html").write_text("mine")
    Path("class.zip").touch()
    refusal = desk.refusal(*line.split())
    assert advice in refusal
    assert refusal.count("\n") == 1
    assert (Path("ada.py").read_text(), Path("index.html").read_text()) == (source, "mine")


def test_output_that_nobody_reads_ends_the_command_quietly(desk):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-c", "import gofish.cli; gofish.cli.main()", "tournament"]
    with os.fdopen(writer, "wb") as closed:
        words = ["easy", "normal", "--games=2", "--jobs=1"]
        ended = subprocess.run([*command, *words], stdout=closed, stderr=subprocess.PIPE, text=True)
    assert (ended.returncode, ended.stderr) == (1, "Played 2 of 2 games.\n")


def test_nothing_here_needs_a_framework_or_a_module_that_windows_lacks(desk):
    Path("site").mkdir()
    # Python runs this file as it starts, in the workers and in the bots' processes too.
    Path("site/sitecustomize.py").write_text(
        "import os, sys, click._termui_impl  # click has its own way on Windows\n"
        "barred = 'fcntl grp pwd resource termios tty flask gevent gunicorn marshmallow'\n"
        "sys.modules.update(dict.fromkeys(barred.split()))\n"
        "del os.fork\n"
    )
    script = (
        "import gofish, gofish.arena.remote, gofish.arena.replay, gofish.cli\n"
        "gofish.Game().view(0)\n"
        "gofish.cli.main()"
    )
    bot = desk.bot("ada.py", "assert sys.modules['fcntl'] is None")
    words = ["tournament", bot, "easy", "--games=2", "--out=out"]
    printed = run(sys.executable, "-c", script, *words, PYTHONPATH=str(Path("site").absolute()))
    assert "ada.py" in printed
    assert "forfeited" not in printed


@pytest.mark.parametrize(
    ("bot", "seed_of"),
    [("easy", lambda deal: f"arena:0:{deal - 1}"), ("ada.py", lambda n: keyed("0", f"deal:{n}"))],
)
def test_a_game_that_is_over_as_it_is_dealt_counts_too(desk, bot, seed_of):
    desk.bot("ada.py")
    rules = {"rank_count": 4, "suit_count": 2, "book_size": 2}
    deal = next(n for n in count(1) if Game(seed=seed_of(n), rules=rules).over)
    flags = [f"--rule={rule}={value}" for rule, value in rules.items()]
    desk.run(
        "arena", bot, "normal", *flags, "--games=1", "--seed=0", "--deal", deal, "--out=1.json"
    )
    assert json.loads(Path("1.json").read_text())["events"][-1]["type"] == "end"
