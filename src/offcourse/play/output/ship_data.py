"""A ship as `show --json` and the phones' state give her. These keys are a contract: add to them, and change none."""

from typing import Any, Self

from msgspec import UNSET, Struct, UnsetType, field

from offcourse.rules.model.editions import Movement, Rules
from offcourse.rules.model.power import Power
from offcourse.rules.model.ship import Fate, Ship, State
from offcourse.rules.turn.score import Condition, condition


class SystemData(Struct, frozen=True):
    name: str
    arcs: list[str]
    state: State
    shots: int | UnsetType = UNSET  # of a magazine


class GroupData(Struct, frozen=True):
    type: str
    strength: int
    endurance: int
    launched: bool


class ShipData(Struct, frozen=True, kw_only=True):
    number: int
    name: str
    side: str
    hull_rows: list[int]
    hull_lost: int
    armour: list[int]
    destroyed: bool
    thrust: int
    velocity: int
    course: float
    facing: int
    last_move: list[float] | None
    screen: int
    repair_parties: int
    systems: list[SystemData]
    ship_class: str = field(name="class")
    player: str
    mass: int
    points: int
    movement: Movement
    order: str | UnsetType  # left out for a viewer who may not know it
    fired: bool
    rolled: bool
    exempt: bool
    fate: Fate | None
    condition: Condition
    checks_waiting: list[int]
    fighters: list[GroupData]
    note: str
    counters: dict[str, int]
    hidden: bool
    dummy: bool
    boarders: int
    leeches: int
    biomass_spent: int
    generated: int
    power: Power | None  # of a Sa'Vasku ship

    @classmethod
    def of(cls, ship: Ship, rules: Rules, **more: Any) -> Self:
        """`more` has a subclass's fields, and may have another `order`."""
        systems = [
            SystemData(
                system.name,
                list(ship.arcs_of(system, rules)),
                state,
                ship.shots_left(place) if system.sort.rating == "shots" else UNSET,
            )
            for place, system, state in ship.fittings(rules)
        ]
        return cls(
            number=ship.number,
            name=ship.name,
            side=ship.side,
            hull_rows=list(ship.design.hull_rows(rules)),
            hull_lost=ship.damage.hull,
            armour=list(ship.armour_left),
            destroyed=ship.destroyed,
            thrust=ship.thrust,
            velocity=ship.helm.velocity,
            course=float(ship.helm.course),
            facing=ship.helm.facing,
            last_move=list(ship.last_move) if ship.last_move else None,
            screen=ship.screen(rules),
            repair_parties=ship.repair_parties(rules),
            systems=systems,
            ship_class=ship.design.ship_class,
            player=ship.player,
            mass=ship.design.mass,
            points=ship.design.points,
            movement=ship.movement or rules.movement,
            fired=ship.turn.fired,
            rolled=ship.rolled,
            exempt=ship.exempt,
            fate=ship.fate or None,
            condition=condition(ship, rules),
            checks_waiting=[check.target for check in ship.damage.checks],
            fighters=[
                GroupData(group.type, flight.strength, flight.endurance, flight.berth is None)
                for group, flight in zip(ship.design.groups, ship.flights, strict=True)
            ],
            note=ship.note,
            counters=dict(ship.counters),
            hidden=ship.hidden,
            dummy=ship.dummy,
            boarders=len(ship.boarders),
            leeches=len(ship.leeches),
            biomass_spent=ship.damage.consumed,
            generated=ship.power_generated,
            power=ship.power if ship.design.is_alive else None,
            **{"order": ship.turn.order} | more,
        )
