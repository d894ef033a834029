"""What one line says, whichever ship it belongs to."""

import re
from dataclasses import dataclass, field, replace

from offcourse.files.readers.plain_text import figures
from offcourse.files.readers.plain_text.figures import Figure, figure_at, next_figure, starts_with_a_figure
from offcourse.files.readers.plain_text.listings import (
    COLUMN,
    PART,
    Listed,
    could_be_a_name,
    has_a_remark,
    read_listing,
    with_mass,
)
from offcourse.files.readers.plain_text.quantities import in_the_singular, split_quantity
from offcourse.files.readers.values import clean
from offcourse.files.readers.writing.vocabulary import SHIP_TYPES
from offcourse.rules.model import limits

LONGEST = 5_000  # characters in a line that is read

_OF_THE_WHOLE = (
    "Mass",
    "Points",
    "CPV",
    "Name",
    "Class",
    "Player",
    "Notes",
    "Velocity",
    "Course",
    "Crew",
    "Race",
)
_QUOTING = re.compile(r"(?:\s{0,3}>)+\s?")
_BULLET = re.compile(r"(?:[-–*+•·◦o]|\[\*\]|\d{1,2}[.)]|#{1,6}) |[•·◦]|\[\*\]")
_MARKUP = re.compile(
    r"\[/?(?:b|i|u|code|quote(?: [^\]]{0,80})?|list|size|color|font|center)(?:[=:][^\]]{0,80})?\]"
    r"|(?<![ox*])\*\*|\*\*(?![ox*])|__|`"
)
_RULE = re.compile(r"[\W_]*")
_DRAWN = re.compile(r"(?=.*o.*[ox*])[ox*]+(?: [ox*]+)*|\d+(?:/\d+){2,5}", re.IGNORECASE)
_HEADING = re.compile(
    rf"(?:({figures.HEADINGS})(?: ?: ?|$)|(?:(?:item|system|part|component)s? )?mass (?:cost|points|pts)$)",
    re.IGNORECASE,
)
_TOTAL = re.compile(
    r"(?:grand |(?P<sub>sub[ -]?))?totals?\b(?P<rest>(?:[^a-z]|mass|points|pts|cost)*)", re.IGNORECASE
)
_FIGHTER = re.compile(r"fighter ?# ?\d+\W*(.*)", re.IGNORECASE)
_TUG = re.compile(
    r"(?<=ftl): ?(?=tug\b)", re.IGNORECASE
)  # a tug has an FTL drive, and a rule that we do not apply
_COSTS = re.compile(
    r"(?P<head>.*?[^ :;,(\[–-])[ :;,(\[–-]+(?:(?P<mass>\d+) mass,? (?:(?P<boxes>\d+) (?:hull )?boxes,? )?"
    r"\d+ (?:points|pts)|mass:? (?P<after>\d+),? (?:cost|points):? \d+)[)\]]?\.?",
    re.IGNORECASE,
)
_COLUMNS = re.compile(rf"(?: {COLUMN})*\.?$")
_SEPARATORS = re.compile(r"(?:[ ,;|.()]|[-–/] )*")
_AFTER_A_NAME = re.compile(r"(?P<sign>: ?|, ?| [-–—] )| \(?")
_CLASS_TITLE = re.compile(
    r"(?P<name>[^\s(]+(?: [^\s(]+){0,2}?)[ -]class(?: (?P<type>[^\W\d].*?))?:?", re.IGNORECASE
)
_BRACKETED = re.compile(r"(?P<name>.+?) \((?P<type>[^()]+)\)")
_LAST_COSTS = re.compile(
    rf"(?P<head>.*?[^ :;,(\[–—-])[ :;,(\[–—-]+(?P<costs>{figures.COSTS.pattern})[)\]]?\.?", re.IGNORECASE
)
_WITH_A_TYPE = re.compile(rf"(?P<name>[^,]+?)(?:,| [-–—]) (?P<type>[a-z -]*(?:{SHIP_TYPES}))", re.IGNORECASE)
_PRICED = re.compile(
    r"(?P<title>.*?[^ ,:(\[–—-])[ ,:(\[–—-]{1,4}(?P<points>\d{1,3},?\d{0,3}) ?(?:pts|points|npv)(?: each)?[)\]]?\.?",
    re.IGNORECASE,
)


@dataclass
class Line:
    number: int  # from 1
    text: str = ""
    indented: bool = False
    figures: list[Figure] = field(default_factory=list)
    systems: list[Listed] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    costed: bool = False  # as in a worksheet
    understood: bool = False  # something in it is in the vocabulary
    is_heading: bool = False

    def has(self, *labels: str) -> bool:
        return any(figure.label in labels for figure in self.figures)


