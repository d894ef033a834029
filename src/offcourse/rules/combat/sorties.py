"""What a fighter group does once it is out: attacks, dogfights, interceptions and dashes."""

from dataclasses import replace
from typing import Literal

from offcourse.rules.combat import fighter_types, markers, unapplied
from offcourse.rules.combat.dice_at_range import sighting_of
from offcourse.rules.combat.fighters import flight_of
from offcourse.rules.combat.ordnance import warheads
from offcourse.rules.combat.point_defence import ON_FIVE_OR_SIX, SALVO, Defence, kills_by, shoot_down, take_up
from offcourse.rules.combat.rolling_guns import Fired, hits_of, roll_guns
from offcourse.rules.combat.shots.rows import ON_A_SIX, Row, modified
from offcourse.rules.damage.armour import Hit
from offcourse.rules.damage.volley import take_volley, target_of
from offcourse.rules.engine.action import Action
from offcourse.rules.engine.declaration import ShipId, command, its_ship
from offcourse.rules.engine.dice import Roll, Subject
from offcourse.rules.engine.events import Attacked, Happened
from offcourse.rules.engine.purposes import Purpose
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Flight, Ship


@command("fighters")
class FighterAttack:
    carrier: ShipId
    group: int
    target: ShipId
    defence: Defence

    def play(self, action: Action) -> None:
        if self.carrier == self.target:
            raise Refusal("Fighters cannot attack their own carrier.")
        carrier, target = action.ship(self.carrier), target_of(action, self.target)
        flight, design = _sortie(action, carrier, self.group), carrier.design.groups[self.group]
        self._warn(action, carrier, target, flight)
        action.tell(Attacked(carrier, target, (f"fighter group {self.group + 1}",)))
        if fighter_types.is_loaded(design, flight, "missile"):
            hits = self._with_missiles(action, target, design.size - flight.strength)
        else:
            hits = self._at_close_range(action, target)
        take_volley(action, target.id, hits, action.ship(carrier.id))

    def _warn(self, action: Action, carrier: Ship, target: Ship, flight: Flight) -> None:
        name, design = _name(carrier, self.group), carrier.design.groups[self.group]
        if self.group in carrier.turn.fought:
            action.warn(f"{name} has already fought this turn.")
        elif flight.endurance < fighter_types.cost_of_an_attack(design):
            action.warn(
                f"{name} has {'too little' if flight.endurance else 'no'} endurance left, and may not attack."
            )
        if action.rules.book.more_thrust and (design.is_("interceptor") or flight.loosed):
            action.warn(f"{name} has nothing to attack a ship with in this edition.")
        for warning in unapplied.against_ordnance(action.battle, target, "fighters"):
            action.advise(warning)

    def _with_missiles(self, action: Action, target: Ship, fighters_lost: int) -> list[Hit]:
        """Point defence fires at the salvo, and not at the fighters."""
        design = action.ship(self.carrier).design.groups[self.group]
        quarry = fighter_types.quarry_for(design, action.rules) if design.is_("light") else SALVO
        barrage = take_up(action, target, self.defence, quarry)
        on_target = action.dice.face(Roll.by(target, Purpose.MISSILES_ON_TARGET)) - fighters_lost
        kills, stray = shoot_down(action, target, self.defence, barrage, quarry)
        left = max(0, on_target - kills)
        action.tell(Happened(target, "missiles hit" if left else "missiles stopped", left))
        self._press_home(action)
        return [*stray, *warheads(action, target, "salvo", left)]

    def _at_close_range(self, action: Action, target: Ship) -> list[Hit]:
        design = action.ship(self.carrier).design.groups[self.group]
        quarry = fighter_types.quarry_for(design, action.rules)
        barrage = take_up(action, target, self.defence, quarry)
        kills, stray = shoot_down(action, target, self.defence, barrage, quarry)
        carrier = lose_fighters(action, self.carrier, self.group, kills)
        flight = carrier.flights[self.group]
        if action.rules.morale == "on" and 0 < flight.strength < design.size and not design.is_("robot"):
            nerve = Roll.by(carrier, Purpose.MORALE, hint=f"they attack on {flight.strength} or less")
            if action.dice.face(nerve) > flight.strength:
                action.tell(
                    Happened(_has_fought(action, carrier.id, self.group, 0), "broke off", self.group + 1)
                )
                return stray
        self._press_home(action)
        shot = fighter_types.shot_at_a_ship(design, flight, sighting_of(target, 0, action.rules))
        fighters = [Fired("Fighter", shot, Subject(carrier.id))]
        return [*stray, *hits_of(roll_guns(action.dice, carrier.title, fighters, carrier.id))]

    def _press_home(self, action: Action) -> None:
        design = action.ship(self.carrier).design.groups[self.group]
        carrier = _has_fought(action, self.carrier, self.group, fighter_types.cost_of_an_attack(design))
        if fighter_types.is_loaded(design, flight := carrier.flights[self.group]):
            action.put(carrier.with_flight(self.group, replace(flight, loosed=True)))


