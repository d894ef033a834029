"""Fitting written items to a design. Whatever they leave unsaid is settled here, with a warning if it is a guess."""

import re
from bisect import bisect
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from offcourse.files.readers.values import Warn, plain
from offcourse.files.readers.writing import vocabulary
from offcourse.files.readers.writing.figures import Thrust
from offcourse.files.readers.writing.items import Item
from offcourse.files.readers.writing.names import likely_meant
from offcourse.rules.model import arcs, limits
from offcourse.rules.model.design import (
    CUSTOM,
    Design,
    Group,
    System,
    full_group,
    main_drive,
    usual_group,
    with_a_living_drive,
)
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.equipment import BERTHS, KINDS
from offcourse.rules.model.mountings import Mounting, mounting_of, usual_mounting
from offcourse.rules.model.words import counted, quoted

DEFAULT_SHOTS = 2
_SALVO_MASS = 2
_MASS_OF_ONE = {"pds": 1, "fire_control": 1, "submunition": 1, "scattergun": 1, "mkp": 1, "hangar": 9}
_KRAVAK_KINDS = ("kgun", "railgun", "mkp", "scattergun")


class Dialect(NamedTuple):
    """What is known about the writer."""

    rules: Rules
    kravak: bool = False
    whole_ship: bool = False  # a description that lists the crew's repair parties as well
    registry: bool = False  # the Ship Registry's form


class Written(NamedTuple):
    item: Item
    warn: Warn


class Outfit(NamedTuple):
    design: Design
    places: list[range]  # of the systems that each item became


def speaks_of_kravak(*texts: str) -> bool:
    return any(re.search(r"\bkra.?vak\b|\bkv\b", plain(text)) for text in texts)


def fit_out(design: Design, written: Sequence[Written], dialect: Dialect) -> Outfit:
    """The new systems go after those that it has, and each new hangar gets a group."""
    systems, places = list(design.systems), []
    alien_guns = any(item.meaning.kind in _KRAVAK_KINDS for item, _ in written)
    crew = design.crew_parties(dialect.rules) + len(design.indexes("damage_control"))
    written = [Written(_sized_by_mass(item, warn), warn) for item, warn in written]
    for item, warn in written:
        _tell_its_doubts(item, warn)
        if item.meaning.kind == vocabulary.BARE_CLASS and alien_guns and not dialect.kravak:
            warn(f"{quoted(item.name)} is taken as a beam. For a K-gun, write K{item.number}.")
        if _is_of_the_total(item, dialect):
            added, crew = _repeated([System("damage_control")], item.count - crew), max(0, crew - item.count)
        else:
            added = _systems_for(item, systems, dialect, warn)
        places.append(range(len(systems), len(systems) + len(added)))
        systems += added
        limits.within(
            len(systems), "The number of systems", 0, limits.SYSTEMS - 1 + len(design.indexes("drive"))
        )
    _check_parties(design, written, dialect)
    return Outfit(_with_groups(design, systems, written), places)


