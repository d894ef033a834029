"""What a fighter group does once it is out, besides attacking ships and other groups."""

from dataclasses import replace
from typing import Literal

from offcourse.rules.combat.flight import fighter_types, gunboats, markers
from offcourse.rules.combat.flight.fighters import flight_of
from offcourse.rules.combat.flight.flyers import Flyer
from offcourse.rules.combat.flight.quarry import ON_FIVE_OR_SIX, KillDie, kills_by
from offcourse.rules.combat.shots.rows import ON_A_SIX, modified
from offcourse.rules.engine.action import Action
from offcourse.rules.engine.declaration import ShipId, command, its_ship
from offcourse.rules.engine.dice import Roll, Subject
from offcourse.rules.engine.events import FightersLost, Happened
from offcourse.rules.engine.purposes import Purpose
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.marks import Flight
from offcourse.rules.model.ship import Ship


@command("intercept")
class Intercept:
    """A group fires at a marker."""

    carrier: ShipId
    group: int
    launcher: ShipId  # a ship
    place: int

    @property
    def flyer(self) -> Flyer:
        return Flyer(self.carrier, "group", self.group)

    def play(self, action: Action) -> None:
        carrier, launcher = action.ship(self.carrier), action.ship(self.launcher)
        flight, design = sortie(action, carrier, self.group), carrier.design.groups[self.group]
        marker = next((each for each in markers.in_flight_from(launcher) if each.place == self.place), None)
        if not marker:
            raise Refusal(f"{launcher.title} has no such missile or bolt in flight.")
        if self.group in carrier.turn.fought:
            action.warn(f"{group_name(carrier, self.group)} has already fought this turn.")
        if not flight.endurance or design.is_("attack", "torpedo"):
            why = "is of a type that cannot" if flight.endurance else "has no endurance left to"
            action.warn(f"{group_name(carrier, self.group)} {why} intercept.")
        many = marker.warhead in ("salvo", "rockets")
        scores = modified(ON_FIVE_OR_SIX if many else ON_A_SIX, fighter_types.against_craft(design))
        roll = roll_by(carrier, self.group, fighter_types.dice_of(design, flight.strength))
        hits = min(marker.strength, kills_by(action, roll, KillDie(scores, ON_FIVE_OR_SIX if many else None)))
        launcher = launcher.noting(intercepted=launcher.turn.intercepted + (self.place,) * hits)
        action.put(markers.landed(launcher, self.place) if hits == marker.strength else launcher)
        what = f"{launcher.title}'s {markers.NAMES[marker.warhead]}"
        carrier = has_fought(action, carrier.id, self.group)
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
        flight, name = flight_of(carrier, self.group), group_name(carrier, self.group)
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
    if carrier.design.groups[group].is_("gunboat"):
        flight = gunboats.less_boats(action, carrier, group, kills)
    else:
        flight = replace(carrier.flights[group], strength=max(0, carrier.flights[group].strength - kills))
    lost = carrier.flights[group].strength - flight.strength
    carrier = action.put(carrier.with_flight(group, replace(flight, berth=None)))
    action.tell(FightersLost(carrier, group, lost, Flyer(carrier_id, "group", group).tag))
    return carrier


def group_name(carrier: Ship, group: int) -> str:
    return f"Group {group + 1} of {carrier.title}"


def roll_by(carrier: Ship, group: int, dice: int) -> Roll:
    roll = Roll.by(carrier, Purpose.GROUP, dice, weapon=f"group {group + 1}")
    return roll.about(Subject(carrier.id, detail=str(group + 1)))


def sortie(action: Action, carrier: Ship, group: int) -> Flight:
    flight, design = flight_of(carrier, group), carrier.design.groups[group]
    if flight.berth is not None:
        action.warn(f"{group_name(carrier, group)} has not been launched.")
    if not fighter_types.has_dice(design):
        action.advise(
            f"Off Course has no dice for {design.type} groups, and rolls them as standard fighters."
        )
    if design.is_("gunboat") and {*gunboats.sorts_left(design, flight)} & {*gunboats.LAUNCHERS}:
        action.advise(
            f"{group_name(carrier, group)} has missiles, rockets or bolts. Enter each as an attack of its own."
        )
    if design.is_("gunboat") and gunboats.is_of_no_known_sort(design):
        action.advise(
            f"{group_name(carrier, group)} is taken to be of beam boats, since it has no other sort."
        )
    return flight


def has_fought(action: Action, carrier_id: int, group: int, cost: int = 1) -> Ship:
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
