"""What each symbol, box and key is and does, by one battle's rules.

The window's tooltips, the phones and the printed reference all take their words from here.
"""

from typing import NamedTuple

from offcourse.play.messages.phrases import scores_told
from offcourse.play.messages.shot_words import ranges_told
from offcourse.play.output import flight_crib
from offcourse.play.output.sheet_layout import Mark, SheetLayout
from offcourse.rules.combat.dice_at_range import Sighting, shot_at_range
from offcourse.rules.combat.flight import markers
from offcourse.rules.combat.shots.beams import BeamDice
from offcourse.rules.combat.shots.rows import BEAM_DIE
from offcourse.rules.combat.unapplied import ABOUT_GUNS
from offcourse.rules.damage.thresholds import target_for
from offcourse.rules.engine.dice import failing_faces
from offcourse.rules.model.design import System
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.ship import BRIDGE, CORE, LIFE_SUPPORT, POWER_CORE, Ship
from offcourse.rules.model.words import listed

_AT_THE_TABLE = "That is played at the table."
_NO_EFFECT = "It does nothing in a fight."
_SWITCHED = "The referee switches it on."
_SYSTEMS = {
    "drive": "Her thrust for each turn's order. One failed check halves it, and a second loses it.",
    "fire_control": "Each one lets her fire at one target in a turn. With none, she cannot fire at ships.",
    "adfc": "It lends her point defence to one friend within 6 MU.",
    "ftl": "It takes her out of the battle, after a turn of warming up with no thrust and no fire.",
    "hangar": "It holds one fighter group, which is lost with it while aboard.",
    "fighter_rack": "It carries one fighter group on her hull.",
    "gunboat_rack": "It carries one squadron of gunboats.",
    "launch_tube": "It launches or recovers one fighter group in a turn.",
    "magazine": "It holds the salvos that her launchers fire.",
    "boarding_magazine": "It holds her boarding torpedoes.",
    "minelayer": "It lays one mine in a turn, which fires four beam dice at an enemy that passes within 3 MU.",
    "minesweeper": "It clears a mine within 3 MU on 3+, but sets it off on a 1. She may not attack while she sweeps.",
    "hold": f"It carries cargo. {_NO_EFFECT}",
    "passengers": f"It carries passengers. {_NO_EFFECT}",
    "troops": "It carries troops, who help to defend her in a boarding contest.",
    "boat_bay": f"It carries small boats. {_NO_EFFECT}",
    "tender_bay": f"It carries a smaller ship. {_NO_EFFECT}",
    "ortillery": f"It bombards planets. {_NO_EFFECT}",
    "decoy": f"It makes an unknown contact look like another class of ship. {_AT_THE_TABLE}",
    "sensors": "Better sensors let her fire aft while under thrust, and aim needles further. They fail more easily.",
    "turret": "Its guns fire into the one arc that it points at. The referee turns it.",
    "ecm": "It shortens the range at which missiles and fighters lock on to her. Measure that at the table.",
    "damage_control": "It is one more repair party.",
    "marines": "In Project Continuum they board enemy ships, and fight boarders.",
    "shroud": f"She counts as screen 2 for the turn, but fires nothing. {_SWITCHED}",
    "suicide": "It can blow her up on purpose. Once it has failed a check, it bursts on 5+ as each turn ends.",
    "stealth_field": "It shortens the range of whatever is fired at her.",
    "holofield": "It makes her harder to hit from beyond 6 MU.",
    "cloak_device": f"She is much harder to hit, but cannot fire. {_SWITCHED}",
    "cloak_field": f"She cannot attack or be attacked. {_SWITCHED}",
    "reflex": f"It may stop beam damage, or send it back, but she cannot fire. {_SWITCHED}",
    "generator": "Its power is shared out with her order. It rolls no check, and goes with the hull row that it ends.",
    "cortex": "Each one lets her fire at one target in a turn, and takes no power.",
    "screen_node": "Given as much Defence as its mass, it adds a level of screen, up to 2.",
    "womb": "For 6 Repair and 6 biomass it grows six drones, which launch as fighters in the next turn.",
    "spicule": "For 1 Attack it rolls a PDS die, at fighters or missiles that attack her.",
}
_ABOUT_PODS = (
    "That is a lance. A leech hits as easily, for 2 damage and 2 more in each later turn. As point defence it is a "
    "scattergun. Each pod takes 3 Attack and 1 biomass."
)
_CORE = {
    CORE[BRIDGE]: "If it is lost, she is out of control for a d6 of turns: she coasts, and fires nothing.",
    CORE[LIFE_SUPPORT]: "If it is lost, it must be repaired within a d6 of turns, or she becomes a hulk.",
    CORE[POWER_CORE]: "If it is lost, she blows up on 5+ as each turn ends, until it is repaired or dumped.",
}


