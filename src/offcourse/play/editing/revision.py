"""Applying the editor's work to a side that is in a battle."""

from dataclasses import replace

from offcourse.rules.engine.action import Command
from offcourse.rules.model.battle import Fleet
from offcourse.rules.setup.roster import AddFleets, RemoveShips, RenameSide, Revise, Together


def revision(before: Fleet, after: Fleet) -> Command | None:
    """What makes a side match the editor's. New ships have no id yet, and renaming the fleet renames the side."""
    old = {ship.id: ship for ship in before.ships}
    after = replace(
        after, ships=tuple(replace(s, side=after.name) if s.side == before.name else s for s in after.ships)
    )
    removed = tuple(old.keys() - {ship.id for ship in after.ships})
    changed = tuple(ship for ship in after.ships if ship.id and ship != old[ship.id])
    added = tuple(ship for ship in after.ships if not ship.id)
    steps: list[tuple[object, Command]] = [
        (changed and after.name != before.name, RenameSide(before.name, after.name)),
        (removed, RemoveShips(removed)),
        (changed, Revise(changed)),
        (added, AddFleets((replace(after, ships=added),))),
    ]
    commands = tuple(command for needed, command in steps if needed)
    return Together(commands) if commands else None
