import json
from importlib.resources import files
from pathlib import Path
from textwrap import dedent, indent

import pytest
from click.testing import CliRunner

from gofish.cli import gofish

STARTER = files("gofish.arena").joinpath("starters/bot.py").read_text()


class Desk:
    """An empty folder in which to write bots and run commands."""

    def bot(self, name, each_move="pass", at_load=""):
        """The starter, with more to do as it loads, and before it makes its `move`."""
        choose = "def choose(game):\n    move = starter(game)\n{}\n    return move\n"
        parts = [STARTER, "starter = choose", "import json, os, sys, time", dedent(at_load)]
        source = "\n".join([*parts, choose.format(indent(dedent(each_move), "    "))])
        Path(name).write_text(source, encoding="utf-8")
        return name

    def run(self, *words):
        result = CliRunner().invoke(gofish, [*map(str, words)], catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.stdout

    def refusal(self, *words):
        result = CliRunner().invoke(gofish, [*map(str, words)], catch_exceptions=False)
        assert result.exit_code == 1
        return result.stderr

    def tournament(self, *words, out="out"):
        """Each bot's standing, by name."""
        usual = ["--seed=s", "--jobs=1", "--move-ms=60000", "--out", out]
        self.printed = self.run("tournament", *usual, *words)
        ranking = json.loads(Path(out, "ranking.json").read_text(encoding="utf-8"))
        return {bot["name"]: bot for bot in ranking["bots"]}

    def records(self, out="out"):
        paths = sorted(Path(out, "games").iterdir(), key=lambda path: int(path.stem))
        return [json.loads(path.read_bytes()) for path in paths]


@pytest.fixture
def desk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Desk()
