"""What a status report says has happened to a ship's systems and fighters."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from offcourse.files.readers.plain_text.remarks import Remarks
from offcourse.rules.model.equipment import BERTHS
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import quoted

_LOST = re.compile(r"(?:destroyed|disabled|lost|knocked out|damaged)\b", re.IGNORECASE)
_EMPTY = re.compile(r"(?:empty|launched)\b", re.IGNORECASE)
_USED = re.compile(r"(?:empty|spent|expended|used|fired|launched)\b", re.IGNORECASE)


def with_remark(ship: Ship, places: Sequence[int], remark: str, line: int, remarks: Remarks) -> Ship:
    """A remark counts by its first word, since `Fired at Coot; destroyed it` is no loss."""
    before = ship
    for place in places:
        ship = _with_one_remark(ship, place, remark)
    if ship == before and _LOST.match(remark) and not places:
        remarks.warner(line)(
            "A repair party of the crew is lost only with the hull, so it is not crossed off."
        )
    elif ship == before and not _LOST.match(remark):
        remarks.partly_used(line, f"{quoted(remark)} is not read.")
    elif " " in remark.casefold().removeprefix("knocked "):
        remarks.needless(line, f"Only the first word of {quoted(remark)} is read.")
    return ship


def _with_one_remark(ship: Ship, place: int, remark: str) -> Ship:
    system = ship.design.systems[place]
    if system.kind in BERTHS and re.search(rf"\b{_EMPTY.pattern}", remark, re.IGNORECASE):
        ship = _with_flights_in(ship, place, berth=None)
    if lost := _LOST.match(remark):
        halved = lost[0].lower() == "damaged" and ship.has_damaged_step(place)
        return _with_flights_in(ship.with_state(place, "damaged" if halved else "lost"), place, strength=0)
    if system.sort.one_shot and _USED.match(remark):
        return ship.with_state(place, "spent")
    if system.sort.rating == "shots" and _EMPTY.match(remark):
        return ship.marked(expended=ship.damage.expended + (place,) * ship.shots_left(place))
    return ship


def _with_flights_in(ship: Ship, place: int, **changes: Any) -> Ship:
    for group, flight in enumerate(ship.flights):
        if flight.berth == place:
            ship = ship.with_flight(group, replace(flight, **changes))
    return ship


def with_fighters(ship: Ship, fighters: Sequence[tuple[int, str]], remarks: Remarks) -> Ship:
    """They are listed one to a line and group by group: either every group, or only those that are out."""
    out = [group for group, flight in enumerate(ship.flights) if flight.berth is None]
    only_those_out = len(fighters) <= sum(ship.design.groups[group].size for group in out)
    for line, remark in fighters:
        if remark and not _LOST.fullmatch(remark):
            remarks.needless(line, f"Of {quoted(remark)}, only a loss is read.")
    listed = iter(fighters)
    for group in out if only_those_out else range(len(ship.flights)):
        size, flight = ship.design.groups[group].size, ship.flights[group]
        if lost := sum(bool(_LOST.match(remark)) for _, remark in islice(listed, size)):
            ship = ship.with_flight(group, replace(flight, strength=min(flight.strength, size - lost)))
    for line, _ in listed:
        remarks.unused(line, "The ship has no hangar for this fighter.")
    return ship
