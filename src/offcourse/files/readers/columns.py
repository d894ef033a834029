"""A ship as a row of typed text. Spreadsheets and the editor both go through here."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace

from offcourse.files import validation
from offcourse.files.readers import values
from offcourse.files.readers.systems_text import (
    counted_list,
    split_count,
    split_list,
    systems_text,
    with_listed,
)
from offcourse.files.readers.values import Warn, clean, is_blank, plain, whole_number
from offcourse.files.readers.writing.figures import (
    Hull,
    hull_text,
    may_be_what_is_left,
    parse_hull,
    parse_thrust,
)
from offcourse.files.readers.writing.names import fighter_type
from offcourse.files.readers.writing.outfit import Dialect, speaks_of_kravak, with_drives
from offcourse.rules.model import clock, limits
from offcourse.rules.model.design import Design, Group, Layer, System, full_group, usual_group
from offcourse.rules.model.editions import Movement, Rules
from offcourse.rules.model.equipment import BERTHS
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.helm import Helm
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import quoted

# Each column, with its synonyms.
COLUMNS = {
    "Number": "no, nr, num, #, base, base number, base no, nummer, numéro",
    "Name": "ship, ship name, vessel",
    "Class": "type, ship class, ship type",
    "Player": "owner, captain, commander",
    "Side": "team, fleet, faction, seite, flotte, camp",
    "Quantity": "qty, count, copies, anzahl, quantité, quantite, nombre",
    "Mass": "tmf, total mass",
    "Hull": "hull boxes, hull points, boxes, damage points, hull integrity",
    "Rows": "hull rows, reihen, rangées",
    "Crew factor": "crew factors, cf",
    "Armour": "armor, armour boxes, armor boxes",
    "Thrust": "drive, main drive, thrust rating",
    "Velocity": "speed, vel",
    "Course": "heading",
    "Facing": "",
    "Points": "pts, cost, npv, point value",
    "CPV": "",
    "Systems": "system, equipment, weapons, weapons and systems",
    "Fighters": "fighter groups, jäger, chasseurs",
    "Movement": "",
    "Exempt": "fixed base",
    "Civilian": "merchant",
    "Stealth": "stealth hull",
    "Flawed": "flawed design",
    "Orientation": "",
    "Notes": "note, comment, comments, remarks",
    "Hull lost": "damage, damage taken, starting damage, schaden, schäden, dégâts, degats, dommages",
    "Hull left": "hull remaining, remaining hull, current hull",
    "Armour lost": "armor lost, armour damage, armor damage",
    "Systems lost": "lost systems, damaged systems, systems damaged, systems out",
    "Arcs": "arc, firing arcs, fire arcs",  # of the system beside them
}

_DATE = re.compile(
    r"[0-9]{1,4}[-/.][0-9]{1,2}[-/.][0-9]{2,4}.*|.*(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec).*|4[0-9]{4}(\.0)?"
)


class BadCell(Refusal):
    def __init__(self, column: str, reason: object) -> None:
        super().__init__(str(reason))
        self.column = column


class Verbatim(str):
    """A cell that was written behind an apostrophe. It is text, and its spaces are meant."""


class _Row:
    def __init__(self, cells: Mapping[str, str]) -> None:
        self._cells = cells

    @contextmanager
    def cell(self, column: str) -> Iterator[str]:
        """The text of an optional cell, with any refusal pinned to its column."""
        text = self._cells.get(column, "")
        try:
            yield "" if is_blank(text) else text
        except BadCell:
            raise
        except Refusal as refusal:
            raise BadCell(column, refusal) from None

    def text(self, column: str) -> str:
        text = self._cells.get(column, "")
        words = text.strip().split(" ") if isinstance(text, Verbatim) else [text]
        with self.cell(column):
            return limits.short(" ".join(map(clean, words)).strip(), column)

    def number(self, column: str, most: int, least: int = 0, default: int = 0) -> int:
        with self.cell(column) as text:
            return whole_number(text, column, least, most) if text else default

    def flag(self, column: str) -> bool:
        with self.cell(column) as text:
            return bool(text) and values.yes_or_no(text, column)

    def choice(self, column: str, *choices: str) -> str:
        with self.cell(column) as text:
            if plain(text) not in ("", *choices):
                raise Refusal(f"{column} must be {' or '.join(choices)}, not {quoted(text)}.")
            return plain(text)


def read_quantity(cells: Mapping[str, str]) -> int:
    return _Row(cells).number("Quantity", limits.SHIPS, default=1)


def read_ship(cells: Mapping[str, str], warn: Warn, rules: Rules) -> Ship:
    row = _Row(cells)
    if not row.text("Name"):
        raise BadCell("Name", "The ship has no name.")
    hull = _hull(row)
    if may_be_what_is_left(text := row.text("Hull")):
        warn(f"{quoted(text)} is taken as two rows, of {hull.boxes} boxes in all.")
    if text.count("/") == 1 and "/" in (layers := row.text("Armour")):
        warn(f"Armour {quoted(layers)} is taken as two layers. Boxes that she has lost go under Armour lost.")
    kravak = speaks_of_kravak(*(cells.get(column, "") for column in ("Name", "Class", "Side")))
    design, helm = _design(row, hull, cells.get("Notes", ""), warn, Dialect(rules, kravak)), _helm(row)
    movements: dict[str, Movement] = {"cinematic": "cinematic", "vector": "vector"}
    ship = Ship(
        row.text("Name"),
        design,
        number=row.number("Number", limits.NUMBER),
        side=row.text("Side"),
        player=row.text("Player"),
        movement=movements.get(row.choice("Movement", *movements)),
        exempt=row.flag("Exempt"),
        start=helm,
        helm=helm,
    ).with_hull_lost(_hull_lost(row, design, hull), rules)
    ship = with_armour_lost(ship, row.number("Armour lost", sum(layer.boxes for layer in design.armour)))
    with row.cell("Systems lost") as text:
        return _with_systems_lost(ship, text, Dialect(rules, kravak))


def _hull_lost(row: _Row, design: Design, hull: Hull) -> int:
    """Some call a ship's hull boxes her damage, so a ship that would start destroyed is refused."""
    lost = row.number("Hull lost", design.hull, default=hull.lost)
    left = row.number("Hull left", design.hull, default=design.hull - lost)
    if lost == design.hull and not hull.lost:
        raise BadCell(
            "Hull lost", "She would start destroyed. This column is for the hull boxes that she has lost."
        )
    if lost and lost + left != design.hull:
        raise BadCell(
            "Hull left", f"{lost} boxes lost and {left} left do not make her hull of {design.hull}."
        )
    return design.hull - left


