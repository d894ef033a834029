"""FleetManager's systems as ours. One of its entries may be several symbols on the sheet."""

from dataclasses import replace

from offcourse.files.readers.json_fields import Fields
from offcourse.files.readers.values import Warn
from offcourse.files.readers.writing.names import look_up
from offcourse.files.readers.writing.vocabulary import Meaning
from offcourse.rules.model import arcs, limits
from offcourse.rules.model.design import CUSTOM, System
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.equipment import KINDS, TRAITS
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.mountings import usual_mounting
from offcourse.rules.model.words import quoted

# Their other types are names in the vocabulary.
_TYPES = {
    "aadfc": Meaning("adfc", traits=("advanced",)),
    "amsc": Meaning("suicide"),
    "boarding_torpedoes": Meaning("boarding_magazine"),
    "dcp": Meaning("damage_control"),
    "fighter_group": Meaning("hangar"),
}
_HOLDS = {"passenger": "passengers", "troop": "troops"}
_SPINAL_MOUNTS = {"plasma": "spinal_plasma", "psp": "spinal_singularity"}
_LETTERS = {"A": 3, "B": 2, "C": 1}
_HOW_MANY = {
    "screen": "level",
    "stealth_field": "level",
    "ecm": "level",
    "hangar": "bays",
    "marines": "count",
    "damage_control": "count",
}
_OPTIONS = {
    "range": {"short": "short-range", "long": "long-range", "variable": "variable"},
    "size": {"small": "short-range", "medium": "medium-range", "large": "long-range"},
    "intensity": {"high": "high-intensity"},
    "load": {"er": "extended-range"},
    "stages": {"2": "two-stage"},
    "catapult": {"yes": "catapult"},
}
_HOLDS_IN_A_SHIP = 4
_USUAL_MINES = 3


def read_systems(entry: Fields, rules: Rules, warn: Warn) -> list[System]:
    """A magazine comes back empty, since its salvos are in the loadout."""
    name = entry.text("type")
    if not name:
        raise Refusal(f"“{entry.path('type')}” is missing.")
    if not (meaning := _meaning(name, entry, rules)):
        label = (entry.text("kind") if name == "hold" else name).replace("_", " ").capitalize()
        warn(
            f"{quoted(label)} is not a system that Off Course knows. It is kept, and rolls threshold checks."
        )
        return [System(CUSTOM, arcs=_stated_arcs(entry), label=label)]
    kind = meaning.kind
    system = System(kind, _rating(entry, kind), traits=_traits(entry, meaning, rules))
    system = replace(system, arcs=_stated_arcs(entry))
    if entry.text("flak").lower() in ("true", "yes"):
        warn(f"Off Course does not apply the flak ammunition of {system.name}.")
    if name == "hold":
        each, spare = divmod(system.rating, _HOLDS_IN_A_SHIP)
        sizes = [size for n in range(_HOLDS_IN_A_SHIP) if (size := each + (n < spare))]
        return [replace(system, rating=size) for size in sizes]
    return [system] * (entry.number(_HOW_MANY[kind], limits.SYSTEMS, default=1) if kind in _HOW_MANY else 1)


def with_arcs(system: System, rules: Rules, warn: Warn) -> System:
    if system.arcs:
        return system
    bearing, certain = usual_mounting(system, rules)
    if not certain:
        warn(
            f"{system.name} has no arcs, and is taken to bear {' '.join(arcs.in_ring(bearing, rules.ring))}."
        )
    return replace(system, arcs=bearing)


def _meaning(name: str, entry: Fields, rules: Rules) -> Meaning | None:
    if name == "cloak" and rules.edition != "pc":
        return Meaning("cloak_field")
    if name == "spinal_mount":
        return Meaning(_SPINAL_MOUNTS.get(entry.text("kind"), "spinal_beam"))
    if name == "hold":
        return None if entry.text("kind") == "lab" else Meaning(_HOLDS.get(entry.text("kind"), "hold"))
    named = look_up(name)
    meaning = _TYPES.get(name) or (named.meaning if named and named.number is None else None)
    return meaning if meaning and meaning.kind in KINDS and meaning.kind != "drive" else None


def _rating(entry: Fields, kind: str) -> int:
    if kind == "minelayer":
        return entry.number("mines", limits.RATING, default=_USUAL_MINES)
    if kind == "boarding_magazine":
        return entry.number("count", limits.RATING)
    if KINDS[kind].rating == "size":
        return entry.number("mass", limits.RATING) or entry.number("capacity", limits.RATING)
    stated = _LETTERS.get(entry.text("class").upper()) or entry.number("class", limits.WEAPON_CLASS)
    return max(stated, 1) if KINDS[kind].rating == "class" else stated if stated > 1 else 0


def _traits(entry: Fields, meaning: Meaning, rules: Rules) -> tuple[str, ...]:
    traits = {*meaning.traits, *(options.get(entry.text(key), "") for key, options in _OPTIONS.items())}
    if meaning.kind == "graser" and "heavy" not in traits and rules.grasers == "standard":
        traits.add("standard")  # so that it stays one in a battle of another edition
    return tuple(trait for trait in TRAITS if trait in traits)


def _stated_arcs(entry: Fields) -> tuple[str, ...]:
    stated = [str(arc).upper() for arc in entry.items("arcs", 2 * len(arcs.SIX))]
    for arc in stated:
        if arc not in (*arcs.SIX, *arcs.FOUR):
            raise Refusal(f"“{entry.path('arcs')}” must be among {' '.join(arcs.SIX)}, not {quoted(arc)}.")
    return arcs.in_six(stated)
