"""Changing who is in the battle, and the rules that it is played by."""

from collections import Counter
from dataclasses import replace
from typing import Self, TypeVar

from offcourse.rules.engine.action import Action
from offcourse.rules.engine.declaration import ShipId, Whole, command
from offcourse.rules.engine.events import Happened, RosterChanged, RulesChanged, SideShown
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Award, Fleet, Objective, Reminder, Shown
from offcourse.rules.model.editions import SWITCHES, Rules, with_switches
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship
from offcourse.rules.setup.arrivals import add_fleets, systems_of, with_sides
from offcourse.rules.setup.refit import Edit
from offcourse.rules.turn import phases
from offcourse.rules.turn.score import with_the_same_score

_OfASide = TypeVar("_OfASide", Award, Objective, Reminder)


@command("add fleets")
class AddFleets:
    fleets: tuple[Fleet, ...]

    def play(self, action: Action) -> None:
        battle = add_fleets(action.battle, self.fleets, action.warn, join=True)
        joined = tuple(ship for ship in battle.ships if ship.id not in action.ships)
        if not joined:
            raise Refusal("There are no ships to add.")
        for ship in joined:
            action.put(ship)
        action.change(sides=battle.sides, next_id=battle.next_id)
        action.tell(RosterChanged(joined, joined=True))


@command("remove ships")
class RemoveShips:
    ships: tuple[ShipId, ...]

    def play(self, action: Action) -> None:
        leaving = tuple(action.ship(ship_id) for ship_id in dict.fromkeys(self.ships))
        for ship in leaving:
            del action.ships[ship.id]
        action.tell(RosterChanged(leaving, joined=False))


@command("revise")
class Revise:
    """Ships back from the editor in the middle of a battle. Each keeps its damage."""

    edits: tuple[Edit, ...]

    def play(self, action: Action) -> None:
        systems, before = systems_of(action.ships.values()), action.battle
        for edit in self.edits:
            old = action.ship(edit.was.id)
            ship = edit.made_to(old)
            ship = replace(ship, number=ship.number or old.number, side=ship.side or old.side)
            if ship.vector(action.rules) != old.vector(action.rules):
                ship = change_movement(action, ship)
            elif not ship.vector(action.rules):
                ship = replace(ship, helm=ship.helm.snapped())
            action.tell(Happened(action.put(ship), "refitted"))
        if (now := systems_of(action.ships.values())) > systems:
            limits.systems_in("The battle would have", now)
        for number, ships in Counter(ship.number for ship in action.ships.values()).items():
            if ships > 1:
                raise Refusal(f"Two ships would have base number {number}.")
        action.change(sides=with_sides(action.battle.sides, (ship.side for ship in action.ships.values())))
        action.become(with_the_same_score(before, action.battle))


@command("change rules")
class ChangeRules:
    switches: Whole[tuple[tuple[str, str], ...]]  # by name. A new edition brings its own values for the rest

    @classmethod
    def between(cls, before: Rules, after: Rules) -> Self:
        edition = {"edition": after.edition} if after.edition != before.edition else {}
        usual = with_switches(before, edition)
        chosen = {
            name: getattr(after, name) for name in SWITCHES if getattr(after, name) != getattr(usual, name)
        }
        return cls(tuple((edition | chosen).items()))

    def made_to(self, rules: Rules) -> Rules:
        return with_switches(rules, dict(self.switches))

    def play(self, action: Action) -> None:
        before, after = action.rules, self.made_to(action.rules)
        action.change(rules=after)
        if action.phase not in phases.sequence(after.edition):
            action.change(phase="fire")
        for ship in list(action.ships.values()):
            if ship.damage.hull and ship.design.hull_rows(before) != ship.design.hull_rows(after):
                action.warn("This changes the hull rows of ships that are already damaged.")
            if ship.vector(before) != ship.vector(after):
                action.put(change_movement(action, ship))
        action.tell(RulesChanged(before, after))


def change_movement(action: Action, ship: Ship) -> Ship:
    """A ship that has just changed movement system: its order is in the wrong notation."""
    if ship.turn.order:
        action.warn("Orders written for the other movement system are cleared.")
    ship = ship.noting(order="", order_stands=False, moved_by="", moved_from=None)
    return ship if ship.vector(action.rules) else replace(ship, helm=ship.helm.snapped())


@command("rename side")
class RenameSide:
    """It keeps its place, and so its colour."""

    old: str
    new: str

    def play(self, action: Action) -> None:
        battle = action.battle
        if self.new not in (side.name for side in battle.sides):
            action.change_sides(self.old, name=self.new)
            action.change(
                initiative=tuple(self.new if side == self.old else side for side in battle.initiative),
                last_to_fire=self.new if battle.last_to_fire == self.old else battle.last_to_fire,
                awards=self._renamed(battle.awards),
                earlier_games=self._renamed(battle.earlier_games),
                banked=self._renamed(battle.banked),
                reminders=self._renamed(battle.reminders),
                objectives=self._renamed(battle.objectives),
            )
            for ship in battle.ships_of(self.old):
                action.put(replace(ship, side=self.new))

    def _renamed(self, things: tuple[_OfASide, ...]) -> tuple[_OfASide, ...]:
        return tuple(replace(each, side=self.new) if each.side == self.old else each for each in things)


@command("show side")
class ShowSide:
    """Choose what the players' screen tells about a side."""

    side: str
    shown: Shown

    def play(self, action: Action) -> None:
        action.change_sides(self.side, shown=self.shown)
        action.tell(SideShown(self.side, self.shown))
