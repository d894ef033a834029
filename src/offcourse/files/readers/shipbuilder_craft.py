"""ftShipBuilder's fighter groups and gunboat squadrons as ours."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from offcourse.files.readers.json_fields import Fields
from offcourse.files.readers.shipbuilder_systems import SourcedSystem
from offcourse.rules.model import limits
from offcourse.rules.model.design import Group, full_group
from offcourse.rules.model.equipment import BERTHS

_BOATS = 6  # in a squadron, at most


class Craft(NamedTuple):
    group: Group
    endurance: int  # what it has left


class _Wanted(NamedTuple):
    craft: Craft
    gunboats: bool
    berth_id: str


def read_craft(ship: Fields, systems: list[SourcedSystem]) -> list[Craft]:
    """Groups take the hangars that they name, and the rest take any that are left."""
    wanted = [
        *map(_fighters, ship.children("fighters", limits.GROUPS)),
        *map(_gunboats, ship.children("gunboatSquadrons", limits.GROUPS)),
    ]
    free = {
        place: (system.kind == "gunboat_rack", source.text("id"))
        for place, (source, system) in enumerate(systems)
        if system.kind in BERTHS
    }
    berths: dict[int, int] = {}
    for parts in (2, 1, 0):  # by kind and id, then by kind, then anywhere
        for n, each in enumerate(wanted):
            want = (each.gunboats, each.berth_id)[:parts]
            matches = (place for place, offer in free.items() if offer[:parts] == want)
            if n not in berths and (place := next(matches, None)) is not None:
                berths[n] = place
                del free[place]
    in_order = sorted(
        enumerate(each.craft for each in wanted), key=lambda pair: berths.get(pair[0], limits.SYSTEMS)
    )
    return [craft._replace(group=replace(craft.group, berth=berths.get(n))) for n, craft in in_order]


def _fighters(fields: Fields) -> _Wanted:
    skill = fields.text("skill").replace("standard", "")
    group = full_group(
        _words([*fields.items("mods", 10), skill, fields.text("type") or "standard"]) or "standard"
    )
    group = replace(group, size=fields.number("number", limits.GROUP_SIZE, default=group.size))
    return _Wanted(Craft(group, group.endurance), False, fields.text("hangar"))


def _gunboats(fields: Fields) -> _Wanted:
    """Such as `heavy beam gunboat`, or `beam×4 plasma×2 gunboat` when they are mixed."""
    boats = Counter(_words([boat.text("type")]) for boat in fields.children("boats", _BOATS))
    types = [name if len(boats) == 1 else f"{name}×{n}" for name, n in boats.items() if name]
    ecm = fields.number("ecm", 3)
    words = [_words([*fields.items("mods", 10), fields.text("protection")]), f"ecm-{ecm}" * bool(ecm), *types]
    group = Group(" ".join([*filter(None, words), "gunboat"])[-limits.NAME :], boats.total() or _BOATS)
    endurance = fields.number("endurance", limits.GROUP_SIZE, default=group.endurance)
    return _Wanted(Craft(group, min(endurance, group.endurance)), True, fields.text("rack"))


def _words(names: Iterable[object]) -> str:
    """`longRange` is `long-range`."""
    hyphenated = re.sub("(?<=[a-z])(?=[A-Z])", "-", " ".join(map(str, names))).lower()
    return " ".join(re.findall(r"[a-z][a-z-]*", hyphenated))[:100].strip()
