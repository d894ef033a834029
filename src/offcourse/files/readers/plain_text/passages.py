"""Reading a text's lines in order, and cutting it into a passage for each ship."""

from collections.abc import Iterable, Iterator, Sequence

from offcourse.files.readers.plain_text.figures import MASS_OF_EITHER, NAMES, PARTS, TITLE, Figure
from offcourse.files.readers.plain_text.lines import Line, read_line, tidied, title_figures
from offcourse.files.readers.plain_text.listings import could_be_a_name
from offcourse.files.readers.values import naming

_MAY_REPEAT = ("Notes", "Race", "Unread")


def lines_of(text: str) -> Iterator[Line]:
    """Notes run to a blank line, and a signature to the next ship. Nothing in either is a system."""
    within, costed = "", False
    for number, raw in enumerate(text.split("\n"), 1):
        bare = Line(number, *tidied(raw))
        if within == "notes" and bare.text and bare.indented:
            line = _as_notes(bare)
        else:
            with naming(f"Line {number}"):
                line = read_line(bare, costed)
            if line.has(*NAMES, "Mass") or (within == "notes" and not line.text):
                within = ""
            elif within:
                line = _as_notes(bare) if within == "notes" else Line(number, bare.text)
        within = "notes" if line.has("Notes") else "signature" if raw.strip("> ") == "--" else within
        costed = line.costed or (costed and not line.text)
        yield line


def _as_notes(line: Line) -> Line:
    return Line(line.number, line.text, figures=[Figure("Notes", line.text)], understood=True)


def passages_of(lines: Iterable[Line]) -> list[list[Line]]:
    """A ship ends where another is named, or where one of its labels comes round again."""
    passages: list[list[Line]] = [[]]
    seen: set[str] = set()
    for line in lines:
        current = passages[-1]
        _settle_its_mass(line, seen)
        if _starts_a_ship(line, seen):
            start = len(current) if _is_named(line) else _start_of_the_next(current, line)
            passages[-1:] = current[:start], current[start:]
            seen = set().union(*map(_marks, passages[-1]))
        passages[-1].append(line)
        seen |= _marks(line)
    return [_with_a_name(passage) for passage in passages if passage]


def _settle_its_mass(line: Line, seen: set[str]) -> None:
    """In `Thrust 4, mass 12` it is the drive's, if the ship has a mass and no thrust so far."""
    if line.has(MASS_OF_EITHER):
        parts = [each for each in line.figures if each.label != MASS_OF_EITHER]
        line.costed = "a mass" in seen and seen.isdisjoint(each.written for each in parts)
        line.figures = parts if line.costed else [*parts, line.figures[-1]._replace(label="Mass")]


def _is_named(line: Line) -> bool:
    return any(
        each.label == "Name" or (each.label == TITLE and not each.value.islower()) for each in line.figures
    )


def _marks(line: Line) -> set[str]:
    """What the line adds to a ship: its labels as they are written, and a word for the rest."""
    marks = {
        each.written + ", costed" * (line.costed and each.label in PARTS)  # as well as in the ship's heading
        for each in line.figures
        if each.written and each.label not in _MAY_REPEAT
    }
    kinds = {"a name": line.has(*NAMES), "a size": line.has("Hull", "Mass")}
    kinds["a mass"] = any(each.label == "Mass" and "total" not in each.written for each in line.figures)
    kinds["systems"] = line.understood and bool(line.systems)
    return marks | {kind for kind, has in kinds.items() if has}


def _starts_a_ship(line: Line, seen: set[str]) -> bool:
    if line.has(*NAMES) and ("systems" in seen or {"a name", "a size"} <= seen):
        return True
    if "systems" in seen and "a mass" in seen & _marks(line):
        return True
    return bool(seen & _marks(line) - {"a name", "a size", "a mass", "systems"})


def _start_of_the_next(lines: Sequence[Line], repeating: Line) -> int:
    """Figures just above the repeated one go with it if a gap or a name sets them apart, and so does that name."""
    start = len(lines)
    while start and _only_has_figures(lines[start - 1]) and not _marks(lines[start - 1]) & _marks(repeating):
        start -= 1
    if (name := _name_above(lines, start)) is not None:
        return name
    return start if start and not lines[start - 1].text else len(lines)


def _only_has_figures(line: Line) -> bool:
    return line.understood and not line.systems and not line.has(*NAMES, "Notes")


def _name_above(lines: Sequence[Line], start: int) -> int | None:
    """The place of a short line that says nothing else. A ship may be called Needle, if that line stands first."""
    above = next((place for place in range(start - 1, -1, -1) if lines[place].text), None)
    if above is None or not could_be_a_name((line := lines[above]).text.removesuffix(":")):
        return None
    stands_first = not above or not lines[above - 1].text
    lone_system = len(line.systems) == 1 and not line.figures and not line.systems[0].item.counted
    is_free = not line.understood or (stands_first and lone_system and above == start - 1)
    return above if is_free and not line.costed and not line.text.endswith(".") else None


def _with_a_name(passage: list[Line]) -> list[Line]:
    """Under a name, a title in small letters, such as `heavy cruiser`, is the class."""
    first = next((n for n, line in enumerate(passage) if line.figures or line.is_heading), 0)
    names = [each for line in passage for each in line.figures if each.label in NAMES]
    if not any(map(_is_named, passage)) and (place := _name_above(passage, first)) is not None:
        for line in passage:
            line.figures = [each._replace(label="Class") if each in names else each for each in line.figures]
        line = passage[place]
        passage[place] = Line(
            line.number, line.text, figures=title_figures(line.text.removesuffix(":")), understood=True
        )
    return passage
