"""A person plays by reading and typing."""

import sys
import threading
from contextlib import suppress

import click

from gofish.arena.remote import RemoteSeat
from gofish.arena.seated import AnySeat, true_answer, wait_for_the_others
from gofish.game.legal import IllegalMove
from gofish.library.text import view
from gofish.library.text.events import event_lines
from gofish.library.text.names import Json, Names
from gofish.library.text.phrases import example
from gofish.library.text.rules import rule_lines
from gofish.library.text.safe import one_line, printable
from gofish.library.text.spelling import key_of
from gofish.library.text.typed import read_typed

_COMMANDS = 'You can also type "hint", "look", "rules" or "quit".'
_AT_THE_END = 'Type "again" to play again, "review" to go over your asks, or "quit".'
_AGAIN = ("again", "playagain", "rematch", "yes", "y")
_TRIES_UNAIDED = 2


class Terminal:
    def __init__(self, seat: AnySeat) -> None:
        self._seat = seat
        self._told = 0  # how many events have been printed
        self._waiting_line = ""
        self._explained: set[bool] = set()  # examples shown: True for answering, False for asking

    def play(self) -> None:
        """One game after another, until the person quits."""
        if sys.stdin.isatty():
            with suppress(ImportError):  # Windows has its own line editing
                import readline  # noqa: F401 (importing it gives `input` the arrow keys)
        while self._play_a_game() and self._go_to_the_next():
            self._told = 0

    def _go_to_the_next(self) -> bool:
        """Ask what to do after a game. False if the person quits."""
        while True:
            click.echo(_AT_THE_END)
            typed, game = key_of(_read_line()), self._seat.game
            try:
                if typed in _AGAIN:
                    self._seat.rematch()
                    return True
                if typed in ("quit", "exit", "bye", "no", "n"):
                    return False
                if typed == "review" and game["you"] is None:
                    click.echo("You only watched this game.")
                elif typed == "review":
                    click.echo("\n".join(view.review_lines(game, self._seat.review())))
                elif typed == "rules":
                    self._obey(typed)
            except IllegalMove as refusal:
                click.echo(one_line(str(refusal)))

    def _play_a_game(self) -> bool:
        """False if the person quits before its end."""
        click.echo(view.title(self._seat.game) + "\n")
        while self._tell_news()["status"] != "finished":
            legal = self._seat.game["legal"]
            if not any(legal.values()):
                self._tell_who_is_awaited()
            if wait_for_the_others(self._seat):
                continue
            if legal["fish"]:  # one face-down card is as good as another
                self._seat.play({"action": "fish"})
            elif legal["end_turn"] and not legal["lay"]:
                self._seat.play({"action": "end-turn"})
            elif not self._take_a_move():
                click.echo("You left the table.")
                return False
        self._show_table()
        return True

    def _tell_news(self) -> Json:
        game = self._seat.game
        for line in event_lines(game | {"events": game["events"][self._told :]}):
            click.echo(line)
        self._told = len(game["events"])
        return game

    def _tell_who_is_awaited(self) -> None:
        line = view.what_now(self._seat.game)
        if line != self._waiting_line:
            click.secho(line, dim=True)
        self._waiting_line = line

    def _show_table(self) -> None:
        game = self._seat.game
        lines = [view.hand_line(game)] if game.get("question") else view.table_lines(game)
        click.echo("\n" + "\n".join(lines))
        click.secho(view.what_now(game), bold=True)
        self._waiting_line = ""

    def _take_a_move(self) -> bool:
        """Read lines until one moves the game on. False if the person quits."""
        game, wrong_answers = self._seat.game, 0
        self._show_table()
        if (asked := bool(game.get("question"))) not in self._explained:
            click.echo(example(game) if self._explained else f"{example(game)}\n{_COMMANDS}")
            self._explained.add(asked)
        watch = _Watch(self._seat)
        while True:
            watch.at_the_prompt = True
            line = _read_line()
            watch.at_the_prompt = False
            if watch.told and isinstance(self._seat, RemoteSeat):
                self._seat.look()
                return line.strip().lower() != "quit"
            try:
                typed = read_typed(line, game)
                if typed == "quit":
                    return False
                if isinstance(typed, dict):
                    click.echo("" if self._seat.play(typed) else "Too late: the game has moved on.")
                    return True
                self._obey(typed)
            except IllegalMove as refusal:
                if refusal.code == "wrong_answer":
                    wrong_answers += 1
                    aided = wrong_answers >= _TRIES_UNAIDED
                    click.echo(f"Not quite. {_the_answer(game) if aided else 'Look again.'}")
                else:
                    click.echo(printable(str(refusal)))

    def _obey(self, command: str) -> None:
        game = self._seat.game
        if command == "look":
            click.echo("\n".join([*view.table_lines(game), view.what_now(game)]))
        elif command == "rules":
            click.echo("\n".join(rule_lines(game)))
        elif command == "review":
            click.echo("The review comes when the game is over.")
        elif command == "hint" and not game.get("question"):
            click.echo(view.hint_line(game, self._seat.hint()))
        else:
            click.echo(f"{example(game)}\n{_COMMANDS}")


def _read_line() -> str:
    try:
        line = input("> ")
    except EOFError:
        click.echo()
        return "quit"
    except UnicodeError:
        return "help"
    if not sys.stdin.isatty():  # so that a log reads as the screen would
        click.echo(one_line(line))
    return line


def _the_answer(game: Json) -> str:
    if not (rank := true_answer(game).get("rank")):
        return 'You do not have what was asked for, so type "go fish".'
    names, held = Names(game), [card["suit"] for card in game["hand"] if card["rank"] == rank]
    return (
        f"You have it: {names.card(rank, game['question']['suit'] if names.members else held[0])}."
    )


class _Watch:
    """While the person thinks, their time can run out. This tells them."""

    def __init__(self, seat: AnySeat) -> None:
        self.at_the_prompt = self.told = False
        people = sum(player["kind"] == "human" for player in seat.game["players"])
        if isinstance(seat, RemoteSeat) and people > 1:
            threading.Thread(target=self._watch, args=[seat, seat.game], daemon=True).start()

    def _watch(self, seat: RemoteSeat, game: Json) -> None:
        now: Json | None = game
        while now and all(now.get(key) == game.get(key) for key in ("legal", "question", "hand")):
            now = seat.peek(now["version"]) if seat.game is game else None
        if now and self.at_the_prompt:
            self.told = True
            click.echo("\nThe game has moved on without you. Press Enter to catch up.")
