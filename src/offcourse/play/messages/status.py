"""A ship's condition in a few words, each with a sign so that colour is never the only signal."""

from typing import Literal, NamedTuple

from offcourse.play.messages.phrases import counters_told, due_told
from offcourse.rules.engine.dice import failing_faces
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.ship import BRIDGE, LIFE_SUPPORT, POWER_CORE, Ship
from offcourse.rules.model.words import counted
from offcourse.rules.savasku.sharing import at_full_thrust

FATES = {
    "left": "left table",
    "jumped": "jumped",
    "escaped": "escaped",
    "surrendered": "surrendered",
    "captured": "captured",
    "hulk": "hulk",
    "reserve": "reserve",
    "abandoned": "abandoned",
}


class Note(NamedTuple):
    text: str
    level: Literal["quiet", "warning", "danger"] = "quiet"


def notes(ship: Ship, rules: Rules) -> list[Note]:
    """The most pressing first."""
    if ship.destroyed:
        return [Note("✗ destroyed")]
    found = []
    if ship.damage.checks:
        found.append(
            Note(f"▶ check {failing_faces(ship.damage.checks[0].target, rules.rolls == 'low')}", "danger")
        )
    if ship.fate:
        found.append(Note(f"→ {FATES[ship.fate]}"))
    if ship.in_reserve:
        found.append(Note(f"due {due_told(ship.due)}"))
    if ship.hidden:
        found.append(Note("? dummy" if ship.dummy else "? bogey"))
    if ship.turn.knocks:
        found.append(Note("↺ knocked" + (f" ×{ship.turn.knocks}" if ship.turn.knocks > 1 else ""), "warning"))
    if ship.turn.fired:
        found.append(Note("▶ splitting fire", "warning") if ship.turn.splitting else Note("✓ fired"))
    found += [Note(f"⚠ {trouble}", "danger") for trouble in core_troubles(ship)]
    if ship.hiding_behind:
        found.append(Note(f"{ship.hiding_behind} on", "warning"))
    if ship.emp_hits_left:
        found.append(Note(f"▶ {counted(ship.emp_hits_left, 'EMP hit')}", "danger"))
    if ship.boarders:
        found.append(Note(f"⚠ {counted(len(ship.boarders), 'boarder')}", "danger"))
    if ship.leeches:
        found.append(Note(f"⚠ {counted(len(ship.leeches), 'leech', 'leeches')}", "danger"))
    if ship.turn.transports:
        found.append(Note(f"▶ {counted(len(ship.turn.transports), 'transporter hit')}", "warning"))
    if ship.turn.in_dust:
        found.append(Note("in dust"))
    if ship.jump_turn:
        found.append(Note("FTL warming", "warning"))
    if lost := sum(place >= 0 for place in ship.damage.lost):
        found.append(Note(f"⚠ {counted(lost, 'system')}", "warning"))
    if out := sum(flight.berth is None and flight.strength > 0 for flight in ship.flights):
        found.append(Note(f"{counted(out, 'group')} out"))
    if ship.counters:
        found.append(Note(counters_told(ship.counters)))
    if ship.rolled:
        found.append(Note("rolled"))
    return found


def core_troubles(ship: Ship) -> list[str]:
    damage, troubles = ship.damage, []
    if POWER_CORE in damage.lost or ship.core_dumped:
        troubles.append("core dumped" if ship.core_dumped else "core unstable")
    if BRIDGE in damage.lost:
        troubles.append(
            f"no bridge for {counted(damage.bridge_turns, 'turn')}" if damage.bridge_turns else "no bridge"
        )
    if LIFE_SUPPORT in damage.lost and damage.life_turns:
        later = damage.life_turns - 1
        troubles.append(f"life support fails {'in ' + counted(later, 'turn') if later else 'this turn'}")
    return troubles


def thrust(ship: Ship) -> str:
    """A Sa'Vasku ship has what she pays for, so until she has, this is the most that she can buy."""
    if ship.design.is_alive and not ship.turn.has_shared:
        return f"≤{at_full_thrust(ship).thrust}"
    now, designed = ship.thrust, ship.design.thrust
    return str(now) if now == designed or ship.design.is_alive else f"{now} of {designed}"


def rules_summary(rules: Rules) -> str:
    knocked = {"house": "on", "continuum": "(Continuum's)", "off": "off"}[rules.knocked]
    colours = " · Striking the colours on" * (rules.colours != "off")
    return (
        f"{rules.label('edition')} rules · {rules.label('movement')} · Knocked Off Course {knocked}{colours}"
    )
