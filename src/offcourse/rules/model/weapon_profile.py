"""A weapon as a row of data. The books' weapons and a table's own are written the same way."""

from dataclasses import dataclass
from typing import Literal

HitKind = Literal["normal", "pen", "sap", "ap", "hull"]
Mechanism = Literal[
    "beam", "plasma", "hits", "shot", "blast", "kinetic", "needle", "penetrator", "fusion", "powered", "leech"
]


@dataclass(frozen=True, slots=True)
class Weapon:
    mechanism: Mechanism = "beam"
    band: int = 12  # MU
    # For each band, the dice that it rolls, for a shot the roll that hits, or for a stinger the price of a die.
    # Empty for one die fewer each band, starting from its class.
    ladder: tuple[int, ...] = ()
    damage: HitKind = "normal"
    screens: Literal["all", "advanced", "none"] = "all"  # which of them count against it
    rerolls: bool = False  # in editions that have re-rolls
    die: Literal[3, 6] = 6  # of damage
    bonus: int = 0  # added to each damage die
    area: bool = False  # it strikes everything in a strip, and no field hides a ship from it

    @property
    def rolls_to_hit(self) -> bool:
        return self.mechanism in ("shot", "kinetic", "fusion", "leech")


# Those that a table's own weapon may use.
HOUSE_MECHANISMS: dict[Mechanism, str] = {
    "beam": "Beam dice",
    "plasma": "Plasma dice",
    "hits": "Beam dice, then damage for each hit",
    "shot": "A roll to hit, then damage",
    "blast": "Damage dice, with no roll to hit",
}
