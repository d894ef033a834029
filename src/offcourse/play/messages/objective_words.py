"""Objectives in words."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from offcourse.rules.model.battle import Aim, Battle, Objective
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import counted, listed, nickname
from offcourse.rules.turn.objectives import scored_by, times_met

AIMS: dict[Aim, str] = {
    "escape": "Escape with",
    "protect": "Protect",
    "destroy": "Destroy",
    "capture": "Capture",
    "task": "A task",
}
WHAT_AN_AIM_COUNTS: dict[Aim, str] = {
    "escape": "It counts each of those ships that leaves the table.",
    "protect": "It counts each of those ships that is still in the fight, or has escaped.",
    "destroy": "It counts each of those ships that is destroyed, abandoned or surrendered.",
    "capture": "It counts each of those ships that this side or an ally captures.",
    "task": "It counts once, when the referee ticks it.",
}
_MOST_NAMED = 4


def aim_told(objective: Objective, ships: Sequence[Ship]) -> str:
    """`Escape with 2 Ore and 3 Slag`. `ships` are those of its own that are still in the battle."""
    if objective.aim == "task":
        return objective.task.rstrip(".")
    names = [ship.title if len(ships) <= _MOST_NAMED else str(ship.number) for ship in ships]
    if gone := len(objective.ships) - len(ships):
        names.append(f"{counted(gone, 'ship')} no longer in the battle")
    return f"{AIMS[objective.aim]} {'ships ' * (len(ships) > _MOST_NAMED)}{listed(names)}"


def worth_told(objective: Objective) -> str:
    return f"{objective.points:,}" + " each" * (len(objective.ships) > 1)


def objective_told(objective: Objective, battle: Battle, true_names: bool = False) -> str:
    ships = [ship for ship in battle.ships if ship.id in objective.ships]
    ships = [replace(ship, hidden=False) for ship in ships] if true_names else ships
    return f"{aim_told(objective, ships)}, for {worth_told(objective)}"


def progress_told(objective: Objective, battle: Battle) -> str:
    """`2 of 3, scoring 200`."""
    met = times_met(objective, battle)
    how_far = f"{met} of {len(objective.ships)}" if len(objective.ships) > 1 else "met" if met else "not met"
    return how_far + f", scoring {scored_by(objective, battle):,}" * bool(met)


def with_its_side(objective: Objective, battle: Battle) -> str:
    """`Blue, in secret: Protect 7 Haven, for 80`."""
    return f"{nickname(objective.side, 24)}{', in secret' * objective.secret}: {objective_told(objective, battle)}"


def most_told(battle: Battle) -> str:
    """For balancing a scenario."""
    most = Counter[str]()
    for each in battle.objectives:
        ships = 1 if each.aim == "task" else sum(battle.find(ship) is not None for ship in each.ships)
        most[each.side] += max(0, each.points) * ships
    sums = ", ".join(f"{nickname(side, 16)} {points:,}" for side, points in most.items())
    return sums and f"The most that objectives can give: {sums}."
