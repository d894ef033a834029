"""Committing point defence to an attack, and rolling it."""

from collections import Counter

from offcourse.rules.combat.ammunition import discharge
from offcourse.rules.combat.flight.defences import (
    GUNS_AS_PDS,
    SCATTERS,
    Barrage,
    Defence,
    Defender,
    Stock,
    Threat,
    needs_adfc,
    why_no_adfc,
    why_undefended,
)
from offcourse.rules.combat.flight.quarry import KillDie, Quarry, kills_by, kills_of
from offcourse.rules.damage.armour import Hit
from offcourse.rules.engine.action import Action
from offcourse.rules.engine.dice import Roll
from offcourse.rules.engine.events import Happened
from offcourse.rules.engine.purposes import Purpose
from offcourse.rules.model import arcs, limits
from offcourse.rules.model.design import System
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import counted, listed, tallied

_DICE_IN_A_PACK = 4


def take_up(action: Action, threat: Threat) -> Barrage:
    """Choose the systems that fire, and mark them as used. Dice that she has not got draw only a warning."""
    target, defence = action.ship(threat.target), threat.defence
    for dice in defence.dice:
        limits.within(dice, "Defence dice", 0, limits.SYSTEMS)
    if defence.escort is not None and action.afloat(defence.escort).id == target.id:
        raise Refusal(f"{target.title} cannot be her own escort.")
    free = Stock(action.ships.values(), action.rules, lawful=False).against(threat)
    barrage = free.first(defence.dice)
    for place in set(defence.guns) - {each.place for each in barrage.all if each.ship == target.id}:
        action.warn(f"{target.title}'s {target.fitting(place).system.name} is not among those that defend.")
    _warn_if_idle(action, target, defence, free)
    _warn_if_short(action, target, threat, barrage)
    for each in barrage.all:
        _mark_used(action, each, threat)
    return barrage


def _warn_if_idle(action: Action, target: Ship, defence: Defence, free: Barrage) -> None:
    pds, scatter = ([each for each in sort if each.ship == target.id] for sort in (free.pds, free.scatter))
    if defence == Defence() and (pds or scatter):
        names = tallied(each.system.name for each in dict.fromkeys((*pds, *scatter)))
        words = listed([f"“pds {len(pds)}”"] * bool(pds) + ["“scatter 1”"] * bool(scatter), "or")
        action.warn(
            f"No point defence is rolled, though {target.title} has {names} free. Add {words} to use it."
        )


def _warn_if_short(action: Action, target: Ship, threat: Threat, barrage: Barrage) -> None:
    defence, beams = threat.defence, threat.defence.beams if threat.quarry.beams else 0
    if defence.beams > beams:
        action.warn("A Beam-1 cannot fire at a plasma bolt, so none is rolled.")
    if barrage.dice == (defence.pds, beams, defence.scatter):
        return
    for ship in map(action.ship, (target.id, *threat.helpers)):
        if why := why_undefended(ship):
            action.warn(f"{ship.title} is {why}, so her point defence may not fire.")
    if why_undefended(target):
        return
    if len(barrage.pds) < defence.pds:
        more = "her escort has too few more" if threat.helpers else "more must come from a ship with ADFC"
        own = sum(each.ship == target.id for each in barrage.pds)
        action.warn(f"{target.title} has {own} PDS free; {more}.")
    if len(barrage.beams) < beams:
        action.warn(f"{target.title} has {len(barrage.beams)} Beam-1 free.")
    if len(barrage.scatter) < defence.scatter:
        action.warn(f"Only {counted(len(barrage.scatter), 'scattergun')} can defend {target.title}.")


def _mark_used(action: Action, defender: Defender, threat: Threat) -> None:
    ship, (_, place, system) = action.ship(defender.ship), defender
    if needs_adfc(defender, threat, action.rules):
        if why := why_no_adfc(ship, threat.target):
            action.warn(f"{ship.title} {why}.")
        ship = ship.noting(covering=tuple(sorted({*ship.turn.covering, threat.target})))
    if system.kind == "ads":
        ship = ship.noting(half_used=tuple(sorted({*ship.turn.half_used} ^ {place})))
    if system.kind in (*GUNS_AS_PDS, "ads") and len(system.arcs) < len(arcs.SIX):
        action.advise(
            f"{ship.title}'s {system.title(action.rules)} defends only in its own arcs: check the table."
        )
    action.put(discharge(action, ship, place))


def dice_of(system: System, quarry: Quarry, rules: Rules) -> list[KillDie]:
    """What one system rolls."""
    if system.kind == "grapeshot" or (system.kind in SCATTERS and rules.book.aliens == "cd"):
        return [quarry.pds] * _DICE_IN_A_PACK
    if system.kind in SCATTERS:
        return [quarry.scatter]
    if system.kind in ("pds", "ads", "spicule", *GUNS_AS_PDS):
        return [quarry.pds]
    rolls_once = system.kind == "emp" or (system.kind == "kgun" and rules.book.aliens == "fb2")
    return [KillDie(quarry.beams.first) if rolls_once else quarry.beams] if quarry.beams else []


def shoot_down(action: Action, threat: Threat, barrage: Barrage) -> tuple[int, list[Hit]]:
    """The kills, and what a friend's scatterguns do to the ship that they cover."""
    target, quarry, rules = action.ship(threat.target), threat.quarry, action.rules
    usual = (System("pds"), System("beam", 1), System("scattergun"))
    pds, beams, scatter = (
        [*got, *[Defender(target.id, 0, system)] * (wanted - len(got))]
        for got, wanted, system in zip(barrage, threat.defence.dice, usual, strict=True)
    )

    def roll_of(purpose: Purpose, dice: int, defenders: list[Defender]) -> Roll:
        whose = {
            each.ship: "" if each.ship == target.id else f" of {action.ship(each.ship).title}"
            for each in defenders
        }
        return Roll.by(
            target, purpose, dice, weapon=tallied(each.system.name + whose[each.ship] for each in defenders)
        )

    kills = kills_by(action, roll_of(Purpose.PDS, len(pds), pds), quarry.pds)
    handfuls = Counter(die for each in beams for die in dice_of(each.system, quarry, rules))
    for die in sorted(handfuls, key=lambda die: die.again is None):
        kills += kills_by(action, roll_of(Purpose.BEAM_1, handfuls[die], beams), die)
    single = [each for each in scatter if len(dice_of(each.system, quarry, rules)) == 1]
    faces = action.dice.faces(roll := roll_of(Purpose.SCATTERGUNS, len(single), scatter))
    kills += kills_of(action, roll, quarry.scatter, faces)
    kills += kills_by(action, roll._replace(count=_DICE_IN_A_PACK * (len(scatter) - len(single))), quarry.pds)
    own = (target.id, *threat.in_the_blast)
    if stray := sum(face == 1 and gun.ship not in own for gun, face in zip(single, faces, strict=True)):
        action.tell(Happened(target, "stray fire", stray))
    return kills, [Hit(1)] * stray
