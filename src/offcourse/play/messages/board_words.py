"""What is in flight, in words."""

from offcourse.play.board import Board, Flyer
from offcourse.rules.combat import fighter_types, markers
from offcourse.rules.combat.point_defence import Ready, ready_on
from offcourse.rules.model.words import counted, nickname

_LONGEST_NAME, _MOST_PIPS = 18, 8


def ship_told(board: Board, ship_id: int) -> str:
    ship = board.ship(ship_id)
    return f"{ship.number} {nickname(ship.name, _LONGEST_NAME)}"


def flyer_told(board: Board, flyer: Flyer) -> str:
    if marker := board.marker(flyer):
        return f"{ship_told(board, flyer.ship)}, {markers.NAMES[marker.warhead]}"
    kind = board.ship(flyer.ship).design.groups[flyer.place].type
    return f"{ship_told(board, flyer.ship)}, group {flyer.place + 1}" + f" · {kind[:24]}" * (
        kind != "standard"
    )


def target_told(board: Board, target: int | Flyer) -> str:
    if isinstance(target, int):
        return ship_told(board, target)
    return f"{'Dogfight' if target.kind == 'group' else 'Intercept'}: {flyer_told(board, target)}"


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
    """How many dice of each sort are free, named after the target's own systems."""
    target, told = board.ship_attacked_by(flyer), []
    own = ready_on(target) if target else Ready([], [], [])
    for usual, places, free in zip(
        ("PDS", "Beam-1", "Scattergun"), own, board.free_against(flyer), strict=True
    ):
        names = {target.design.systems[place].name for place in places if target}
        told.append(f"of {len(free)} {names.pop() if len(names) == 1 else usual}")
    return told
