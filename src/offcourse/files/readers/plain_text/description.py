"""The ship that one passage describes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from offcourse.files import validation
from offcourse.files.readers.plain_text import condition, figures
from offcourse.files.readers.plain_text.leftovers import account_for
from offcourse.files.readers.plain_text.lines import Line
from offcourse.files.readers.plain_text.particulars import Particulars
from offcourse.files.readers.plain_text.quantities import split_quantity
from offcourse.files.readers.plain_text.remarks import NOT_USED, Remarks
from offcourse.files.readers.values import Warn, naming
from offcourse.files.readers.writing.figures import Thrust
from offcourse.files.readers.writing.items import Item
from offcourse.files.readers.writing.outfit import Dialect, Written, fit_out, speaks_of_kravak, with_drives
from offcourse.files.readers.writing.vocabulary import HULL_GRADES
from offcourse.rules.model import limits
from offcourse.rules.model.design import Design
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import quoted
from offcourse.rules.setup.arrivals import copies

_REGISTRY_LABELS = ("clas", "armr", "damg", "govt")


class _Mention(NamedTuple):
    line: int
    item: Item
    remark: str


def is_a_ship(passage: Sequence[Line]) -> bool:
    """It has hull boxes, or a mass and something more."""
    hulls = [each.value for line in passage for each in line.figures if each.label == "Hull"]
    has_mass = any(line.has("Mass", figures.TOTAL_MASS) for line in passage)
    has_more = any(
        line.has("Hull", "Thrust")
        or (line.has(*figures.NAMES) and line.has("Points"))
        or (line.understood and line.systems)
        for line in passage
    )
    return (has_mass and has_more) or any(
        hull.casefold() not in HULL_GRADES and "%" not in hull for hull in hulls
    )


def is_from_the_registry(passage: Sequence[Line]) -> bool:
    return sum(figure.written in _REGISTRY_LABELS for line in passage for figure in line.figures) > 1


def ships_in(passage: Sequence[Line], position: int, dialect: Dialect, remarks: Remarks) -> list[Ship]:
    """One, unless its title gives a quantity."""
    start = next(line.number for line in passage if line.understood)
    stated, warn = Particulars(passage, remarks), remarks.warner(start)
    quantity, name = split_quantity(stated.text("Name"), surely=True)
    name = name or stated.text(figures.TITLE)
    quantity = limits.within(
        quantity or stated.number(figures.QUANTITY, most=limits.SHIPS) or 1, "A quantity", 1, limits.SHIPS
    )
    if bare := re.match(r"([2-9]|\d\d) \D", name * (not stated.has("Name"))):
        warn(f"The {bare[1]} is taken as part of her name. For that many ships, write {bare[1]}x.")
    if not name:
        warn(f"It has no name, and is called Ship {position}. To give it one, put that on the line above.")
    design, hull_lost = stated.design(dialect.rules, warn)
    if stated.has("Name") and stated.has(figures.TITLE):
        title = stated.text(figures.TITLE)
        design = replace(
            design, ship_class=f"{title} class {design.ship_class}" if design.ship_class else title
        )
    if quantity > 1 and not any(re.search(r"(?i)\beach\b", line.text) for line in passage):
        design = _with_points_for_one(design, quantity, warn)
    races = (text for _, text in stated.every("Race"))
    dialect = dialect._replace(
        kravak=dialect.kravak or speaks_of_kravak(name, design.ship_class, *races),
        registry=is_from_the_registry(passage),
    )
    helm, thrust = stated.helm(), stated.thrust()
    ship = Ship(name or f"Ship {position}", design, player=stated.text("Player"), start=helm, helm=helm)
    with naming(f"Line {start}", name):
        ship = _fitted(ship, list(_mentions(passage, remarks)), thrust, dialect, remarks)
        ship = ship.with_hull_lost(hull_lost, dialect.rules)
        validation.check_design(ship.design)
        _tell_what_she_lacks(ship.design, stated, warn)
        ship = condition.with_fighters(ship, stated.every(figures.FIGHTER), remarks)
        return copies(ship, quantity)


def _tell_what_she_lacks(design: Design, stated: Particulars, warn: Warn) -> None:
    if not design.mass and not design.crew:
        then = f"is priced as mass {design.likely_mass}" if design.is_alive else "has only one repair party"
        warn(f"It has no mass, and so {then}. Add a line such as “Mass 60”.")
    if not design.thrust and not stated.text("Thrust"):
        warn("It has no thrust, and so cannot move. If it should, add a line such as “Thrust 4”.")


def _with_points_for_one(design: Design, quantity: int, warn: Warn) -> Design:
    """A ship costs about three and a half times her mass, which tells her own price from that of them all."""
    mass = design.mass or design.hull * 10 / 3
    if design.points / mass < 3.5 * quantity**0.5 or design.points % quantity:
        return design
    warn(f"The {design.points} points are taken to be for all {quantity}. If they are for one, add “each”.")
    return replace(design, points=design.points // quantity)


def _mentions(passage: Sequence[Line], remarks: Remarks) -> Iterator[_Mention]:
    """Every system, with a remark on each line that is left over."""
    above = Line(0)
    for line, below in zip(passage, [*passage[1:], Line(0)], strict=True):
        if not line.understood and line.systems and _stands_in_a_list(above, line, below):
            line = replace(line, understood=True)
        if line.has("Unread"):
            remark = remarks.partly_used if len(line.figures) > 1 else remarks.unused
            remark(line.number, "Off Course keeps no positions or past orders.")
        if line.understood and line.systems and not above.understood and above.text.endswith(":"):
            remarks.warner(line.number)(f"What follows {quoted(above.text)} is simply added to the ship.")
        if line.understood:
            account_for(line, remarks)
            yield from (_Mention(line.number, *listed) for listed in line.systems)
            for text in line.unread:
                remarks.partly_used(line.number, f"{quoted(text)} is not read.")
        elif line.text:
            remarks.unused(line.number, NOT_USED)
        above = line


def _stands_in_a_list(above: Line, line: Line, below: Line) -> bool:
    """Whether a line with no word that we know is a system."""
    if line.text.endswith(":"):
        return False
    if line.costed or any(item.counted or item.has_arcs for item, _ in line.systems):
        return above.understood or (below.understood and bool(below.systems))
    after_an_item = above.is_heading or (above.understood and bool(above.systems))
    set_in_alike = line.indented and (above.indented or above.is_heading)
    return after_an_item and (set_in_alike or (below.understood and bool(below.systems)))


def _fitted(ship: Ship, mentions: list[_Mention], thrust: Thrust, dialect: Dialect, remarks: Remarks) -> Ship:
    """Its drives are often named twice, as a figure and in the list, and it has only one of each."""
    limits.within(len(mentions), "The number of systems", 0, 2 * limits.SYSTEMS)
    drives = [mention for mention in mentions if mention.item.meaning.kind == "drive"]
    repeats = [mention for mention in mentions if mention.item.meaning.kind == "ftl"][1:]
    once = [mention for mention in mentions if not any(mention is other for other in (*drives, *repeats))]
    written = [Written(mention.item, remarks.warner(mention.line)) for mention in once]
    design, places = fit_out(ship.design, written, dialect)
    advanced = thrust.advanced or any("advanced" in mention.item.meaning.traits for mention in drives)
    design = with_drives(design, thrust._replace(advanced=advanced), remarks.warner(0))
    ship = replace(ship, design=design)
    targets = [*places, *(design.indexes(mention.item.meaning.kind) for mention in (*drives, *repeats))]
    for mention, its_places in zip([*once, *drives, *repeats], targets, strict=True):
        if mention.remark:
            ship = condition.with_remark(ship, its_places, mention.remark, mention.line, remarks)
    return ship
