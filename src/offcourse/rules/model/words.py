"""Small pieces of English that messages share."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import groupby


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


def runs_in(numbers: Iterable[int]) -> list[list[int]]:
    """Numbers that follow one another, gathered: `[2, 4, 5]` gives `[[2], [4, 5]]`."""
    runs = groupby(enumerate(numbers), lambda each: each[1] - each[0])
    return [[number for _, number in run] for _, run in runs]


def quoted(text: object, most: int = 40) -> str:
    """What somebody typed, on one line and short enough for a message."""
    line = " ".join(str(text).split())
    return f"“{line if len(line) <= most else line[: most - 1] + '…'}”"


def squashed(text: str) -> str:
    """A name without case, spaces or punctuation, for matching."""
    return "".join(letter for letter in text.casefold() if letter.isalnum())


def whole_words(text: str, most: int) -> str:
    """No more than `most` characters, cut between words if it has any to spare."""
    return text if len(text) <= most else text[: most + 1].rpartition(" ")[0].rstrip(" ,") or text[:most]


def nickname(name: str, most: int) -> str:
    """A long name by the initials that it gives in brackets, or else by its first words."""
    initials = re.search(r"\((\w{2,5})\)", name) if len(name) > most else None
    if initials or len(name) <= most:
        return initials[1] if initials else name
    return re.sub(r"(?: (?:the|of|and))+$", "", whole_words(name, most))


def told_apart(names: list[str]) -> list[str]:
    """Those that are alike are numbered: `PDS #1`, `PDS #2`."""
    return [
        f"{name} #{names[: n + 1].count(name)}" if names.count(name) > 1 else name
        for n, name in enumerate(names)
    ]
