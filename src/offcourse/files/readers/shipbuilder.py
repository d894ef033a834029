"""Ships, fleets and preset libraries from ftShipBuilder, and starting fleets from ftGameViewer."""

import math
import re
from dataclasses import replace

from offcourse.files import validation
from offcourse.files.readers.json_fields import Fields
from offcourse.files.readers.shipbuilder_systems import Entry, read_systems
from offcourse.files.readers.values import Warn, clean_lines, clock_point, naming, prefixed, whole_number
from offcourse.rules.model import clock, limits
from offcourse.rules.model.battle import Fleet
from offcourse.rules.model.design import Design, Group, Layer, main_drive
from offcourse.rules.model.equipment import BERTHS
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Helm, Ship
from offcourse.rules.model.words import quoted

_SHIP_KEYS = {"hull", "systems", "weapons", "armour", "mass"}


def read_document(document: object, name: str, warn: Warn) -> list[Fleet]:
    """Their files have no mark, so they are told apart by shape."""
    entries = document if isinstance(document, list) else [document]
    objects = [entry for entry in entries if isinstance(entry, dict)]
    if any("ships" in entry for entry in objects):
        limits.ships_in_file(
            sum(len(ships) for entry in objects if isinstance(ships := entry.get("ships"), list))
        )
        return [_read_fleet(entry, name, warn) for entry in entries]
    if any(_SHIP_KEYS & entry.keys() for entry in objects):
        limits.ships_in_file(len(entries))
        return [Fleet(name, tuple(read_ship(entry, n, warn) for n, entry in enumerate(entries, 1)))]
    if isinstance(document, dict) and "commands" in document:
        return _read_game(Fields(document), name, warn)
    raise Refusal(
        "It is JSON, but holds no ship or fleet. In ftShipBuilder, download the ship or fleet as JSON."
    )


def _read_fleet(entry: object, fallback_name: str, warn: Warn) -> Fleet:
    fields = Fields(entry, "fleet")
    name = fields.text("name")
    ships = (read_ship(ship, n, warn) for n, ship in enumerate(fields.items("ships", limits.SHIPS), 1))
    return Fleet(fallback_name if name in ("", "Unnamed") else name, tuple(ships))


def read_ship(entry: object, position: int, warn: Warn, fallback_name: str = "") -> Ship:
    with naming(f"Ship {position}", entry.get("name") if isinstance(entry, dict) else None):
        fields = Fields(entry)
        name = fields.text("name") or fallback_name or fields.text("class") or f"Ship {position}"
        warn = prefixed(quoted(name), warn)
        if not fields.text("name") and not fallback_name:
            warn("The ship had no name, and has been given this one.")
        design = _design(fields, warn)
        validation.check_design(design)
        return Ship(name, design)


def _design(fields: Fields, warn: Warn) -> Design:
    hull = Fields(fields.get("hull") or {}, "hull")
    if hull.get("points") is None:
        raise Refusal("“hull.points”, the number of hull boxes, is missing.")
    if fields.flag("flawed") or hull.text("stealth") not in ("", "0"):
        warn("Off Course does not apply the rules for flawed designs or stealth hulls.")
    entries = read_systems(fields, warn)
    drives = [entry for entry, system in entries if system.kind == "drive"]
    if len(drives) > 1:
        warn("It lists several main drives, and only the first is used.")
    thrust = drives[0].number("thrust", limits.THRUST) if drives else 0
    entries = [(entry, system) for entry, system in entries if system.kind != "drive"]
    return Design(
        hull=hull.number("points", limits.HULL, least=1),
        ship_class=fields.text("class"),
        mass=fields.number("mass", limits.MASS),
        rows=hull.number("rows", limits.ROWS, least=1, default=4),
        armour=_armour(fields),
        thrust=thrust,
        systems=(
            *(system for _, system in entries),
            *main_drive(thrust, bool(drives) and drives[0].flag("advanced")),
        ),
        groups=_groups(fields, entries),
        points=_cost(fields, "points", warn),
        cpv=_cost(fields, "cpv", warn),
        civilian=fields.flag("civilian"),
        beta=fields.text("orientation") == "beta",
        notes=clean_lines(notes) if isinstance(notes := fields.get("notes"), str) else "",
    )


