"""What a ship owes at the end of a turn: regenerative armour, countdowns, the power core, charges and leeches."""

from dataclasses import replace

from offcourse.rules.damage.armour import Hit
from offcourse.rules.damage.hull import wreck
from offcourse.rules.damage.volley import take_volley
from offcourse.rules.engine.action import Action
from offcourse.rules.engine.declaration import ShipId, command, its_ship
from offcourse.rules.engine.dice import Roll, Subject
from offcourse.rules.engine.events import Happened
from offcourse.rules.engine.purposes import Purpose
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import BRIDGE, POWER_CORE, Ship
from offcourse.rules.model.this_turn import ThisTurn
from offcourse.rules.savasku import leeches
from offcourse.rules.savasku.growing import standing_share


def end_turn_for(action: Action, ship: Ship) -> Ship:
    if any(flight.ready > 0 for flight in ship.damage.flights):
        flights = (replace(each, ready=each.ready - 1) if each.ready > 0 else each for each in ship.flights)
        ship = ship.marked(flights=tuple(flights))
    if not ship.on_table:
        return ship
    if ship.cloaked and not ship.working("cloak_device", "cloak_field"):
        action.tell(Happened(ship := replace(ship, cloaked=False), "cloak drops"))
    ship = _suicide_charges(action, _power_core(action, _count_down(action, _regenerate(action, ship))))
    return leeches.burn(action, ship)


def carried_over(ship: Ship) -> ThisTurn:
    """Slow weapons rest, her share of power stands, and a two-stage missile that found no target flies on."""
    turn, systems = ship.turn, ship.design.systems
    return ThisTurn(
        power=standing_share(ship),
        had_an_order=turn.moved and not turn.moved_unordered,
        resting=tuple(place for place in turn.used if systems[place].sort.slow),
        unrested=tuple(place for place in turn.used if "overloaded" in systems[place].traits),
        second_stage=tuple(
            place
            for place in turn.used
            if "two-stage" in systems[place].traits
            and turn.landed.count(place) <= (place in turn.second_stage)
        ),
    )


def breach_dice(ship: Ship) -> int:
    """The d6 of semi-armour-piercing damage that an exploding core does within 3 MU."""
    return ship.design.mass // 25


@command("dump core", its_ship)
class DumpCore:
    ship: ShipId

    def play(self, action: Action) -> None:
        ship = action.afloat(self.ship)
        if POWER_CORE not in ship.damage.lost:
            raise Refusal(f"{ship.title} has no damaged power core to dump.")
        action.tell(Happened(action.put(ship.with_state(POWER_CORE, "spent")), "core dumped"))


def _regenerate(action: Action, ship: Ship) -> Ship:
    if not ship.damage.armour:
        return ship
    lost, dead = list(ship.per_layer(ship.damage.armour)), list(ship.per_layer(ship.damage.armour_dead))
    boxes = [
        at for at, layer in enumerate(ship.design.armour) for _ in range(lost[at] - layer.plain - dead[at])
    ]
    if not boxes:
        return ship
    faces = action.dice.faces(
        Roll.by(ship, Purpose.ARMOUR, len(boxes), hint="5-6 restores a box, a 1 kills it")
    )
    for at, face in zip(boxes, faces, strict=True):
        lost[at] -= face >= 5
        dead[at] += face == 1
    ship = ship.marked(armour=tuple(lost), armour_dead=tuple(dead))
    action.tell(Happened(ship, "regrew", sum(face >= 5 for face in faces)))
    if 1 in faces:
        action.tell(Happened(ship, "armour died", faces.count(1)))
    return ship


def _count_down(action: Action, ship: Ship) -> Ship:
    if ship.damage.bridge_turns:
        ship = ship.marked(bridge_turns=ship.damage.bridge_turns - 1)
        if not ship.damage.bridge_turns:
            ship = ship.with_state(BRIDGE, "working")
            action.tell(Happened(ship, "bridge back"))
    if ship.damage.life_turns:
        ship = ship.marked(life_turns=ship.damage.life_turns - 1)
        if not ship.damage.life_turns:
            ship = replace(ship, fate=ship.fate or "hulk", jump_turn=0)
            action.tell(Happened(ship, "life support failed"))
    return ship


def _power_core(action: Action, ship: Ship) -> Ship:
    if POWER_CORE not in ship.damage.lost:
        return ship
    roll = Roll.by(ship, Purpose.POWER_CORE, labels=("Explodes",), targets=(5 - ship.damage.core_strain,))
    if not action.dice.failures(roll)[0]:
        action.tell(Happened(ship, "core held"))
        return ship.marked(core_strain=ship.damage.core_strain + (ship.fate == "abandoned"))
    ship = wreck(action, ship)
    action.tell(Happened(ship, "core exploded"))
    if action.rules.breach == "on" and breach_dice(ship):
        action.tell(Happened(ship, "core breach", breach_dice(ship)))
    return ship


def _suicide_charges(action: Action, ship: Ship) -> Ship:
    """One that has failed may burst, as an antimatter missile would, until it is mended."""
    for place in (at for at in ship.design.indexes("suicide") if ship.state(at) == "lost"):
        roll = Roll.by(ship, Purpose.SUICIDE_CHARGE, labels=("Bursts",), targets=(5,))
        if ship.destroyed or not action.dice.failures(roll.about(Subject(ship.id, place)))[0]:
            continue
        damage = sum(action.dice.faces(Roll.by(ship, Purpose.DAMAGE, 3, weapon="Suicide charge")))
        action.tell(Happened(action.put(ship.with_state(place, "spent")), "charge bursts"))
        take_volley(action, ship.id, [Hit(damage, "hull")])
        ship = action.ship(ship.id)
    return ship
