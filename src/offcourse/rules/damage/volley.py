"""A volley: everything that one attacker does to one target at once."""

from collections.abc import Sequence

from offcourse.rules.bogeys import shown_by_firing
from offcourse.rules.damage import checks
from offcourse.rules.damage.armour import Hit
from offcourse.rules.damage.hull import cross_off
from offcourse.rules.engine.action import Action
from offcourse.rules.engine.declaration import ShipId, Whole, command
from offcourse.rules.model import limits
from offcourse.rules.model.equipment import ORDNANCE
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship


@command("damage")
class Volley:
    """Damage that was rolled at the table."""

    target: ShipId
    hits: Whole[tuple[Hit, ...]]
    attacker: ShipId | None = None

    def play(self, action: Action) -> None:
        target = target_of(action, self.target)
        attacker = None
        if self.attacker is not None:
            attacker = mark_fired(action, attacker_of(action, self.attacker, target), target)
            if (
                not attacker.working_guns
                and not attacker.design.groups
                and not attacker.design.indexes(*ORDNANCE)
            ):
                action.warn(f"{attacker.title} has no working guns.")
        take_volley(action, target.id, self.hits, attacker)


@command("row")
class FinishRow:
    """A paper sheet has reached the end of a hull row, counted from 1. Armour is left alone."""

    ship: ShipId
    row: int

    def play(self, action: Action) -> None:
        ship = target_of(action, self.ship)
        rows = ship.design.hull_rows(action.rules)
        end = sum(rows[: limits.within(self.row, f"The row of {ship.title}'s hull", 1, len(rows))])
        if end <= ship.damage.hull:
            raise Refusal(f"Row {self.row} of {ship.title} is already gone.")
        take_volley(action, ship.id, [Hit(end - ship.damage.hull, "hull")])


def target_of(action: Action, ship_id: int) -> Ship:
    target = action.afloat(ship_id)
    if not target.on_table:
        action.warn(f"{target.title} {'is in reserve' if target.in_reserve else 'has left the table'}.")
    return target


def attacker_of(action: Action, ship_id: int, target: Ship, may_be_a_friend: bool = False) -> Ship:
    ship = action.ship(ship_id)
    if ship.id == target.id:
        raise Refusal(f"{ship.title} cannot fire at itself.")
    ship = shown_by_firing(action, ship)
    if ship.destroyed:
        if action.rules.checks != "phase" or ship.turn.destroyed_in != action.phase:
            raise Refusal(f"{ship.title} is destroyed, and cannot fire.")
        action.warn(f"{ship.title} is destroyed, but fires: in this edition ship fire is simultaneous.")
    elif not ship.under_control:
        action.warn(f"{ship.title} is out of the fight or out of control, and may not fire.")
    if ship.jump_turn:
        action.warn(f"{ship.title} is warming up its FTL drive, and may not fire.")
    if action.battle.are_allies(ship.side, target.side) and not may_be_a_friend:
        action.warn(f"{ship.title} and {target.title} are on the same side.")
    return ship


def mark_fired(action: Action, ship: Ship, target: Ship, splitting: bool = False) -> Ship:
    action.change(last_to_fire=ship.side)
    targets = tuple(sorted({*ship.turn.targets, target.id}))
    return action.put(ship.noting(fired=True, targets=targets, splitting=splitting))


def take_volley(
    action: Action, ship_id: int, hits: Sequence[Hit], attacker: Ship | None = None, by_ordnance: bool = False
) -> None:
    """Cross off the damage, and have the check that it calls for rolled next."""
    if cross_off(action, ship_id, hits, attacker, by_ordnance):
        checks.roll_all(action, action.ship(ship_id))


def take_together(action: Action, blows: Sequence[tuple[int, Sequence[Hit], Ship | None]]) -> None:
    """Each is a ship, her hits and her attacker. The checks come last, by base number."""
    due = [ship for ship, hits, attacker in blows if cross_off(action, ship, hits, attacker)]
    for ship in sorted(map(action.ship, due), key=lambda ship: ship.number):
        checks.roll_all(action, ship)
