"""Carrying an edit over to a ship, and her damage over to a changed design."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, fields, replace
from typing import Any

from offcourse.rules.model.design import Design
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.marks import Flight
from offcourse.rules.model.ship import CORE, Ship
from offcourse.rules.model.this_turn import PLACE_NOTES

_EDITABLE = ("name", "number", "side", "player", "movement", "exempt", "start")
_GO_TOGETHER = (("hull", "rows", "row_boxes"), ("systems", "groups", "thrust"))  # fields of a design
Likeness = Callable[[int, int], bool]  # of the system at an old place and the one at a new place


@dataclass(frozen=True, slots=True)
class Edit:
    """A ship as the editor found her and as it left her. Only what differs between the two is meant."""

    was: Ship
    now: Ship

    def made_to(self, ship: Ship) -> Ship:
        changes = _differing(self.was, self.now, _EDITABLE)
        if "start" in changes:
            changes["helm"] = self.now.start
        return replace(self._refit(ship), **changes)

    def _refit(self, ship: Ship) -> Ship:
        was, now = self.was.design, self.now.design
        changes = _differing(was, now, (field.name for field in fields(Design)))
        for names in _GO_TOGETHER:
            if not changes.keys().isdisjoint(names):
                changes |= {name: getattr(now, name) for name in names}
        design = replace(ship.design, **changes)
        if "systems" not in changes:
            return refitted(ship, design)
        if ship.design.systems != was.systems:
            raise Refusal(f"{ship.title} no longer has the systems that were edited.")
        return _with_design(ship, design, _new_places(was, now, self._is_marked_alike))

    def _is_marked_alike(self, old: int, new: int) -> bool:
        """The editor carries marks along, so they tell two like guns apart."""
        return _marks_on(self.was, old) == _marks_on(self.now, new)


def refitted(ship: Ship, design: Design, removed: int | None = None) -> Ship:
    """Marks follow the systems that are still there. `removed` is the place of one that has been taken out."""
    if design == ship.design:
        return ship
    return _with_design(ship, design, _new_places(ship.design, design, lambda old, new: old != removed))


def _differing(was: object, now: object, names: Iterable[str]) -> dict[str, Any]:
    return {name: getattr(now, name) for name in names if getattr(was, name) != getattr(now, name)}


def _marks_on(ship: Ship, place: int) -> tuple[object, ...]:
    lists = (ship.damage.wrecked, ship.damage.expended, *(getattr(ship.turn, note) for note in PLACE_NOTES))
    return ship.state(place), *(places.count(place) for places in lists)


def _with_design(ship: Ship, design: Design, moved: dict[int, int]) -> Ship:
    def follow(places: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(sorted(moved[place] for place in places if place in moved))

    def capped(marks: tuple[int, ...], most: list[int]) -> tuple[int, ...]:
        return tuple(map(min, marks, most))

    damage = ship.damage
    armour = capped(damage.armour, [layer.boxes for layer in design.armour])
    regenerative_lost = [
        max(0, lost - layer.plain) for lost, layer in zip(armour, design.armour, strict=False)
    ]
    expended, unspent = follow(damage.expended), max(0, design.hull - damage.consumed)
    changed = replace(ship, design=design).marked(
        hull=unspent if ship.destroyed else min(damage.hull, unspent),
        consumed=design.hull - unspent,
        armour=armour,
        armour_dead=capped(damage.armour_dead, regenerative_lost),
        damaged=follow(damage.damaged),
        lost=follow(damage.lost),
        spent=follow(damage.spent),
        wrecked=follow(damage.wrecked),
        scarred=follow(damage.scarred),
        expended=tuple(
            p for p in sorted({*expended}) for _ in range(min(expended.count(p), design.systems[p].rating))
        ),
        flights=_flights(ship, design, moved),
    )
    return changed.noting(**{note: follow(getattr(ship.turn, note)) for note in PLACE_NOTES})


def _new_places(old: Design, new: Design, is_likely: Likeness) -> dict[int, int]:
    """The surest matches are made first. A system whose arcs have changed is still the same one."""

    def is_the_same(place: int, at: int) -> bool:
        return old.systems[place] == new.systems[at]

    def has_its_name(place: int, at: int) -> bool:
        return old.systems[place].name == new.systems[at].name

    tests: tuple[Likeness, ...] = (
        lambda place, at: place == at and is_the_same(place, at) and is_likely(place, at),
        lambda place, at: is_the_same(place, at) and is_likely(place, at),
        lambda place, at: has_its_name(place, at) and is_likely(place, at),
        has_its_name,
    )
    moved, free = {place: place for place in CORE}, list(range(len(new.systems)))
    for test in tests:
        for place in range(len(old.systems)):
            if (
                place not in moved
                and (match := next((at for at in free if test(place, at)), None)) is not None
            ):
                moved[place] = match
                free.remove(match)
    return moved


def _flights(ship: Ship, design: Design, moved: dict[int, int]) -> tuple[Flight, ...]:
    if not ship.damage.flights:
        return ()
    flights = [Flight(group.size, group.endurance, group.berth) for group in design.groups]
    for at, (old, fresh) in enumerate(zip(ship.flights, flights, strict=False)):
        berth = None if old.berth is None else moved.get(old.berth, fresh.berth)
        flights[at] = replace(old, strength=min(old.strength, fresh.strength), berth=berth)
    return tuple(flights)
