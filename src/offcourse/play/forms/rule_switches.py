"""The switches of the rules in groups, and which of them matter to the ships in play."""

from collections.abc import Sequence

from offcourse.rules.model.editions import EDITIONS, Rules
from offcourse.rules.model.equipment import ORDNANCE
from offcourse.rules.model.ship import Ship

ALWAYS_ASKED = ("edition", "movement", "knocked")
GROUPS = {
    "Moving": ("turning", "thrust1", "legs", "halted", "thrusters"),
    "Firing": ("arcs", "aft", "rerolls", "screens", "torpedoes", "needles", "grasers", "morale"),
    "Hull and armour": ("rows", "spare", "armour"),
    "Threshold checks": ("rolls", "checks", "skipped", "deep", "drive", "holds", "d12", "colours"),
    "Core systems and repairs": ("core", "breach", "repairs", "stores"),
    "Winning": ("scoring",),
}


def switches_that_matter(rules: Rules, ships: Sequence[Ship]) -> set[str]:
    """One that has been changed from the edition's always does. With no ships, only the other switches decide."""
    vector = {ship.vector(rules) for ship in ships} or {rules.movement == "vector"}
    designs = [ship.design for ship in ships]

    def fitted(*kinds: str, least: int = 1) -> bool:
        return not designs or any(len(design.indexes(*kinds)) >= least for design in designs)

    matters = {
        **dict.fromkeys(("turning", "thrust1", "legs", "halted"), False in vector),
        "scoring": False,  # it is chosen beside the objectives
        "thrusters": True in vector,
        "screens": fitted("screen", least=3),
        "torpedoes": fitted("torpedo"),
        "needles": fitted("needle"),
        "grasers": fitted("graser"),
        "morale": not designs or any(design.groups for design in designs),
        "rows": not designs or not all(design.rows for design in designs),
        "armour": not designs or any(design.armour for design in designs),
        "deep": not designs or any(design.rows > 4 for design in designs),
        "holds": fitted("hold", "passengers"),
        "d12": True in vector and rules.knocked == "house",
        "breach": rules.core == "on",
        "stores": rules.repairs != "none" and fitted(*ORDNANCE),
    }
    return {
        name
        for names in GROUPS.values()
        for name in names
        if matters.get(name, True) or getattr(rules, name) != getattr(EDITIONS[rules.edition], name)
    }
