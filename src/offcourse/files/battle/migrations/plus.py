"""The guns that `plus` left unrolled in format 2, where it stood for all that had no dice in release 1.0."""

import sqlite3
from typing import Any

import msgspec

from offcourse.files.battle.migrations.stored_values import before_step
from offcourse.rules.model.design import Design, System

_ROLLED_SINCE_1_0 = ("beam", "submunition", "torpedo", "kgun", "needle", "mkp", "graser")


def unrolled_guns(fire: dict[str, Any], step: int, copy: sqlite3.Connection) -> list[int]:
    """`fire` is the stored command's fields. A gun that it called by name was rolled."""
    design = msgspec.convert(before_step(step, ("design", fire["attacker"]), copy), Design | None)
    systems = dict(enumerate(design.systems if design else ()))
    reusable = [place for place, gun in systems.items() if gun.sort.role == "gun" and not gun.sort.one_shot]
    fired = reusable if fire.get("guns") is None else systems.keys() & fire["guns"]
    return sorted(
        place for place in fired if not _was_rolled(systems[place]) and place not in fire.get("named", ())
    )


def _was_rolled(gun: System) -> bool:
    variant = set(gun.traits) - ({"heavy", "standard"} if gun.kind == "graser" else set())
    return gun.kind in _ROLLED_SINCE_1_0 and not variant and not (gun.kind == "needle" and gun.rating > 1)
