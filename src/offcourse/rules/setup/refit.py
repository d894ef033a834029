"""Carrying a ship's damage over to a changed design."""

from dataclasses import replace

from offcourse.rules.model.design import Design
from offcourse.rules.model.ship import CORE, PLACE_NOTES, Flight, Ship


def revised(old: Ship, edited: Ship) -> Ship:
    """What the editor can change, laid over what has happened to the ship."""
    return replace(
        refitted(old, edited.design),
        name=edited.name,
        number=edited.number,
        side=edited.side,
        player=edited.player,
        movement=edited.movement,
        exempt=edited.exempt,
        start=edited.start,
        helm=old.helm if edited.start == old.start else edited.start,
    )


def refitted(ship: Ship, design: Design) -> Ship:
    """Marks follow the systems that are still there. A system whose arcs changed is still the same one."""
    if design == ship.design:
        return ship
    moved = _new_places(ship.design, design)

    def follow(places: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(sorted(moved[place] for place in places if place in moved))

    def capped(marks: tuple[int, ...], most: list[int]) -> tuple[int, ...]:
        return tuple(map(min, marks, most))

    damage = ship.damage
    armour = capped(damage.armour, [layer.boxes for layer in design.armour])
    regenerative_lost = [
        max(0, lost - layer.plain) for lost, layer in zip(armour, design.armour, strict=False)
    ]
    expended = follow(damage.expended)
    changed = replace(ship, design=design).marked(
        hull=design.hull if ship.destroyed else min(damage.hull, design.hull),
        armour=armour,
        armour_dead=capped(damage.armour_dead, regenerative_lost),
        damaged=follow(damage.damaged),
        lost=follow(damage.lost),
        spent=follow(damage.spent),
        wrecked=follow(damage.wrecked),
        expended=tuple(
            p for p in sorted({*expended}) for _ in range(min(expended.count(p), design.systems[p].rating))
        ),
        flights=_flights(ship, design, moved),
    )
    return changed.noting(**{note: follow(getattr(ship.turn, note)) for note in PLACE_NOTES})


def _new_places(old: Design, new: Design) -> dict[int, int]:
    moved = {place: place for place in CORE}
    free = dict(enumerate(new.systems))
    for exact in (True, False):
        for place, system in enumerate(old.systems):
            alike = (
                at for at, other in free.items() if (other == system if exact else other.name == system.name)
            )
            if place not in moved and (match := next(alike, None)) is not None:
                moved[place] = match
                del free[match]
    return moved


def _flights(ship: Ship, design: Design, moved: dict[int, int]) -> tuple[Flight, ...]:
    if not ship.damage.flights:
        return ()
    flights = [Flight(group.size, group.endurance, group.berth) for group in design.groups]
    for at, (old, fresh) in enumerate(zip(ship.flights, flights, strict=False)):
        berth = None if old.berth is None else moved.get(old.berth, fresh.berth)
        flights[at] = replace(old, strength=min(old.strength, fresh.strength), berth=berth)
    return tuple(flights)
