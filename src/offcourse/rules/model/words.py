"""Small pieces of English that messages share."""

from collections import Counter
from collections.abc import Iterable


def counted(number: int, noun: str, plural: str = "") -> str:
    """`1 point`, `2 points`."""
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[object], last: str = "and") -> str:
    """`a, b and c`."""
    *others, final = [str(item) for item in items] or [""]
    return f"{', '.join(others)} {last} {final}" if others else final


def tallied(names: Iterable[str]) -> str:
    """`2 × PDS, Screen`."""
    return ", ".join(name if n == 1 else f"{n} × {name}" for name, n in Counter(names).items())


def quoted(text: object, most: int = 40) -> str:
    """What somebody typed, on one line and short enough for a message."""
    line = " ".join(str(text).split())
    return f"“{line if len(line) <= most else line[: most - 1] + '…'}”"


def squashed(text: str) -> str:
    """A name without case, spaces or punctuation, for matching."""
    return "".join(letter for letter in text.casefold() if letter.isalnum())
