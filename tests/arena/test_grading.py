"""`gofish tournament FOLDER --against normal --out results`"""

import csv
import os
import shlex
import signal
import subprocess
from pathlib import Path

import pytest

from gofish.arena.folders import read_entries
from gofish.arena.tournament import Tournament
from tests.arena.test_commands import SHORT, written
from tests.arena.test_outside_bots import wait_until
from tests.support.commands import PATH, need


def write(name, text="", encoding="utf-8"):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding=encoding)


def sheet(out="out"):
    with Path(out, "ranking.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row["name"]: row for row in csv.DictReader(file)}


def test_a_folders_entrants_are_its_bots_and_nothing_else(desk):
    need("node")
    for bot in ["ada.py", "cy.js", "cy.py", "Jo Ng/bot.py", "Jo Ng/old.py", "easy/Bot.js"]:
        desk.run("new-bot", f"class/{bot}")
    write("class/broken.py", "def choose(game:")
    write("class/cards.py", "# helps to choose\nRANKS = []")
    write("class/cards.js", "module.exports = { already: true };")
    write("class/test_ada.py", "from ada import choose")
    for stray in ["notes.txt", "Ugo/main.py", "._ada.py", "__pycache__/ada.pyc", "__MACOSX/bot.py"]:
        write(f"class/{stray}")
    entrants, left_out = read_entries(["class"])
    assert [each.name for each in entrants] == ["ada", "broken", "cy.js", "cy.py", "easy", "Jo Ng"]
    assert left_out == ["cards.js", "cards.py", "notes.txt", "test_ada.py", "Ugo"]
    pupils = read_entries(["class/Jo Ng", "class/easy/"]).entrants
    assert [each.name for each in pupils] == ["Jo Ng", "easy"]
    os.chdir("class")
    assert "level" not in {each.kind for each in read_entries(["."]).entrants}
    assert "Ugo has no bot" in desk.refusal("tournament", "Ugo", "--against=normal")


def test_a_folders_bots_find_their_data_and_a_named_file_is_told_why_not(desk):
    write("class/jo/data.txt")
    write("class/data.txt")
    desk.bot("class/jo/bot.py", at_load="open('data.txt')")
    desk.bot("class/ada.py", "1 / 0", at_load="open('data.txt')")
    bots = desk.tournament("class", "class/jo/bot.py", "--against=normal", "--games=2", SHORT)
    assert (bots["jo"]["games"], bots["jo"]["forfeits"]) == (2, [])
    assert f"It ran in the working folder, {Path.cwd()}" in bots["class/jo/bot.py"]["error"]
    names = {player["name"] for record in desk.records() for player in record["players"]}
    assert names == {"ada", "jo", "normal"}
    assert "ZeroDivisionError" in desk.run(*shlex.split(bots["ada"]["forfeits"][0]["repeat"])[1:])


@pytest.mark.parametrize("variant", ["classic", "pond"])
def test_a_mark_does_not_depend_on_the_classmates(desk, variant):
    flags = ["--against=normal", "--games=8", "--variant", variant, SHORT]
    alone = desk.tournament(desk.bot("ada.py"), *flags)
    together = desk.tournament("expert", desk.bot("bad.py", "1 / 0"), "ada.py", *flags)
    assert (list(alone), len(together)) == (["ada.py"], 3)
    mark = ["games", "share", "low", "high"]
    assert [alone["ada.py"][key] for key in mark] == [together["ada.py"][key] for key in mark]
    assert alone["ada.py"]["games"] == 8


def test_a_bot_that_cannot_load_is_listed_and_gives_nobody_a_win(desk):
    without = desk.tournament("easy", "normal", "--games=6", SHORT)
    bots = desk.tournament("easy", desk.bot("bad.py", "def oops(:"), "normal", "--games=6", SHORT)
    bad = bots.pop("bad.py")
    assert bots == without
    assert (bad["games"], bad["rank"]) == (0, 3)
    for told in (bad["error"], desk.printed, Path("out/index.html").read_text()):
        assert "SyntaxError" in told
    assert desk.tournament("bad.py", "easy")["easy"]["games"] == 0
    assert "too few bots could load" in desk.printed


def test_the_sheet_has_every_entrant_and_no_formula(desk):
    write("class/@bo.py", "def choose(game:")
    desk.bot("class/=1+1.py")
    desk.bot("class/Zoë, 李.py", "raise ValueError('no;=2+2')")
    bots = desk.tournament("class", "--against=easy", "--games=4", SHORT)
    rows = sheet()
    assert list(rows) == ["'=1+1", "Zoë, 李", "'@bo"]
    for column in ("games", "share", "low", "high"):
        assert float(rows["'=1+1"][column]) == bots["=1+1"][column]
    assert [row["forfeits"] for row in rows.values()] == ["0", "4", "0"]
    assert rows["'=1+1"]["error"] == ""
    assert rows["Zoë, 李"]["error"].startswith("ValueError: no;'=2+2 (Zoë, 李.py, line ")
    assert rows["'@bo"]["error"].startswith("SyntaxError")
    assert (rows["'@bo"]["games"], rows["'@bo"]["share"]) == ("0", "")


def test_utf_16_is_read_or_named(desk):
    need("node")
    desk.run("new-bot", "cy.js")
    write("class/cy.js", Path("cy.js").read_text(), "utf-16")
    write("class/ada.py", Path(desk.bot("ada.py", "move['é']")).read_text(), "utf-16")
    write("class/cards.py", "RANKS = []", "utf-16")
    desk.bot("class/bo.py", at_load="import cards")
    bots = desk.tournament("class", "--against=easy", "--games=2")
    assert "    move['é']\n" in bots["ada"]["forfeits"][0]["detail"]
    assert all("saved as UTF-16" in bots[name]["error"] for name in ("bo", "cy"))
    assert Path("out/ranking.csv").read_text(encoding="utf-8").count("saved as UTF-16") == 2


def test_ctrl_c_keeps_what_was_played_and_the_same_command_goes_on(desk):
    count_and_wait = """
        print(file=open("../loads", "a"))
        if os.path.exists("../hold") and os.path.getsize("../loads") == 9:
            time.sleep(999)
    """
    write("hold")
    write("loads")
    Path("class").mkdir()
    for name in ("ada", "李"):
        desk.bot(f"class/{name}.py", at_load=count_and_wait)
    flags = ["class", "--against=easy", "--games=6", "--jobs=1", "--move-ms=60000", SHORT]
    with subprocess.Popen(
        ["gofish", "tournament", *flags, "--out=out"],
        env=os.environ | {"PATH": PATH, "PYTHONIOENCODING": "cp1252"},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="cp1252",
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as stopped:
        # Two trial loads and six games, which is a deal and a half.
        assert "Played 6 of 12 games.\n" in iter(stopped.stderr.readline, "")
        wait_until(lambda: Path("loads").stat().st_size == 9)
        stopped.send_signal(signal.SIGINT)
        printed, said = stopped.communicate(timeout=60)
    assert (stopped.returncode, "the same command goes on" in said) == (130, True)
    assert "\\u674e" in printed
    Path("hold").unlink()
    write("loads")
    seed = desk.run("tournament", *flags, "--out=out").partition("Seed: ")[2].split()[0]
    assert Path("loads").stat().st_size == 2 + 6
    desk.tournament(*flags, "--seed", seed, out="unbroken")
    assert written("out") == written("unbroken")


def test_a_changed_bot_is_another_tournament(desk):
    def fingerprint():
        return Tournament(read_entries(["class"]).entrants, None, (), 1, 1, None, []).fingerprint()

    desk.run("new-bot", "class/jo/bot.py")
    before = fingerprint()
    write("class/jo/log.txt", "played")
    assert fingerprint() == before
    write("class/jo/cards.py", "RANKS = []")
    assert fingerprint() != before
