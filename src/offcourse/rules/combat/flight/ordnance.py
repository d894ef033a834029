"""Missiles, rockets and plasma bolts reaching their targets."""

import math
from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Literal, Self

from offcourse.rules.combat import unapplied
from offcourse.rules.combat.ammunition import discharge
from offcourse.rules.combat.dice_at_range import STEALTH, sighting_of
from offcourse.rules.combat.flight import markers
from offcourse.rules.combat.flight.defences import Barrage, Defence, Threat
from offcourse.rules.combat.flight.fighters import flight_of
from offcourse.rules.combat.flight.flyers import Flyer
from offcourse.rules.combat.flight.markers import NAMES, Marker, Warhead
from offcourse.rules.combat.flight.point_defence import shoot_down, take_up
from offcourse.rules.combat.flight.sorties import lose_fighters
from offcourse.rules.combat.shots.blasts import Blast
from offcourse.rules.combat.shots.rows import damage_die
from offcourse.rules.combat.special_effects import reflect
from offcourse.rules.damage.armour import Hit
from offcourse.rules.damage.volley import take_volley, target_of
from offcourse.rules.engine.action import Action
from offcourse.rules.engine.declaration import ShipId, command
from offcourse.rules.engine.dice import Roll
from offcourse.rules.engine.events import Attacked, Happened
from offcourse.rules.engine.purposes import Purpose
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import counted

ROCKET_BAND, ROCKET_REACH = 6, 18


@dataclass(frozen=True, slots=True)
class Caught:
    """A group that is inside a plasma bolt's blast."""

    carrier: ShipId
    group: int


