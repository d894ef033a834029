"""Taking the survivors of one battle into the next."""

from collections.abc import Mapping
from dataclasses import replace
from enum import Enum, auto

from offcourse.rules.combat.flight.fighters import free_berths
from offcourse.rules.model.battle import Award, Battle, Fleet
from offcourse.rules.model.marks import Damage, Flight
from offcourse.rules.model.ship import Ship
from offcourse.rules.setup.arrivals import add_fleets
from offcourse.rules.turn.score import series_points


class Refit(Enum):
    NOTHING = auto()
    SYSTEMS = auto()  # and ammunition
    SOME_HULL = auto()  # that, and half of the hull and armour that were lost
    EVERYTHING = auto()
    LEFT_OUT = auto()


def survivors(battle: Battle) -> list[Ship]:
    """A prize goes over to her captor."""
    return [
        replace(ship, side=battle.sides[ship.captor].name, player="") if ship.fate == "captured" else ship
        for ship in battle.ships
        if not ship.destroyed and not ship.dummy
    ]


def next_game(battle: Battle, refits: Mapping[int, Refit] | None = None) -> Battle:
    """`refits` is by ship id. A ship that it does not name keeps all its damage."""
    chosen = [(ship, (refits or {}).get(ship.id, Refit.NOTHING)) for ship in survivors(battle)]
    ships = tuple(
        replace(after_refit(ship, refit), note=ship.note, counters=ship.counters)
        for ship, refit in chosen
        if refit is not Refit.LEFT_OUT
    )
    empty = Battle(
        battle.rules,
        sides=tuple(replace(side, briefing="") for side in battle.sides),
        last_turn=battle.last_turn,
        game=battle.game + 1,
        earlier_games=tuple(Award(side, points) for side, points in series_points(battle).items()),
    )
    return add_fleets(empty, [Fleet("", ships)], lambda warning: None)


def after_refit(ship: Ship, refit: Refit) -> Ship:
    if refit is Refit.EVERYTHING:
        return ship.afresh()
    ship = ship.afresh(keep_damage=True)
    was = ship.damage
    if refit is Refit.SYSTEMS:
        ship = replace(
            ship,
            damage=Damage(was.hull, was.armour, was.armour_dead, flights=was.flights, consumed=was.consumed),
        )
    elif refit is Refit.SOME_HULL:
        ship = replace(
            ship,
            damage=Damage(
                was.hull // 2,
                tuple(lost // 2 for lost in was.armour),
                flights=was.flights,
                consumed=was.consumed // 2,
            ),
        )
    return _with_fighters_aboard(ship)


def _with_fighters_aboard(ship: Ship) -> Ship:
    """Each group goes back to its own hangar if it can, rested and re-armed."""
    for group, design in enumerate(ship.design.groups if ship.damage.flights else ()):
        flight, free = ship.flights[group], free_berths(ship)
        berth = flight.berth
        if berth is None and flight.strength:
            berth = free[0] if free and design.berth not in free else design.berth
        ship = ship.with_flight(
            group, Flight(flight.strength, design.endurance, design.berth if berth is None else berth)
        )
    return ship
