"""What to tell the referee to do next."""

from enum import StrEnum
from typing import NamedTuple

from offcourse.files.battle.record import Line, Report
from offcourse.play.messages.verdicts import verdict
from offcourse.rules.damage.repairs import can_repair
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import listed
from offcourse.rules.turn import phases


class Task(StrEnum):
    """The work of a phase that a button can do, with that button's label."""

    NONE = ""
    ORDERS = "Type orders"
    INITIATIVE = "Roll initiative"
    MOVE = "Move ships"
    ATTACK = "Attack…"
    REPAIRS = "Repairs…"
    RESULT = "Result and next game…"


class Prompt(NamedTuple):
    text: str
    task: Task = Task.NONE
    key: str = ""
    urgent: bool = False


def _numbers(ships: list[Ship], most: int = 14) -> str:
    numbers = sorted(ship.number for ship in ships)
    return ", ".join(map(str, numbers[:most])) + (
        f" and {len(numbers) - most} more" if len(numbers) > most else ""
    )


def prompt_for(battle: Battle) -> Prompt:
    reminder = phases.PHASES[battle.phase].reminder
    if battle.ended:
        return Prompt(f"The battle is over: {verdict(battle)}.", Task.RESULT, urgent=True)
    match battle.phase:
        case "orders" if any(ship.turn.moved for ship in battle.ships):
            return Prompt("Ships have moved. Enter hits as they come, and press Shift+N for the next turn.")
        case "orders":
            return Prompt(reminder, Task.ORDERS, "O")
        case "initiative":
            won = f"{battle.initiative[0]} has the initiative." if battle.initiative else ""
            return Prompt(won) if won else Prompt(reminder, Task.INITIATIVE, "I")
        case "move":
            to_move = any(ship.on_table and not ship.turn.moved for ship in battle.ships)
            return (
                Prompt(reminder, Task.MOVE, "M")
                if to_move
                else Prompt("All have moved. Select a ship to see its move again.")
            )
        case "fighters" | "launch" | "secondary":
            return Prompt(f"{reminder} Right-click them on the ship's sheet.")
        case "dogfights" | "defence" | "missiles":
            return Prompt(reminder, Task.ATTACK, "A")
        case "fire":
            return _firing(battle, reminder)
        case "repairs" | "reactors":
            mending = any(can_repair(ship, battle.rules) for ship in battle.ships)
            task = (Task.REPAIRS, "R") if mending else (Task.NONE, "")
            if cores := phases.unstable_cores(battle):
                whose = listed(ship.title for ship in cores)
                text = f"The power core of {whose} rolls as the turn ends. Repair or dump it first."
                return Prompt(text, *task, urgent=True)
            return Prompt(reminder if mending else "Repairs are done.", *task)
    return Prompt(reminder)


def _firing(battle: Battle, reminder: str) -> Prompt:
    waiting, side = phases.yet_to_fire(battle), phases.side_to_fire(battle)
    if not waiting:
        return Prompt("Every ship has fired.")
    if side:
        return Prompt(
            f"{side} to fire: {_numbers([ship for ship in waiting if ship.side == side])}. In all, "
            f"{len(waiting)} yet to fire."
        )
    return Prompt(
        f"Yet to fire: {_numbers(waiting)}." if any(ship.turn.fired for ship in battle.ships) else reminder
    )


def first_steps(battle: Battle) -> Report:
    """The card before anything has happened. Its example is a hit that finishes three rows, so it usually knocks."""
    ship = next((ship for ship in battle.ships if ship.fighting and not ship.exempt), None)
    if not ship:
        return _card("Add some ships", "Drop a fleet file on this window, or use the Fleet menu.")
    damage = sum(ship.armour_left) + sum(ship.design.hull_rows(battle.rules)[:-1]) - ship.damage.hull
    return _card(
        "Ready to play",
        f"To try a hit, type {ship.number}, a space, {max(damage, 1)} and Enter: that is {max(damage, 1)} "
        f"damage to {ship.title}.",
        "Off Course rolls the threshold check, and says what broke and how to turn the model. A hit that big "
        "usually knocks a ship off course. Ctrl+Z takes it back.",
        "Orders and phases are optional. F1 opens the manual.",
    )


def _card(headline: str, instruction: str, result: str = "", detail: str = "") -> Report:
    return Report(
        "", Line(headline), lines=(Line(instruction, "instruction"), Line(result), Line(detail, "detail"))
    )