def tidied(raw: str) -> tuple[str, bool]:
    """A line without the marks of mail and forums, and whether it is set in as an item of a list."""
    text = raw[quoting.end() :] if (quoting := _QUOTING.match(raw)) else raw
    bare = clean(_MARKUP.sub("", figures.with_colons(text.strip())))
    if (bullet := _BULLET.match(bare)) and not _DRAWN.fullmatch(bare):
        return bare[bullet.end() :].strip(), True
    return "" if _RULE.fullmatch(bare) else bare, text[:1].isspace()


def read_line(line: Line, in_a_worksheet: bool) -> Line:
    """A line that is not understood comes back with nothing in it, or with a system that may not be one."""
    if not line.text or len(line.text) > LONGEST:
        return line
    return (
        _special(line)
        or _with_costs(line, in_a_worksheet)
        or _with_its_own_cost(line)
        or _titled(line)
        or _scanned(line, _TUG.sub(", ", line.text))
    )


def title_figures(text: str) -> list[Figure]:
    """`Wren class frigate`, `Wren (Frigate)` and `Wren, frigate` give a class as well, and points may follow."""
    priced = _PRICED.fullmatch(text)
    quantity, text = split_quantity(priced["title"] if priced else text)
    match = next(
        filter(None, (form.fullmatch(text) for form in (_CLASS_TITLE, _BRACKETED, _WITH_A_TYPE))), None
    )
    name, kind = (match["name"], match["type"]) if match else (text, "")
    more = (
        Figure("Class", in_the_singular(kind or "") if quantity else kind or ""),
        Figure("Points", priced["points"] if priced else ""),
        Figure(figures.QUANTITY, str(quantity or "")),
    )
    return [Figure(figures.TITLE, name.strip('"“”'), "title"), *(each for each in more if each.value)]


def _saying(line: Line, *said: Figure, costed: bool = False) -> Line:
    return Line(line.number, line.text, line.indented, list(said), costed=costed, understood=True)


def _special(line: Line) -> Line | None:
    text = line.text
    if _DRAWN.fullmatch(text):
        return _saying(line, Figure("Hull", text))
    if fighter := _FIGHTER.fullmatch(text):
        return _saying(line, Figure(figures.FIGHTER, fighter[1]))
    if (total := _TOTAL.fullmatch(text)) and not starts_with_a_figure(text):
        numbers = [] if total["sub"] else re.findall(r"\d+(?:,\d{3})*", total["rest"])
        only = figures.TOTAL_MASS if "mass" in text.casefold() else figures.TOTAL_POINTS
        labels = (figures.TOTAL_MASS, figures.TOTAL_POINTS) if len(numbers) > 1 else (only,)
        return _saying(line, *map(Figure, labels, numbers[-2:]))
    return None


def _with_costs(line: Line, in_a_worksheet: bool) -> Line | None:
    """A mass and points after a single thing are its own, and not the ship's."""
    if not (costs := _COSTS.fullmatch(line.text)) or _is_a_class_title(costs["head"]):
        return None
    mass = costs["mass"] or costs["after"]
    found = _scanned(line, f"{costs['head']}: {costs['boxes'] or mass}")
    if not found.has("Hull", "Armour") or found.unread or found.systems or re.search(r"\d", costs["head"]):
        found = _scanned(line, costs["head"])
    if not found.understood and PART.search(costs["head"]) and could_be_a_name(costs["head"]):
        return _saying(line, Figure(figures.NEEDLESS, costs["head"]), costed=True)
    things, found.costed = _things_in(found), True
    found.systems = [listed._replace(item=with_mass(listed.item, mass)) for listed in found.systems]
    return found if things <= 1 and (found.understood or (in_a_worksheet and things)) else None


def _things_in(line: Line) -> int:
    """A drive and its thrust are one."""
    drives = sum(each.item.meaning.kind == "drive" for each in line.systems) if line.has("Thrust") else 0
    parts = sum(bool(each.written) and each.label != "Mass" for each in line.figures)
    return len(line.systems) - drives + parts


