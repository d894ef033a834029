"""Giving orders, and moving the ships by them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from offcourse.rules.damage.failures import fail_system
from offcourse.rules.engine.action import Action
from offcourse.rules.engine.declaration import ShipId, Whole, command
from offcourse.rules.engine.dice import Roll
from offcourse.rules.engine.events import Happened, Moved, Ordered
from offcourse.rules.engine.purposes import Purpose
from offcourse.rules.model import limits
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.legs import Leg, Move
from offcourse.rules.model.ship import Ship
from offcourse.rules.moving import plotting
from offcourse.rules.moving.legality import Verdict
from offcourse.rules.moving.orders import Order, parse_order

_EMERGENCY_SCORE = {1: 0, 2: 0, 3: 0, 4: 1, 5: 1, 6: 2}


@command("order", lambda order: None if order.overrules else order.ships or None)
class GiveOrder:
    """This turn's order, for one ship or several. A final `!` overrules the limits."""

    ships: tuple[ShipId, ...]
    text: str

    @property
    def overrules(self) -> bool:
        return self.text.rstrip().endswith("!")

    def play(self, action: Action) -> None:
        text = limits.short(self.text.strip(), "The order")
        for ship_id in self.ships:
            ship = action.afloat(ship_id)
            try:
                own = plotting.as_meant_for(ship, action.ship(self.ships[0]), text.rstrip("! "))
                order = parse_order(own, ship.vector(action.rules))
            except Refusal as refusal:
                raise Refusal(f"{ship.title}: {refusal}") from None
            _give(action, ship, order if text else None, self.overrules)


def _give(action: Action, ship: Ship, order: Order | None, overruled: bool) -> None:
    verdict = plotting.judge(ship, order or Order(), action.rules, action.turn)
    stands = overruled
    _warn(action, ship, verdict, stands)
    if order and ship.turn.moved:
        action.warn(f"{ship.title} has already moved this turn, and the next turn clears all orders.")
    if verdict.strains and not verdict.faults:
        stands = _emergency_thrust(action, ship, verdict.strains)
        ship, order = action.ship(ship.id), order if stands else None
    ship = action.put(ship.noting(order=str(order) if order else "", order_stands=stands))
    move = plotting.plan(ship, action.rules, action.turn).move
    action.tell(Ordered(ship, move, illegal=bool(verdict.faults) and not stands))


def _warn(action: Action, ship: Ship, verdict: Verdict, stands: bool) -> None:
    if verdict.faults:
        outcome = (
            "Overruled."
            if stands
            else "It goes straight on, unless you overrule it on the pad, or end it with “!”."
        )
        action.warn(f"{ship.title}'s order is illegal: {'; '.join(verdict.faults)}. {outcome}")
    for caution in verdict.cautions:
        action.advise(f"{ship.title}: {caution}.")


def _emergency_thrust(action: Action, ship: Ship, strains: int) -> bool:
    roll = Roll.by(
        ship, Purpose.EMERGENCY_THRUST, strains + ship.emergencies, hint="4-5 scores 1, a 6 scores 2"
    )
    score = sum(_EMERGENCY_SCORE[face] for face in action.dice.faces(roll))
    ship = action.put(replace(ship, emergencies=ship.emergencies + 1))
    action.tell(Happened(ship, "emergency works" if score <= 1 else "emergency fails"))
    if score:
        for _ in range(2 if score >= 4 else 1):
            for drive in ship.design.indexes("drive"):
                fail_system(action, ship.id, drive)
        ship = action.ship(ship.id)
        action.tell(Happened(ship, "drive hit", ship.thrust))
    return score <= 1


@dataclass(frozen=True, slots=True)
class SealedOrder:
    """An order that a player has written in secret. It is no part of the battle until it is opened."""

    ship: ShipId
    text: str
    over: str = ""  # the order that she openly held when it was sealed

    def holds_for(self, ship: Ship | None) -> bool:
        return ship is not None and ship.on_table and not ship.turn.moved and ship.turn.order == self.over


def _open(action: Action, sealed: Sequence[SealedOrder]) -> None:
    for order in sealed:
        if order.holds_for(action.ships.get(order.ship)):
            try:
                GiveOrder((order.ship,), order.text).play(action)
            except Refusal as refusal:  # her movement system has been changed since
                action.warn(f"A sealed order is left out. {refusal}")


@command("reveal")
class RevealOrders:
    sealed: Whole[tuple[SealedOrder, ...]] = ()

    def play(self, action: Action) -> None:
        if not self.sealed:
            raise Refusal("No order is sealed.")
        _open(action, self.sealed)


@command("move")
class MoveShips:
    """Every ship on the table moves by its order, or only the ones named."""

    ships: tuple[ShipId, ...] | None = None
    sealed: Whole[tuple[SealedOrder, ...]] = ()  # opened first

    def play(self, action: Action) -> None:
        _open(action, self.sealed)
        action.events[:] = [
            event for event in action.events if not (self.sealed and isinstance(event, Ordered))
        ]
        if self.ships is not None:
            moving = [ship for ship in map(action.afloat, self.ships) if not ship.in_reserve]
        else:
            afloat = [ship for ship in action.ships.values() if ship.on_table]
            # Ships that were moved one at a time stay put while the rest catch up.
            moving = [ship for ship in afloat if not ship.turn.moved or ship.turn.order]
            moving = moving if any(not ship.turn.moved for ship in moving) else afloat
        if not moving:
            raise Refusal("There is no ship on the table to move.")
        if any(ship.turn.moved for ship in moving):
            action.warn("This moves ships that have already moved this turn.")
        for ship in sorted(moving, key=lambda ship: (_jumps_now(action, ship), ship.number)):
            _move(action, ship)


def _jumps_now(action: Action, ship: Ship) -> bool:
    return 0 < ship.jump_turn <= action.turn


def _move(action: Action, ship: Ship) -> None:
    order, move, verdict = plotting.plan(ship, action.rules, action.turn)
    if verdict.faults and not ship.turn.order_stands:
        _warn(action, ship, Verdict(verdict.faults), stands=False)
    ship = plotting.powered_for(ship, order, action.rules, action.turn)
    jumps = _jumps_now(action, ship)
    if jumps:
        move = Move.along([Leg("move", ship.helm.velocity / 2, ship.helm.course)], ship.helm)
    thrust_used = bool(order.amounts("MD")) if ship.vector(action.rules) else order.uses_thrust
    turn = replace(
        ship.turn,
        order="",
        order_stands=False,
        moved=True,
        moved_by=str(order),
        moved_from=ship.helm,
        moved_unordered=not ship.turn.order,
        ranges=(),
        thrust_used=thrust_used,
        before_knock=None,
    )
    ship = replace(
        ship,
        turn=turn,
        helm=replace(move.helm, velocity=limits.VELOCITY)
        if move.helm.velocity > limits.VELOCITY
        else move.helm,
        rolled=ship.rolled != move.rolls,
        last_move=move.offset,
        last_turned=action.turn if order.amounts("P", "S") else ship.last_turned,
    )
    action.tell(Moved(ship, move))
    if ship.design.is_alive:
        action.tell(Happened(ship, "moves with power"))
    if jumps:
        ship = replace(ship, fate=action.battle.leaving_by(ship, "jumped"), jump_turn=0)
        action.tell(Happened(ship, "jumped"))
    elif order.ftl and not ship.jump_turn:
        ship = replace(ship, jump_turn=action.turn + 1)
        action.tell(Happened(ship, "warming up"))
    action.put(ship)
