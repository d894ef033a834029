"""What is in flight, in words."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from offcourse.play.pending.board import Board
from offcourse.rules.combat.ammunition import UseSystem
from offcourse.rules.combat.flight import markers
from offcourse.rules.combat.flight.defences import Barrage, why_undefended
from offcourse.rules.combat.flight.fighters import Launch, ready_to_launch
from offcourse.rules.combat.flight.flyers import Flyer
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.equipment import ORDNANCE
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import counted, nickname, tallied, told_apart

DEFENCES = ("PDS", "Beam-1", "Scattergun")
_LONGEST_NAME, _MOST_PIPS = 18, 8


class Launcher(Struct, frozen=True):
    """A fighter group, or a system that launches ordnance."""

    name: str
    command: Launch | UseSystem
    why_not: str


def ship_told(board: Board, ship_id: int) -> str:
    return _in_brief(board.battle.ship(ship_id))


def _in_brief(ship: Ship) -> str:
    return f"{ship.number} {nickname(ship.called, _LONGEST_NAME)}"


def seen_from_afar(board: Board, flyer: Flyer) -> str:
    """Only what the table shows."""
    return f"{ship_told(board, flyer.ship)}, {_called(board, flyer)}"


def _called(board: Board, flyer: Flyer) -> str:
    """A ship's markers are numbered as entries know them, if she has several."""
    if not (marker := board.marker(flyer)):
        return f"group {flyer.place + 1}"
    places = markers.numbered(marker.ship)
    return markers.NAMES[marker.warhead] + f" (marker {places.index(marker.place) + 1})" * (len(places) > 1)


def group_told(carrier: Ship, group: int) -> str:
    kind = carrier.design.groups[group].type
    return f"{_in_brief(carrier)}, group {group + 1}" + f" · {kind[:24]}" * (kind != "standard")


def flyer_told(board: Board, flyer: Flyer) -> str:
    return (
        group_told(board.battle.ship(flyer.ship), flyer.place)
        if flyer.kind == "group"
        else seen_from_afar(board, flyer)
    )


def target_told(board: Board, target: int | Flyer) -> str:
    if isinstance(target, int):
        return ship_told(board, target)
    verb = "Intercept" if target.kind == "marker" else "Dogfight"
    return f"{verb} {board.battle.ship(target.ship).number}'s {_called(board, target)}"


def strength_told(board: Board, flyer: Flyer) -> str:
    if marker := board.marker(flyer):
        noun = {"salvo": "missile", "missile": "missile", "rockets": "rocket"}.get(marker.warhead)
        return counted(marker.strength, noun) if noun else f"strength {marker.strength}"
    ship = board.battle.ship(flyer.ship)
    flight, group = ship.flights[flyer.place], ship.design.groups[flyer.place]
    pips = "●" * flight.strength + "○" * (group.size - flight.strength)
    spent = flight.loosed
    notes = " · load gone" * spent + " · evading" * (flyer.place in ship.turn.evading)
    return f"{pips if len(pips) <= _MOST_PIPS else flight.strength} · endurance {flight.endurance}{notes}"


def defences_told(free: Barrage) -> list[str]:
    """How many dice of each sort are free, named after the systems that give them."""
    told = []
    for sort, defenders in enumerate(free):
        names = {each.system.name if sort == 1 else each.system.sort.name for each in defenders}
        mixed = DEFENCES[sort] + " and guns" * (sort == 0 and any(each.is_a_gun for each in defenders))
        told.append(f"of {len(defenders)} {names.pop() if len(names) == 1 else mixed}")
    return told


def cost_told(barrage: Barrage, target: Ship, battle: Battle) -> str:
    """What it takes from the rest of her turn."""
    guns = (
        each.system.name + ("" if each.ship == target.id else f" of ship {battle.ship(each.ship).number}")
        for each in barrage.all
        if each.is_a_gun
    )
    return (names := tallied(guns)) and f"Costs this turn's fire from {names}."


def undefended(board: Board, flyer: Flyer, target: Ship) -> str:
    if board.is_through(flyer):
        return "It has met her point defence already."
    return f"None: she is {why}." if (why := why_undefended(target)) else "She has no point defence free."


def board_told(board: Board, flyers: Iterable[Flyer]) -> list[str]:
    """What each of these attacks, and with what it is met."""
    lines = []
    for flyer in flyers:
        target, barrage = board.target_of(flyer), board.barrages.get(flyer, Barrage([], [], []))
        if isinstance(target, int):
            met = tallied(each.system.name for each in barrage.all) or "no point defence"
            cost = cost_told(barrage, board.battle.ship(target), board.battle)
            told = f"attacks {ship_told(board, target)}, and meets {met}. {cost}".strip()
        else:
            told = f"is to {target_told(board, target).lower()}." if target else "has no target."
        lines.append(f"{flyer_told(board, flyer)} {told}")
    return lines


def launchers_of(ship: Ship, rules: Rules) -> Iterator[Launcher]:
    """Always the same ones, in the same order, whatever becomes of them."""
    ready = ready_to_launch(ship)
    for n, (group, flight) in enumerate(zip(ship.design.groups, ship.flights, strict=True)):
        state = "destroyed" if not flight.strength else "in flight" if flight.berth is None else "not ready"
        yield Launcher(
            f"group {n + 1}, {flight.strength} {group.type}", Launch(ship.id, (n,)), state * (n not in ready)
        )
    places = sorted(ship.design.indexes(*ORDNANCE))
    for place, name in zip(
        places, told_apart([ship.design.systems[at].title(rules) for at in places]), strict=True
    ):
        state = (
            ship.state(place) if ship.state(place) != "working" else "no shots left" * ship.is_empty(place)
        )
        yield Launcher(name, UseSystem(ship.id, place), "launched" if place in ship.turn.used else state)


def launches_of(ship: Ship, rules: Rules) -> Iterator[tuple[str, Launch | UseSystem]]:
    """All that she has ready to launch."""
    return (
        (each.name, each.command) for each in launchers_of(ship, rules) if ship.fighting and not each.why_not
    )