def _sized_by_mass(item: Item, warn: Warn) -> Item:
    """A worksheet may give only the mass of its magazine, or of all its point defence."""
    kind, mass = item.meaning.kind, item.aside.mass
    if not mass or item.aside.salvos:
        return item
    if item.number is None and kind == "magazine":
        return replace(
            item,
            meaning=item.meaning._replace(kind=vocabulary.MAGAZINE_MASS),
            number=mass // max(1, item.count),
        )
    if item.number is None and kind in KINDS and KINDS[kind].rating == "size":
        return replace(item, number=mass // max(1, item.count))
    is_a_small_beam = kind in ("beam", vocabulary.BARE_CLASS) and item.number == 1
    each = 1 if is_a_small_beam else _MASS_OF_ONE.get(kind, mass)
    if item.counted or item.meaning.traits or mass == each or mass % each:
        return item
    warn(f"{quoted(item.name)} has no count. By its mass of {mass}, there are taken to be {mass // each}.")
    return replace(item, count=mass // each)


def _tell_its_doubts(item: Item, warn: Warn) -> None:
    if item.doubt:
        meant = "" if item.known else likely_meant(item.name)
        warn(item.doubt + f" Was it meant for {meant}?" * bool(meant))
    if item.aside.words:
        warn(f"{quoted(item.aside.words)}, beside {quoted(item.name)}, is not read.")
    if (
        item.fighters
        and item.count % 6 == 0
        and not re.search("group|squadron|wing|bay|hangar", plain(item.name))
    ):
        warn(f"{item.count} {item.name} are taken as {item.count} groups, and not as single fighters.")


def _repeated(systems: list[System], times: int) -> list[System]:
    return systems * limits.within(max(0, times), "The number of systems", 0, limits.SYSTEMS - 1)


def _is_of_the_total(item: Item, dialect: Dialect) -> bool:
    kind = item.meaning.kind
    return kind == vocabulary.ALL_PARTIES or (kind == vocabulary.PARTY and dialect.whole_ship)


def _check_parties(design: Design, written: Sequence[Written], dialect: Dialect) -> None:
    stated = [each for each in written if _is_of_the_total(each.item, dialect)]
    total, crew = sum(item.count for item, _ in stated), design.crew_parties(dialect.rules)
    if stated and total < crew:
        stated[0].warn(
            f"Its crew alone makes {crew} repair parties, so it has {crew} and not {total}. "
            f"If these are hired, write “{total} extra DCP”."
        )


def _systems_for(item: Item, fitted: Sequence[System], dialect: Dialect, warn: Warn) -> list[System]:
    if item.fighters:
        return []
    system = _system_for(item, dialect, warn)
    if system.kind == "screen":  # a level-2 screen is two generators
        return _repeated(
            [replace(system, rating=0)], item.count * (1 if item.number is None else item.number)
        )
    system = replace(
        system,
        arcs=_arcs_for(item, system, dialect.rules, warn),
        magazine=item.aside.feed,
        turret=item.aside.turret,
    )
    if item.aside.salvos and system.kind == "salvo_launcher":
        first, magazine = (
            1 + sum(each.kind == "magazine" for each in fitted),
            loaded_magazine(*item.aside.salvos, warn),
        )
        launchers = _repeated([system], item.count)
        return [
            each for n, one in enumerate(launchers, first) for each in (replace(one, magazine=n), magazine)
        ]
    return _repeated([system], item.count)


def loaded_magazine(standard: int, extended: int, warn: Warn) -> System:
    if standard and extended:
        warn(
            f"A magazine of {standard} standard and {counted(extended, 'extended-range salvo')} is kept as "
            f"{standard + extended} shots, without telling them apart."
        )
    return System(
        "magazine", standard + extended, traits=("extended-range",) if extended and not standard else ()
    )


def _system_for(item: Item, dialect: Dialect, warn: Warn) -> System:
    kind, rating, traits = item.meaning
    if kind == CUSTOM:
        return System(CUSTOM, label=item.name, house=item.aside.house)
    if kind in ("magazine", vocabulary.MAGAZINE_MASS) and item.aside.salvos:
        return loaded_magazine(*item.aside.salvos, warn)
    number = rating or item.number
    if kind == vocabulary.MAGAZINE_MASS and number is not None:
        number //= _SALVO_MASS + ("extended-range" in traits)
        warn(
            f"{quoted(item.name)} is taken to give the magazine's mass, which holds {counted(number, 'salvo')}."
        )
    if kind == vocabulary.SM:
        warn(f"{quoted(item.name)} is taken as a submunition. For salvo missiles, write SML or SMR.")
    system = System(_settled(kind, dialect), number or 0, traits=traits)
    if (system.sort.rating == "class" and not number) or (system.sort.rating == "shots" and number is None):
        system = replace(system, rating=1 if system.sort.rating == "class" else DEFAULT_SHOTS)
        warn(f"{quoted(item.name)} has no number, and is taken as {system.name}.")
    if kind == "generator" and not number:
        warn(f"{quoted(item.name)} has no number, so it gives no power. Write it as Generator 5.")
    return system


def _settled(kind: str, dialect: Dialect) -> str:
    return {
        vocabulary.BARE_CLASS: "kgun" if dialect.kravak else "beam",
        vocabulary.LETTERED: "beam",
        vocabulary.PARTY: "damage_control",
        vocabulary.MAGAZINE_MASS: "magazine",
        vocabulary.SM: "submunition",
        vocabulary.HANGER_BAY: "boat_bay" if dialect.registry else "hangar",
    }.get(kind, kind)


def _arcs_for(item: Item, system: System, rules: Rules, warn: Warn) -> tuple[str, ...]:
    named, count = item.aside.arcs, item.aside.arc_count
    if named and count <= len(arcs.in_ring(named, rules.ring)):
        return named
    if named:  # as in "forward 3 arcs"
        mounting, given = _about(named[0], count, rules), counted(count, "arc")
    elif count:
        mounting, given = mounting_of(item.aside.arc_count, rules), counted(item.aside.arc_count, "arc")
    elif item.meaning.kind == vocabulary.LETTERED and rules.ring == arcs.FOUR:
        mounting, given = mounting_of(3, rules), "no arcs"
    else:
        mounting, given = usual_mounting(system, rules), "no arcs"
    if not mounting.certain:
        bearing = (
            "all round" if mounting.arcs == arcs.SIX else " ".join(arcs.in_ring(mounting.arcs, rules.ring))
        )
        warn(f"{system.name} has {given}, and is taken to bear {bearing}.")
    return mounting.arcs


def _about(arc: str, count: int, rules: Rules) -> Mounting:
    if arc == "F":
        bearing = mounting_of(count, rules).arcs
        return Mounting(bearing, certain=count % 2 == 1 or bearing == arcs.SIX)
    return Mounting(arcs.run(arcs.SIX[arcs.SIX.index(arc) - (count - 1) // 2], count))


def _with_groups(design: Design, systems: list[System], written: Sequence[Written]) -> Design:
    """Groups fill the hangars that are listed, and bring their own once those are full or if they name one."""
    free = [place for place in range(len(design.systems), len(systems)) if systems[place].kind in BERTHS]
    stated = [each for each in written if each.item.fighters]
    limits.within(sum(item.count for item, _ in stated), "The number of fighter groups", 0, limits.GROUPS)
    groups: dict[int, Group] = {}
    listed = len(systems)
    for item in (each.item for each in stated for _ in range(each.item.count)):
        boats, fitting = "gunboat" in item.fighters, [] if re.search("bay|hangar", plain(item.name)) else free
        place = next(
            (place for place in fitting if (systems[place].kind == "gunboat_rack") == boats), len(systems)
        )
        if place in free:
            free.remove(place)
        else:
            systems = [*systems, System("gunboat_rack" if boats else "hangar")]
        groups[place] = full_group(item.fighters, place)
    if free and len(groups) > len(systems) - listed:
        stated[0].warn(f"It has room for {counted(len(free), 'more group')}, taken to be of the usual kind.")
    groups |= {place: usual_group(systems[place], place) for place in free}
    return replace(
        design, systems=tuple(systems), groups=(*design.groups, *(groups[at] for at in sorted(groups)))
    )


def with_drives(design: Design, thrust: Thrust, warn: Warn) -> Design:
    """The main drive goes last, whether or not it was listed. So does an FTL drive that was named only with it."""
    drives = design.indexes("drive")
    if drives and not thrust.rating and not design.is_alive:
        warn("A main drive is listed, but its thrust is 0, so the ship has none.")
    advanced = thrust.advanced or any("advanced" in design.systems[place].traits for place in drives)
    ftl = [System("ftl")] if thrust.ftl and not design.indexes("ftl") else []
    others = (system for system in design.systems if system.kind != "drive")
    groups = (
        group if group.berth is None else replace(group, berth=group.berth - bisect(drives, group.berth))
        for group in design.groups
    )
    systems = (*others, *ftl, *main_drive(thrust.rating, advanced))
    return with_a_living_drive(replace(design, thrust=thrust.rating, systems=systems, groups=tuple(groups)))
