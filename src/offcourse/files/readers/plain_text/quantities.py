"""How many ships a title or an entry in a list stands for."""

import re

from offcourse.files.readers.writing.vocabulary import NUMBER_WORDS, SHIP_TYPES, TYPE_CODES

_COUNT = rf"\d{{1,4}}|{'|'.join(NUMBER_WORDS)}"
_SIGNED = (
    re.compile(
        rf"(?P<count>{_COUNT})(?: ?[×*] ?|x ?(?-i:(?=[A-Z]))| ?x | off )(?P<rest>\S.*)", re.IGNORECASE
    ),
    re.compile(r"[x×] ?(?P<count>\d{1,4}) (?P<rest>\S.*)", re.IGNORECASE),
    re.compile(
        r"(?P<rest>.*?[^ ,:–-])(?:[ ,:–-]+[(\[]?[x×*] ?| ?[(\[](?=\d+ ?(?:x|×|off|ships))|[×*])"
        r"(?P<count>\d{1,4})(?: ?(?:x|×|off|ships))?[)\]]?(?P<more>(?: [(\[–-]|[:,] ).*)?",
        re.IGNORECASE,
    ),
)
_BARE = re.compile(rf"(?P<count>{_COUNT}|an?) (?P<rest>[^\W\d].*)", re.IGNORECASE)
_OF_A_CLASS = re.compile(
    rf"[ -]class\b|(?:{SHIP_TYPES})s\b|(?-i:\b(?:{'|'.join(TYPE_CODES)})s?\b)", re.IGNORECASE
)
_IDIOMS = {"a pair of": 2, "a brace of": 2, "a couple of": 2, "half a dozen": 6, "a dozen": 12}
_IDIOM = re.compile(rf"({'|'.join(_IDIOMS)}) (.+)", re.IGNORECASE)
_PLURAL = re.compile(rf"({SHIP_TYPES})s\b", re.IGNORECASE)


def split_quantity(text: str, surely: bool = False, freely: bool = False) -> tuple[int | None, str]:
    """The count, and the rest. A bare number in front may be part of a name, as in `Seven Sisters`.

    So it counts only before a class or a type. It never does if `surely`, and always does if `freely`.
    """
    if not surely and (idiom := _IDIOM.fullmatch(text)):
        return _IDIOMS[idiom[1].casefold()], idiom[2]
    match = next(filter(None, (form.fullmatch(text) for form in _SIGNED)), None) if len(text) < 500 else None
    if not match and not surely and (bare := _BARE.fullmatch(text)):
        match = bare if freely or _OF_A_CLASS.search(bare["rest"]) else None
    if not match:
        return None, text
    count = match["count"].casefold()
    number = (
        int(count) if count.isdecimal() else NUMBER_WORDS.index(count) + 1 if count in NUMBER_WORDS else 1
    )
    return number, match["rest"] + (match.groupdict().get("more") or "")


def in_the_singular(ship_type: str) -> str:
    return _PLURAL.sub(r"\1", ship_type)
