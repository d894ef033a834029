"""Typed corrections, from `3 set course 4` and from the cells of the ship table."""

import re

from offcourse.files.readers.values import course_degrees, plain, whole_number, yes_or_no
from offcourse.rules.engine.action import Command
from offcourse.rules.model import limits
from offcourse.rules.model.editions import Movement
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import BRIDGE, LIFE_SUPPORT, Ship
from offcourse.rules.model.words import listed, quoted
from offcourse.rules.setup import by_hand
from offcourse.rules.setup.weapon_settings import PointTurret, SetWeapon, SwitchField

FIELDS = (
    "course",
    "facing",
    "velocity",
    "hull",
    "armour",
    "thrust",
    "number",
    "name",
    "player",
    "side",
    "movement",
    "fired",
    "rolled",
    "exempt",
    "bridge",
    "life",
    "pulser",
    "fusion",
    "torpedo",
    "turret",
    "shroud",
    "cloak",
    "reflex",
)
_CHANGE = re.compile(r"([+\-−–]) ?([0-9]{1,9})")
_SYNONYMS = {
    "speed": "velocity",
    "vel": "velocity",
    "heading": "course",
    "armor": "armour",
    "pulsers": "pulser",
}
_MOVEMENTS: dict[str, Movement | None] = {"cinematic": "cinematic", "vector": "vector", "battle": None}


def set_by_hand(ship: Ship, field: str, text: str) -> Command:
    field = _SYNONYMS.get(field, field)
    if field not in FIELDS:
        raise Refusal(f"{quoted(field)} cannot be set. These can: {listed(FIELDS)}.")
    if not text.strip() and field != "player":
        raise Refusal(f"Give the new {field} for {ship.title}.")
    match field:
        case "course":
            return by_hand.SetHelm(ship.id, course=course_degrees(text))
        case "facing":
            return by_hand.SetHelm(ship.id, facing=whole_number(text, "Facing", 1, 12))
        case "velocity":
            return by_hand.SetHelm(
                ship.id, velocity=_changed(text, ship.helm.velocity, "Velocity", limits.VELOCITY)
            )
        case "hull":
            return by_hand.SetHull(
                ship.id, ship.design.hull - _changed(text, ship.hull_left, "Hull left", ship.design.hull)
            )
        case "armour" if _CHANGE.fullmatch(plain(text)):
            return by_hand.SetArmour(ship.id, _armour_changed(ship, text))
        case "armour":
            layers = (whole_number(part, "Armour left", 0, limits.ARMOUR) for part in re.split("[+/]", text))
            return by_hand.SetArmour(ship.id, tuple(layers))
        case "thrust":
            return by_hand.SetThrust(ship.id, whole_number(text, "Thrust", 0, limits.THRUST))
        case "number":
            return by_hand.SetNumber(ship.id, whole_number(text, "A base number", 1, limits.NUMBER))
        case "name" | "player" | "side":
            return by_hand.SetName(ship.id, field, text)
        case "fired" | "rolled" | "exempt":
            return by_hand.SetFlag(ship.id, field, yes_or_no(text, field.capitalize()))
        case "pulser" | "fusion" | "torpedo":
            return SetWeapon(ship.id, field, plain(text).removesuffix("-range"))
        case "turret":
            number, _, arc = text.strip().rpartition(" ")
            return PointTurret(
                ship.id, whole_number(number or "1", "A turret's number", 1, limits.SYSTEMS), arc.upper()
            )
        case "shroud" | "cloak" | "reflex":
            return SwitchField(ship.id, field, yes_or_no(text, field.capitalize()))
        case "bridge" | "life":
            turns = whole_number(text, "A countdown", 1, 7)
            return by_hand.SetCountdown(ship.id, BRIDGE if field == "bridge" else LIFE_SUPPORT, turns)
    if plain(text) not in _MOVEMENTS:
        raise Refusal(f"Movement is {listed(_MOVEMENTS, 'or')}, not {quoted(text)}.")
    return by_hand.SetMovement(ship.id, _MOVEMENTS[plain(text)])


def _changed(text: str, now: int, what: str, most: int) -> int:
    """A number with a sign is added to what there is now."""
    if not (change := _CHANGE.fullmatch(plain(text))):
        return whole_number(text, what, 0, most)
    return limits.within(now + int(change[2]) * (1 if change[1] == "+" else -1), what, 0, most)


def _armour_changed(ship: Ship, text: str) -> tuple[int, ...]:
    """Boxes go from the outside in, and come back from the inside out."""
    layers, left = ship.design.armour, list(ship.armour_left)
    change = _changed(text, sum(left), "Armour left", sum(layer.boxes for layer in layers)) - sum(left)
    for layer in sorted(range(len(layers)), reverse=change > 0):
        step = max(-left[layer], min(change, layers[layer].boxes - left[layer]))
        left[layer], change = left[layer] + step, change - step
    return tuple(left)
