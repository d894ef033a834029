"""ftShipBuilder share links: a ship's JSON, packed by lz-string into the address itself."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from offcourse.rules.model.errors import Refusal

MOST_UNPACKED = 1_000_000  # characters

_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+-"
_BITS = {letter: f"{value:06b}" for value, letter in enumerate(_ALPHABET)}
# Every packed JSON object begins with these three letters.
_CODE_START = re.compile(r"(?i:[?&;]ship=|%(?:3F|26)ship%3D)|(?<![\w+=-])(?=N4I[\w+ %-]{20})")
_CUT_SHORT = "The share link is cut short or mistyped. Copy the whole link again."


def codes_in(text: str) -> list[str]:
    """Each link's code, or each bare code. Query parsers turn `+` into a space, and mail wraps long lines."""
    escaped = (unquote(unquote(part[:MOST_UNPACKED])) for part in _CODE_START.split(text)[1:])
    joined = (re.sub(r"\n(?:>+ ?|\t+| {2,})?", "", part).replace(" ", "+") for part in escaped)
    return [re.split(r"[^A-Za-z0-9+-]", part, maxsplit=1)[0] for part in joined]


def unpack(code: str) -> str:
    pieces, size = [], 0
    for piece in _pieces("".join(_BITS[letter] for letter in code)):
        size += len(piece)
        if size > MOST_UNPACKED:
            raise Refusal(
                f"Unpacked, the share link is longer than the limit of {MOST_UNPACKED:,} characters."
            )
        pieces.append(piece)
    return "".join(pieces).encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _pieces(bits: str) -> Iterator[str]:
    """LZW, where 0 and 1 announce a new 8- or 16-bit character, and 2 is the end."""
    position = 0

    def take(width: int) -> int:
        nonlocal position
        position += width
        if position > len(bits):
            raise Refusal(_CUT_SHORT)
        return int(bits[position - width : position][::-1], 2)

    phrases, previous = ["", "", ""], ""
    while (index := take(len(phrases).bit_length())) != 2:
        if index < 2:
            phrases.append(chr(take(16 if index else 8)))
            index = len(phrases) - 1
        if index > len(phrases) or (index == len(phrases) and not previous):
            raise Refusal(_CUT_SHORT)
        piece = phrases[index] if index < len(phrases) else previous + previous[0]
        if previous:
            phrases.append(previous + piece[0])
        previous = piece
        yield piece
