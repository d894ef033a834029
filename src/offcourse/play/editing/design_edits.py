"""Changes to a design. Each keeps the drive last, and the fighter groups and magazines with their systems."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from offcourse.files.readers.systems_text import with_listed
from offcourse.files.readers.values import Warn
from offcourse.files.readers.writing.outfit import Dialect
from offcourse.rules.model import arcs, limits
from offcourse.rules.model.design import CUSTOM, Design, Group, Layer, System, main_drive, usual_group
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.equipment import BERTHS, MAGAZINE_FOR
from offcourse.rules.model.errors import Refusal

USUAL_SHOTS = 3

_Slot = tuple[int | None, System]  # a system, with the place that it had if it is not new


def with_added(design: Design, systems: Sequence[System]) -> Design:
    """A main drive is not added, since it follows from the thrust."""
    return _rebuilt(
        design, [*enumerate(design.systems), *((None, each) for each in systems if each.kind != "drive")]
    )


def with_typed(design: Design, text: str, warn: Warn, dialect: Dialect) -> Design:
    """Systems and fighters in the words of a list."""
    fitted = with_listed(design, text, warn, dialect)
    own = len(design.systems)
    return _rebuilt(
        fitted, [(at, each) for at, each in enumerate(fitted.systems) if at < own or each.kind != "drive"]
    )


def known_by_its_name(system: System, rules: Rules) -> System | None:
    """What an unknown system is, once a slip in its name has been put right."""
    if system.house:
        return None
    with suppress(Refusal):
        match with_listed(Design(hull=1), system.label, lambda _: None, Dialect(rules)).systems:
            case [known] if known.kind not in (CUSTOM, "drive"):
                return replace(known, arcs=system.arcs) if system.arcs and known.arcs else known
    return None


def with_ammunition(design: Design, system: System) -> list[System]:
    """The first launcher on a ship brings a magazine, without which it could not fire."""
    magazine = MAGAZINE_FOR.get(system.kind)
    return [system, *([System(magazine, USUAL_SHOTS)] if magazine and not design.indexes(magazine) else [])]


def with_changed(design: Design, place: int, system: System) -> Design:
    return _rebuilt(design, [(at, system if at == place else each) for at, each in enumerate(design.systems)])


def with_copy(design: Design, place: int, mirrored: bool = False) -> Design:
    """The copy stands next to its original."""
    slots: list[_Slot] = list(enumerate(design.systems))
    system = design.systems[place]
    slots.insert(place + 1, (None, replace(system, arcs=arcs.mirrored(system.arcs)) if mirrored else system))
    copied, group = _rebuilt(design, slots), group_in(design, place)
    return with_group(copied, place + 1, group) if system.kind in BERTHS else copied


def without(design: Design, place: int) -> Design:
    if design.systems[place].kind == "drive":
        return with_thrust(design, 0)
    return _rebuilt(design, [slot for slot in enumerate(design.systems) if slot[0] != place])


def with_moved(design: Design, place: int, to: int) -> Design:
    slots = list(enumerate(design.systems))
    slots.insert(to, slots.pop(place))
    return _rebuilt(design, slots)


def with_crew(design: Design, crew: int) -> Design:
    """A crew that her mass would give goes on following from it."""
    usual = replace(design, crew=0)
    return usual if design.mass and len(usual.stars) == crew else replace(design, crew=crew)


def with_thrust(design: Design, thrust: int) -> Design:
    slots: list[_Slot] = [slot for slot in enumerate(design.systems) if thrust or slot[1].kind != "drive"]
    slots += [(None, drive) for drive in main_drive(thrust) if not design.indexes("drive")]
    return replace(_rebuilt(design, slots), thrust=thrust)


def with_armour(design: Design, outer: int, inner: int) -> Design:
    """Any layers between those two stay as they are, and so do regenerative boxes."""
    layers = [*design.armour, *[Layer(0)] * (2 - len(design.armour))]
    layers[0], layers[-1] = replace(layers[0], plain=outer), replace(layers[-1], plain=inner)
    while layers and not layers[-1].boxes and len(layers) <= 2:
        layers.pop()
    return replace(design, armour=tuple(layers))


def outer_and_inner(design: Design) -> tuple[int, int]:
    layers = design.armour
    return layers[0].plain if layers else 0, layers[-1].plain if len(layers) > 1 else 0


def group_in(design: Design, place: int) -> Group | None:
    return next((group for group in design.groups if group.berth == place), None)


def with_group(design: Design, place: int, group: Group | None) -> Design:
    """None leaves the hangar empty."""
    groups = [each for each in design.groups if each.berth != place] + (
        [replace(group, berth=place)] if group else []
    )
    return replace(design, groups=_in_order(groups))


def _rebuilt(design: Design, slots: Sequence[_Slot]) -> Design:
    limits.within(len(slots), "The number of systems", 0, limits.SYSTEMS)
    slots = sorted(slots, key=lambda slot: slot[1].kind == "drive")
    moved = {old: new for new, (old, _) in enumerate(slots) if old is not None}
    groups = [
        group if group.berth is None else replace(group, berth=moved[group.berth])
        for group in design.groups
        if group.berth is None or group.berth in moved
    ]
    for place, (old, system) in enumerate(slots):
        if old is None and system.kind in BERTHS:
            groups.append(usual_group(system, place))
    limits.within(len(groups), "The number of fighter groups", 0, limits.GROUPS)
    return replace(
        design,
        systems=tuple(
            _mounted(design, slots, system if old is None else _fed(design, slots, system))
            for old, system in slots
        ),
        groups=_in_order(groups),
    )


def _fed(design: Design, slots: Sequence[_Slot], system: System) -> System:
    """A launcher keeps its own magazine, or draws on any once that has gone."""
    if not system.magazine or system.kind not in MAGAZINE_FOR:
        return system
    kind = MAGAZINE_FOR[system.kind]
    its_own = design.indexes(kind)[system.magazine - 1 : system.magazine]
    magazines = [old for old, each in slots if each.kind == kind]
    return replace(
        system, magazine=magazines.index(its_own[0]) + 1 if its_own and its_own[0] in magazines else 0
    )


def _mounted(design: Design, slots: Sequence[_Slot], system: System) -> System:
    """A gun keeps its own turret, and is fixed where it points once that has gone."""
    if not system.turret:
        return system
    its_own = design.indexes("turret")[system.turret - 1 : system.turret]
    turrets = [old for old, each in slots if each.kind == "turret"]
    return replace(system, turret=turrets.index(its_own[0]) + 1 if its_own and its_own[0] in turrets else 0)


def _in_order(groups: Sequence[Group]) -> tuple[Group, ...]:
    return tuple(sorted(groups, key=lambda group: limits.SYSTEMS if group.berth is None else group.berth))
