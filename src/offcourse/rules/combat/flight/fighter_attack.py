"""A fighter group or a gunboat squadron attacks a ship."""

from collections.abc import Collection
from dataclasses import replace
from typing import Self

from offcourse.rules.combat import unapplied
from offcourse.rules.combat.dice_at_range import sighting_from_alongside
from offcourse.rules.combat.flight import fighter_types, gunboats
from offcourse.rules.combat.flight.defences import Barrage, Defence, Threat
from offcourse.rules.combat.flight.flyers import Flyer
from offcourse.rules.combat.flight.ordnance import warheads
from offcourse.rules.combat.flight.point_defence import shoot_down, take_up
from offcourse.rules.combat.flight.quarry import SALVO
from offcourse.rules.combat.flight.sorties import group_name, has_fought, lose_fighters, sortie
from offcourse.rules.combat.rolling_guns import Fired, hits_of, roll_guns
from offcourse.rules.combat.special_effects import reflect
from offcourse.rules.damage.armour import Hit
from offcourse.rules.damage.boarders import land
from offcourse.rules.damage.volley import take_volley, target_of
from offcourse.rules.engine.action import Action
from offcourse.rules.engine.declaration import ShipId, command
from offcourse.rules.engine.dice import Roll, Subject
from offcourse.rules.engine.events import Attacked, Happened
from offcourse.rules.engine.purposes import Purpose
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.design import DRONES
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship

_LANDS_ON = 3
_FIRST_DICE = (Purpose.BEAMS, Purpose.GUN)  # of which each fighter rolls one


