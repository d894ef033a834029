"""Missiles, rockets and plasma bolts reaching their targets."""

import math
from typing import Literal

from offcourse.rules.combat import markers, unapplied
from offcourse.rules.combat.dice_at_range import sighting_of
from offcourse.rules.combat.markers import NAMES, Marker, Warhead
from offcourse.rules.combat.point_defence import Defence, shoot_down, take_up
from offcourse.rules.combat.shots.rows import Scores, damage_die
from offcourse.rules.damage.armour import Hit
from offcourse.rules.damage.volley import take_volley, target_of
from offcourse.rules.engine.action import Action
from offcourse.rules.engine.declaration import ShipId, command
from offcourse.rules.engine.dice import Roll
from offcourse.rules.engine.events import Attacked, Happened
from offcourse.rules.engine.purposes import Purpose
from offcourse.rules.model import limits
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import counted

ROCKET_BAND, ROCKET_REACH = 6, 18


@command("missiles")
class MissileAttack:
    """One marker."""

    target: ShipId
    kind: Warhead
    defence: Defence
    attacker: ShipId | None = None
    place: int | None = None  # of its launcher; None for any that has such a marker in flight
    strength: int = 0  # a bolt's class
    range: float = ROCKET_BAND  # from which rockets were launched
    also: tuple[ShipId, ...] = ()  # other ships in the heart of its blast

    def play(self, action: Action) -> None:
        target, quarry = target_of(action, self.target), markers.quarry_for(self.kind, action.rules)
        marker, others = self._marker(action), [action.ship(other) for other in dict.fromkeys(self.also)]
        if marker:
            action.put(markers.landed(marker.ship, marker.place))
        for warning in unapplied.against_ordnance(action.battle, target, self.kind):
            action.advise(warning)
        barrage = take_up(action, action.ship(target.id), self.defence, quarry)
        arriving = self._arriving(action, target) - (marker.hits_taken if marker else 0)
        kills, stray = shoot_down(action, target, self.defence, barrage, quarry)
        left, attacker = (
            max(0, arriving - kills),
            None if self.attacker is None else action.ship(self.attacker),
        )
        article = "an" if self.kind == "antimatter" else "a"
        action.tell(Attacked(attacker, target, (f"{article} {NAMES[self.kind]}",)))
        if not left:
            action.tell(Happened(target, "missiles stopped"))
        elif self.kind in ("bolt", "antimatter"):
            action.tell(Happened(target, "bolt bursts" if self.kind == "bolt" else "antimatter bursts", left))
        else:
            action.tell(Happened(target, "missiles hit", left))
        take_volley(action, target.id, [*stray, *warheads(action, target, self.kind, left)], attacker)
        if left and self.kind in ("bolt", "antimatter"):
            for other in others:
                if other.id != target.id and not other.destroyed:
                    action.then(
                        Burst(other.id, "bolt" if self.kind == "bolt" else "antimatter", left, self.attacker)
                    )

    def _marker(self, action: Action) -> Marker | None:
        if self.attacker is None:
            return None
        ship = action.ship(self.attacker)
        flying = [each for each in markers.in_flight_from(ship) if each.warhead == self.kind]
        flying.sort(key=lambda each: self.kind == "bolt" and each.launcher.rating != self.strength)
        marker = next((each for each in flying if self.place in (None, each.place)), None)
        if not marker and self.place is not None:
            raise Refusal(f"That {NAMES[self.kind]} from {ship.title} is no longer in flight.")
        if not marker:
            launched = sum(each.warhead == self.kind for each in markers.launched_by(ship))
            action.warn(
                f"{ship.title} has no {NAMES[self.kind]} in flight: she has launched {launched or 'none'} this turn."
            )
        return marker

    def _arriving(self, action: Action, target: Ship) -> int:
        match self.kind:
            case "salvo":
                return action.dice.face(Roll.by(target, Purpose.MISSILES_ON_TARGET))
            case "bolt":
                return limits.within(self.strength, "A plasma bolt's class", 1, limits.WEAPON_CLASS)
            case "rockets":
                if not 0 <= self.range <= ROCKET_REACH:
                    raise Refusal(f"Rockets reach {ROCKET_REACH} MU.")
                needs = 1 + max(1, math.ceil(self.range / ROCKET_BAND))
                roll = Roll.by(
                    target, Purpose.ROCKETS, 2, hint=f"each is on target on {needs} or more", scores_on=needs
                )
                return sum(face >= needs for face in action.dice.faces(roll))
        return markers.ANTIMATTER_DICE if self.kind == "antimatter" else 1


@command("burst")
class Burst:
    """One more ship inside a blast."""

    target: ShipId
    kind: Literal["bolt", "antimatter"]
    dice: int
    attacker: ShipId | None = None

    def play(self, action: Action) -> None:
        target, dice = (
            target_of(action, self.target),
            limits.within(self.dice, "A blast's dice", 1, limits.WEAPON_CLASS),
        )
        attacker = None if self.attacker is None else action.ship(self.attacker)
        action.tell(Attacked(attacker, target, (f"a blast of {counted(dice, 'die', 'dice')}",)))
        take_volley(action, target.id, warheads(action, target, self.kind, dice), attacker)


def warheads(action: Action, target: Ship, kind: Warhead, arriving: int) -> list[Hit]:
    """The damage of what has got through."""
    sighting, book = sighting_of(target, 0, action.rules), action.rules.book
    name = {"bolt": "Plasma bolt", "rockets": "Rocket"}.get(kind, "Missile")

    def rolled(dice: int, die: Scores) -> list[int]:
        return [
            die[face - 1] for face in action.dice.faces(Roll.by(target, Purpose.DAMAGE, dice, weapon=name))
        ]

    match kind:
        case "bolt" if book.aliens == "fb2":  # each level of screen cancels one of the highest faces
            return [
                Hit(
                    sum(rolled(arriving, tuple(face * (face <= 6 - sighting.screen) for face in range(1, 7))))
                )
            ]
        case "bolt" | "antimatter":
            return [
                Hit(
                    sum(rolled(arriving, damage_die(6, -sighting.screen))),
                    "normal" if kind == "bolt" else "sap",
                )
            ]
        case "rockets":
            return [
                Hit(amount, "sap") for amount in rolled(arriving, damage_die(3, -sighting.advanced_screen))
            ]
        case "missile" if book.more_thrust:
            return [Hit(sum(rolled(2 * arriving, damage_die(6))), "sap")]
    dice = arriving * (3 if kind == "missile" else 1)
    return [Hit(sum(rolled(dice, damage_die(6, -sighting.advanced_screen))), "sap")]
