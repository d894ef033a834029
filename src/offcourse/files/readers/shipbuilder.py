"""Ships, fleets and preset libraries from ftShipBuilder, and starting fleets from ftGameViewer."""

import math
from dataclasses import replace

from offcourse.files import validation
from offcourse.files.readers.json_fields import Fields
from offcourse.files.readers.shipbuilder_craft import read_craft
from offcourse.files.readers.shipbuilder_systems import SourcedSystem, read_systems
from offcourse.files.readers.values import (
    WHAT_WE_READ,
    Warn,
    clock_point,
    naming,
    prefixed,
    whole_number,
)
from offcourse.rules.model import clock, limits
from offcourse.rules.model.battle import Fleet
from offcourse.rules.model.design import Design, Layer, main_drive
from offcourse.rules.model.editions import Movement
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.helm import Helm
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import quoted

_HULL_KEYS = {"points", "rows", "stealth", "streamlining"}
_SURE_NAMES = ("drive", "fireControl")


def read_document(document: object, name: str, warn: Warn) -> list[Fleet]:
    """Their files have no mark, so they are told apart by shape."""
    entries = document if isinstance(document, list) else [document]
    objects = [entry for entry in entries if isinstance(entry, dict)]
    lists = [entry["ships"] for entry in objects if "ships" in entry]
    ships = [ship for each in lists if isinstance(each, list) for ship in each]
    if lists and (not ships or any(map(_is_their_ship, ships))):
        limits.ships_in_file(len(ships))
        return [_read_fleet(entry, name, warn) for entry in entries]
    if any(map(_is_their_ship, objects)):
        limits.ships_in_file(len(entries))
        return [Fleet(name, tuple(read_ship(entry, n, warn) for n, entry in enumerate(entries, 1)))]
    if isinstance(document, dict) and "commands" in document:
        return _read_game(Fields(document), name, warn)
    raise Refusal(
        f"It is JSON, but not a kind of file that Off Course reads. {WHAT_WE_READ} "
        "In ftShipBuilder, download the ship or fleet as JSON."
    )


def _is_their_ship(entry: object) -> bool:
    """Other programs share keys such as `weapons`, but neither their hull nor their way to name a system."""
    if not isinstance(entry, dict):
        return False
    hull, systems = entry.get("hull"), entry.get("systems")
    if isinstance(hull, dict) and (not hull or hull.keys() & _HULL_KEYS):
        return True
    return isinstance(systems, list) and any(
        isinstance(each, dict) and each.get("name") in _SURE_NAMES for each in systems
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
        if Fields(fields.get("hull") or {}, "hull").get("points") is None:
            raise Refusal("“hull.points”, the number of hull boxes, is missing.")
        sourced, drives = _without_drives(read_systems(fields, warn), warn)
        craft = read_craft(fields, sourced)
        design = replace(_design(fields, sourced, drives, warn), groups=tuple(each.group for each in craft))
        validation.check_design(design)
        ship = Ship(name, design)
        for n, (group, endurance) in enumerate(craft):
            if endurance != group.endurance:
                ship = ship.with_flight(n, replace(ship.flights[n], endurance=endurance))
        return ship


def _without_drives(sourced: list[SourcedSystem], warn: Warn) -> tuple[list[SourcedSystem], list[Fields]]:
    drives = [source for source, system in sourced if system.kind == "drive"]
    if len(drives) > 1:
        warn("It lists several main drives, and only the first is used.")
    return [(source, system) for source, system in sourced if system.kind != "drive"], drives


def _design(fields: Fields, sourced: list[SourcedSystem], drives: list[Fields], warn: Warn) -> Design:
    hull = Fields(fields.get("hull"), "hull")
    thrust = drives[0].number("thrust", limits.THRUST) if drives else 0
    return Design(
        hull=hull.number("points", limits.HULL, least=1),
        ship_class=fields.text("class"),
        mass=fields.number("mass", limits.MASS),
        rows=hull.number("rows", limits.ROWS, least=1, default=4),
        armour=_armour(fields),
        thrust=thrust,
        systems=(
            *(system for _, system in sourced),
            *main_drive(thrust, bool(drives) and drives[0].flag("advanced")),
        ),
        points=_cost(fields, "points", warn),
        cpv=_cost(fields, "cpv", warn),
        civilian=fields.flag("civilian"),
        beta=fields.text("orientation") == "beta",
        notes=fields.paragraphs("notes"),
        stealth=hull.number("stealth", 2),
        flawed=fields.flag("flawed"),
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
        sides.setdefault(owner or name, []).append(
            replace(ship, start=helm, helm=helm, movement=_movement(placing))
        )
    if placings and len(commands) > len(placings):
        warn("Only the starting fleets are read. Later moves and damage in the game are not.")
    return [Fleet(side, tuple(ships)) for side, ships in sides.items()]


def _movement(placing: Fields) -> Movement | None:
    """Only a ship in vector movement has a course apart from its facing."""
    vector = placing.text("movementMode").lower() == "vector" or _course(placing) is not None
    return "vector" if vector else None


def _course(placing: Fields) -> float | None:
    course = placing.get("course")  # theirs runs anticlockwise from 3 o'clock
    stated = isinstance(course, int | float) and abs(course) < 1e6 and math.isfinite(course)
    return clock.normal(90 - course) if stated else None


def _helm(placing: Fields) -> Helm:
    facing, course = clock_point(placing.get("facing") or 12, "“facing”"), _course(placing)
    return Helm(
        placing.number("speed", limits.VELOCITY), clock.degrees(facing) if course is None else course, facing
    )
