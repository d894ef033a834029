"""The Sa'Vasku ship of the worked examples: mass 60, with 24 biomass and four generators of 5."""

from tests.support import battle, ship

ORGANS = "4x Generator 5, Stinger (FP F FS), Pod launcher (F), Spicule, Cortex, Screen node 3, Womb"
SHARE = "1 power move 5 attack 12 defence 3 repair 0"
HOLDS = "1 1 1 1 1 1 1 1"  # a check in which her seven systems and her course all hold


def living(more="", **cells):
    return ship(**{"hull": 24, "name": "Conch", "mass": 60, "velocity": 6, "systems": ORGANS + more} | cells)


def duel(more="", enemy=None, **rules):
    return battle(living(more), enemy or ship(100, "Foe", mass=100, armour=4, thrust=4), **rules)