@command("missiles")
class MissileAttack:
    """One marker."""

    target: ShipId
    kind: Warhead
    defence: Defence
    attacker: ShipId | None = None
    place: int | None = None  # of its launcher; None for any that has such a marker in flight
    strength: int = 0  # a bolt's class
    range: float | None = None  # from which rockets were launched; None if nobody has said
    also: tuple[ShipId, ...] = ()  # other ships in the heart of its blast
    caught: tuple[Caught, ...] = ()

    @property
    def flyer(self) -> Flyer | None:
        is_known = self.attacker is not None and self.place is not None
        return Flyer(self.attacker or 0, "marker", self.place or 0) if is_known else None

    def play(self, action: Action) -> None:
        attack = self.declared(action)
        attack.announce(action)
        with action.dice.of_attack(attack.flyer.tag if attack.flyer else ""):
            if left := attack.through(action):
                attack.strike(action, left, [])
            else:
                attack.strike(action, *attack.run_in(action, take_up(action, attack.threat(action.battle))))

    def declared(self, action: Action, others: Collection[Flyer | None] = ()) -> Self:
        """Refuse it, or warn of what is wrong with it. Gives it with a marker that none of the `others` is."""
        target = target_of(action, self.target)
        for each in self.also:
            action.ship(each)
        for group in self.caught:
            flight_of(action.ship(group.carrier), group.group, alive=False)
        if self.kind == "bolt":
            limits.within(self.strength, "A plasma bolt's class", 1, limits.WEAPON_CLASS)
        reach = ROCKET_REACH * STEALTH[target.stealth(action.rules)]
        if self.kind == "rockets" and not 0 <= (self.range or 0) <= reach:
            raise Refusal(
                f"Rockets reach {reach} MU" + ", against her stealth" * (reach < ROCKET_REACH) + "."
            )
        attack = self if self.attacker is None else replace(self, place=self._launched(action, others))
        if attack.through(action):
            return attack
        if self.kind == "rockets" and self.range is None:
            action.advise(
                f"The rockets at {target.title} are taken to be from close by. If not, give their range."
            )
        for warning in unapplied.against_ordnance(action.battle, target, self.kind):
            action.advise(warning)
        return attack

    def marker(self, battle: Battle) -> Marker | None:
        return Marker(battle.ship(self.flyer.ship), self.flyer.place) if self.flyer else None

    def threat(self, battle: Battle) -> Threat:
        """Every ship in a bolt's blast may fire at it, but its own side's do so only when named as the escort."""
        launcher = battle.find(self.attacker)
        in_the_blast = tuple(
            ship.id
            for ship in map(battle.ship, self.also if self.kind == "bolt" else ())
            if not launcher
            or not battle.are_allies(ship.side, launcher.side)
            or ship.id == self.defence.escort
        )
        quarry = markers.quarry_for(self.kind, markers.is_more_thrust_s(self.marker(battle), battle.rules))
        return Threat(self.target, self.defence, quarry, in_the_blast)

    def rockets_need(self, target: Ship, rules: Rules) -> int:
        return 1 + max(1, math.ceil((self.range or 0) / (ROCKET_BAND * STEALTH[target.stealth(rules)])))

    def announce(self, action: Action) -> None:
        what = f"{'an' if self.kind == 'antimatter' else 'a'} {NAMES[self.kind]}"
        attacker, by = action.battle.find(self.attacker), self.flyer.tag if self.flyer else ""
        action.tell(Attacked(attacker, action.ship(self.target), (what,), by=by))

    def run_in(self, action: Action, barrage: Barrage) -> tuple[int, list[Hit]]:
        """What gets through, and the harm that the defence does to the target."""
        marker = self.marker(action.battle)
        arriving = self._arriving(action, action.ship(self.target)) - (marker.hits_taken if marker else 0)
        kills, stray = shoot_down(action, self.threat(action.battle), barrage)
        return max(0, arriving - kills), stray

    def wait(self, action: Action, left: int) -> None:
        """Note what has got through, until its turn comes to strike."""
        if marker := self.marker(action.battle):
            through = marker.ship.turn.markers_through + (marker.place,) * left
            action.put(marker.ship.noting(markers_through=through))

    def through(self, action: Action) -> int:
        return marker.through if (marker := self.marker(action.battle)) else 0

    def come_to_nothing(self, action: Action) -> None:
        if marker := self.marker(action.battle):
            action.put(markers.landed(marker.ship, marker.place))

    def strike(self, action: Action, left: int, stray: list[Hit]) -> None:
        target, marker = action.ship(self.target), self.marker(action.battle)
        if marker:
            action.put(markers.landed(marker.ship, marker.place))
        if not left:
            action.tell(Happened(target, "missiles stopped"))
        elif self.kind in ("bolt", "antimatter"):
            action.tell(Happened(target, "bolt bursts" if self.kind == "bolt" else "antimatter bursts", left))
        else:
            action.tell(Happened(target, "missiles hit", left, "rocket" * (self.kind == "rockets")))
        hits = warheads(action, target, self.kind, left, markers.is_more_thrust_s(marker, action.rules))
        _take(action, target, self.kind, hits, self.attacker, stray)
        if left and (self.kind == "bolt" or self.kind == "antimatter"):
            for group in dict.fromkeys(self.caught):
                _burn(action, group, left)
            for other in dict.fromkeys(self.also):
                if other != target.id and not action.ship(other).destroyed:
                    action.then(Burst(other, self.kind, left, self.attacker))

    def _launched(self, action: Action, others: Collection[Flyer | None]) -> int | None:
        """An attack that nobody launched is launched now, if she has anything to launch."""
        ship = action.ship(self.attacker or 0)

        def best_of(places: list[int]) -> int | None:
            fitting = (at for at in places if markers.WARHEADS[ship.design.systems[at].kind] == self.kind)
            return min(fitting, key=lambda at: ship.design.systems[at].rating != self.strength, default=None)

        flying = [each.place for each in markers.in_flight_from(ship) if self.place in (None, each.place)]
        if (
            place := best_of([at for at in flying if Flyer(ship.id, "marker", at) not in others])
        ) is not None:
            return place
        if self.place is not None:
            raise Refusal(f"That {NAMES[self.kind]} from {ship.title} is no longer in flight.")
        ready = [
            at for at in ship.working(*markers.WARHEADS) if at not in ship.turn.used and not ship.is_empty(at)
        ]
        if (place := best_of(ready)) is None:
            action.warn(f"{ship.title} has no {NAMES[self.kind]} in flight, and none ready to launch.")
        else:
            action.put(discharge(action, ship, place))
            action.advise(
                f"{ship.title} had no {NAMES[self.kind]} in flight, so one is launched and crossed off."
            )
        return place

    def _arriving(self, action: Action, target: Ship) -> int:
        if self.kind == "salvo":
            return action.dice.face(Roll.by(target, Purpose.MISSILES_ON_TARGET))
        if self.kind == "rockets":
            needs = self.rockets_need(target, action.rules)
            roll = Roll.by(
                target, Purpose.ROCKETS, 2, hint=f"each is on target on {needs} or more", scores_on=needs
            )
            return sum(face >= needs for face in action.dice.faces(roll))
        return {"bolt": self.strength, "antimatter": markers.ANTIMATTER_DICE}.get(self.kind, 1)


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
        _take(action, target, self.kind, warheads(action, target, self.kind, dice), self.attacker, [])


