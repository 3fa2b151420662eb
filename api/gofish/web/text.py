"""Cleans text that one person types or pastes and others will see."""

import re
import unicodedata

# These come along unseen when text is pasted, and could reorder the sentence around it.
_DIRECTION_CONTROLS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
# Drawn as nothing, though Unicode counts some as letters or symbols. Joiners are not here:
# Persian and emoji need them.
_BLANKS = "\u115f\u1160\u200b\u2060\u2800\u3164\ufeff\uffa0\ufffc\U0001d159"
_BLANK_EDGES = re.compile(rf"^[\s{_BLANKS}]+|(?<![\s{_BLANKS}])[\s{_BLANKS}]+\Z")
_NOTHING_ALONE = {"Cf", "Zs", "Mn", "Me"}  # formats, spaces, and marks that need a letter
_MOST_COMPOSED = 4  # NFC makes one character of at most this many


def clean(typed: str, longest: int) -> str:
    """Trimmed, in NFC and without direction controls. Empty if nothing in it can be seen.

    What is sure to end up longer than `longest` is only trimmed, since putting a run of combining
    marks in order takes time by the square of its length.
    """
    line = _BLANK_EDGES.sub("", _DIRECTION_CONTROLS.sub("", typed))
    if len(line) <= longest * _MOST_COMPOSED:
        line = unicodedata.normalize("NFC", line)
    unseen = all(each in _BLANKS or unicodedata.category(each) in _NOTHING_ALONE for each in line)
    return "" if unseen else line


def has_controls(line: str) -> bool:
    return any(unicodedata.category(each) in ("Cc", "Zl", "Zp") for each in line)


# Unicode's own pattern for an emoji (UTS #51), less the digits, # and * that it lets stand alone.
_PART = (
    r"\p{Extended_Pictographic}\p{Emoji_Modifier}?\ufe0f?(?:[\U000e0020-\U000e007e]+\U000e007f)?"
)
_EMOJI = rf"\p{{Regional_Indicator}}{{2}}|[0-9#*]\ufe0f?\u20e3|{_PART}(?:\u200d{_PART})*"


def is_one_emoji(line: str) -> bool:
    import regex  # only decks need it, so most workers never pay for it

    return regex.fullmatch(_EMOJI, line) is not None
