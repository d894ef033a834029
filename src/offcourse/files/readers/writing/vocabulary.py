"""Every word that players use for the parts of a ship. Case, spaces, hyphens and plurals do not matter."""

from collections.abc import Iterable
from typing import NamedTuple


class Meaning(NamedTuple):
    kind: str
    rating: int = 0
    traits: tuple[str, ...] = ()


# What these mean depends on the ship and the edition, so `outfit` settles them.
BARE_CLASS = "bare class"  # a beam, or on a Kra'Vak ship a K-gun
LETTERED = "lettered battery"  # the 2nd edition's beams
ALL_PARTIES = "all parties"  # a total that includes the crew's
PARTY = "party"  # hired in a list of systems, but one of the total in a whole description
MAGAZINE_MASS = "magazine by mass"
SM = "sm"  # a submunition to some, and a salvo missile to others
HANGER_BAY = "hanger bay"  # the Ship Registry's boat bay, and anybody else's hangar
FIGHTERS = "fighters"  # a group, which calls for a hangar

# Besides each system's own name in the catalogue.
SYSTEM_NAMES = {
    Meaning("beam"): "beam battery, beam weapon, battery, batt, b, faisceau, faisceaux",
    Meaning(LETTERED, 3): "a battery, a batt, battery a, a beam battery",
    Meaning(LETTERED, 2): "b battery, b batt, battery b, b beam battery",
    Meaning(LETTERED, 1): "c battery, c batt, battery c, c beam battery",
    Meaning("torpedo"): "torpedo, torp, torpedo pulse, pulse torp, p-torp, pt, ptt, pulse torpedo tube, "
    "pulse torpedo launcher",
    Meaning("needle"): "needle, needle weapon",
    Meaning("submunition"): "submunition pack, sub pack, submunitions pack, submun, smp",
    Meaning(SM): "sm",
    Meaning("kgun"): "k, kinetic gun",
    Meaning("railgun"): "rg",
    Meaning("mkp"): "mkp pack, multiple kinetic penetrator",
    Meaning("graser"): "graser beam",
    Meaning("emp"): "emp, emp beam",
    Meaning("transporter"): "transporter",
    Meaning("gravitic"): "grav gun",
    Meaning("pulser"): "pu, pulser battery",
    Meaning("pulser", traits=("long-range",)): "pulser l",
    Meaning("pulser", traits=("medium-range",)): "pulser m",
    Meaning("pulser", traits=("short-range",)): "pulser c, close pulser",
    Meaning("gatling"): "gatling",
    Meaning("particle"): "twin particle array",
    Meaning("meson"): "meson",
    Meaning("boarding_torpedo"): "boarding torpedo launcher",
    Meaning("boarding_magazine"): "boarding torpedo magazine",
    Meaning("spinal_beam"): "beam spinal mount",
    Meaning("spinal_plasma"): "plasma spinal mount",
    Meaning(
        "spinal_singularity"
    ): "psp spinal mount, singularity spinal mount, point singularity projector, psp",
    Meaning("aa_battery"): "aa battery, aa, megabattery",
    Meaning("nova"): "spinal mount nova cannon",
    Meaning("salvo_launcher"): "sml, salvo missile launcher, sm launcher",
    Meaning("salvo_rack"): "smr, salvo missile rack, sm rack",
    Meaning("missile"): "missile, capital missile",
    Meaning("mt_missile"): "mtm, more thrust missile",
    Meaning("antimatter_missile"): "am missile",
    Meaning("plasma_bolt"): "pbl, plasma bolt",
    Meaning("pds"): "point defence, point defense, point defence system, point defense system, pdaf, pd",
    Meaning("pds", traits=("area",)): "adaf",
    Meaning("ads"): "area defence system, area defense system",
    Meaning("scattergun"): "sg, scatterpack",
    Meaning("fire_control"): "firecon, fcs, fc, fire control system, feuerleitung, conduite de tir",
    Meaning("adfc"): "area defence fire control, area defense fire control",
    Meaning("screen"): "screen generator, scr, shield, defensive screen, schirm, schirme, écran, écrans",
    Meaning("ftl"): "ftl drive, ftl jump drive, ftl drive jump, jump drive, jump engine, ftl node",
    Meaning("hangar"): "fighter bay, hangar bay, hanger, fighter hangar, hb",
    Meaning(HANGER_BAY): "hanger bay",
    Meaning(
        "magazine"
    ): "salvo magazine, missile magazine, sm magazine, salvo missile magazine, sml magazine",
    Meaning(MAGAZINE_MASS): "mag",
    Meaning("hold"): "hold, cargo, cargo bay, cargo space, cargo passenger space",
    Meaning("passengers"): "passenger space, passenger berthing",
    Meaning("troops"): "troop space, troop berthing",
    Meaning("sensors"): "sensor, sensor suite, sens",
    Meaning("ecm"): "ecm system, jammer",
    Meaning("decoy"): "weasel, weasel emitter",
    Meaning("marines"): "marine",
    Meaning(
        "damage_control"
    ): "extra dcp, extra damage control, extra damage control party, extra repair party, "
    "additional dcp, additional damage control party, additional repair party",
    Meaning(PARTY): "damage control, damage control party, dcp",
    Meaning(ALL_PARTIES): "damage control parties, repair parties, dc parties",
    Meaning("shroud"): "shroud, vapor shroud, vs",
    Meaning("ortillery"): "ortillery system",
    Meaning("cloak_device"): "cloak",
    Meaning("generator"): "power generator, power gen, pg",
    Meaning("stinger"): "stinger node",
    Meaning("pod"): "pod launcher node",
    Meaning("spicule"): "spicule node",
    Meaning("cortex"): "cortex node, cortices",
    Meaning("womb"): "drone womb",
    Meaning("drive"): "main drive node, drive node, drive, thrust engine",
}
# These are names only with a number beside them, as in C2, S1 and Class 3.
NUMBERED_NAMES = {
    Meaning("beam"): "c, c battery, c beam, b battery",
    Meaning("screen"): "s",
    Meaning(BARE_CLASS): "class, cl, klasse, classe",
}

