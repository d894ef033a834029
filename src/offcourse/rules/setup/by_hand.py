"""The table is the authority: any value can be set by hand, and none of these rolls a check."""

import math
from dataclasses import replace
from typing import Literal

from offcourse.rules.damage.failures import without_countdown
from offcourse.rules.engine.action import Action
from offcourse.rules.engine.declaration import ShipId, Whole, command
from offcourse.rules.engine.events import Happened, SetByHand
from offcourse.rules.model import clock, limits
from offcourse.rules.model.editions import Movement
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.helm import Helm
from offcourse.rules.model.ship import BRIDGE, LIFE_SUPPORT, Ship, State
from offcourse.rules.model.words import listed
from offcourse.rules.setup.arrivals import with_sides
from offcourse.rules.setup.roster import change_movement
from offcourse.rules.turn.score import with_the_same_score


@command("set helm")
class SetHelm:
    ship: ShipId
    velocity: int | None = None
    course: float | None = None  # degrees
    facing: int | None = None

    def play(self, action: Action) -> None:
        ship = action.ship(self.ship)
        helm = self._applied(ship.helm)
        if not ship.vector(action.rules):
            asked = helm.course
            helm = helm.on_point(helm.facing) if self.course is None else helm.snapped()
            if self.course is not None and helm.course != asked:
                action.warn(
                    f"Cinematic courses are clock points, so {asked:g}° becomes course {helm.facing}."
                )
        deploying = (
            (action.turn == 1 or ship.start == Helm()) and ship.last_move is None and not ship.turn.knocks
        )
        ship = action.put(replace(ship, helm=helm, start=helm if deploying else ship.start))
        if self.velocity is not None:
            action.tell(SetByHand(ship, "velocity", str(helm.velocity)))
        if self.course is not None:
            action.tell(
                SetByHand(
                    ship,
                    "course",
                    clock.told(helm.course) if ship.vector(action.rules) else str(helm.facing),
                )
            )
        if self.facing is not None:
            action.tell(SetByHand(ship, "facing", str(helm.facing)))

    def _applied(self, helm: Helm) -> Helm:
        if self.velocity is not None:
            helm = replace(helm, velocity=limits.within(self.velocity, "Velocity", 0, limits.VELOCITY))
        if self.course is not None:
            if not math.isfinite(self.course):
                raise Refusal("A course is a clock point, or a number of degrees.")
            helm = replace(helm, course=clock.normal(self.course))
        if self.facing is not None:
            helm = replace(helm, facing=limits.within(self.facing, "Facing", 1, 12))
        return helm


@command("set hull")
class SetHull:
    ship: ShipId
    lost: int

    def play(self, action: Action) -> None:
        ship = action.ship(self.ship)
        gone_before = ship.rows_gone(action.rules)
        ship = ship.with_hull_lost(
            limits.within(self.lost, "Hull boxes lost", 0, ship.hull_unspent), action.rules
        )
        gone = 0 if ship.destroyed else ship.rows_gone(action.rules)
        ship = ship.marked(checks=tuple(check for check in ship.damage.checks if check.last_row <= gone))
        action.tell(SetByHand(action.put(ship), "hull", f"{ship.hull_left} of {ship.design.hull}"))
        if gone > gone_before:
            action.tell(Happened(ship, "row by hand"))


@command("set armour")
class SetArmour:
    ship: ShipId
    left: Whole[tuple[int, ...]]  # per layer, outermost first

    def play(self, action: Action) -> None:
        ship = action.ship(self.ship)
        layers = ship.design.armour
        if not any(self.left):
            left_by_layer = (0,) * len(layers)
        elif len(self.left) == len(layers):
            left_by_layer = self.left
        else:
            whole = "+".join(str(layer.boxes) for layer in layers)
            raise Refusal(
                f"{ship.title}'s armour is {whole}: give each layer."
                if layers
                else f"{ship.title} has no armour."
            )
        lost = [
            layer.boxes - limits.within(left, "Armour left", 0, layer.boxes)
            for layer, left in zip(layers, left_by_layer, strict=True)
        ]
        dead = (
            max(0, min(n, gone - layer.plain))
            for n, gone, layer in zip(ship.damage.armour_dead, lost, layers, strict=False)
        )
        ship = action.put(ship.marked(armour=tuple(lost), armour_dead=tuple(dead)))
        action.tell(SetByHand(ship, "armour", "+".join(map(str, self.left))))


@command("change by")
class ChangeBy:
    """So much more or less than she has. Armour goes from the outside in, and comes back from the inside out."""

    ship: ShipId
    what: Literal["hull", "armour", "velocity"]
    amount: int

    def play(self, action: Action) -> None:
        ship = action.ship(self.ship)
        if self.what == "velocity":
            SetHelm(ship.id, velocity=ship.helm.velocity + self.amount).play(action)
        elif self.what == "hull":
            left = limits.within(ship.hull_left + self.amount, "Hull left", 0, ship.hull_unspent)
            SetHull(ship.id, ship.hull_unspent - left).play(action)
        else:
            SetArmour(ship.id, self._armour_of(ship)).play(action)

    def _armour_of(self, ship: Ship) -> tuple[int, ...]:
        layers, left, change = ship.design.armour, list(ship.armour_left), self.amount
        limits.within(sum(left) + change, "Armour left", 0, sum(layer.boxes for layer in layers))
        for layer in sorted(range(len(layers)), reverse=change > 0):
            step = max(-left[layer], min(change, layers[layer].boxes - left[layer]))
            left[layer], change = left[layer] + step, change - step
        return tuple(left)