def _with_its_own_cost(line: Line) -> Line | None:
    """So are points alone, and so is a mass alone, unless it follows the hull or the thrust as the ship's may."""
    if has_a_remark(line.text):
        listing = read_listing(line.text)
        return replace(line, systems=listing.systems, unread=list(listing.unread), understood=True)
    if not (costs := _LAST_COSTS.fullmatch(line.text)):
        return None
    found, mass = _scanned(line, costs["head"]), re.search(r"(?i)(\d+) ?mass|mass:? ?(\d+)", costs["costs"])
    parts = [each for each in found.figures if each.written]
    if _things_in(found) != 1 or not found.understood or found.unread or found.has(*_OF_THE_WHOLE):
        return None
    if found.has("Hull", "Thrust") and not line.text.rstrip(".").endswith((")", "]")):
        if mass:
            found.figures.append(Figure(figures.MASS_OF_EITHER, mass[1] or mass[2], "mass"))
            return found if mass[0] == costs["costs"] else None
        if found.has("Hull") and _is_too_dear(parts[0].value, costs["costs"]):
            return None
    found.costed = True
    if mass:
        found.systems = [
            each._replace(item=with_mass(each.item, mass[1] or mass[2])) for each in found.systems
        ]
    return found


def _is_too_dear(hull: str, points: str) -> bool:
    """No hull costs more than three points a box, so `Hull 12, 80 pts` gives the ship's."""
    boxes, cost = (int((re.findall(r"\d{1,9}", each) or [limits.HULL])[0]) for each in (hull, points))
    return cost > 3 * boxes


def _is_a_class_title(text: str) -> bool:
    text = split_quantity(text)[1]
    match = _CLASS_TITLE.fullmatch(text)
    return bool(match and could_be_a_name(text.removesuffix(":")) and not re.search(r"[a-z]{4}\.$", text))


def _titled(line: Line) -> Line | None:
    """A title alone, or a name in front of figures."""
    text = line.text
    literally_name = text.casefold().startswith("name:")
    if starts_with_a_figure(text) and not literally_name:
        return None
    for gap in _AFTER_A_NAME.finditer(text, 0, 100):
        name = text[: gap.start()]
        if starts_with_a_figure(text, gap.end()) and could_be_a_name(name):
            found = _scanned(line, text[gap.end() :])
            plainly_a_name = gap["sign"] and not read_listing(name).understood
            if not found.has("Hull", "Mass") or (len(found.figures) < 2 and not plainly_a_name):
                break
            found.figures[:0] = title_figures(name)
            return found
    bare = priced["title"] if len(text) <= 100 and (priced := _PRICED.fullmatch(text)) else text
    names_a_type = bare != text and could_be_a_name(bare) and re.search(rf"(?i)(?:{SHIP_TYPES})\)?$", bare)
    if (names_a_type or _is_a_class_title(bare)) and not read_listing(bare).understood:
        return _saying(line, *title_figures(text))
    return None


def _scanned(line: Line, text: str) -> Line:
    """Figures, headings and lists of systems, from left to right."""
    found, at, heading = Line(line.number, line.text, line.indented), 0, ""
    while (at := _past(_SEPARATORS, text, at)) < len(text):
        if figure := figure_at(text, at):
            found.figures += figure.figures
            found.understood, at = True, figure.end
            if columns := _COLUMNS.match(text, at):
                found.costed = bool(columns[0].strip("."))
                break
            if _runs_into_prose(text, at):
                return Line(line.number, line.text, line.indented)
            continue
        end = next_figure(text, at)
        if (said := _HEADING.match(text, at)) and not _is_one_known_entry(text[at:end], said):
            found.is_heading, found.understood, heading, at = True, True, said[1] or "", said.end()
            continue
        stretch = text[at:end].replace(" | ", ", ")
        listing = read_listing(stretch if "(" in stretch else stretch.removesuffix(")"), heading)
        found.systems += listing.systems
        found.unread += listing.unread
        found.costed |= listing.costed
        found.understood |= listing.understood
        at = end
    is_a_sentence = not found.figures and len(found.unread) >= max(1, len(found.systems))
    return Line(line.number, line.text, line.indented) if is_a_sentence else found


def _past(pattern: re.Pattern[str], text: str, at: int) -> int:
    return match.end() if (match := pattern.match(text, at)) else at


def _is_one_known_entry(stretch: str, heading: re.Match[str]) -> bool:
    """`Fighters: 2` counts them, where `Fighters:` heads a list."""
    return stretch[len(heading[0]) :].isdecimal()


def _runs_into_prose(text: str, at: int) -> bool:
    """`Thrust 4 is plenty` gives no figure."""
    if not re.match(r" [^\W_]", text[at : at + 2]) or starts_with_a_figure(text, at + 1):
        return False
    clause = re.split(r"[,;](?= )", text[at + 1 : next_figure(text, at + 1)])[0]
    return not _HEADING.match(clause) and not read_listing(clause).understood
