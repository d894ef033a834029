"""What a side is trying to do besides fight, and how much of it has been done."""

from dataclasses import replace

from offcourse.rules.engine.action import Action
from offcourse.rules.engine.declaration import ShipId, Whole, command
from offcourse.rules.engine.events import ObjectiveChanged, TeamMade
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Aim, Battle, Objective
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship

FOR_FRIENDS = ("escape", "protect")


def times_met(objective: Objective, battle: Battle) -> int:
    """Once for each ship, as things stand. A dummy, or one that has been removed, counts for nothing."""
    if objective.aim == "task":
        return int(objective.done)
    ships = (ship for ship in battle.ships if ship.id in objective.ships and not ship.dummy)
    return sum(_counts(ship, objective, battle) for ship in ships)


def scored_by(objective: Objective, battle: Battle) -> int:
    return objective.points * times_met(objective, battle)


def _counts(ship: Ship, objective: Objective, battle: Battle) -> bool:
    if ship.destroyed or ship.fate in ("surrendered", "hulk", "abandoned"):
        return objective.aim == "destroy"
    if objective.aim == "capture":
        return ship.fate == "captured" and battle.are_allies(battle.sides[ship.captor].name, objective.side)
    if objective.aim == "protect":
        return ship.fate in ("", "escaped")
    return objective.aim == "escape" and ship.fate == "escaped"


@command("objective")
class AddObjective:
    side: str
    points: int  # for each ship
    aim: Aim
    ships: tuple[ShipId, ...] = ()
    task: str = ""
    secret: bool = False
    replaces: int = 0  # the number of one that is being changed

    def play(self, action: Action) -> None:
        battle = action.battle
        battle.check_side(self.side, may_be_empty=True)
        limits.within(self.points, "The points", -limits.POINTS, limits.POINTS)
        old = _numbered(self.replaces, battle) if self.replaces else None
        others = [each for each in battle.objectives if each is not old]
        limits.within(len(others) + 1, "The number of objectives", 1, limits.OBJECTIVES)
        if self.aim == "task" and not limits.short(self.task, "The task"):
            raise Refusal("Say what the task is.")
        if self.aim != "task" and not self.ships:
            raise Refusal(f"Say which ships are to {'escape' if self.aim == 'escape' else 'be counted'}.")
        ships = tuple(dict.fromkeys(action.ship(each).id for each in self.ships))
        for ship in map(action.ship, ships):
            if battle.are_allies(ship.side, self.side) != (is_for_friends := self.aim in FOR_FRIENDS):
                action.warn(f"{ship.title} is {'an enemy' if is_for_friends else 'a friend'} of {self.side}.")
        number = self.replaces or 1 + max((each.number for each in others), default=0)
        is_done = bool(old and old.done and self.aim == "task")
        new = Objective(number, self.side, self.points, self.aim, ships, self.task, self.secret, is_done)
        action.change(objectives=tuple(sorted([*others, new], key=lambda each: each.number)))
        action.tell(ObjectiveChanged(new, tuple(map(action.ship, ships)), "changed" if old else "added"))


@command("tick objective")
class TickObjective:
    number: int
    done: bool = True

    def play(self, action: Action) -> None:
        old = _numbered(self.number, action.battle)
        if old.aim != "task":
            raise Refusal(f"Objective {old.number} counts itself, from what becomes of its ships.")
        new = replace(old, done=self.done)
        action.change(objectives=tuple(new if each is old else each for each in action.battle.objectives))
        action.tell(ObjectiveChanged(new, (), "done" if self.done else "not done"))


@command("drop objective")
class DropObjective:
    """The others keep their numbers."""

    number: int

    def play(self, action: Action) -> None:
        battle = action.battle
        old = _numbered(self.number, battle)
        action.change(objectives=tuple(each for each in battle.objectives if each is not old))
        action.tell(
            ObjectiveChanged(old, tuple(ship for ship in battle.ships if ship.id in old.ships), "dropped")
        )


def _numbered(number: int, battle: Battle) -> Objective:
    if not (objective := next((each for each in battle.objectives if each.number == number), None)):
        raise Refusal(f"There is no objective {number}.")
    return objective


@command("team")
class MakeTeam:
    """These sides become allies of each other and of nobody else. One side by itself stands alone again."""

    sides: Whole[tuple[str, ...]]

    def play(self, action: Action) -> None:
        battle = action.battle
        if not self.sides:
            raise Refusal("Name the sides that are allies.")
        for side in self.sides:
            battle.check_side(side, may_be_empty=True)
        team = 1 + max(side.team for side in battle.sides) if len({*self.sides}) > 1 else 0
        action.change_sides(*self.sides, team=team)
        action.tell(TeamMade(tuple(dict.fromkeys(self.sides))))
