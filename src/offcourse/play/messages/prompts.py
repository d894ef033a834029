"""What to tell the referee to do next."""

from enum import Enum, auto
from typing import NamedTuple

from offcourse.files.battle.record import Line, Report
from offcourse.play.messages.verdicts import verdict
from offcourse.rules.combat.flight import markers
from offcourse.rules.damage.repairs import can_repair
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import counted, nickname
from offcourse.rules.turn import phases


class Task(Enum):
    """The work of a phase that a button can do."""

    NONE = auto()
    ORDERS = auto()
    INITIATIVE = auto()
    MOVE = auto()
    LAUNCH = auto()
    ATTACK = auto()
    REPAIRS = auto()
    FINISHED = auto()
    RESULT = auto()


TASK_LABELS = {
    Task.NONE: "",
    Task.ORDERS: "Give orders",
    Task.INITIATIVE: "Roll initiative",
    Task.MOVE: "Move ships",
    Task.LAUNCH: "Launch…",
    Task.ATTACK: "In flight…",
    Task.REPAIRS: "Repairs…",
    Task.FINISHED: "She has finished",
    Task.RESULT: "Result and next game…",
}


class Lead(Enum):
    """Which button is lit."""

    TASK = auto()
    DAMAGE = auto()
    FIRE = auto()
    NEXT = auto()


ROLLING_HINT = "The digits that you type are dice until this roll is finished."
_ORDER_HINTS = {
    "cinematic": "Press O to type orders down the table, such as P2+1. A hit is base number, space, damage.",
    "vector": "Press O to type orders down the table, such as TP2 MD4. A hit is base number, space, damage.",
}


class Prompt(NamedTuple):
    text: str
    task: Task = Task.NONE
    key: str = ""
    urgent: bool = False
    lead: Lead = Lead.TASK
    hint: str = ""  # for the entry line, where a hit is not what is wanted


def _numbers(ships: list[Ship], most: int = 14) -> str:
    numbers = sorted(ship.number for ship in ships)
    return ", ".join(map(str, numbers[:most])) + (
        f" and {len(numbers) - most} more" if len(numbers) > most else ""
    )


def prompt_for(battle: Battle) -> Prompt:
    prompt = _prompt_for(battle)
    return (
        prompt._replace(lead=Lead.NEXT) if prompt.lead is Lead.TASK and prompt.task is Task.NONE else prompt
    )


def _prompt_for(battle: Battle) -> Prompt:
    reminder = phases.PHASES[battle.phase].reminder
    if battle.ended:
        return Prompt(f"The battle is over: {verdict(battle)}.", Task.RESULT, urgent=True)
    match battle.phase:
        case "orders":
            return _ordering(battle, reminder)
        case "initiative":
            won = f"{battle.initiative[0]} has the initiative." if battle.initiative else ""
            hint = "Or name the winner: press /, and type initiative and the side."
            return Prompt(won) if won else Prompt(reminder, Task.INITIATIVE, "I", hint=hint)
        case "move" if any(ship.on_table and not ship.turn.moved for ship in battle.ships):
            return Prompt(reminder, Task.MOVE, "M", hint="Or move one ship at a time: type 3 move.")
        case "move":
            hint = "To put a measurement right, type 3 set velocity 9."
            return Prompt("All have moved. Select a ship to see its move again.", hint=hint)
        case "fighters" | "launch":
            hint = "Or type 3 use salvo." if battle.phase == "launch" else "Or type 3 launch, or 3 recover."
            in_flight_only = battle.rules.book.more_thrust and phases.has_groups_out(battle)
            return Prompt(reminder, *((Task.ATTACK, "B") if in_flight_only else (Task.LAUNCH, "")), hint=hint)
        case "secondary":
            return Prompt(reminder, Task.ATTACK, "B", lead=Lead.NEXT, hint="Or type 7 group 1 move.")
        case "allocate" | "dogfights" | "defence" | "missiles" if not any(
            map(_has_attacks_left, battle.ships)
        ):
            return Prompt("Everything in flight has fought.", Task.ATTACK, "B", lead=Lead.NEXT)
        case "allocate" | "dogfights" | "defence" | "missiles":
            return Prompt(reminder, Task.ATTACK, "B", hint="Or type 3 salvo pds 2, or 7 group 1 attack 3.")
        case "fire":
            return _firing(battle, reminder)
        case "boarding":
            return Prompt(reminder, lead=Lead.DAMAGE)
        case "repairs" | "reactors":
            return _repairing(battle, reminder)
    return Prompt(reminder)


def _has_attacks_left(ship: Ship) -> bool:
    out = {n for n, flight in enumerate(ship.flights) if flight.strength and flight.berth is None}
    return bool(out - set(ship.turn.fought) or markers.in_flight_from(ship))


def _ordering(battle: Battle, reminder: str) -> Prompt:
    if any(ship.turn.moved for ship in battle.ships):
        text = "Ships have moved. Enter hits as they come, and press Shift+N for the next turn."
        return Prompt(text, lead=Lead.DAMAGE)
    ships, hint = [ship for ship in battle.ships if ship.fighting], _ORDER_HINTS[battle.rules.movement]
    lacking = [ship for ship in ships if not ship.turn.order]
    if ships and not lacking:
        return Prompt("Every ship has its order.", Task.ORDERS, lead=Lead.NEXT, hint=hint)
    if len(lacking) < len(ships):
        return Prompt(f"No order yet for {_numbers(lacking, 8)}.", Task.ORDERS, hint=hint)
    return Prompt(reminder, Task.ORDERS, hint=hint)


def _repairing(battle: Battle, reminder: str) -> Prompt:
    mending = any(can_repair(ship, battle.rules) for ship in battle.ships)
    task, hint = (Task.REPAIRS, "R") if mending else (Task.NONE, ""), "Or type 3 repair." * mending
    if cores := phases.unstable_cores(battle):
        text = f"A power core rolls as the turn ends, on {_numbers(cores)}. Repair or dump it first."
        return Prompt(text, *task, urgent=True, hint=hint)
    return Prompt(reminder if mending else "Repairs are done.", *task, hint=hint)


def _firing(battle: Battle, reminder: str) -> Prompt:
    waiting, side = phases.yet_to_fire(battle), phases.side_to_fire(battle)
    if not waiting:
        return Prompt("Every ship has fired.")
    if splitting := next((ship for ship in waiting if ship.turn.splitting), None):
        text = (
            f"Ship {splitting.number} has {counted(len(splitting.guns_left), 'gun')} left for another target."
        )
        return Prompt(text, Task.FINISHED, lead=Lead.FIRE)
    if side:
        its_ships = _numbers([ship for ship in waiting if ship.side == side])
        text = f"{nickname(side, 24)} to fire: {its_ships}. In all, {len(waiting)} yet to fire."
    else:
        text = (
            f"Yet to fire: {_numbers(waiting)}."
            if any(ship.turn.fired for ship in battle.ships)
            else reminder
        )
    return Prompt(text, lead=Lead.DAMAGE)


def first_steps(battle: Battle) -> Report:
    """The card before anything has happened."""
    if not battle.ships:
        return _card("Add some ships", "Drop a fleet file on this window, or use the Fleet menu.")
    return _card(
        "Ready to play",
        "The lit button is what comes next.",
        "Orders and phases are optional: damage alone is enough.",
        "F1 opens the manual.",
    )


def _card(headline: str, instruction: str, result: str = "", detail: str = "") -> Report:
    return Report(
        "", Line(headline), lines=(Line(instruction, "instruction"), Line(result), Line(detail, "detail"))
    )
