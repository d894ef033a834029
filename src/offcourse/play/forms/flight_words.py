"""What is in flight, in words."""

from collections.abc import Iterator

from offcourse.play.pending.board import Board, Flyer
from offcourse.rules.combat import fighter_types, markers
from offcourse.rules.combat.ammunition import UseSystem
from offcourse.rules.combat.fighters import Launch
from offcourse.rules.combat.point_defence import ready_on
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.equipment import ORDNANCE
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import counted, nickname

DEFENCES = ("PDS", "Beam-1", "Scattergun")
_LONGEST_NAME, _MOST_PIPS = 18, 8


def ship_told(board: Board, ship_id: int) -> str:
    return _in_brief(board.ship(ship_id))


def _in_brief(ship: Ship) -> str:
    return f"{ship.number} {nickname(ship.name, _LONGEST_NAME)}"


def seen_from_afar(board: Board, flyer: Flyer) -> str:
    """Only what the table shows."""
    marker = board.marker(flyer)
    return f"{ship_told(board, flyer.ship)}, " + (
        markers.NAMES[marker.warhead] if marker else f"group {flyer.place + 1}"
    )


def group_told(carrier: Ship, group: int) -> str:
    kind = carrier.design.groups[group].type
    return f"{_in_brief(carrier)}, group {group + 1}" + f" · {kind[:24]}" * (kind != "standard")


def flyer_told(board: Board, flyer: Flyer) -> str:
    return (
        group_told(board.ship(flyer.ship), flyer.place)
        if flyer.kind == "group"
        else seen_from_afar(board, flyer)
    )


def target_told(board: Board, target: int | Flyer) -> str:
    if isinstance(target, int):
        return ship_told(board, target)
    number, marker = board.ship(target.ship).number, board.marker(target)
    if marker:
        return f"Intercept {number}'s {markers.NAMES[marker.warhead]}"
    return f"Dogfight {number}'s group {target.place + 1}"


def strength_told(board: Board, flyer: Flyer) -> str:
    if marker := board.marker(flyer):
        noun = {"salvo": "missile", "missile": "missile", "rockets": "rocket"}.get(marker.warhead)
        return counted(marker.strength, noun) if noun else f"strength {marker.strength}"
    ship = board.ship(flyer.ship)
    flight, group = ship.flights[flyer.place], ship.design.groups[flyer.place]
    pips = "●" * flight.strength + "○" * (group.size - flight.strength)
    spent = group.is_(*fighter_types.LOADS) and flight.loosed
    notes = " · load gone" * spent + " · evading" * (flyer.place in ship.turn.evading)
    return f"{pips if len(pips) <= _MOST_PIPS else flight.strength} · endurance {flight.endurance}{notes}"


def defences_told(board: Board, flyer: Flyer) -> list[str]:
    """How many dice of each sort are free, named after the systems that give them."""
    ships = [board.ship_attacked_by(flyer), board.battle.find(board.aims[flyer].defence.escort)]
    told = []
    for sort, free in enumerate(board.free_against(flyer)):
        systems = (ship.design.systems[place] for ship in ships if ship for place in ready_on(ship)[sort])
        names = {system.name if sort == 1 else system.sort.name for system in systems}
        told.append(f"of {len(free)} {names.pop() if len(names) == 1 else DEFENCES[sort]}")
    return told


def undefended(target: Ship) -> str:
    return f"None, behind her {target.hiding_behind}." if target.hiding_behind else "She has none free."


def launches_of(ship: Ship, rules: Rules) -> Iterator[tuple[str, Launch | UseSystem]]:
    """All that she has ready to launch."""
    for n, (flight, group) in enumerate(zip(ship.flights, ship.design.groups, strict=True)):
        if ship.fighting and flight.strength and flight.berth is not None and not flight.ready:
            yield f"group {n + 1}, {flight.strength} {group.type}", Launch(ship.id, (n,))
    for place in ship.working(*ORDNANCE):
        if ship.fighting and place not in ship.turn.used:
            yield ship.design.systems[place].title(rules), UseSystem(ship.id, place)
