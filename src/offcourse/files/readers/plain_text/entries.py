"""One entry in a list of ships by class name, such as `2x Kestrel DD (119 pts each)`."""

import re
from collections.abc import Callable
from typing import NamedTuple

from offcourse.files.readers.classes import SHIP_TYPE
from offcourse.files.readers.plain_text.listings import could_be_a_name
from offcourse.files.readers.plain_text.quantities import in_the_singular, split_quantity
from offcourse.files.readers.writing.vocabulary import NUMBER_WORDS, TYPE_CODES

Knows = Callable[[str], bool]  # whether a name is some design's

_CODE = re.compile(rf"\b({'|'.join(TYPE_CODES)})(?:'?s)?\b")
_TYPE = rf"(?P<type>{SHIP_TYPE})"
_FORMS = [
    re.compile(form, re.IGNORECASE)
    for form in (
        rf"{_TYPE}(?P<name>)",
        r"(?P<name>.+?)[ -]class\b ?(?P<type>.*)",
        rf"(?P<name>.+?),? {_TYPE}",
        rf"{_TYPE} (?P<name>.+)",
    )
]
_BRACKET = re.compile(r" ?[(\[]([^()\[\]]*)[)\]]")
_QUOTED = re.compile(r" ?,? ?[\"“]([^\"“”]+)[\"”]")
_MASS = r"(?:mass|tmf):? ?(?P<mass>\d{1,5})|(?P<mass_first>\d{1,5}) ?(?:mass|tmf)"
_POINTS = (
    r"(?:(?:npv|cost|points|pts):? ?|[@=] ?)?(?P<points>\d{1,7})(?: ?(?:pts?|points?|npv))?(?: each| ea\.?)?"
)
_LAST_FIGURE = re.compile(rf"(?:^|[ ,;:/–—-]{{1,4}}|(?=[@=]))(?:{_MASS}|{_POINTS})$", re.IGNORECASE)
_ABOUT_A_CLASS = re.compile(r"(?P<ship>.+?)(?: [-–—]|:) (?P<class>.+[ -]class\b.*)", re.IGNORECASE)
_COUNT = rf"(?:\d|(?:an?|half|{'|'.join(NUMBER_WORDS)}) )"
_JOINT = re.compile(
    rf"(?:[,;] ?(?:and |plus )?|(?: and| plus| &| ?\+) (?={_COUNT}))(?![^(\[]*[)\]])", re.IGNORECASE
)
_MOST_IN_A_BARE_COUNT = 20  # a larger number after a name is its points


class Entry(NamedTuple):
    text: str
    quantity: int | None
    name: str
    ship_type: str = ""
    is_a_class: bool = False  # it says so, or gives a type
    ship_names: tuple[str, ...] = ()
    mass: int = 0
    points: tuple[int, ...] = ()  # each, or in all
    unread: tuple[str, ...] = ()
    quantity_is_a_guess: bool = False

    @property
    def is_counted(self) -> bool:
        return self.quantity is not None and not self.quantity_is_a_guess

    @property
    def whole_name(self) -> str:
        return f"{self.name} {self.ship_type}".strip()


def entries_in(text: str, knows: Knows) -> list[Entry]:
    """None unless the whole of it is entries."""
    parts: list[str] = []
    for part in filter(
        None, map(str.strip, _JOINT.split(re.sub(r"(?<=\d),(?=\d{3}\b)", "", text.rstrip(" .,;"))))
    ):
        if parts and _only_says_more(part, parts[-1]):
            parts[-1] += f", {part}"
        else:
            parts.append(part)
    entries = [_entry(part, knows) for part in parts if len(part) <= 200]
    return [each for each in entries if each] if all(entries) and len(entries) == len(parts) else []


def _only_says_more(part: str, before: str) -> bool:
    """`Wren, frigate, 78 pts` is one entry."""
    is_its_type = _FORMS[0].fullmatch(part) and not re.search(rf"(?i){SHIP_TYPE}$", before)
    return not _without_figures(part)[0] or bool(is_its_type) or part[0] in '"“'


def _entry(text: str, knows: Knows) -> Entry | None:
    count, rest = split_quantity(text, freely=not knows(text))
    ship_names, rest = _QUOTED.findall(rest), _QUOTED.sub("", rest)
    asides, (rest, mass, points) = _BRACKET.findall(rest), _without_figures(_BRACKET.sub("", rest))
    if count is None:
        count, rest = split_quantity(rest, surely=True)
    if named := _ABOUT_A_CLASS.fullmatch(rest):
        rest, ship_names = named["class"], [named["ship"], *ship_names]
    unread = []
    for aside, its_mass, its_points in map(_without_figures, asides):
        mass, points = mass or its_mass, (*points, *its_points)
        name, ship_type, is_a_class = _class_in(aside)
        if is_a_class and not name:
            rest = f"{rest} {ship_type}" if not _class_in(rest)[1] else rest
        elif aside and (is_a_class or (knows(name) and not knows(_class_in(rest)[0]))):
            rest, ship_names = aside, [rest, *ship_names]
        elif aside[:1].isupper() and aside.casefold() != "flagship" and not ship_names:
            ship_names = re.split(r", ?| and | & ", aside)
        elif aside:
            unread.append(aside)
    is_a_guess = (
        count is None
        and bool(points)
        and not re.search(r"(?i)pts?|points?|npv|[@=]", text)
        and points[0] <= _MOST_IN_A_BARE_COUNT
    )
    count, points = (points[0], points[1:]) if is_a_guess else (count, points)
    name, ship_type, is_a_class = _class_in(rest)
    is_a_clause = " " in name and name[0].islower() and not any(map(knows, (name, *name.split())))
    if is_a_clause or not could_be_a_name(name or ship_type) or not re.fullmatch(r"[\w '’/.&#-]*", name):
        return None
    count = len(ship_names) if count is None and len(ship_names) > 1 else count
    most = 1 if count is None else count
    return Entry(
        text,
        count,
        name,
        ship_type,
        is_a_class,
        tuple(ship_names[:most]),
        mass,
        points,
        (*unread, *ship_names[most:]),
        is_a_guess,
    )


def _without_figures(text: str) -> tuple[str, int, tuple[int, ...]]:
    """What is left, the mass, and any points."""
    mass, points = 0, list[int]()
    while (last := _LAST_FIGURE.search(text := text.strip())) and len(points) < 3:
        if re.search(r"(?i)(?:^| )[x×*]$", text[: last.start()]):  # a count
            break
        text, mass = text[: last.start()], int(last["mass"] or last["mass_first"] or mass)
        points[:0] = [int(last["points"])] if last["points"] else []
    return text, mass, tuple(points)


def _class_in(text: str) -> tuple[str, str, bool]:
    """Its name, its type, and whether it is plainly a class."""
    code, bare = _CODE.search(text), " ".join(_CODE.sub("", text).split()).strip(" ,:–-")
    match = next(filter(None, (form.fullmatch(bare) for form in _FORMS)), None)
    name, ship_type = (match["name"], in_the_singular(match["type"])) if match else (bare, "")
    return name.strip(" ,:–-"), ship_type or (TYPE_CODES[code[1]] if code else ""), bool(code or match)