def _cost(fields: Fields, key: str, warn: Warn) -> int:
    """Shown, and never a reason to refuse a ship."""
    value = fields.get(key)
    if isinstance(value, float) and 0 <= value <= limits.POINTS:
        return round(value)
    try:
        return fields.number(key, limits.POINTS)
    except Refusal as refusal:
        warn(f"{refusal} It is left blank.")
        return 0


def _armour(fields: Fields) -> tuple[Layer, ...]:
    """Theirs is innermost first, and was once a bare number for each layer."""
    layers = []
    for n, layer in enumerate(fields.items("armour", limits.LAYERS)):
        boxes = [*layer, 0, 0][:2] if isinstance(layer, list) else [layer, 0]
        layers.append(Layer(*(whole_number(each or 0, f"“armour[{n}]”", 0, limits.ARMOUR) for each in boxes)))
    return tuple(layer for layer in reversed(layers) if layer.boxes)


def _groups(fields: Fields, entries: list[Entry]) -> tuple[Group, ...]:
    """Groups take the hangars that they name, and the rest take any that are left."""
    wanted = []
    for group in fields.children("fighters", limits.GROUPS):
        skill = group.text("skill").replace("standard", "")
        words = " ".join([*map(str, group.items("mods", 10)), skill, group.text("type") or "standard"])
        kind = " ".join(re.findall(r"[a-z][a-z-]*", re.sub("(?<=[a-z])(?=[A-Z])", "-", words).lower()))
        size = group.number("number", limits.GROUP_SIZE, default=6)
        wanted.append((Group(kind[:100].strip() or "standard", size), "hangar", group.text("hangar")))
    for squadron in fields.children("gunboatSquadrons", limits.GROUPS):
        wanted.append(
            (Group("gunboat", len(squadron.items("boats", 6)) or 6), "gunboat_rack", squadron.text("rack"))
        )
    free = {
        place: (system.kind, entry.text("id"))
        for place, (entry, system) in enumerate(entries)
        if system.kind in BERTHS
    }
    berths: dict[int, int] = {}
    for parts in (2, 1, 0):  # by kind and id, then by kind, then anywhere
        for n, (_, *want) in enumerate(wanted):
            matches = (place for place, offer in free.items() if list(offer[:parts]) == want[:parts])
            if n not in berths and (place := next(matches, None)) is not None:
                berths[n] = place
                del free[place]
    groups = (replace(group, berth=berths.get(n)) for n, (group, _, _) in enumerate(wanted))
    return tuple(sorted(groups, key=lambda group: limits.SYSTEMS if group.berth is None else group.berth))


def _read_game(game: Fields, name: str, warn: Warn) -> list[Fleet]:
    commands = [each for each in game.items("commands", 1_000_000) if isinstance(each, dict)]
    placings = [Fields(command) for command in commands if command.get("name") == "placeShip"]
    limits.ships_in_file(len(placings))
    names = [design.get("name") for each in placings if isinstance(design := each.get("object"), dict)]
    sides: dict[str, list[Ship]] = {}
    for position, placing in enumerate(placings, 1):
        with naming(f"Ship {position}", placing.get("id")):
            ship_id, owner, helm = placing.text("id"), placing.text("owner"), _helm(placing)
        ship = read_ship(placing.get("object"), position, warn, ship_id)
        if ship_id and ship_id != ship.name and names.count(ship.name) > 1:  # copies of one design
            ship = replace(ship, name=f"{ship.name} ({ship_id})"[: limits.NAME])
        sides.setdefault(owner or name, []).append(replace(ship, start=helm, helm=helm))
    if placings and len(commands) > len(placings):
        warn("Only the starting fleets are read. Later moves and damage in the game are not.")
    return [Fleet(side, tuple(ships)) for side, ships in sides.items()]


def _helm(placing: Fields) -> Helm:
    facing = clock_point(placing.get("facing") or 12, "“facing”")
    course = placing.get("course")  # theirs runs anticlockwise from 3 o'clock
    stated = isinstance(course, int | float) and abs(course) < 1e6 and math.isfinite(course)
    return Helm(
        placing.number("speed", limits.VELOCITY),
        clock.normal(90 - course) if stated else clock.degrees(facing),
        facing,
    )
