"""Our own compact symbols: a sign for each system, with its arcs round it and a short name below."""

from typing import NamedTuple

from offcourse.rules.model.arcs import SIX
from offcourse.rules.model.design import System
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.ship import Fitting, Ship, State
from offcourse.rules.setup.weapon_settings import FIELDS, is_adjustable, is_on, setting_of


class Symbol(NamedTuple):
    sign: str
    caption: str
    arcs: tuple[str, ...] = ()
    ring: tuple[str, ...] = SIX
    state: State = "working"
    colour: str = "quiet"  # of the caption


# The sign and the caption, where the first letters and the name in full would not do.
_SHORT = {
    "beam": ("", "Beam"),
    "torpedo": ("T", "Torpedo"),
    "needle": ("N", "Needle"),
    "submunition": ("Su", "Submun."),
    "kgun": ("K", "K-gun"),
    "railgun": ("R", "Railgun"),
    "aa_battery": ("AA", "Battery"),
    "fighter_rack": ("FR", "Rack"),
    "graser": ("G", "Graser"),
    "emp": ("E", "EMP"),
    "plasma_cannon": ("PC", "Plasma"),
    "transporter": ("Tr", "Transp."),
    "gravitic": ("Gr", "Gravitic"),
    "boarding_torpedo": ("BT", "Boarding"),
    "spinal_beam": ("SB", "Spinal"),
    "spinal_plasma": ("SP", "Spinal"),
    "spinal_singularity": ("SS", "Spinal"),
    "salvo_launcher": ("SL", "Salvo"),
    "salvo_rack": ("SR", "Rack"),
    "missile": ("M", "Missile"),
    "mt_missile": ("MT", "Missile"),
    "antimatter_missile": ("AM", "Antimat."),
    "plasma_bolt": ("B", "Bolt"),
    "pds": ("P", "PDS"),
    "scattergun": ("Sc", "Scatter"),
    "grapeshot": ("Gs", "Grape"),
    "fire_control": ("FC", "Fire con"),
    "screen": ("S", "Screen"),
    "ftl": ("J", "FTL"),
    "hangar": ("H", "Hangar"),
    "magazine": ("M", "Magazine"),
    "minesweeper": ("MS", "Sweeper"),
    "hold": ("C", "Cargo"),
    "damage_control": ("RP", "Repair"),
    "shroud": ("VS", "Shroud"),
    "generator": ("G", "Power"),
    "pod": ("PL", "Pods"),
    "cortex": ("Cx", "Cortex"),
    "screen_node": ("S", "Screen"),
    "womb": ("W", "Womb"),
    "drive": ("D", "Drive"),
}


def symbol_for(system: System) -> Symbol:
    """As it leaves the yard."""
    words = system.sort.name.split() or ["?"]
    initials = "".join(word[0] for word in words[:2]).upper() if len(words) > 1 else words[0][:2]
    sign, caption = _SHORT.get(system.kind, (initials, words[0]))
    if system.rating and (system.sort.rating != "size" or system.kind == "generator"):
        sign += str(system.rating)
    if is_adjustable(system) and setting_of(system):
        return Symbol(sign, setting_of(system).capitalize(), system.arcs)
    caption = f"Turret {system.turret}" if system.turret else caption + "*" * bool(system.traits)
    return Symbol(sign, caption, system.arcs)


def symbol_in_play(ship: Ship, fitting: Fitting, rules: Rules) -> Symbol:
    place, system, state = fitting
    symbol = symbol_for(system)._replace(arcs=ship.arcs_of(system, rules), ring=rules.ring, state=state)
    if system.kind == "drive":
        symbol = symbol._replace(sign=str(ship.thrust))
    if state == "damaged":
        return symbol._replace(caption="Damaged", colour="warning")
    if state != "working":
        return symbol._replace(colour="danger" if state == "lost" else "quiet")
    if any(system.kind in kinds and is_on(ship, field) for field, kinds in FIELDS.items()):
        return symbol._replace(caption="On", colour="warning")
    if system.sort.rating == "shots":
        return symbol._replace(caption=f"{ship.shots_left(place)} left")
    return symbol._replace(caption="✓ fired") if place in ship.turn.used else symbol