@command("fighters")
class FighterAttack:
    carrier: ShipId
    group: int
    target: ShipId
    defence: Defence
    range: float | None = None  # from which gunboats fire; None if nobody has said

    @property
    def flyer(self) -> Flyer:
        return Flyer(self.carrier, "group", self.group)

    def play(self, action: Action) -> None:
        self.declared(action)
        self.announce(action)
        with action.dice.of_attack(self.flyer.tag):
            if left := self.through(action):
                self.strike(action, left, [])
            else:
                self.strike(action, *self.run_in(action, take_up(action, self.threat(action.battle))))

    def declared(self, action: Action, others: Collection[Flyer | None] = ()) -> Self:
        """Refuse it, or warn of what is wrong with it. The `others` are those that attack in the same roll."""
        if self.flyer in others:
            raise Refusal("A group makes only one attack in a roll.")
        if self.carrier == self.target:
            raise Refusal("Fighters cannot attack their own carrier.")
        carrier, target = action.ship(self.carrier), target_of(action, self.target)
        flight, design = sortie(action, carrier, self.group), carrier.design.groups[self.group]
        name = group_name(carrier, self.group)
        if why := fighter_types.why_harmless(design, flight, action.rules):
            raise Refusal(f"{name} {why}.")
        if not 0 <= (self.range or 0) <= gunboats.RANGES[-1]:
            raise Refusal(f"Gunboats reach {gunboats.RANGES[-1]} MU.")
        if self.through(action):
            return self
        if self.group in carrier.turn.fought:
            action.warn(f"{name} has already fought this turn.")
        elif flight.endurance < fighter_types.cost_of_an_attack(design):
            action.warn(
                f"{name} has {'too little' if flight.endurance else 'no'} endurance left, and may not attack."
            )
        if self.range is None and fighter_types.minds_the_range(design, flight):
            action.advise(
                f"{name} is taken to fire from {gunboats.RANGES[0]} MU or less. If not, give its range."
            )
        for warning in unapplied.against_ordnance(action.battle, target, "fighters"):
            action.advise(warning)
        return self

    def threat(self, battle: Battle) -> Threat:
        """Point defence fires at the salvo of missile fighters, and not at them."""
        carrier = battle.ship(self.carrier)
        design = carrier.design.groups[self.group]
        at_a_salvo = self._has_missiles(carrier) and not design.is_("light")
        return Threat(
            self.target, self.defence, SALVO if at_a_salvo else fighter_types.quarry_for(design, battle.rules)
        )

    def announce(self, action: Action) -> None:
        carrier, target = action.ship(self.carrier), action.ship(self.target)
        action.tell(Attacked(carrier, target, (f"fighter group {self.group + 1}",), by=self.flyer.tag))

    def run_in(self, action: Action, barrage: Barrage) -> tuple[int, list[Hit]]:
        """The fighters or missiles that get through, and the harm that the defence does to the target."""
        carrier, threat = action.ship(self.carrier), self.threat(action.battle)
        flight, design = carrier.flights[self.group], carrier.design.groups[self.group]
        if self._has_missiles(carrier):
            on_target = action.dice.face(Roll.by(action.ship(self.target), Purpose.MISSILES_ON_TARGET))
            kills, stray = shoot_down(action, threat, barrage)
            return max(0, on_target - (design.size - flight.strength) - kills), stray
        kills, stray = shoot_down(action, threat, barrage)
        if any(self.defence.dice):
            flight = lose_fighters(action, self.carrier, self.group, kills).flights[self.group]
        return flight.strength, stray

    def wait(self, action: Action, left: int) -> None:
        """Note what has got through, until its turn comes to strike."""
        carrier = action.ship(self.carrier)
        others = (group for group in carrier.turn.groups_through if group != self.group)
        action.put(carrier.noting(groups_through=(*others, *[self.group] * left)))

    def through(self, action: Action) -> int:
        return action.ship(self.carrier).turn.groups_through.count(self.group)

    def come_to_nothing(self, action: Action) -> None:
        """It has been under fire, so it has fought."""
        self.wait(action, 0)
        has_fought(action, self.carrier, self.group)

    def strike(self, action: Action, left: int, stray: list[Hit]) -> None:
        self.wait(action, 0)
        carrier, target = action.ship(self.carrier), action.ship(self.target)
        flight, design = carrier.flights[self.group], carrier.design.groups[self.group]
        hits, presses_home = (
            list[Hit](),
            self._has_missiles(carrier) or self._keeps_its_nerve(action, carrier),
        )
        if not presses_home:
            action.tell(Happened(carrier, "broke off", self.group + 1))
        elif self._has_missiles(carrier):
            action.tell(Happened(target, "missiles hit" if left else "missiles stopped", left))
            hits = warheads(action, target, "salvo", left)
        elif fighter_types.is_loaded(design, flight, "assault"):
            self._land(action, carrier, target)
        else:
            hits = self._fire(action, carrier, target)
        carrier = has_fought(
            action, carrier.id, self.group, fighter_types.cost_of_an_attack(design) * presses_home
        )
        if presses_home and fighter_types.is_loaded(design, flight):
            carrier = action.put(
                carrier.with_flight(self.group, replace(carrier.flights[self.group], loosed=True))
            )
        take_volley(action, target.id, [*stray, *hits], carrier, by_ordnance=True)

    def _has_missiles(self, carrier: Ship) -> bool:
        return fighter_types.is_loaded(
            carrier.design.groups[self.group], carrier.flights[self.group], "missile"
        )

    def _keeps_its_nerve(self, action: Action, carrier: Ship) -> bool:
        strength, design = carrier.flights[self.group].strength, carrier.design.groups[self.group]
        if action.rules.morale != "on" or strength in (0, design.size) or design.is_("robot", DRONES):
            return True
        nerve = Roll.by(carrier, Purpose.MORALE, hint=f"they attack on {strength} or less")
        return action.dice.face(nerve) <= strength

    def _land(self, action: Action, carrier: Ship, target: Ship) -> None:
        """Advanced screens keep shuttles out."""
        shuttles = (
            0 if target.screen(action.rules, advanced_only=True) else carrier.flights[self.group].strength
        )
        faces = action.dice.faces(Roll.by(carrier, Purpose.LANDING, shuttles, scores_on=_LANDS_ON))
        if units := sum(face >= _LANDS_ON for face in faces):
            land(action, target.id, carrier, units)
        else:
            action.tell(Happened(target, "nobody lands"))

    def _fire(self, action: Action, carrier: Ship, target: Ship) -> list[Hit]:
        """What a reflex field sends back kills each one that scored."""
        flight, design = carrier.flights[self.group], carrier.design.groups[self.group]
        sighting = sighting_from_alongside(target, self.range or 0, action.rules)
        arms, earlier = fighter_types.arms_against_a_ship(design, flight, sighting), len(action.dice.throws)

        def hits_by(mirrored: bool) -> list[Hit]:
            these = (arm for arm in arms if (arm.screens_count and target.turn.reflecting) == mirrored)
            fired = [Fired(arm.name, arm.shot, Subject(carrier.id)) for arm in these]
            return hits_of(roll_guns(action.dice, carrier.title, fired, carrier.id))

        mirrored = hits_by(mirrored=True)
        scorers = sum(
            throw.scoring for throw in action.dice.throws[earlier:] if throw.roll.purpose in _FIRST_DICE
        )
        others = hits_by(mirrored=False)
        lands, returns = reflect(action, target, mirrored)
        if returns:
            lose_fighters(action, carrier.id, self.group, scorers)
        return [*lands, *others]
