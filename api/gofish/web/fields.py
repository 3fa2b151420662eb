"""Request fields. Each says what it takes, in every error and in the OpenAPI document."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Any
from urllib.parse import urlsplit

from marshmallow import fields

from gofish.game.rules import Setting

# Direction overrides would let a name reorder the sentence around it. Joiners stay: scripts
# such as Persian need them.
_DIRECTION_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")


class Takes(fields.Field[Any]):
    """A field whose `read` returns the value, or None if it is not what the field `takes`."""

    def __init__(
        self, takes: str, schema: dict[str, Any], about: str, required: bool = False
    ) -> None:
        messages: dict[str, Any] = {
            "invalid": f"Must be {takes}.",
            "null": f"Must be {takes}.",
            "quoted": f"Must be {takes}, without quotes.",
            "required": f"Missing. It must be {takes}.",
        }
        super().__init__(
            required=required,
            allow_none=not required,
            error_messages=messages,
            metadata={"description": about},
        )
        self.json_schema = schema

    def read(self, value: Any) -> Any:
        raise NotImplementedError

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        if (result := self.read(value)) is None:
            quoted = isinstance(value, str) and self.json_schema["type"] != "string"
            raise self.make_error("quoted" if quoted else "invalid")
        return result


class Whole(Takes):
    def __init__(self, low: int, high: int | None, about: str, required: bool = False) -> None:
        schema = {"type": "integer", "minimum": low} | ({} if high is None else {"maximum": high})
        span = f"from {low}" + (" up" if high is None else f" to {high}")
        super().__init__(f"a whole number {span}", schema, about, required)
        self.low, self.high = low, float("inf") if high is None else high

    def read(self, value: Any) -> int | None:
        whole = type(value) is int or (type(value) is float and value.is_integer())
        return int(value) if whole and self.low <= value <= self.high else None


class Choice(Takes):
    """One of some values. Letter case does not matter, and the number 7 is the rank "7"."""

    def __init__(self, values: Sequence[Setting], about: str, required: bool = False) -> None:
        kind = {bool: "boolean", int: "integer", str: "string"}[type(values[0])]
        schema = {"type": kind} | ({} if kind == "boolean" else {"enum": list(values)})
        words = [str(value).lower() if kind == "boolean" else str(value) for value in values]
        super().__init__(f"one of {', '.join(words)}", schema, about, required)
        self.by_spelling = {str(value).lower(): value for value in values}

    def read(self, value: Any) -> Setting | None:
        if type(value) is float and value.is_integer():
            value = int(value)
        if not isinstance(value, Setting):
            return None
        found = self.by_spelling.get(str(value).strip().lower())
        return found if isinstance(found, str) or type(found) is type(value) else None


class Text(Takes):
    shortest = 1
    pattern: str | None = None

    def __init__(self, longest: int, about: str, made_of: str = "characters") -> None:
        schema = {"type": "string", "minLength": self.shortest, "maxLength": longest}
        if self.pattern:
            schema["pattern"] = self.pattern
        super().__init__(f"a string of {self.shortest} to {longest} {made_of}", schema, about)
        self.longest = longest

    def read(self, value: Any) -> str | None:
        if not isinstance(value, str) or not self.shortest <= len(value) <= self.longest:
            return None
        return value if not self.pattern or re.fullmatch(self.pattern, value) else None


class Name(Text):
    def __init__(self, about: str) -> None:
        super().__init__(24, about, "characters, without control characters")

    def read(self, value: Any) -> str | None:
        if not isinstance(value, str):
            return None
        name = unicodedata.normalize("NFC", value).strip()
        kinds = set(map(unicodedata.category, name))
        invisible = kinds <= {"Cf", "Zs"}
        if invisible or kinds & {"Cc", "Zl", "Zp"} or _DIRECTION_CONTROLS.search(name):
            return None
        return super().read(name)


class Label(Text):
    pattern = "^[a-z0-9-]+$"

    def __init__(self, about: str) -> None:
        super().__init__(32, about, "lower-case letters, digits and dashes")


class Token(Text):
    shortest = 32  # 128 bits in hexadecimal
    pattern = "^[A-Za-z0-9_-]+$"

    def __init__(self, about: str) -> None:
        super().__init__(64, about, "ASCII letters, digits, dashes and underscores")


class PageAddress(Text):
    def __init__(self, about: str) -> None:
        super().__init__(200, about, "characters: an http or https address with no ? or # part")

    def read(self, value: Any) -> str | None:
        address = super().read(value)
        if not address or not re.fullmatch(r"https?://[^\s?#@\\]+", address):
            return None
        try:
            parts = urlsplit(address)
        except ValueError:
            return None
        if not parts.hostname or not address.isprintable():
            return None
        return address if parts.path else address + "/"