def with_armour_lost(ship: Ship, boxes: int) -> Ship:
    """From the outside in."""
    lost = []
    for layer in ship.design.armour:
        lost.append(min(boxes, layer.boxes))
        boxes -= lost[-1]
    return ship.marked(armour=tuple(lost)) if any(lost) else ship


def _with_systems_lost(ship: Ship, text: str, dialect: Dialect) -> Ship:
    """Each is the first of its name that works, and best of all one with its arcs."""
    for named in with_listed(Design(hull=1), text, lambda _: None, dialect).systems if text else ():
        fitted = [
            each for each in ship.fittings(dialect.rules) if each.live and each.system.name == named.name
        ]
        if not fitted:
            raise Refusal(f"She has no {named.name} to lose.")
        place = max(fitted, key=lambda each: each.system.arcs == named.arcs).place
        ship = ship.with_state(place, ship.state_after_failure(place))
    return ship


def _helm(row: _Row) -> Helm:
    with row.cell("Facing") as text:
        facing = values.clock_point(text, "Facing") if text else None
    with row.cell("Course") as text:
        course = (
            values.course_degrees(text)
            if text and plain(text) != "0"
            else clock.degrees(12 if text else facing or 12)
        )
    return Helm(row.number("Velocity", limits.VELOCITY), course, facing or clock.nearest_point(course))


def _hull(row: _Row) -> Hull:
    with row.cell("Hull") as text:
        if not text:
            raise Refusal("Hull is empty. Give the number of hull boxes.")
        hull = parse_hull(text)
        if hull.grade and not row.number("Mass", limits.MASS):
            raise Refusal(
                f"A hull that is {hull.grade} needs a Mass. Give that, or the number of hull boxes."
            )
        return hull


def _design(row: _Row, hull: Hull, notes: str, warn: Warn, dialect: Dialect) -> Design:
    with row.cell("Armour") as text:
        armour = parse_armour(text)
    with row.cell("Notes"):
        notes = limits.short(values.clean_lines(notes), "Notes", limits.NOTES)
    design = Design(
        hull=hull.boxes,
        ship_class=row.text("Class"),
        mass=row.number("Mass", limits.MASS),
        rows=row.number("Rows", limits.ROWS),
        armour=armour,
        points=row.number("Points", limits.POINTS),
        cpv=row.number("CPV", limits.POINTS),
        civilian=row.flag("Civilian"),
        stealth=row.number("Stealth", 2),
        flawed=row.flag("Flawed"),
        crew=row.number("Crew factor", limits.CREW),
        beta=row.choice("Orientation", "alpha", "beta") == "beta",
        notes=notes,
    )
    with row.cell("Thrust") as text:
        thrust = parse_thrust(text or "0")
    with row.cell("Systems") as text:
        design = with_drives(with_listed(hull.of(design), text, warn, dialect), thrust, warn)
    with row.cell("Fighters"):
        if (listed := row.text("Fighters")).isdecimal() and not design.berths:  # a count brings its hangars
            groups = with_listed(design, f"{listed} fighter groups", warn, dialect)
            design = with_drives(groups, thrust, warn)
        elif listed:
            if design.groups != parse_groups("", design.systems):
                warn("Both Systems and Fighters name its fighters. The Fighters column is followed.")
            design = replace(design, groups=parse_groups(listed, design.systems))
    with row.cell("Systems"):
        validation.check_design(design)
    return design


