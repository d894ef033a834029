"""The `.ocfleet` file: a fleet as readable JSON, with or without its damage."""

from pathlib import Path
from typing import Any

import msgspec

from offcourse.files import disk, validation
from offcourse.files.readers.values import check_version, clean, fault_told, naming
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Fleet
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.limits import short
from offcourse.rules.model.ship import Ship
from offcourse.rules.setup.arrivals import systems_of

SUFFIX = ".ocfleet"
MARK = "offcourse fleet"
FORMAT = 1

_ALWAYS = ("name", "number", "side", "player", "movement", "exempt", "start", "design")
_WITH_DAMAGE = (*_ALWAYS, "damage", "fate")
# Left out unless they are used, so that a file from an earlier release is saved just as it was.
_ADDED_SINCE_RELEASE_1 = (
    "row_boxes",
    "stealth",
    "flawed",
    "crew",
    "turret",
    "house",
    "charge",
    "loosed",
    "scarred",
    "boats_lost",
    "factors_lost",
    "parties_away",
    "consumed",
    "by_boarders",
)


def fleet_json(fleet: Fleet, with_damage: bool) -> bytes:
    fields = _WITH_DAMAGE if with_damage else _ALWAYS
    ships = [ship.afresh(with_damage) for ship in fleet.ships]
    stored = msgspec.to_builtins([{field: getattr(ship, field) for field in fields} for ship in ships])
    for ship in stored:
        design, damage = ship["design"], ship.get("damage", {})
        for part in (
            design,
            *design["systems"],
            damage,
            *damage.get("flights", ()),
            *damage.get("checks", ()),
        ):
            for key in [key for key in _ADDED_SINCE_RELEASE_1 if key in part and not part[key]]:
                del part[key]
        ship["side"] = "" if ship["side"] == fleet.name else ship["side"]
    document = {"format": MARK, "version": FORMAT, "name": fleet.name, "ships": stored}
    return msgspec.json.format(msgspec.json.encode(document), indent=1) + b"\n"


def save_fleet(path: Path, fleet: Fleet, with_damage: bool = True) -> None:
    """It refuses to write a file that could not be read back."""
    limits.systems_in("The fleet has", systems_of(fleet.ships))
    data = fleet_json(fleet, with_damage)
    if len(data) > disk.MOST_BYTES:
        data = msgspec.json.format(data, indent=-1)
    if len(data) > disk.MOST_OWN_BYTES:
        raise Refusal(
            f"The fleet would pass the limit of {disk.MOST_OWN_BYTES // 1_000_000} MB. Save one side at a time."
        )
    disk.write_whole(path, data)


def read_fleet(document: dict[str, Any], fallback_name: str) -> Fleet:
    version, name, ships = document.get("version"), document.get("name"), document.get("ships")
    if version is None or not isinstance(ships, list):
        raise Refusal("Its “version” or its “ships” are missing.")
    check_version(version, FORMAT)
    name = short(clean(name), "The fleet's name") if isinstance(name, str) else ""
    return Fleet(name or fallback_name, tuple(_read_ship(ship, n) for n, ship in enumerate(ships, 1)))


def _read_ship(stored: Any, position: int) -> Ship:
    name = stored.get("name") if isinstance(stored, dict) else None
    with naming(f"Ship {position}", name):
        try:
            known = (
                {key: stored[key] for key in _WITH_DAMAGE if key in stored}
                if isinstance(stored, dict)
                else stored
            )
            ship = msgspec.convert(known, Ship, strict=False).afresh(keep_damage=True)
            msgspec.json.encode(ship)  # refuses text that is not valid Unicode, before it can reach a battle
        except (ValueError, OverflowError) as error:
            raise Refusal(f"{fault_told(error)}.") from None
        validation.check_design(ship.design)
        validation.check_ship(ship)
        return ship