# Words before or after a name, besides the traits' own. Those under no trait say nothing.
TRAIT_WORDS = {
    "": "class, classe, klasse, type, level, lvl, l, with, for, variant, individual, "
    "std, normal, basic, salvos, salvoes, loads, shots, mines",
    "advanced": "adv",
    "enhanced": "enh",
    "superior": "sup",
    "heavy": "hvy",
    "long-range": "lr, long, large",
    "medium-range": "mr, medium",
    "short-range": "sr, short, small",
    "extended-range": "er, extended",
    "overloaded": "ol",
    "catapult": "catapults",
}

# In the order that a group's type is written. `standard` stands alone or not at all.
FIGHTER_TYPES = {
    "ftl": "",
    "fast": "",
    "long-range": "lr",
    "heavy": "hvy",
    "light": "",
    "robot": "",
    "interceptor": "",
    "attack": "",
    "torpedo": "torp",
    "graser": "",
    "plasma": "",
    "mkp": "",
    "missile": "",
    "multi-role": "",
    "assault": "assault shuttle",
    "gunboat": "",
    "standard": "std, normal",
}
# Those of a gunboat's guns that are no type of fighter too.
GUNBOAT_TYPES = {
    "beam": "",
    "needle": "",
    "gatling": "",
    "pulse-torpedo": "",
    "k-gun": "",
    "submunition": "",
    "scatterpack": "",
    "point-defense": "point defence, pds",
    "ads": "",
    "rocket": "",
    "plasma-bomber": "",
}
FIGHTER_NOUNS = "fighter, ftr, interceptor, gunboat, shuttle"  # a group's name has one of these
FIGHTER_FILLERS = "fighter, ftr, group, squadron, wing, bay, hangar, of, with"

ARC_WORDS = {
    "F": "fore, forward, front, fwd, bow",
    "FS": "",
    "AS": "fa",  # the Ship Registry's misprint
    "A": "aft, rear, stern",
    "AP": "",
    "FP": "",
    "P": "port, left, l",
    "S": "starboard, stbd, right, r",
}

