"""Typed corrections, from `3 set course 4` and from the cells of the ship table."""

import re

from offcourse.files.readers.values import course_degrees, plain, whole_number, yes_or_no
from offcourse.rules.engine.action import Command
from offcourse.rules.model import limits
from offcourse.rules.model.editions import Movement
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import BRIDGE, LIFE_SUPPORT, Ship
from offcourse.rules.model.words import listed, quoted
from offcourse.rules.setup import corrections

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
)
_SYNONYMS = {"speed": "velocity", "vel": "velocity", "heading": "course", "armor": "armour"}
_MOVEMENTS: dict[str, Movement | None] = {"cinematic": "cinematic", "vector": "vector", "battle": None}


def correction(ship: Ship, field: str, text: str) -> Command:
    field = _SYNONYMS.get(field, field)
    if field not in FIELDS:
        raise Refusal(f"{quoted(field)} cannot be set. These can: {listed(FIELDS)}.")
    if not text.strip() and field != "player":
        raise Refusal(f"Give the new {field} for {ship.title}.")
    match field:
        case "course":
            return corrections.SetHelm(ship.id, course=course_degrees(text))
        case "facing":
            return corrections.SetHelm(ship.id, facing=whole_number(text, "Facing", 1, 12))
        case "velocity":
            return corrections.SetHelm(ship.id, velocity=whole_number(text, "Velocity", 0, limits.VELOCITY))
        case "hull":
            return corrections.SetHull(
                ship.id, ship.design.hull - whole_number(text, "Hull left", 0, ship.design.hull)
            )
        case "armour":
            layers = (whole_number(part, "Armour left", 0, limits.ARMOUR) for part in re.split("[+/]", text))
            return corrections.SetArmour(ship.id, tuple(layers))
        case "thrust":
            return corrections.SetThrust(ship.id, whole_number(text, "Thrust", 0, limits.THRUST))
        case "number":
            return corrections.SetNumber(ship.id, whole_number(text, "A base number", 1, limits.NUMBER))
        case "name" | "player" | "side":
            return corrections.SetName(ship.id, field, text)
        case "fired" | "rolled" | "exempt":
            return corrections.SetFlag(ship.id, field, yes_or_no(text, field.capitalize()))
        case "bridge" | "life":
            turns = whole_number(text, "A countdown", 1, 7)
            return corrections.SetCountdown(ship.id, BRIDGE if field == "bridge" else LIFE_SUPPORT, turns)
    if plain(text) not in _MOVEMENTS:
        raise Refusal(f"Movement is {listed(_MOVEMENTS, 'or')}, not {quoted(text)}.")
    return corrections.SetMovement(ship.id, _MOVEMENTS[plain(text)])