@command("dogfight")
class Dogfight:
    """Two groups fire at each other at the same moment. A group rolls only once in a turn."""

    carrier: ShipId
    group: int
    enemy: ShipId
    enemy_group: int

    def play(self, action: Action) -> None:
        groups = [(self.carrier, self.group), (self.enemy, self.enemy_group)]
        if groups[0] == groups[1]:
            raise Refusal("A group cannot fight itself.")
        flights = [_sortie(action, action.ship(ship_id), group) for ship_id, group in groups]
        designs = [action.ship(ship_id).design.groups[group] for ship_id, group in groups]
        foe = f"group {self.enemy_group + 1} of {action.ship(self.enemy).title}"
        action.tell(Happened(action.ship(self.carrier), "dogfight", self.group + 1, foe))
        kills = []
        for (ship_id, group), flight, own, enemy in zip(groups, flights, designs, designs[::-1], strict=True):
            carrier, dice = action.ship(ship_id), fighter_types.dice_of(own, flight.strength)
            if group in carrier.turn.fought:
                action.warn(
                    f"{_name(carrier, group)} has already fought this turn, and does not roll again. "
                    "To share its kills among its foes, set their strengths by hand."
                )
                dice = 0
            row = fighter_types.dogfight_row(own, flight, enemy, action.rules)
            kills.append(kills_by(action, _roll_by(carrier, group, dice), row))
        for (ship_id, group), losses in zip(groups, reversed(kills), strict=True):
            _has_fought(action, ship_id, group)
            lose_fighters(action, ship_id, group, losses)


@command("intercept")
class Intercept:
    """A group fires at a marker."""

    carrier: ShipId
    group: int
    launcher: ShipId  # a ship
    place: int

    def play(self, action: Action) -> None:
        carrier, launcher = action.ship(self.carrier), action.ship(self.launcher)
        flight, design = _sortie(action, carrier, self.group), carrier.design.groups[self.group]
        marker = next((each for each in markers.in_flight_from(launcher) if each.place == self.place), None)
        if not marker:
            raise Refusal(f"{launcher.title} has no such missile or bolt in flight.")
        if self.group in carrier.turn.fought:
            action.warn(f"{_name(carrier, self.group)} has already fought this turn.")
        if not flight.endurance or design.is_("attack", "torpedo"):
            why = "is of a type that cannot" if flight.endurance else "has no endurance left to"
            action.warn(f"{_name(carrier, self.group)} {why} intercept.")
        many = marker.warhead in ("salvo", "rockets")
        row = Row(
            modified(ON_FIVE_OR_SIX if many else ON_A_SIX, fighter_types.against_craft(design)),
            ON_FIVE_OR_SIX,
        )
        roll = _roll_by(carrier, self.group, fighter_types.dice_of(design, flight.strength))
        hits = min(marker.strength, kills_by(action, roll, row, rerolls=many))
        launcher = launcher.noting(intercepted=launcher.turn.intercepted + (self.place,) * hits)
        action.put(markers.landed(launcher, self.place) if hits == marker.strength else launcher)
        what = f"{launcher.title}'s {markers.NAMES[marker.warhead]}"
        carrier = _has_fought(action, carrier.id, self.group)
        action.tell(Happened(carrier, "shot down" if hits == marker.strength else "intercepted", hits, what))
        risks = Roll.by(
            carrier,
            Purpose.DEBRIS,
            hits * (marker.warhead != "bolt"),
            hint="a 6 kills the fighter",
            scores_on=6,
        )
        lose_fighters(action, carrier.id, self.group, action.dice.faces(risks).count(6))


@command("dash", its_ship)
class Dash:
    """A point of endurance, for a secondary move or to evade ships' guns for the turn."""

    ship: ShipId
    group: int
    purpose: Literal["move", "evade"]

    def play(self, action: Action) -> None:
        carrier = action.ship(self.ship)
        flight, name = flight_of(carrier, self.group), _name(carrier, self.group)
        note = "moved_again" if self.purpose == "move" else "evading"
        already: tuple[int, ...] = getattr(carrier.turn, note)
        if flight.berth is not None:
            raise Refusal(f"{name} has not been launched.")
        if self.group in already:
            action.warn(f"{name} has already done that this turn.")
        if not flight.endurance:
            action.warn(f"{name} has no endurance left.")
        flight = replace(flight, endurance=max(0, flight.endurance - 1))
        carrier = action.put(carrier.with_flight(self.group, flight).noting(**{note: (*already, self.group)}))
        what: Literal["second move", "evades"] = "second move" if self.purpose == "move" else "evades"
        action.tell(Happened(carrier, what, flight.endurance, str(self.group + 1)))


def lose_fighters(action: Action, carrier_id: int, group: int, kills: int) -> Ship:
    carrier = action.ship(carrier_id)
    flight = replace(
        carrier.flights[group], strength=max(0, carrier.flights[group].strength - kills), berth=None
    )
    carrier = action.put(carrier.with_flight(group, flight))
    action.tell(Happened(carrier, "fighters shot", flight.strength, str(group + 1)))
    return carrier


def _name(carrier: Ship, group: int) -> str:
    return f"Group {group + 1} of {carrier.title}"


def _roll_by(carrier: Ship, group: int, dice: int) -> Roll:
    roll = Roll.by(carrier, Purpose.GROUP, dice, weapon=f"group {group + 1}")
    return roll.about(Subject(carrier.id, detail=str(group + 1)))


def _sortie(action: Action, carrier: Ship, group: int) -> Flight:
    flight, design = flight_of(carrier, group), carrier.design.groups[group]
    if flight.berth is not None:
        action.warn(f"{_name(carrier, group)} has not been launched.")
    if not fighter_types.has_dice(design):
        action.advise(
            f"Off Course has no dice for {design.type} groups, and rolls them as standard fighters."
        )
    return flight


def _has_fought(action: Action, carrier_id: int, group: int, cost: int = 1) -> Ship:
    """Combat costs endurance once in a turn, however many the foes."""
    carrier = action.ship(carrier_id)
    flight, turn = carrier.flights[group], carrier.turn
    flight = replace(
        flight, endurance=max(0, flight.endurance - cost * (group not in turn.tired)), berth=None
    )
    tired = {*turn.tired, group} if cost else turn.tired
    return action.put(
        carrier.with_flight(group, flight).noting(
            fought=tuple(sorted({*turn.fought, group})), tired=tuple(sorted(tired))
        )
    )
