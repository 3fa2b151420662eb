"""The random strings of a game: its id, its seed and its seats' tokens."""

import re
import unicodedata
from collections.abc import Iterator
from hashlib import sha256
from itertools import count
from random import Random

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32
ID_LENGTH = 10

_LOOKALIKES = str.maketrans("OIL", "011")
_SPACES_AND_DASHES = re.compile(r"[\s\u2010-\u2015-]")
_LONGEST_TYPED = 100  # normalizing a long text can be slow
_ID = re.compile(f"[{ALPHABET}]{{{ID_LENGTH}}}")


def new_id(chance: Random) -> str:
    return _spell(chance.getrandbits(5 * ID_LENGTH))


def ids_for(token: str) -> Iterator[str]:
    """The ids to try, in order, for a game that is created with this token."""
    for attempt in count():
        bits = int.from_bytes(sha256(f"game id {attempt} {token}".encode()).digest())
        yield _spell(bits)


def _spell(bits: int) -> str:
    return "".join(ALPHABET[bits >> 5 * place & 31] for place in range(ID_LENGTH))


def read_id(typed: str) -> str | None:
    """The id that someone meant, however they spelled it, or None if it cannot be one."""
    game_id = as_meant(typed)
    return game_id if _ID.fullmatch(game_id) else None


def as_meant(typed: str) -> str:
    """Also reads the wide letters of a Chinese keyboard, and a word processor's dashes."""
    if len(typed) <= _LONGEST_TYPED:
        typed = unicodedata.normalize("NFKC", typed)
    return _SPACES_AND_DASHES.sub("", typed).upper().translate(_LOOKALIKES)


def new_seed(chance: Random) -> str:
    return chance.randbytes(16).hex()


def new_token(chance: Random) -> str:
    return chance.randbytes(24).hex()


def hash_token(token: str) -> bytes:
    return sha256(token.encode()).digest()
