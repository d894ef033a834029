"""Applying the editor's work to a side that is in a battle."""

from dataclasses import replace

from offcourse.rules.engine.action import Command
from offcourse.rules.engine.together import Together
from offcourse.rules.model.battle import Battle, Fleet
from offcourse.rules.setup.refit import Edit
from offcourse.rules.setup.roster import AddFleets, RemoveShips, RenameSide, Revise


def revision(before: Fleet, after: Fleet) -> Command | None:
    """What makes a side match the editor's. New ships have no id yet, and renaming the fleet renames the side."""
    old = {ship.id: ship for ship in before.ships}
    after = replace(
        after, ships=tuple(replace(s, side=after.name) if s.side == before.name else s for s in after.ships)
    )
    removed = tuple(old.keys() - {ship.id for ship in after.ships})
    changed = tuple(Edit(old[ship.id], ship) for ship in after.ships if ship.id and ship != old[ship.id])
    added = tuple(ship for ship in after.ships if not ship.id)
    steps: list[tuple[object, Command]] = [
        (changed and after.name != before.name, RenameSide(before.name, after.name)),
        (removed, RemoveShips(removed)),
        (changed, Revise(changed)),
        (added, AddFleets((replace(after, ships=added),))),
    ]
    commands = tuple(command for needed, command in steps if needed)
    return Together(commands) if commands else None


def as_edited(command: Command, battle: Battle) -> tuple[Fleet, Fleet] | None:
    """The side before and after, which `revision` makes this command from. None if it is no revision."""
    parts = {type(part): part for part in command.commands} if isinstance(command, Together) else {}
    renaming, removal, refit, arrival = (
        parts.get(kind) for kind in (RenameSide, RemoveShips, Revise, AddFleets)
    )
    changed = {edit.now.id: edit.now for edit in refit.edits} if isinstance(refit, Revise) else {}
    removed = removal.ships if isinstance(removal, RemoveShips) else ()
    fleets = arrival.fleets if isinstance(arrival, AddFleets) else ()
    sides = [
        *(ship.side for ship in battle.ships if ship.id in (*changed, *removed)),
        *(each.name for each in fleets),
    ]
    if not sides:
        return None
    ships = sorted(battle.ships_of(sides[0]), key=lambda ship: ship.number)
    kept = (changed.get(ship.id, ship) for ship in ships if ship.id not in removed)
    name = renaming.new if isinstance(renaming, RenameSide) else sides[0]
    return Fleet(sides[0], tuple(ships)), Fleet(
        name, (*kept, *(ship for fleet in fleets for ship in fleet.ships))
    )
