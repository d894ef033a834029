"""Weapons and fields that do something other than damage: EMP, the reflex field and the wave gun's charge."""

from collections.abc import Sequence
from dataclasses import replace

from offcourse.rules.damage.armour import Hit
from offcourse.rules.damage.failures import fail_system
from offcourse.rules.engine.action import Action
from offcourse.rules.engine.declaration import ShipId, command, its_ship
from offcourse.rules.engine.dice import Roll, Subject
from offcourse.rules.engine.events import Happened
from offcourse.rules.engine.purposes import Purpose
from offcourse.rules.model.equipment import FIRE_CONTROLS
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import counted

FULL_CHARGE = 6
EMP_REACHES = (
    *("drive", "ftl", *FIRE_CONTROLS, "screen", "screen_node", "turret", "ecm"),
    *("stealth_field", "holofield", "cloak_device", "cloak_field"),
)
# By the face of its die: the halves of the damage that the target takes, and that the firer takes.
_REFLEX = ((2, 0), (1, 0), (0, 0), (0, 0), (0, 1), (0, 2))


@command("emp")
class SpendEmp:
    """The attacker puts one die on a system for each EMP hit that the ship has taken this turn."""

    ship: ShipId
    places: tuple[int, ...]

    def play(self, action: Action) -> None:
        ship, rules = action.afloat(self.ship), action.rules
        systems, left = [ship.fitting(place).system for place in self.places], ship.emp_hits_left
        if not 0 < len(systems) <= left:
            raise Refusal(f"{ship.title} has {counted(left, 'EMP hit')} to spend this turn.")
        for system in systems:
            if system.kind not in EMP_REACHES:
                action.warn(f"EMP cannot knock out {ship.title}'s {system.name}.")
        roll = Roll.by(
            ship,
            Purpose.EMP,
            len(systems),
            labels=tuple(system.title(rules) for system in systems),
            targets=(max(4, 7 - ship.turn.emp_hits) - ship.turn.rows_lost,) * len(systems),
            subjects=tuple(Subject(ship.id, place) for place in self.places),
        )
        action.put(ship.noting(emp_spent=ship.turn.emp_spent + len(systems)))
        for place, name, failed in zip(self.places, roll.labels, action.dice.failures(roll), strict=True):
            if failed and action.ship(ship.id).fitting(place).live:
                fail_system(action, ship.id, place)
            action.tell(
                Happened(action.ship(ship.id), "emp strikes" if failed else "emp fails", subject=name)
            )


@command("charge", its_ship)
class ChargeWaveGun:
    ship: ShipId

    def play(self, action: Action) -> None:
        ship = action.afloat(self.ship)
        if not ship.working("wave"):
            raise Refusal(f"{ship.title} has no working wave gun.")
        if ship.damage.charge >= FULL_CHARGE:
            raise Refusal(f"{ship.title}'s wave gun is already charged.")
        charge = ship.damage.charge + action.dice.face(Roll.by(ship, Purpose.CHARGE))
        action.tell(Happened(action.put(ship.marked(charge=charge)), "charged", charge))


def reflect(action: Action, target: Ship, hits: Sequence[Hit]) -> tuple[list[Hit], list[Hit]]:
    """What the target takes of these hits, and what the firer takes."""
    total = sum(hit.amount for hit in hits)
    if not total:
        return [], []
    face = action.dice.face(
        Roll.by(target, Purpose.REFLEX, hint="1 all lands, 2 half, 3-4 none, 5-6 it goes back")
    )
    lands, returns = (_first(hits, -(-total * halves // 2)) for halves in _REFLEX[face - 1])
    action.tell(Happened(target, "reflex", total - sum(hit.amount for hit in lands), str(total)))
    return lands, returns


def _first(hits: Sequence[Hit], points: int) -> list[Hit]:
    taken = []
    for hit in hits:
        taken.append(replace(hit, amount=min(hit.amount, points)))
        points -= taken[-1].amount
    return [hit for hit in taken if hit.amount]
