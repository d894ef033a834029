"""What a roll decides, as a battle file knows it and as people say it."""

from enum import Enum


class Purpose(Enum):
    """Each value is a stored key: changing one needs a migration, and none is ever shown."""

    SYSTEMS = "systems"
    FLAW = "flawed design"
    COURSE = "course"
    FACING = "facing"
    DIRECTION = "direction"
    ARROW = "arrow"
    TUMBLE = "tumble"
    BRIDGE = "bridge"
    LIFE_SUPPORT = "life support"
    POWER_CORE = "power core"
    SUICIDE_CHARGE = "suicide charge"
    LANDING = "landing"
    BOAT_LOST = "boat lost"
    ARMOUR = "armour"
    REPAIRS = "repairs"
    EMERGENCY_THRUST = "emergency thrust"
    JUMP = "jump"
    INITIATIVE = "initiative"
    BEAMS = "beams"
    REROLLS = "re-rolls"
    DAMAGE = "damage"
    MISSILES_ON_TARGET = "missiles on target"
    PDS = "PDS"
    BEAM_1 = "Beam-1"
    SCATTERGUNS = "scatterguns"
    ROCKETS = "rockets"
    DEBRIS = "debris"
    GUNS_AT_FIGHTERS = "guns at fighters"
    EMP = "EMP"
    REFLEX = "reflex field"
    CHARGE = "wave gun charge"
    MORALE = "morale"
    REARMING = "re-arming"
    ARRIVAL = "arrival"
    COLOURS = "colours"
    FLARE = "flare"
    DUST = "dust"
    HAZARD = "hazard"  # which its roll names
    BOARDING = "boarding"  # the same
    BOARDERS = "boarders"  # at a threshold check
    LEECH = "leech"
    FREE = "free"  # for a rule of the table's own
    GUN = "gun"  # one that rolls by itself
    GROUP = "group"  # of fighters, at something in flight


NAMED_BY_ITS_ROLL = (Purpose.GUN, Purpose.GROUP, Purpose.HAZARD, Purpose.BOARDING)
PURPOSE_WORDS = {
    Purpose.SYSTEMS: "systems",
    Purpose.FLAW: "flawed design",
    Purpose.COURSE: "course",
    Purpose.FACING: "facing",
    Purpose.DIRECTION: "direction",
    Purpose.ARROW: "arrow",
    Purpose.TUMBLE: "tumble",
    Purpose.SUICIDE_CHARGE: "suicide charge",
    Purpose.LANDING: "landing parties",
    Purpose.BOAT_LOST: "which gunboat is lost",
    Purpose.BRIDGE: "bridge",
    Purpose.LIFE_SUPPORT: "life support",
    Purpose.POWER_CORE: "power core",
    Purpose.ARMOUR: "armour",
    Purpose.REPAIRS: "repairs",
    Purpose.EMERGENCY_THRUST: "emergency thrust",
    Purpose.JUMP: "jump",
    Purpose.INITIATIVE: "initiative",
    Purpose.BEAMS: "beams",
    Purpose.REROLLS: "re-rolls",
    Purpose.DAMAGE: "damage",
    Purpose.MISSILES_ON_TARGET: "missiles on target",
    Purpose.PDS: "PDS",
    Purpose.BEAM_1: "Beam-1",
    Purpose.SCATTERGUNS: "scatterguns",
    Purpose.ROCKETS: "rockets",
    Purpose.DEBRIS: "debris",
    Purpose.GUNS_AT_FIGHTERS: "guns at fighters",
    Purpose.EMP: "EMP",
    Purpose.REFLEX: "reflex field",
    Purpose.CHARGE: "wave gun charge",
    Purpose.MORALE: "morale",
    Purpose.REARMING: "re-arming",
    Purpose.ARRIVAL: "her arrival",
    Purpose.COLOURS: "striking the colours",
    Purpose.FLARE: "the flare",
    Purpose.DUST: "finding her target in the dust",
    Purpose.HAZARD: "a hazard",
    Purpose.BOARDING: "boarding",
    Purpose.BOARDERS: "her boarders",
    Purpose.LEECH: "killing a leech",
    Purpose.FREE: "a roll of their own",
    Purpose.GUN: "its own dice",
    Purpose.GROUP: "a fighter group",
}
