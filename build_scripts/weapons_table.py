"""Write the tables of docs/weapons.md from the program's own data.

.venv/bin/python build_scripts/weapons_table.py
"""

from collections.abc import Iterator
from pathlib import Path

from offcourse.play.messages.shot_words import ranges_told
from offcourse.rules.combat import unapplied
from offcourse.rules.combat.book_weapons import ARSENAL, VARIANTS, weapon_for
from offcourse.rules.combat.flight import fighter_types, gunboats, markers
from offcourse.rules.model.design import System
from offcourse.rules.model.editions import Rules, with_switches
from offcourse.rules.model.equipment import KINDS

PAGE = Path(__file__).parent.parent / "docs" / "weapons.md"
FIRST_HEADING = "## Guns"
CONTINUUM = with_switches(Rules(), {"edition": "pc"})
DAMAGE = {"normal": "Normal", "sap": "Semi-piercing", "ap": "Piercing", "hull": "Hull"}


def guns() -> Iterator[str]:
    yield "These are Project Continuum's figures, against no screen. A gun that has a class is shown at class 2.\n"
    yield "| Gun | Dice | Damage | Screens that count | Left to the table |\n|---|---|---|---|---|"
    for kind in (kind for kind, sort in KINDS.items() if sort.role == "gun"):
        for traits in ((), *((trait,) for trait in VARIANTS.get(kind, ()))):
            gun = System(kind, 2 * bool(KINDS[kind].rating), traits=traits)
            weapon = weapon_for(gun, CONTINUUM)
            if traits and weapon == weapon_for(System(kind, gun.rating), CONTINUUM):
                continue
            left = f"It {unapplied.ABOUT_GUNS[kind]}" if kind in unapplied.ABOUT_GUNS else ""
            effect = f"{DAMAGE[weapon.damage]} | {weapon.screens.capitalize()}" if weapon else "|"
            yield f"| {gun.name} | {ranges_told(gun, CONTINUUM)} | {effect} | {left} |"


def launchers() -> Iterator[str]:
    yield "| System | On the board as | Can also be fired at a ship, by name |\n|---|---|---|"
    for kind, sort in KINDS.items():
        if sort.role in ("ordnance", "defence"):
            shown = markers.NAMES[markers.WARHEADS[kind]] if kind in markers.WARHEADS else "point defence"
            yield f"| {sort.name} | {shown.capitalize()} | {'Yes' if kind in ARSENAL else 'No'} |"


def fighters() -> Iterator[str]:
    yield f"These types are resolved: {', '.join(fighter_types.APPLIED)}."
    yield "Any other rolls as a standard group, with a warning."
    yield f"\nThese gunboats have dice: {', '.join(gunboats.BOATS)}. A squadron of no known sort is of beam boats."
    yield "Enter what missile, rocket and plasma bomber boats launch as attacks of their own, such as `22 salvo pds 2`."


def page() -> str:
    introduction = PAGE.read_text("utf-8").partition(FIRST_HEADING)[0]
    parts = {FIRST_HEADING: guns(), "## Ordnance and defence": launchers(), "## Fighters": fighters()}
    return introduction + "\n".join(
        f"{title}\n\n" + "\n".join(lines) + "\n" for title, lines in parts.items()
    )


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
