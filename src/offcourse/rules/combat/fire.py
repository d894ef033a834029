"""One ship fires at another: which guns bear, and the volley that they make."""

import math
from typing import NamedTuple

from offcourse.rules.combat.ammunition import discharge
from offcourse.rules.combat.gunnery import roll_shots
from offcourse.rules.combat.weapons import Needle, Shot, aim_at, table_for
from offcourse.rules.damage.armour import Hit
from offcourse.rules.damage.failures import fail_system
from offcourse.rules.damage.volley import attacker_of, mark_fired, take_volley, target_of
from offcourse.rules.engine.action import Action
from offcourse.rules.engine.declaration import command
from offcourse.rules.engine.dice import Subject
from offcourse.rules.engine.events import Attacked, Happened
from offcourse.rules.model import arcs, limits
from offcourse.rules.model.design import System
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import counted, listed, quoted, tallied


class Gun(NamedTuple):
    place: int
    system: System
    shot: Shot | None  # None when we have no dice for it
    why_not: str  # empty when it can fire


def battery(ship: Ship, target: Ship, distance: float, arc: str, rules: Rules) -> list[Gun]:
    """Every gun of the ship, with its dice against this target or the reason that it cannot fire."""
    aim, guns = aim_at(target, distance, rules), []
    for place, system in enumerate(ship.design.systems):
        if system.sort.role != "gun":
            continue
        table, bears = table_for(system, aim), ship.arcs_of(system, rules)
        if ship.state(place) != "working":
            why_not = str(ship.state(place))
        elif place in ship.turn.used:
            why_not = "has fired this turn"
        elif arc not in bears:
            why_not = f"bears {' '.join(bears)} only"
        else:
            why_not = f"reaches only {table.reach}" if table and distance > table.reach else ""
        guns.append(Gun(place, system, table.shot if table else None, why_not))
    return guns


def can_split_fire(ship: Ship) -> bool:
    """She has fired some of her guns, and has others and a fire control left for another target."""
    spare_control = len(ship.working("fire_control")) > len(ship.turn.targets)
    return bool(
        ship.turn.targets and ship.turn.used and ship.guns_left and spare_control and ship.under_control
    )


@command("fire", lambda fire: () if fire.typed else [fire.attacker], rolls=True)
class Fire:
    attacker: int
    target: int
    range: float
    arc: str  # of the model, as it stands on the table
    guns: tuple[int, ...] | None = None  # None for every reusable gun that can fire
    typed: tuple[Hit, ...] = ()  # damage from guns whose dice were rolled at the table
    needle_at: int | None = None  # a system of the target
    in_handfuls: bool = False  # ask for the dice as a real table rolls them

    def play(self, action: Action) -> None:
        target = target_of(action, self.target)
        ship = attacker_of(action, self.attacker, target)
        guns = self.chosen(ship, target, action.rules)
        self._warn(action, ship, target, guns)
        firing = [gun for gun in guns if gun.shot is not None or self.typed or self.guns is not None]
        salvo = roll_shots(
            action.dice,
            f"{ship.title} at {target.title}",
            [(g.system.name, g.shot) for g in guns if g.shot is not None],
            guns=[Subject(ship.id, g.place) for g in guns if g.shot is not None],
            in_handfuls=self.in_handfuls,
        )
        for gun in firing:
            ship = discharge(action, ship, gun.place)
        ship = mark_fired(action, ship, target, self._holds_guns_back(ship, target, action.rules))
        action.tell(Attacked(ship, target, tuple(gun.system.name for gun in firing), self.range))
        if salvo.needle_kills and self.needle_at is not None:
            fail_system(action, target.id, self.needle_at, for_good=True)
            name = target.fitting(self.needle_at).system.title(action.rules)
            action.tell(Happened(action.ship(target.id), "needled", subject=name))
        take_volley(action, target.id, [*salvo.hits, *self.typed], ship)

    def chosen(self, ship: Ship, target: Ship, rules: Rules) -> list[Gun]:
        """The guns that this command fires."""
        if not (math.isfinite(self.range) and 0 <= self.range <= limits.RANGE):
            raise Refusal(f"The range must be from 0 to {limits.RANGE} MU.")
        if self.arc not in rules.ring:
            raise Refusal(f"There is no arc {quoted(self.arc)}. The arcs are {listed(rules.ring)}.")
        if self.needle_at is not None and (self.needle_at < 0 or not target.fitting(self.needle_at).live):
            raise Refusal("A needle beam aims at a working system, and never at a core system.")
        guns = battery(ship, target, self.range, self.arc, rules)
        if self.guns is None:
            chosen = [gun for gun in guns if not gun.why_not and not gun.system.sort.one_shot]
        else:
            chosen = [gun for gun in guns if gun.place in self.guns]
            if others := set(self.guns) - {gun.place for gun in chosen}:
                raise Refusal(f"{ship.title}'s {ship.fitting(min(others)).system.name} is not a gun.")
        for gun in chosen:
            if gun.why_not:
                raise Refusal(f"{ship.title}'s {gun.system.name} cannot fire: {gun.why_not}.")
        if not chosen:
            reasons = (
                tallied(f"{gun.system.name} {gun.why_not or 'is held back'}" for gun in guns)
                or "it has no guns"
            )
            raise Refusal(
                f"{ship.title} has nothing to fire into {self.arc} at range {self.range:g}: {reasons}."
            )
        return chosen

    def _holds_guns_back(self, ship: Ship, target: Ship, rules: Rules) -> bool:
        """She has chosen not to fire a gun that bears, and has a fire control for another target."""
        able = (gun for gun in battery(ship, target, self.range, self.arc, rules) if not gun.why_not)
        spare_control = len(ship.working("fire_control")) > len({*ship.turn.targets, target.id})
        return self.guns is not None and spare_control and any(not gun.system.sort.one_shot for gun in able)

    def _warn(self, action: Action, ship: Ship, target: Ship, guns: list[Gun]) -> None:
        controls, targets = len(ship.working("fire_control")), len({*ship.turn.targets, target.id})
        if not controls:
            action.warn(f"{ship.title} has no working fire control.")
        elif targets > controls:
            action.warn(f"{ship.title} has {counted(controls, 'fire control')} for {targets} targets.")
        if self.arc == arcs.AFT and (action.rules.aft == "banned" or ship.turn.thrust_used):
            action.warn("A ship may not fire into its aft arc.")
        if ship.turn.fired and not ship.turn.used:
            action.warn(f"{ship.title} is marked as having fired this turn.")
        if (no_dice := [gun.system.name for gun in guns if gun.shot is None]) and not self.typed:
            action.warn(
                f"Off Course has no dice for {tallied(no_dice)}: roll at the table, and add the damage (“plus 5”)."
            )
        if self.needle_at is None and any(isinstance(gun.shot, Needle) for gun in guns):
            action.warn("The needle beam is aimed at no system, so it can only do damage.")
