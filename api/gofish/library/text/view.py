"""The whole view: what happened, how the table stands, and what may be done now."""

from gofish.game.variants import VARIANTS
from gofish.library.text.events import event_lines
from gofish.library.text.names import Json, Names, counted, listed, plain_name
from gofish.library.text.rules import rule_lines
from gofish.library.text.safe import one_line, quoted


def render(game: Json, rules: bool = False) -> str:
    """`game` is the API's answer, with the events that are to be told."""
    told = event_lines(game)
    parts = [
        [title(game)],
        rule_lines(game) if rules else [],
        told,
        table_lines(game),
        [what_now(game)],
    ]
    return "\n\n".join("\n".join(lines) for lines in parts if lines) + "\n"


def title(game: Json) -> str:
    deck = f" with the deck {quoted(game['deck']['title'])}" if game.get("deck") else ""
    played = f"{VARIANTS[game['variant']].title}{deck}, in books of {game['rules']['book_size']}."
    return f"{played} Game {game['id']}, version {game['version']}."


def table_lines(game: Json) -> list[str]:
    names = Names(game)
    lines = [_player(game, player, names) for player in game["players"]]
    if game["status"] == "playing":
        lines.append(f"Pool: {counted(game['pool_count'], 'card')}")
        if game["you"] is not None:
            lines.append(hand_line(game))
    return lines


def hand_line(game: Json) -> str:
    names, hand = Names(game), game["hand"]
    asks_by_number = game["legal"]["ask"] and game["legal"]["ask"]["cards"]
    cards = names.cards(hand) if asks_by_number else _to_choose_from(hand, names)
    return f"Your hand: {cards or 'empty'}"


def _to_choose_from(cards: list[Json], names: Names) -> str:
    """A deck's cards have numbers, since their words may be hard to type."""
    if not names.deck:
        return names.cards(cards)
    return ", ".join(
        f"#{number} {names.card(card['rank'], card['suit'])}"
        for number, card in enumerate(names.in_order(cards), 1)
    )


def move_line(move: Json, names: Names) -> str:
    """Such as "ask Otto for sevens"."""
    match move["action"]:
        case "ask":
            return f"ask {names.player(move['target'])} for {names.wanted(move)}"
        case "lay":
            return f"lay your {names.rank(move['rank'])}"
        case "answer":
            return "hand it over" if "rank" in move else "say go fish"
    return "fish" if move["action"] == "fish" else "end your turn"


def what_now(game: Json) -> str:
    names, you = Names(game), game["you"]
    if game["status"] == "waiting":
        return _who_is_missing(game, names)
    if game["status"] == "finished":
        return _result(game, names)
    if you is not None and game["players"][you]["away"]:
        return "You are away, and a computer plays for you until you resume."
    if question := game.get("question"):
        return _question(question, names)
    if game["turn"]["seat"] != you:
        return f"Waiting for {names.player(game['turn']['seat'])} to move."
    seconds = game["turn"]["seconds_left"]
    clock = "" if seconds is None else f" You have {seconds:.0f} seconds."
    return f"Your turn: {', or '.join(_choices(game['legal'], names))}.{clock}"


def hint_line(game: Json, hint: Json) -> str:
    names, move = Names(game), hint["move"]
    if move["action"] != "ask":
        return one_line(hint["reason"])
    suit = move["suit"] or next(c["suit"] for c in game["hand"] if c["rank"] == move["rank"])
    advice = f"Ask {names.player(move['target'])} for {names.wanted(move | {'suit': suit})}."
    return f"{advice} {one_line(hint['reason'])}"


def review_lines(game: Json, review: Json) -> list[str]:
    """The asks that are worth a second look, and the clue score."""
    names, lines = Names(game), []
    asked = {event["seq"]: event for event in game["events"]}
    for ask in review["asks"]:
        if ask["verdict"] == "fine" and not ask["better"]:
            continue
        made = f"You asked {names.player(ask['target'])} for {names.wanted(asked[ask['seq']])}."
        lines.append(f"{made} {one_line(ask['note'])}")
    if not review["clues_total"]:
        return [*lines, "This game gave you no clues to use."]
    return [*lines, f"You used {review['clues_used']} of {counted(review['clues_total'], 'clue')}."]


def _player(game: Json, player: Json, names: Names) -> str:
    seat, books = player["seat"], player["books"]
    if player["kind"] == "open":
        return f"Seat {seat}: open"
    notes = ["you"] * (seat == game["you"]) + ["away"] * player["away"]
    line = f"Seat {seat}: {plain_name(player['name'])}" + (
        f" ({', '.join(notes)})" if notes else ""
    )
    if game["status"] == "waiting":
        return line
    if game["status"] == "playing":
        line += f", {counted(player['hand_count'], 'card')}"
    line += f", {counted(len(books), 'book')}"
    if books and not names.matching:  # with pairs of four faces, a book's rank would tell too much
        line += f" ({', '.join(map(names.rank, books))})"
    return line


def _who_is_missing(game: Json, names: Names) -> str:
    """A rematch also waits for the people who have not come to it yet."""
    missing = [names.player(player["seat"]) for player in game["players"] if player["away"]]
    if empty := sum(player["kind"] == "open" for player in game["players"]):
        missing.append(counted(empty, "more player"))
    return f"Waiting for {listed(missing or ['the deal'])}."


def _result(game: Json, names: Names) -> str:
    winners = game["winners"]
    if not winners:
        return "Game over. Nobody won."
    books = counted(len(game["players"][winners[0]]["books"]), "book")
    if len(winners) == 1:
        return f"Game over. {names.subject(winners[0])} won with {books}."
    return (
        f"Game over. It is a tie between {listed(map(names.player, winners))}, with {books} each."
    )


def _question(question: Json, names: Names) -> str:
    """The same whether or not the one who is asked has the card."""
    asker, wanted = question["seat"], names.wanted(question)
    if question["target"] == names.you:
        what = (
            "the card that matches"
            if names.matching
            else "that card"
            if names.members
            else "what you have"
        )
        asks = f"{names.player(asker)} asks for {wanted}"
        return f"Your answer: {asks}. Hand over {what}, or say go fish."
    asks = "you ask" if asker == names.you else f"{names.player(asker)} asks"
    return f"Waiting for {names.player(question['target'])} to answer: {asks} for {wanted}."


def _choices(legal: Json, names: Names) -> list[str]:
    choices = []
    if ask := legal["ask"]:
        whom = listed(map(names.player, ask["targets"]), "or")
        if ask["cards"]:
            what = f"one of these: {_to_choose_from(ask['cards'], names)}"
        elif names.matching:
            what = "the match for one of your cards"
        else:
            what = listed(map(names.card, ask["ranks"]), "or")
        how_many = f", and say how many (1 to {ask['max_count']})" if ask["max_count"] else ""
        choices.append(f"ask {whom} for {what}{how_many}")
    if legal["fish"]:
        choices.append("fish a card from the pool")
    if legal["lay"]:
        choices.append(f"lay your {listed(map(names.rank, legal['lay']), 'or')}")
    if legal["end_turn"]:
        choices.append("end your turn")
    return choices