def parse_armour(text: str) -> tuple[Layer, ...]:
    """Layers, outermost first: `6+4`. An `r` marks regenerative boxes: `3r`, or `2 3r` for a mixed layer."""
    if _DATE.fullmatch(plain(text)):
        raise Refusal(
            f"{quoted(text)} is a date: the spreadsheet has changed what was typed. Write layers as 6+4."
        )
    layers = []
    for part in re.split("[+/]", plain(text).removeprefix("=")) if text else []:
        mixed = re.fullmatch(r"(?:([0-9]+) )?([0-9]+) ?r", part.strip())
        if not mixed and not re.fullmatch(r"[0-9]+([.,]0*)?", part.strip()):
            raise Refusal(f"Armour is boxes per layer, outermost first, such as 6+4, not {quoted(text)}.")
        boxes = (mixed[1] or "0", mixed[2]) if mixed else (part, "0")
        layers.append(Layer(*(whole_number(number, "Armour", 0, limits.ARMOUR) for number in boxes)))
    limits.within(len(layers), "The number of armour layers", 0, limits.LAYERS)
    return tuple(layer for layer in layers if layer.boxes)


def armour_text(armour: Sequence[Layer]) -> str:
    return "+".join(
        f"{layer.plain or ''} {layer.regenerative}r".strip() if layer.regenerative else str(layer.plain)
        for layer in armour
    )


def parse_groups(text: str, systems: Sequence[System]) -> tuple[Group, ...]:
    """Groups fill the hangars in order: `2x standard, interceptor (4), empty`. No text fills them all."""
    berths = [place for place, system in enumerate(systems) if system.kind in BERTHS]
    if not text:
        return tuple(usual_group(systems[place], place) for place in berths)
    groups, free = [], iter(berths)
    for item in [] if is_blank(text) else split_list(text):
        count, rest = (
            (int(item), "standard") if re.fullmatch("[0-9]{1,3}", item) else split_count(item, limits.GROUPS)
        )
        match = re.fullmatch(r"([^\W\d][\w ×-]*?)(?: ?\(([0-9]+)\))?", plain(rest))
        if not match:
            raise Refusal(
                f"{quoted(item)} is not a fighter group. Write them as 2x standard, interceptor (4)."
            )
        fighters = _group_type(match[1])
        size = whole_number(
            match[2] or full_group(fighters).size, "The size of a group", 0, limits.GROUP_SIZE
        )
        groups += [Group(fighters, size, next(free, None)) for _ in range(count)]
        limits.within(len(groups), "The number of fighter groups", 0, limits.GROUPS)
    return tuple(group for group in groups if group.type != "empty")


def _group_type(words: str) -> str:
    """`Heavy Fighters` are `heavy`. A type that is written our way, or that we do not know, stays as it is."""
    known = fighter_type(words)
    return known if known and set(known.split()) != set(words.split()) else words


def groups_text(design: Design) -> str:
    if design.groups == parse_groups("", design.systems):
        return ""
    housed = {group.berth: group for group in design.groups}
    groups = [housed.get(place, Group("empty")) for place in design.berths]
    groups += [group for group in design.groups if group.berth is None]
    return counted_list(
        group.type + ("" if group.size == full_group(group.type).size else f" ({group.size})")
        for group in groups
    )


def ship_cells(ship: Ship) -> dict[str, str]:
    """The cells that `read_ship` reads back as the same ship, undamaged."""
    design = ship.afresh().design
    cells = {
        "Number": ship.number,
        "Name": ship.name,
        "Class": design.ship_class,
        "Player": ship.player,
        "Side": ship.side,
        "Mass": design.mass,
        "Hull": hull_text(design),
        "Rows": design.rows,
        "Crew factor": design.crew,
        "Armour": armour_text(design.armour),
        "Thrust": f"{design.thrust}{'A' if design.advanced_drive else ''}",
        "Velocity": str(ship.start.velocity),
        "Course": values.course_text(ship.start.course),
        "Facing": 0 if ship.start.facing == clock.nearest_point(ship.start.course) else ship.start.facing,
        "Points": design.points,
        "CPV": design.cpv,
        "Systems": systems_text(system for system in design.systems if system.kind != "drive"),
        "Fighters": groups_text(design),
        "Movement": ship.movement,
        "Exempt": ship.exempt and "yes",
        "Civilian": design.civilian and "yes",
        "Stealth": design.stealth,
        "Flawed": design.flawed and "yes",
        "Orientation": design.beta and "beta",
        "Notes": design.notes,
    }
    return {column: str(value or "") for column, value in cells.items()}


def design_told(design: Design) -> str:
    """In one line, with its systems as they would be typed."""
    armour = f", armour {armour_text(design.armour)}" if design.armour else ""
    return f"Hull {design.hull}{armour}, thrust {design.thrust}. {systems_text(design.systems)}"
