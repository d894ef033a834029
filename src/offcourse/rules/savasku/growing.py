"""What the Repair pool is for: regrowing systems, and growing drones."""

from dataclasses import replace

from offcourse.rules.damage.failures import restored
from offcourse.rules.damage.repairs import MOST_PARTIES, broken
from offcourse.rules.engine.action import Action
from offcourse.rules.engine.declaration import ShipId, command, its_ship
from offcourse.rules.engine.dice import Roll, Subject
from offcourse.rules.engine.events import Happened
from offcourse.rules.engine.purposes import Purpose
from offcourse.rules.model import limits
from offcourse.rules.model.design import DRONES, Group
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.marks import Flight
from offcourse.rules.model.power import Power
from offcourse.rules.model.ship import Ship
from offcourse.rules.savasku.biomass import check_she_can_spend, consume
from offcourse.rules.savasku.sharing import draw_repair, living, repair_left

REGROWS_ON = 4
BROOD = 6  # drones, each of which takes one Repair and one biomass


def price_of(ship: Ship, place: int) -> int:
    return ship.design.mass_of(ship.fitting(place).system)


def worth_regrowing(ship: Ship) -> tuple[int, ...]:
    """The most urgent first, as far as her Repair goes. It never takes her last biomass."""
    places, left = list[int](), 0 if ship.turn.repaired or not ship.fighting else repair_left(ship)
    for fitting in broken(ship) if left else ():
        if price_of(ship, fitting.place) <= left and len(places) + 1 < ship.hull_left:
            places.append(fitting.place)
            left -= price_of(ship, fitting.place)
    return tuple(places)


def jobs_for_repair(ship: Ship) -> list[tuple[str, int]]:
    """Each thing that Repair could buy her, with its price, the most urgent first."""
    return [
        *[("a try at a leech", MOST_PARTIES)] * len(ship.leeches),
        *((f"a try at her {each.system.name}", price_of(ship, each.place)) for each in broken(ship)),
        *[(f"{BROOD} drones", BROOD)] * min(len(empty_wombs(ship)), (ship.hull_left - 1) // BROOD),
    ]


def standing_share(ship: Ship) -> Power | None:
    """For the next turn: this one's, less what she has no use for. Drones are grown only when asked for."""
    if not ship.design.is_alive:
        return None
    share, jobs = ship.power, sum(price_of(ship, each.place) for each in broken(ship))
    defence = max((price for price in ship.screen_prices if price <= share.defence), default=0)
    repair = min(share.repair, jobs + MOST_PARTIES * len(ship.leeches))
    return Power(share.move, 0, defence, repair).out_of(ship.power_generated)


@command("regrow", its_ship)
class Regrow:
    ship: ShipId
    places: tuple[int, ...]

    def play(self, action: Action) -> None:
        ship, rules = living(action, self.ship), action.rules
        places = self._inspected(action, ship)
        ship = draw_repair(action, ship, sum(price_of(ship, place) for place in places))
        names = tuple(ship.fitting(place).system.title(rules) for place in places)
        roll = Roll.by(
            ship,
            Purpose.REPAIRS,
            len(places),
            labels=tuple(f"{name} on {REGROWS_ON}+" for name in names),
            subjects=tuple(Subject(ship.id, place) for place in places),
        )
        grown = [face >= REGROWS_ON for face in action.dice.faces(roll)]
        for place, name, has_grown in zip(places, names, grown, strict=True):
            ship = restored(ship, place) if has_grown else ship
            action.tell(Happened(ship, "repaired" if has_grown else "not repaired", subject=name))
        action.put(consume(action, ship.noting(repaired=True), sum(grown)))

    def _inspected(self, action: Action, ship: Ship) -> list[int]:
        places, mendable = list(dict.fromkeys(self.places)), {each.place for each in broken(ship)}
        if not places:
            raise Refusal(f"{ship.title} has nothing that her {repair_left(ship)} Repair can regrow.")
        for place in {*places} - mendable:
            raise Refusal(f"{ship.title}'s {ship.fitting(place).system.name} is not one that she can regrow.")
        check_she_can_spend(action, ship, len(places))
        if ship.turn.repaired:
            action.warn(f"{ship.title} has already rolled her repairs this turn.")
        return places


def empty_wombs(ship: Ship) -> list[int]:
    full = {flight.berth for flight in ship.flights if flight.strength}
    return [place for place in ship.working("womb") if place not in full]


def can_grow_drones(ship: Ship) -> bool:
    return bool(empty_wombs(ship)) and ship.fighting and repair_left(ship) >= BROOD and ship.hull_left > BROOD


@command("grow drones", its_ship)
class GrowDrones:
    """They join her design as a group, or take the place of one that is gone."""

    ship: ShipId

    def play(self, action: Action) -> None:
        ship = living(action, self.ship)
        if not (wombs := empty_wombs(ship)):
            raise Refusal(f"{ship.title} has no working womb that is empty.")
        check_she_can_spend(action, ship, BROOD)
        groups, flights = [*ship.design.groups], [*ship.flights]
        gone = (n for n, group in enumerate(groups) if group.type == DRONES and not flights[n].strength)
        n = limits.within(next(gone, len(groups)) + 1, "The number of her groups", 1, limits.GROUPS) - 1
        groups[n : n + 1] = [brood := Group(DRONES, BROOD, wombs[0])]
        flights[n : n + 1] = [Flight(BROOD, brood.endurance, wombs[0], ready=1)]
        ship = replace(ship, design=replace(ship.design, groups=tuple(groups))).marked(flights=tuple(flights))
        action.tell(Happened(ship := draw_repair(action, ship, BROOD), "drones grown", n + 1))
        action.put(consume(action, ship, BROOD))


def with_drones_absorbed(action: Action, ship: Ship, group: int) -> Ship:
    """Those that return become biomass again."""
    flight = ship.flights[group]
    ship = ship.with_flight(group, replace(flight, strength=0))
    ship = ship.marked(consumed=max(0, ship.damage.consumed - flight.strength))
    action.tell(Happened(ship, "drones absorbed", flight.strength))
    return ship


def has_work_for_repair(ship: Ship) -> bool:
    return ship.design.is_alive and (bool(worth_regrowing(ship)) or can_grow_drones(ship))
