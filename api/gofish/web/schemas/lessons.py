from typing import Any

from marshmallow import (
    Schema,
    ValidationError,
    fields,
    missing,
    validate,
    validates,
    validates_schema,
)

from gofish.game.variants import VARIANTS
from gofish.rooms.lessons import names
from gofish.rooms.lessons.lesson import (
    DEFAULT_TABLE_SIZE,
    MAX_PUPILS,
    MAX_SHARING,
    MAX_TABLE_SIZE,
    MIN_TABLE_SIZE,
    PATIENCE_SECONDS,
)
from gofish.web.fields import Choice, Flag, Items, Line, QueryChoice, Seconds, Text, Whole
from gofish.web.schemas.common import MAX_WAIT_SECONDS, Body, PersonRequest, own_token
from gofish.web.schemas.deck import DeckRequest, language_tag
from gofish.web.schemas.games import HouseRules, since_version, stream_seconds

FEWEST_SECONDS, MOST_SECONDS = 5, 600


def _pupil_id() -> Whole:
    return Whole(1, None, "A pupil's `id`.", required=True)


def _table_size(about: str, default: Any = missing) -> Whole:
    return Whole(MIN_TABLE_SIZE, MAX_TABLE_SIZE, about, default=default)


def _class_name() -> Line:
    return Line(0, 40, "Of the class. Only its members see it.")


def _limit(about: str, default: Any = missing) -> Whole:
    takes = f"{FEWEST_SECONDS} or more, or 0 for no limit."
    limit = Whole(0, MOST_SECONDS, f"{about} {takes}", default=default)
    limit.validators.append(validate.NoneOf(range(1, FEWEST_SECONDS), error=f"Must be {takes}"))
    return limit


class LessonGame(Body):
    """What the class plays."""

    variant = Choice(tuple(VARIANTS), "The game.", default="classic")
    rules = fields.Nested(HouseRules, allow_none=True)
    deck = fields.Nested(DeckRequest, allow_none=True)
    pictures = Flag("For children who cannot read: with no deck, ranks are animals.", False)


class CreateLessonRequest(LessonGame):
    name = _class_name()
    utc_offset = Whole(
        -720, 840, "The school's minutes ahead of UTC, for the report's weeks.", default=0
    )
    table_size = _table_size("How many sit at a table.", DEFAULT_TABLE_SIZE)
    own_names = Flag("Whether pupils may give a `name`.", default=False)
    hints = Flag("Whether hints are given.", default=False)
    answers = Flag("Always true: pupils answer for themselves.", default=True)
    turn_seconds = _limit("How long a pupil may keep a table waiting in all.", PATIENCE_SECONDS)
    seed = Text(1, 128, "Fixes the seatings and each table's first deal. Left out, it is random.")
    token = own_token("the teacher's token")

    @validates("answers")
    def check_answers(self, answers: bool, **_: Any) -> None:
        if not answers:
            raise ValidationError("Pupils always answer for themselves, as the report needs that.")


class JoinLessonRequest(PersonRequest):
    name = Line(0, names.MAX_LENGTH, "Only with `own_names`. Without one, a name is made up.")
    language = language_tag(f"For a made-up name: one of {', '.join(names.MADE_UP)}, or else `en`.")
    token = own_token("your token in the lesson and in its games")
    shares_with = Items(
        own_token("a pupil's token"),
        0,
        MAX_SHARING - 1,
        "tokens",
        "All the others on this device, who then sit at your table. Left out, they stay as before.",
    )


class LessonSettingsRequest(Body):
    """What is left out stays as it was."""

    table_size = _table_size("From the next round.")
    hints = Flag("From the next round.")
    own_names = Flag("Whether those who join from now on may give a `name`.")
    locked = Flag("Keep newcomers out. Those on the roll can still come.")
    name = _class_name()
    paused = Flag("Stop every table's clock, until this is false or the round ends.")
    turn_seconds = _limit("At once, at every table.")
    game = fields.Nested(
        LessonGame,
        allow_none=True,
        metadata={"description": "From the next round. The list that was in use is kept."},
    )
    list = Text(1, 32, "The id of one of `lists`, to play from the next round.")
    drop_list = Text(1, 32, "The id of one of `lists` that is not in use. Its results stay.")

    @validates_schema
    def check_one_list(self, sent: dict[str, Any], **_: Any) -> None:
        if len(given := [name for name in ("game", "list", "drop_list") if name in sent]) > 1:
            raise ValidationError(f"Must not be sent with `{given[0]}`.", given[1])


class RollRequest(Body):
    names = Items(
        Line(0, names.MAX_LENGTH, "A pupil's name.", required=True),
        0,
        MAX_PUPILS,
        "names",
        "Pupils to add. A name that is on the roll already is passed over.",
    )
    lost_card = Whole(1, None, "A pupil who gets a new card. All their other tokens end.")


class RemovePupilRequest(Body):
    pupil = _pupil_id()


class RenamePupilRequest(RemovePupilRequest):
    name = Line(1, names.MAX_LENGTH, "Without one, a new name is made up.")


class MergePupilRequest(RemovePupilRequest):
    into = Whole(1, None, "The `id` of the pupil who they really are.", required=True)


class StartRoundRequest(Body):
    round = Whole(1, None, "Its number: the lesson's `round` plus one. Makes a retry safe.")
    tables = Items(
        Items(_pupil_id(), 1, MAX_TABLE_SIZE, "pupils' ids", "One table.", required=True),
        0,
        MAX_PUPILS,
        "tables",
        "Your own seating. Those who are `here` and whom it leaves out are added.",
    )
    missed = Flag(
        "Play only the words that someone has missed, with others if those are too few.",
        default=False,
    )


class EndRoundRequest(Body):
    round = Whole(1, None, "The lesson's `round`. Then a late retry cannot end a later one.")


class LessonQuery(Schema):
    after = since_version("The lesson's `version` as you last got it.")
    wait = Seconds(
        MAX_WAIT_SECONDS, "Hold the request for up to this many seconds, until that has changed."
    )


class LessonStreamQuery(Schema):
    seconds = stream_seconds()


class ReportQuery(Schema):
    format = QueryChoice(("json", "csv", "xlsx"), "`xlsx` is for people, and `csv` for programs.")
    language = fields.String(
        load_default="en", metadata={"description": "Of the workbook's headings, such as `de`."}
    )
