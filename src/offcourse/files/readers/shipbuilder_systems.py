"""ftShipBuilder's systems, weapons and ordnance as ours."""

from dataclasses import replace

from offcourse.files.readers.json_fields import Fields
from offcourse.files.readers.values import Warn, plain
from offcourse.files.readers.writing.outfit import DEFAULT_SHOTS
from offcourse.rules.model import arcs, limits
from offcourse.rules.model.design import CUSTOM, System
from offcourse.rules.model.editions import EDITIONS
from offcourse.rules.model.equipment import KINDS, MAGAZINE_FOR, TRAITS
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.mountings import usual_mounting
from offcourse.rules.model.words import quoted, squashed

# Their names, where they are not our keys without the underscores. The last four are retired spellings.
_RENAMED = {
    "torpedoPulse": "torpedo",
    "pbl": "plasma_bolt",
    "salvo": "salvo_rack",
    "amt": "antimatter_missile",
    "spinalNova": "nova",
    "spinalWave": "wave",
    "boardingTorpedoLauncher": "boarding_torpedo",
    "boardingTorpedoMagazine": "boarding_magazine",
    "bay": "hold",
    "antiMatterMissile": "antimatter_missile",
    "plasmaBolt": "plasma_bolt",
    "submuntion": "submunition",
    "kineticPenetrator": "mkp",
}
_KINDS = {squashed(key): key for key in KINDS} | {squashed(name): key for name, key in _RENAMED.items()}
_BAYS = {"passenger": "passengers", "troop": "troops", "boat": "boat_bay", "tender": "tender_bay"}
_FLAGS = {
    "advanced": "advanced",
    "area": "area",
    "heavy": "heavy",
    "highIntensity": "high-intensity",
    "catapult": "catapult",
}
_OPTIONS = {
    "short": "short-range",
    "medium": "medium-range",
    "long": "long-range",
    "er": "extended-range",
    "twostage": "two-stage",
    "flare": "flare-mode",
    "torpedo": "torpedo-mode",
    "cruiser": "cruiser",
    "capital": "capital",
}

SourcedSystem = tuple[Fields, System]  # the JSON object, and the system that was read from it


def read_systems(ship: Fields, warn: Warn) -> list[SourcedSystem]:
    beta = ship.text("orientation") == "beta"
    systems = []
    for key in ("systems", "weapons", "ordnance"):
        for fields in ship.children(key, limits.SYSTEMS):
            system = _system(fields, beta, warn)
            generators = fields.number("level", 3) or 1 if system.kind == "screen" else 1
            systems += [(fields, system)] * generators
    turrets = [fields for fields, system in systems if system.kind == "turret"]
    return [(fields, _fed(fields, _turned(fields, system, turrets), systems)) for fields, system in systems]


def _system(fields: Fields, beta: bool, warn: Warn) -> System:
    name = fields.text("name")
    if not name:
        raise Refusal(f"“{fields.path('name')}” is missing.")
    kind = _KINDS.get(squashed(plain(name)))
    if not kind:
        warn(f"{quoted(name)} is not a system that Off Course knows. It is kept, and rolls threshold checks.")
        return System(CUSTOM, arcs=_stated_arcs(fields) or (), label=name)
    kind = _BAYS.get(fields.text("type"), kind) if kind == "hold" else kind
    kind = "fighter_rack" if kind == "hangar" and fields.flag("isRack") else kind
    system = System(kind, _rating(fields, kind), traits=_traits(fields, kind))
    if kind == "turret":
        return replace(system, arcs=_stated_arcs(fields) or ())
    if system.sort.role == "system":
        return system
    stated = _stated_arcs(fields)
    if not stated:
        bearing, certain = usual_mounting(system, EDITIONS["pc"])
        if not certain and system.sort.role == "gun":
            warn(f"{system.name} has no arcs, and is taken to bear {' '.join(bearing)}.")
        return replace(system, arcs=bearing)
    bearing = _beam_mount(system.rating, stated, beta) if kind == "beam" else stated
    if bearing != stated:
        warn(f"{system.name} bears {' '.join(bearing)}, as ftShipBuilder draws it, not {' '.join(stated)}.")
    return replace(system, arcs=bearing)


def _rating(fields: Fields, kind: str) -> int:
    match KINDS[kind].rating:
        case "class":
            return fields.number("class", limits.WEAPON_CLASS, least=1, default=1)
        case "shots":
            return fields.number("capacity", limits.RATING, default=DEFAULT_SHOTS)
        case "size":
            return fields.number("capacity", limits.RATING)
    needle_class = fields.number("class", limits.WEAPON_CLASS) if kind == "needle" else 0
    return needle_class if needle_class > 1 else 0


def _traits(fields: Fields, kind: str) -> tuple[str, ...]:
    traits = {trait for key, trait in _FLAGS.items() if fields.flag(key)}
    traits |= {
        _OPTIONS.get(fields.text(key), "") for key in ("modifier", "range", "mode", "type") if fields.get(key)
    }
    if kind == "graser" and "heavy" not in traits:  # their plain graser is Continuum's, in any edition
        traits.add("standard")
    return tuple(trait for trait in TRAITS if trait in traits)


def _arc(fields: Fields, key: str) -> str | None:
    arc = fields.text(key).upper()
    if arc and arc not in arcs.SIX:
        raise Refusal(f"“{fields.path(key)}” must be one of {' '.join(arcs.SIX)}, not {quoted(arc)}.")
    return arc or None


def _stated_arcs(fields: Fields) -> tuple[str, ...] | None:
    if single := _arc(fields, "arc"):
        return (single,)
    left, count = _arc(fields, "leftArc"), fields.number("numArcs", 6, least=1)
    return arcs.run(left or "F", count) if count == 6 or (left and count) else None


def _beam_mount(rating: int, stated: tuple[str, ...], beta: bool) -> tuple[str, ...]:
    """The library corrects illegal mounts as it draws them, and does not always write the correction back."""
    if rating == 1:
        return arcs.SIX
    if rating == 2 and len(stated) in (4, 5):
        return stated[:3]
    if rating == 2 and len(stated) == 2:
        return (
            arcs.run(stated[0], 3) if beta else arcs.run(stated[0] if stated[0] in ("AP", "FS") else "AP", 2)
        )
    return stated


def _turned(fields: Fields, system: System, turrets: list[Fields]) -> System:
    """A turret is drawn turned to where it faces, and its guns bear into that one arc."""
    for number, turret in enumerate(turrets, 1):
        left, facing = _arc(turret, "leftArc"), _arc(turret, "facingArc")
        if fields.get("id") and fields.get("id") in turret.items("weapons", limits.SYSTEMS):
            return replace(system, arcs=(facing or left or "F",), turret=number)
        if left and facing and fields is turret:
            gap = arcs.SIX.index(facing) - arcs.SIX.index(left)
            return replace(
                system, arcs=arcs.ordered(arcs.SIX[(arcs.SIX.index(arc) + gap) % 6] for arc in system.arcs)
            )
    return system


def _fed(fields: Fields, system: System, systems: list[SourcedSystem]) -> System:
    if system.kind not in MAGAZINE_FOR or not (wanted := fields.text("magazine")):
        return system
    magazines = [source.text("id") for source, other in systems if other.kind == MAGAZINE_FOR[system.kind]]
    return replace(system, magazine=magazines.index(wanted) + 1) if wanted in magazines else system