class Meaning(NamedTuple):
    title: str
    text: str


def meaning_of(mark: Mark, layout: SheetLayout) -> Meaning:
    """Of something on a ship's sheet."""
    ship, rules = layout.ship, layout.rules
    if mark.kind == "system":
        return Meaning(layout.describe(mark), what_it_does(ship.fitting(mark.place).system, rules))
    if mark.kind == "group":
        return Meaning(layout.describe(mark), flight_crib.group_told(ship.design.groups[mark.place], rules))
    if mark.kind == "armour":
        mends = " A box with an r may grow back." * bool(ship.design.armour[mark.layer].regenerative)
        return Meaning("Armour", f"{armour_told(rules)} Losing it causes no check.{mends}")
    return _hull_row(ship, mark.place, rules)


def what_it_does(system: System, rules: Rules) -> str:
    if system.sort.role == "gun":
        return _gun_told(system, rules)
    if system.kind in markers.WARHEADS:
        once = "It launches once." if system.sort.one_shot else "It launches one in a turn."
        return f"{once} {flight_crib.MARKERS} {flight_crib.warhead_told(system.kind, rules)}"
    if system.sort.role == "defence" and system.kind not in _SYSTEMS:
        when = "once in the battle" if system.sort.one_shot else "once a turn"
        return f"It fires {when} at fighters or missiles that attack her: {flight_crib.kills_told(system, rules)}."
    if system.kind == "screen":
        levels = (
            f"At screen {n}, {scores_told(BEAM_DIE[n], 'does')}." for n in range(1, int(rules.screens) + 1)
        )
        return " ".join(["Each adds a level against beam dice.", *levels])
    return _SYSTEMS.get(system.kind) or _CORE.get(
        system, "Off Course does not know it, and applies no effect."
    )


def armour_told(rules: Rules) -> str:
    return f"Armour takes {'all ordinary damage first' if rules.armour == 'all' else 'half of each hit, rounded up'}."


def arc_told(arc: str) -> str:
    words = {"F": "fore", "A": "aft", "P": "port (her left)", "S": "starboard (her right)"}
    return f"{arc} is {listed(words[letter] for letter in arc)}."


def _gun_told(gun: System, rules: Rules) -> str:
    told = ["A gun that fires once." if gun.sort.one_shot else "A gun.", ranges_told(gun, rules)]
    nearest = shot_at_range(gun, Sighting(0, 0, 0, rules))
    if nearest and isinstance(shot := nearest.shot, BeamDice) and not shot.instead:
        told.append(
            f"With no screen, {scores_told(shot.scores.first, 'does')}{' and rolls again' * shot.rerolls}."
        )
    told += [_ABOUT_PODS] * (gun.kind == "pod")
    told += ["Its arcs are lit round its symbol."] * bool(gun.arcs)
    told += [f"It {ABOUT_GUNS[gun.kind]}"] if gun.kind in ABOUT_GUNS else []
    return " ".join(told)


def _hull_row(ship: Ship, box: int, rules: Rules) -> Meaning:
    rows = ship.design.hull_rows(rules)
    row = next(n for n in range(1, len(rows) + 1) if box < sum(rows[:n]))
    lost = failing_faces(target_for(row, row, rules), rules.rolls == "low")
    knock = ", and she may be knocked off course" * (rules.knocked != "off" and not ship.exempt)
    check = f"she makes a threshold check: each system rolls a die and is lost on {lost}{knock}"
    star = " A star is crew, and a repair party is lost with it." * (box + 1 in ship.design.stars)
    if ship.design.is_alive:
        star = " A G is a generator, which is lost with its row. She spends her own boxes from the far end."
    then = check if row < len(rows) else "she is destroyed"
    return Meaning(
        f"Hull, row {row}", f"Each point of damage crosses off a box. When this row is gone, {then}.{star}"
    )
