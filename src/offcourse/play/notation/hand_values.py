"""The entries that set a value by hand, such as `3 set course 4`. A cell of the ship table takes the same values."""

import re
from collections.abc import Sequence
from typing import Any

from offcourse.files.readers.values import course_degrees, course_text, plain, whole_number, yes_or_no
from offcourse.play.notation.lookup import find_side, known_ship, ships_text
from offcourse.rules.bogeys import Hide, Unmask
from offcourse.rules.engine.action import Command
from offcourse.rules.engine.together import Together
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.editions import Movement
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import BRIDGE, LIFE_SUPPORT, Due, Fate, Ship
from offcourse.rules.model.words import listed, quoted
from offcourse.rules.savasku.biomass import SetConsumed
from offcourse.rules.setup import by_hand
from offcourse.rules.setup.weapon_settings import PointTurret, SetWeapon, SwitchField
from offcourse.rules.turn.departures import Capture, SetFate
from offcourse.rules.turn.reserves import Arrive, HoldInReserve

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
    "ecm",
    "spent",
)
_CHANGE = re.compile(r"([+\-−–]) ?([0-9]{1,9})")
_SYNONYMS = {
    "speed": "velocity",
    "vel": "velocity",
    "heading": "course",
    "armor": "armour",
    "pulsers": "pulser",
}
_FATES: dict[str, Fate] = {
    "leave": "left",
    "jump": "jumped",
    "escape": "escaped",
    "surrender": "surrendered",
    "abandon": "abandoned",
    "return": "",
}
_MOVEMENTS: dict[str, Movement | None] = {"cinematic": "cinematic", "vector": "vector", "battle": None}


def set_by_hand(ship: Ship, field: str, text: str) -> Command:
    field = _SYNONYMS.get(field, field)
    if field not in FIELDS:
        raise Refusal(f"{quoted(field)} cannot be set. These can: {listed([*FIELDS, 'system'])}.")
    if not text.strip() and field != "player":
        raise Refusal(f"Give the new {field} for {ship.title}.")
    match field:
        case "course":
            return by_hand.SetHelm(ship.id, course=course_degrees(text))
        case "facing":
            return by_hand.SetHelm(ship.id, facing=whole_number(text, "Facing", 1, 12))
        case "velocity" | "hull" | "armour" if change := _CHANGE.fullmatch(plain(text)):
            return by_hand.ChangeBy(ship.id, field, int(change[2]) * (1 if change[1] == "+" else -1))
        case "velocity":
            return by_hand.SetHelm(ship.id, velocity=whole_number(text, "Velocity", 0, limits.VELOCITY))
        case "hull":
            return by_hand.SetHull(
                ship.id, ship.hull_unspent - whole_number(text, "Hull left", 0, ship.hull_unspent)
            )
        case "spent":
            return SetConsumed(ship.id, whole_number(text, "The biomass spent", 0, limits.HULL))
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
        case "shroud" | "cloak" | "reflex" | "ecm":
            return SwitchField(ship.id, field, yes_or_no(text, field.capitalize()))
        case "bridge" | "life":
            turns = whole_number(text, "A countdown", 1, 7)
            return by_hand.SetCountdown(ship.id, BRIDGE if field == "bridge" else LIFE_SUPPORT, turns)
    if plain(text) not in _MOVEMENTS:
        raise Refusal(f"Movement is {listed(_MOVEMENTS, 'or')}, not {quoted(text)}.")
    return by_hand.SetMovement(ship.id, _MOVEMENTS[plain(text)])


def read(battle: Battle, ship: Ship, words: list[str]) -> Command | None:
    """`words` follow the ship. These entries may be for several ships at once."""
    match [word.casefold() for word in words]:
        case ["set"]:
            raise Refusal("Say what to set, as in 3 set course 4.")
        case ["set", field, *_] if field != "system":
            return set_by_hand(ship, field, " ".join(words[2:]))
        case ["fired"]:
            return by_hand.SetFlag(ship.id, "fired", True)
        case ["captured", "by", _, *_]:
            return Capture(ship.id, find_side(battle, words[2:]))
        case ["captured", *_]:
            raise Refusal(f"Say which side has captured her, as in {ship.number} captured by Red.")
        case ["hide" | "dummy" as verb]:
            return Hide(ship.id, as_a_dummy=verb == "dummy")
        case ["show"]:
            return Unmask(ship.id)
        case ["arrive"]:
            return Arrive(ship.id)
        case ["arrives", *when]:
            return HoldInReserve(ship.id, _due(ship, when))
        case [verb] if verb in _FATES:
            return SetFate(ship.id, _FATES[verb])
    return None


def _due(ship: Ship, words: list[str]) -> Due:
    match words:
        case ["turn", turn] | ["turn", turn, "on", _]:
            roll = words[3].removesuffix("+") if words[3:] else "1"
            return Due(whole_number(turn, "The turn", 1, limits.TURNS), whole_number(roll, "The roll", 1, 6))
    raise Refusal(f"Say when, as in {ship.number} arrives turn 3, or {ship.number} arrives turn 3 on 4+.")


def write(command: Command, battle: Battle) -> str | None:
    parts: Sequence[Any] = command.commands if isinstance(command, Together) else [command]
    settings = {_setting_in(each, battle) for each in parts}
    if len(settings) != 1 or not (setting := settings.pop()):
        return None
    return f"{ships_text(battle, (each.ship for each in parts))} {setting}".strip()


def _setting_in(command: Command, battle: Battle) -> str | None:
    """What follows the ship."""
    match command:
        case by_hand.SetHelm(_, int(velocity), None, None):
            return f"set velocity {velocity}"
        case by_hand.SetHelm(_, None, course, None) if course is not None:
            return f"set course {course_text(course)}"
        case by_hand.SetHelm(_, None, None, int(facing)):
            return f"set facing {facing}"
        case by_hand.ChangeBy(_, what, amount):
            return f"set {what} {amount:+}"
        case by_hand.SetHull(ship, lost):
            return f"set hull {known_ship(battle, ship).hull_unspent - lost}"
        case SetConsumed(_, boxes):
            return f"set spent {boxes}"
        case by_hand.SetArmour(_, left):
            return f"set armour {'+'.join(map(str, left))}"
        case by_hand.SetThrust(_, thrust):
            return f"set thrust {thrust}"
        case by_hand.SetNumber(_, number):
            return f"set number {number}"
        case by_hand.SetName(_, what, text):
            return f"set {what} {text}"
        case by_hand.SetFlag(_, "fired", True):
            return "fired"
        case by_hand.SetFlag(_, flag, on) | SwitchField(_, flag, on):
            return f"set {flag} {'yes' if on else 'no'}"
        case by_hand.SetCountdown(_, place, turns):
            return f"set {'bridge' if place == BRIDGE else 'life'} {turns}"
        case by_hand.SetMovement(_, movement):
            return f"set movement {movement or 'battle'}"
        case SetWeapon(_, kind, setting, None):
            return f"set {kind} {setting}"
        case PointTurret(_, turret, arc):
            return f"set turret {turret} {arc}"
        case Capture(_, side):
            return f"captured by {side}"
        case Hide(_, as_a_dummy):
            return "dummy" if as_a_dummy else "hide"
        case Unmask():
            return "show"
        case Arrive():
            return "arrive"
        case HoldInReserve(_, Due(turn, roll)):
            return f"arrives turn {turn}" + f" on {roll}+" * (roll > 1)
        case SetFate(_, fate):
            return next((verb for verb, each in _FATES.items() if each == fate), None)
    return None
