"""A leech pod clings to the ship that it hits, and burns her until it is killed."""

from dataclasses import replace

from offcourse.rules.damage.armour import Hit
from offcourse.rules.damage.repairs import MOST_PARTIES
from offcourse.rules.damage.volley import take_volley
from offcourse.rules.engine.action import Action
from offcourse.rules.engine.declaration import ShipId, command, its_ship
from offcourse.rules.engine.dice import Roll
from offcourse.rules.engine.events import Happened
from offcourse.rules.engine.purposes import Purpose
from offcourse.rules.model import limits
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship
from offcourse.rules.savasku.sharing import draw_repair, repair_left

BURN = 2


def attach(action: Action, target_id: int, firer: Ship, leeches: int) -> None:
    target = action.ship(target_id)
    if leeches and not target.destroyed and not target.dummy:
        target = replace(target, leeches=(*target.leeches, *[firer.id] * leeches))
        target = action.put(target.noting(new_leeches=target.turn.new_leeches + leeches))
        action.tell(Happened(target, "leeches cling", leeches))


def burn(action: Action, ship: Ship) -> Ship:
    """As a turn ends, for those that hit in an earlier one."""
    old = ship.leeches[: max(0, len(ship.leeches) - ship.turn.new_leeches)]
    for firer in dict.fromkeys(old):
        if not ship.destroyed:
            action.tell(Happened(action.put(ship), "leeches burn", old.count(firer)))
            take_volley(action, ship.id, [Hit(BURN)] * old.count(firer), action.ships.get(firer))
            ship = action.ship(ship.id)
    return ship


def effort_left(ship: Ship, rules: Rules) -> int:
    """In repair parties, or in Repair."""
    if ship.design.is_alive:
        return repair_left(ship)
    return 0 if ship.turn.repaired else ship.repair_parties(rules)


def can_fight_a_leech(ship: Ship, rules: Rules) -> bool:
    """Each may be tried once in a turn."""
    return len(ship.leeches) > ship.turn.leeches_fought and ship.fighting and effort_left(ship, rules) > 0


@command("kill leech", its_ship)
class KillLeech:
    """One die at the oldest, as for a repair."""

    ship: ShipId
    effort: int

    def play(self, action: Action) -> None:
        ship = action.afloat(self.ship)
        if not ship.leeches:
            raise Refusal(f"{ship.title} has no leech on her.")
        needs = 7 - limits.within(self.effort, "The parties or Repair against a leech", 1, MOST_PARTIES)
        if ship.turn.leeches_fought >= len(ship.leeches):
            action.warn(f"{ship.title} has already tried each leech this turn.")
        ship = self._at_work(action, ship)
        roll = Roll.by(ship, Purpose.LEECH, hint=f"it dies on {needs}+", scores_on=needs)
        if action.dice.face(roll) >= needs:
            action.tell(Happened(action.put(replace(ship, leeches=ship.leeches[1:])), "leech killed"))
        else:
            ship = action.put(ship.noting(leeches_fought=ship.turn.leeches_fought + 1))
            action.tell(Happened(ship, "leech lives"))

    def _at_work(self, action: Action, ship: Ship) -> Ship:
        if ship.design.is_alive:
            return draw_repair(action, ship, self.effort)
        if self.effort > (free := effort_left(ship, action.rules)):
            action.warn(f"{ship.title} has {free} of her repair parties free.")
        return ship.noting(parties_busy=ship.turn.parties_busy + self.effort)