# The figures of a ship, as a label in a text or as the title of a column. The German and French are ordinary
# translations, and have not been checked against the published editions.
LABELS = {
    "Name": "ship name, ship, vessel, schiff, schiffsname, nom, vaisseau, navire",
    "Class": "ship class, ship type, type, classification, clas, klasse, typ, classe",
    "Player": "commanded by, captain, commander, owner, spieler, joueur",
    "Mass": "total mass factor, mass factor, total mass, tmf, masse",
    "Points": "pts each, points each, "
    "total points, total cost, point value, points value, point cost, points cost, npv, cost, pts, "
    "punkte, kosten, coût, cout",
    "CPV": "",
    "Hull": "hull integrity, hull type, hull boxes, hull points, hull strength, damage points, hits, damg, biomass, "
    "rumpf, rumpfpunkte, hülle, coque, points de coque",
    "Armour": "armour boxes, armor boxes, armor, armr, shell strength, shell, carapace, panzerung, panzer, blindage",
    "Thrust": "thrust rating, main drive rating, main drive, drive, md, schub, antrieb, poussée, poussee",
    "Velocity": "speed, vel, geschwindigkeit, vitesse",
    "Course": "heading, kurs, cap",
    "Facing": "",
    "Notes": "note, notizen, bemerkungen, remarques",
    "Hull lost": "hull damage, damage taken, boxes lost",
}
# These are labels only in a text.
TEXT_LABELS = {
    "Rows": "hull rows",
    "Regenerative armour": "regen armour, regen armor, regenerative armor",
    "Crew": "crew factor, crew factors, cf",
    "Race": "tech, govt, government, faction, nationality",
    "Unread": "location, position, movement plot, move",
}
# Labels that may follow their number, as in `18 Hull`.
LABELS_AFTER = {
    "Mass": "tmf",
    "Points": "pts, npv, pts each, points each",
    "CPV": "",
    "Hull": "hull boxes, hull points, damage points, boxes",
    "Armour": "armour boxes, armor boxes, armor",
    "Thrust": "md",
}
# No ship or system is named with these, so a line that has one is a sentence.
PROSE_WORDS = (
    "i, we, you, he, she, they, it, is, are, was, were, be, been, this, that, these, those, my, our, your, which, "
    "but, if, or, too, have, has, had, would, should, could, wrote, here, hi, hello, thanks, cheers, regards"
)
# Lines that only say what comes next.
HEADINGS = (
    "systems, weapons, weapons and systems, armament, equipment, defences, defenses, ordnance, electronics, "
    "sensor suite, drive systems, other systems, other, fighters, beams, "
    "internal configuration status, internal configuration, guns, "
    "systeme, waffen, bewaffnung, ausrüstung, verteidigung, systèmes, systemes, armes, armement, équipement, défenses"
)
NUMBER_WORDS = (
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
)
# Words that include one of these are about a part of a ship, and are neither a system nor another ship.
PART_WORDS = (
    "hull, integrity, armour, armor, crew, officers, ratings, displacement, tonnes, mass, thrust, engines"
)
HULL_GRADES = {"fragile": 10, "weak": 20, "average": 30, "strong": 40, "super": 50}  # per cent of the mass


def words_in(listed: str) -> list[str]:
    return [word.strip() for word in listed.split(",") if word.strip()]


def spelling(word: str) -> str:
    """A pattern for it, with or without its spaces and hyphens."""
    return "[ -]?".join(word.replace("-", " ").split())


def any_of(words: Iterable[str]) -> str:
    """A pattern for any one of them. The longest is tried first, and a full stop may shorten a word."""
    return "|".join("[ ./-]{0,2}".join(word.split()) for word in sorted(words, key=len, reverse=True))


# What a kind of ship ends in, as a pattern.
SHIP_TYPES = (
    "ship|boat|cruiser|destroyer|frigate|corvette|scout|courier|carrier|dreadnought|escort|freighter|station"
)
# Words that may stand before one of those, in a type and not in a name.
TYPE_WORDS = (
    "light, medium, heavy, super, escort, patrol, missile, torpedo, fleet, attack, strike, fighter, battle, assault, "
    "scout, armoured, armored, lt, hvy"
)
# Headings in a list of ships: of a side, of a part of one, and of the list as a whole.
SIDE_WORDS = (
    "blue, red, green, yellow, side, team, fleet, force, navy, task group, attacker, defender, player"
)
GROUP_HEADINGS = "squadron, division, flotilla, escort, capital, reserve, screen, flagship, support, ships"
LIST_HEADINGS = "fleet, ship, list, roster, force, order of battle, oob, composition"
# The usual codes, each with its type. Clubs differ over some, so a code only helps to choose between designs.
TYPE_CODES = {
    "SC": "scout",
    "CT": "corvette",
    "FF": "frigate",
    "FH": "heavy frigate",
    "DD": "destroyer",
    "DH": "heavy destroyer",
    "DDH": "heavy destroyer",
    "DDG": "missile destroyer",
    "SDD": "super destroyer",
    "CL": "light cruiser",
    "CE": "escort cruiser",
    "CP": "patrol cruiser",
    "CH": "heavy cruiser",
    "CA": "heavy cruiser",
    "BC": "battlecruiser",
    "BB": "battleship",
    "DN": "dreadnought",
    "BD": "battledreadnought",
    "BDN": "battledreadnought",
    "SD": "superdreadnought",
    "SDN": "superdreadnought",
    "CV": "carrier",
    "CVE": "escort carrier",
    "CVL": "light carrier",
    "CVH": "heavy carrier",
    "CVA": "attack carrier",
}