def warhead_dice(target: Ship, kind: Warhead, arriving: int, rules: Rules, is_older: bool = False) -> Blast:
    """`is_older` is for More Thrust's missile."""
    sighting = sighting_of(target, 0, rules)
    match kind:
        case "bolt" if rules.book.aliens == "fb2":  # each level of screen cancels one of the highest faces
            return Blast(
                arriving, tuple(face * (face <= 6 - sighting.screen) for face in range(1, 7)), "normal"
            )
        case "bolt" | "antimatter":
            return Blast(arriving, damage_die(6, -sighting.screen), "normal" if kind == "bolt" else "sap")
        case "rockets":
            return Blast(arriving, damage_die(3, -sighting.advanced_screen), "sap", apart=True)
        case "missile" if is_older:
            return Blast(2 * arriving, damage_die(6), "sap")
    return Blast(arriving * (3 if kind == "missile" else 1), damage_die(6, -sighting.advanced_screen), "sap")


def warheads(action: Action, target: Ship, kind: Warhead, arriving: int, is_older: bool = False) -> list[Hit]:
    """The damage of what has got through."""
    blast = warhead_dice(target, kind, arriving, action.rules, is_older)
    name = {"bolt": "Plasma bolt", "rockets": "Rocket"}.get(kind, "Missile")
    faces = action.dice.faces(Roll.by(target, Purpose.DAMAGE, blast.dice, weapon=name))
    amounts = [blast.die[face - 1] for face in faces]
    return [Hit(amount, blast.kind) for amount in (amounts if blast.apart else [sum(amounts)])]


def _take(
    action: Action, target: Ship, kind: Warhead, hits: list[Hit], attacker_id: int | None, stray: list[Hit]
) -> None:
    """A reflex field works on whatever ordinary screens do."""
    is_mirrored = target.turn.reflecting and kind in ("bolt", "antimatter")
    lands, returns = reflect(action, target, hits) if is_mirrored else (hits, [])
    attacker = action.battle.find(attacker_id)
    take_volley(action, target.id, [*stray, *lands], attacker, by_ordnance=True)
    if returns and attacker and not action.ship(attacker.id).destroyed:
        take_volley(action, attacker.id, returns, target, by_ordnance=True)


def _burn(action: Action, caught: Caught, dice: int) -> None:
    """A group loses a d6 of fighters for each point of the bolt's strength, and gunboats all die."""
    carrier = action.ship(caught.carrier)
    flight = carrier.flights[caught.group]
    if flight.strength and flight.berth is None:
        roll = Roll.by(carrier, Purpose.DAMAGE, dice, weapon=f"Plasma bolt on group {caught.group + 1},")
        are_boats = carrier.design.groups[caught.group].is_("gunboat")
        lose_fighters(
            action, carrier.id, caught.group, flight.strength if are_boats else sum(action.dice.faces(roll))
        )
