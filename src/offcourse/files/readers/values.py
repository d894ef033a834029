"""Single values as people and spreadsheets write them."""

import math
import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from offcourse.rules.model import clock
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.limits import within
from offcourse.rules.model.words import quoted

Warn = Callable[[str], None]

WHAT_WE_READ = (
    "Off Course reads its own fleets, ftShipBuilder files and links, ftGameViewer games, FullThrustFleetManager "
    "files, spreadsheets with Name and Hull columns, lists of ships by class name, and ships written as "
    "plain text."
)
BATTLESCRIBE = (
    f"It is a BattleScribe file, which cannot be read. Paste its list of ships as text. {WHAT_WE_READ}"
)
BOOK_SHIPS = (
    "The ships of the Fleet Books do not come with Off Course. You can download them from ftShipBuilder: on Home, "
    "click The book ships."
)

_UNPRINTABLE = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\ufeff\ufffe\uffff\ud800-\udfff]"
)
_BLANKS = {"", "-", "–", "—", "n/a", "na", "none", "null"}
_YES_NO = {
    "yes": True,
    "y": True,
    "true": True,
    "1": True,
    "x": True,
    "✓": True,
    "✔": True,
    "ja": True,
    "oui": True,
    "nein": False,
    "non": False,
    "no": False,
    "n": False,
    "false": False,
    "0": False,
}


@contextmanager
def naming(place: str, name: object = None) -> Iterator[None]:
    """Put where it happened in front of a refusal."""
    try:
        yield
    except Refusal as refusal:
        named = f" {quoted(clean(name))}" if isinstance(name, str) and name.strip() else ""
        raise Refusal(f"{place}{named}: {refusal}") from None


def prefixed(place: str, warn: Warn) -> Warn:
    return lambda warning: warn(f"{place}: {warning}")


def clean_lines(text: str) -> str:
    return "\n".join(unicodedata.normalize("NFC", _UNPRINTABLE.sub("", text)).strip().splitlines())


def clean(text: str) -> str:
    """A name on one line, without stray spaces or invisible characters."""
    return " ".join(clean_lines(text).split())


def plain(text: str) -> str:
    """Digits and punctuation in their ordinary forms, for reading rather than keeping."""
    return unicodedata.normalize("NFKC", clean(text)).lstrip("'").casefold()


def is_blank(text: str) -> bool:
    return plain(text) in _BLANKS


def whole_number(value: object, what: str, least: int, most: int) -> int:
    """`12`, `12.0`, `12,0`, `1,200` or `1 200`. A number that could be read two ways is refused."""
    if isinstance(value, float) and math.isfinite(value) and value.is_integer():
        value = int(value)
    if isinstance(value, int) and not isinstance(value, bool):
        return within(value, what, least, most)
    text = plain(value).removeprefix("+") if isinstance(value, str) else ""
    readings = []
    if decimal := re.fullmatch(r"(-?[0-9]{1,15})(?:[.,]0*)?", text):
        readings.append(int(decimal[1]))
    if re.fullmatch(r"[1-9][0-9]{0,2}([., '’])[0-9]{3}(?:\1[0-9]{3}){0,3}(?:[.,]0{1,2})?", text):
        readings.append(int(re.sub(r"[.,]0{1,2}$|[^0-9]", "", text)))
    if re.fullmatch(r"[0-9](\.[0-9]{1,15})?e\+?0?[0-9]", text) and round(float(text), 6).is_integer():
        readings.append(round(float(text)))
    if not readings:
        raise Refusal(f"{what} must be a whole number, not {quoted(clean(str(value)))}.")
    possible = [reading for reading in readings if least <= reading <= most]
    if len(possible) > 1:
        raise Refusal(
            f"{what} {quoted(value)} could be {possible[0]} or {possible[1]}. Write it without a separator."
        )
    return within((possible or readings)[0], what, least, most)


def clock_point(value: object, what: str) -> int:
    return clock.wrap(whole_number(value, f"{what}, a clock point,", 0, 12))


def course_degrees(text: str) -> float:
    """A clock point, or degrees clockwise from 12 as `329deg` or `329°`."""
    if match := re.fullmatch(r"(-?[0-9]{1,3}(?:[.,][0-9]{1,9})?) ?(?:°|o|d|degs?|degrees?)", plain(text)):
        return clock.normal(float(match[1].replace(",", ".")))
    if re.fullmatch(r"0?[1-9]([.,]0*)?|1[0-2]([.,]0*)?", plain(text)):
        return clock.degrees(clock_point(text, "Course"))
    raise Refusal(f"A course is a clock point from 1 to 12, or degrees such as 329deg, not {quoted(text)}.")


def course_text(course: float) -> str:
    point = clock.nearest_point(course)
    return str(point) if clock.degrees(point) == course else f"{course:.6f}".rstrip("0").rstrip(".") + "deg"


def yes_or_no(text: str, what: str) -> bool:
    if plain(text) not in _YES_NO:
        raise Refusal(f"{what} must be yes or no, not {quoted(text)}.")
    return _YES_NO[plain(text)]


def check_version(version: object, newest: int) -> None:
    """Of one of our own JSON files."""
    if (number := whole_number(version, "Its “version”", 1, 10**6)) > newest:
        raise Refusal(f"It was saved by a newer Off Course (format {number}). Update to open it.")


def fault_told(error: Exception) -> str:
    """What msgspec found wrong, without its markup."""
    return str(error).replace("`$.", "`").replace("`", "")