@command("set system")
class SetSystem:
    ship: ShipId
    place: int
    state: State
    wrecked: bool = False

    def play(self, action: Action) -> None:
        ship = action.ship(self.ship)
        system = ship.fitting(self.place).system
        if self.state == "damaged" and system.kind != "drive":
            raise Refusal(f"Only the main drive has a damaged step. {system.name} is working or lost.")
        if self.state == "spent" and system.kind == "drive":
            raise Refusal("The main drive is working, damaged or lost.")
        if self.state != ship.state(self.place):
            ship = without_countdown(ship, self.place)
        ship = action.put(ship.with_state(self.place, self.state, self.wrecked))
        action.tell(
            SetByHand(ship, system.title(action.rules), "beyond repair" if self.wrecked else self.state)
        )


@command("set thrust")
class SetThrust:
    """Thrust follows from the drive, so this sets that."""

    ship: ShipId
    thrust: int

    def play(self, action: Action) -> None:
        ship = action.ship(self.ship)
        full = ship.design.thrust
        steps: dict[int, State] = {full // 2: "damaged", 0: "lost", full: "working"}
        if self.thrust not in steps:
            possible = listed(sorted(steps, reverse=True), "or")
            raise Refusal(
                f"{ship.title}'s drive gives thrust {possible}. Edit the ship to change its rating."
            )
        for drive in ship.design.indexes("drive"):
            ship = ship.with_state(drive, steps[self.thrust])
        action.tell(SetByHand(action.put(ship), "thrust", str(self.thrust)))


@command("set shots")
class SetShots:
    ship: ShipId
    place: int
    left: int

    def play(self, action: Action) -> None:
        ship = action.ship(self.ship)
        system = ship.fitting(self.place).system
        if system.sort.rating != "shots":
            raise Refusal(f"{system.name} holds no shots.")
        taken = system.rating - limits.within(self.left, "Shots left", 0, system.rating)
        others = tuple(place for place in ship.damage.expended if place != self.place)
        ship = action.put(ship.marked(expended=others + (self.place,) * taken))
        action.tell(SetByHand(ship, system.name, f"{self.left} left"))


@command("set countdown")
class SetCountdown:
    """The ends of turn, this one included, until the bridge is back or life support fails."""

    ship: ShipId
    place: int
    turns: int

    def play(self, action: Action) -> None:
        ship = action.ship(self.ship)
        field = {BRIDGE: "bridge_turns", LIFE_SUPPORT: "life_turns"}.get(self.place)
        if not field:
            raise Refusal("Only the bridge and life support have a countdown.")
        ship = ship.with_state(self.place, "lost").marked(
            **{field: limits.within(self.turns, "A countdown", 1, 7)}
        )
        action.tell(
            SetByHand(action.put(ship), f"{ship.fitting(self.place).system.name} countdown", str(self.turns))
        )


@command("set number")
class SetNumber:
    ship: ShipId
    number: int

    def play(self, action: Action) -> None:
        ship = action.ship(self.ship)
        limits.within(self.number, "A base number", 1, limits.NUMBER)
        for other in action.ships.values():
            if other.number == self.number and other.id != ship.id:
                raise Refusal(f"{other.name} already has base number {self.number}.")
        action.tell(SetByHand(action.put(replace(ship, number=self.number)), "base number", str(self.number)))


@command("set name")
class SetName:
    """Rename a ship, hand it to another player, or move it to another side."""

    ship: ShipId
    what: Literal["name", "player", "side"]
    text: str

    def play(self, action: Action) -> None:
        ship, before = action.ship(self.ship), action.battle
        text = limits.short(" ".join(self.text.split()), f"The {self.what}")
        if self.what == "player":
            ship = replace(ship, player=text)
        elif not text:
            raise Refusal(f"A ship needs a {self.what}.")
        elif self.what == "name":
            ship = replace(ship, name=text)
        else:
            sides = action.battle.sides
            text = next((side.name for side in sides if side.name.casefold() == text.casefold()), text)
            ship = replace(ship, side=text)
            action.change(sides=with_sides(sides, [text]))
        action.tell(SetByHand(action.put(ship), self.what, text or "nobody"))
        action.become(with_the_same_score(before, action.battle))


@command("set flag", lambda flag: [flag.ship] if flag.what == "fired" and flag.on else None)
class SetFlag:
    ship: ShipId
    what: Literal["fired", "rolled", "exempt"]
    on: bool

    def play(self, action: Action) -> None:
        ship = action.ship(self.ship)
        if self.what == "rolled":
            ship = replace(ship, rolled=self.on)
        elif self.what == "exempt":
            ship = replace(ship, exempt=self.on)
        elif self.on:
            ship = ship.noting(fired=True, splitting=False)
            action.change(last_to_fire=ship.side)
        else:
            unfired = tuple(
                place for place in ship.turn.used if ship.design.systems[place].sort.role != "gun"
            )
            ship = ship.noting(fired=False, used=unfired, targets=(), splitting=False)
        action.tell(SetByHand(action.put(ship), self.what, "yes" if self.on else "no"))


@command("set movement")
class SetMovement:
    ship: ShipId
    movement: Movement | None  # None follows the battle

    def play(self, action: Action) -> None:
        before = action.ship(self.ship)
        ship = replace(before, movement=self.movement)
        if ship.vector(action.rules) != before.vector(action.rules):
            ship = change_movement(action, ship)
        action.tell(SetByHand(action.put(ship), "movement", self.movement or "the battle's"))
