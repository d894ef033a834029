"""The kinds of system that a ship can carry."""

from typing import Literal, NamedTuple


class Kind(NamedTuple):
    name: str
    # A gun is fired at ships, ordnance is launched before movement, and defence shoots at both.
    role: Literal["gun", "ordnance", "defence", "system"] = "system"
    rating: Literal["", "class", "shots", "size"] = ""
    one_shot: bool = False
    slow: bool = False  # it cannot fire two turns running


KINDS = {
    "beam": Kind("Beam", "gun", "class"),
    "torpedo": Kind("Pulse torpedo", "gun"),
    "needle": Kind("Needle beam", "gun"),
    "submunition": Kind("Submunition", "gun", one_shot=True),
    "kgun": Kind("K-gun", "gun", "class"),
    "railgun": Kind("Railgun", "gun", "class"),
    "mkp": Kind("MKP", "gun", one_shot=True),
    "graser": Kind("Graser", "gun", "class"),
    "emp": Kind("EMP projector", "gun", "class"),
    "plasma_cannon": Kind("Plasma cannon", "gun", "class"),
    "phaser": Kind("Phaser", "gun", "class"),
    "transporter": Kind("Transporter beam", "gun", "class"),
    "gravitic": Kind("Gravitic gun", "gun", "class"),
    "pulser": Kind("Pulser", "gun"),
    "fusion": Kind("Fusion array", "gun"),
    "gatling": Kind("Gatling battery", "gun"),
    "particle": Kind("Particle array", "gun"),
    "meson": Kind("Meson projector", "gun"),
    "boarding_torpedo": Kind("Boarding torpedo", "gun"),
    "spinal_beam": Kind("Spinal beam", "gun", slow=True),
    "spinal_plasma": Kind("Spinal plasma", "gun", slow=True),
    "spinal_singularity": Kind("Spinal singularity", "gun", slow=True),
    "aa_battery": Kind("AA megabattery", "gun"),
    "nova": Kind("Nova cannon", "gun"),
    "wave": Kind("Wave gun", "gun"),
    "salvo_launcher": Kind("Salvo launcher", "ordnance"),
    "salvo_rack": Kind("Salvo rack", "ordnance", one_shot=True),
    "missile": Kind("Heavy missile", "ordnance", one_shot=True),
    "mt_missile": Kind("MT missile", "ordnance", one_shot=True),
    "antimatter_missile": Kind("Antimatter missile", "ordnance", one_shot=True),
    "rocket_pod": Kind("Rocket pod", "ordnance", one_shot=True),
    "plasma_bolt": Kind("Plasma bolt launcher", "ordnance", "class", slow=True),
    "pds": Kind("PDS", "defence"),
    "ads": Kind("ADS", "defence"),
    "scattergun": Kind("Scattergun", "defence", one_shot=True),
    "grapeshot": Kind("Grapeshot", "defence", one_shot=True),
    "fire_control": Kind("Fire control"),
    "adfc": Kind("ADFC"),
    "screen": Kind("Screen"),
    "ftl": Kind("FTL"),
    "hangar": Kind("Hangar"),
    "fighter_rack": Kind("Fighter rack"),
    "gunboat_rack": Kind("Gunboat rack"),
    "launch_tube": Kind("Launch tube"),
    "magazine": Kind("Magazine", rating="shots"),
    "boarding_magazine": Kind("Boarding magazine", rating="shots"),
    "minelayer": Kind("Minelayer", rating="shots"),
    "minesweeper": Kind("Minesweeper"),
    "hold": Kind("Cargo hold", rating="size"),
    "passengers": Kind("Passenger berth", rating="size"),
    "troops": Kind("Troop berth", rating="size"),
    "boat_bay": Kind("Boat bay", rating="size"),
    "tender_bay": Kind("Tender bay", rating="size"),
    "sensors": Kind("Sensors"),
    "turret": Kind("Turret"),
    "ecm": Kind("ECM"),
    "decoy": Kind("Decoy", one_shot=True),
    "damage_control": Kind("Repair party"),
    "marines": Kind("Marines"),
    "shroud": Kind("Vapour shroud"),
    "suicide": Kind("Suicide charge"),
    "stealth_field": Kind("Stealth field"),
    "holofield": Kind("Holofield"),
    "cloak_device": Kind("Cloaking device"),
    "cloak_field": Kind("Cloaking field"),
    "ortillery": Kind("Ortillery"),
    "reflex": Kind("Reflex field"),
    "generator": Kind("Generator", rating="size"),
    "stinger": Kind("Stinger", "gun"),
    "pod": Kind("Pod launcher", "gun"),
    "spicule": Kind("Spicule", "defence"),
    "cortex": Kind("Cortex"),
    "screen_node": Kind("Screen node", rating="size"),
    "womb": Kind("Womb"),
    "drive": Kind("Main drive"),
}

# Words that may stand before a system's name, in the order that they are written.
TRAITS = (
    "advanced",
    "area",
    "enhanced",
    "superior",
    "standard",
    "heavy",
    "high-intensity",
    "long-range",
    "medium-range",
    "short-range",
    "extended-range",
    "variable",
    "overloaded",
    "two-stage",
    "flare-mode",
    "torpedo-mode",
    "catapult",
    "cruiser",
    "capital",
)

ORDNANCE = frozenset(key for key, kind in KINDS.items() if kind.role == "ordnance")
ORGANS = ("generator", "stinger", "pod", "spicule", "cortex", "screen_node", "womb")  # of a Sa'Vasku ship
FIRE_CONTROLS = ("fire_control", "cortex")
BERTHS = ("hangar", "fighter_rack", "gunboat_rack")
MAGAZINE_FOR = {"salvo_launcher": "magazine", "boarding_torpedo": "boarding_magazine"}
