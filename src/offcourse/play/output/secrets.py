"""A battle without what other teams keep secret: their objectives, their reserves and what their bogeys are."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from offcourse.rules.model.battle import Battle, Objective
from offcourse.rules.model.design import Design
from offcourse.rules.model.ship import Ship

_NO_DESIGN = Design(hull=1)


def known_to(side: str | None, battle: Battle, own: Collection[int] = ()) -> Battle:
    """None is for the room. A player also knows their `own` ships. Everything is known once the battle ends."""
    if battle.ended or not (battle.objectives or any(ship.is_a_secret for ship in battle.ships)):
        return battle
    team = battle.team_of(side) if side else []
    secret = {ship.id for ship in battle.ships if ship.is_a_secret and ship.side not in team} - {*own}
    unseen = {ship.id for ship in battle.ships if ship.id in secret and ship.fate == "reserve"}
    known = replace(battle, objectives=tuple(_objectives(battle, team, unseen)))
    ships = (
        _as_a_marker(ship) if ship.id in secret else ship for ship in battle.ships if ship.id not in unseen
    )
    return replace(known, ships=tuple(_as_she_left(ship, battle, known) for ship in ships))


def _objectives(battle: Battle, team: Collection[str], unseen: set[int]) -> Iterator[Objective]:
    """One that names a ship in reserve counts her only once she has come."""
    for each in (each for each in battle.objectives if not each.secret or each.side in team):
        if unseen.isdisjoint(each.ships):
            yield each
        elif ships := tuple(ship for ship in each.ships if ship not in unseen):
            yield replace(each, ships=ships)


def _as_she_left(ship: Ship, battle: Battle, known: Battle) -> Ship:
    """One that was to escape in secret seems to have fled."""
    is_secret = ship.fate == "escaped" and battle.is_to_escape(ship) and not known.is_to_escape(ship)
    return replace(ship, fate="left") if is_secret else ship


def _as_a_marker(ship: Ship) -> Ship:
    """For all that they know she is a dummy, so she scores as one."""
    helm = replace(ship.helm, facing=ship.helm.snapped().facing)
    marker = Ship(ship.called, _NO_DESIGN, ship.id, ship.number, ship.side, movement=ship.movement, helm=helm)
    return replace(marker, hidden=True, dummy=True, fate=ship.fate, captor=ship.captor)
