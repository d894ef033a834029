"""What to tell the referee to do next."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from offcourse.files.battle.record import Line, Report
from offcourse.play.messages.phrases import reminder_given
from offcourse.play.messages.verdicts import verdict
from offcourse.rules.damage.boarders import is_contested
from offcourse.rules.damage.repairs import can_repair
from offcourse.rules.engine.actors import player_of
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import counted, listed, nickname
from offcourse.rules.savasku.growing import has_work_for_repair
from offcourse.rules.savasku.leeches import can_fight_a_leech
from offcourse.rules.turn import phases, stages


class Task(Enum):
    """The work of a phase that a button can do."""

    NONE = auto()
    SEAL = auto()
    ORDERS = auto()
    INITIATIVE = auto()
    MOVE = auto()
    LAUNCH = auto()
    ATTACK = auto()
    REPAIRS = auto()
    HAZARD = auto()
    BOARDING = auto()
    LEECH = auto()
    GROWTH = auto()
    FINISHED = auto()
    RESULT = auto()


TASK_LABELS = {
    Task.NONE: "",
    Task.SEAL: "Seal orders…",
    Task.ORDERS: "Paper orders…",
    Task.INITIATIVE: "Roll initiative",
    Task.MOVE: "Move ships",
    Task.LAUNCH: "Launch…",
    Task.ATTACK: "In flight…",
    Task.REPAIRS: "Repairs…",
    Task.HAZARD: "Hazard…",
    Task.BOARDING: "Boarding…",
    Task.LEECH: "Kill a leech…",
    Task.GROWTH: "Spend Repair…",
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
_LAUNCH_HINT = "Or type 3 launch, 3 recover or 3 use salvo."
_ORDER_HINTS = {
    "cinematic": "Press O to type orders down the table, such as P2+1.",
    "vector": "Press O to type orders down the table, such as TP2 MD4.",
}


class Prompt(NamedTuple):
    text: str
    task: Task = Task.NONE
    key: str = ""
    urgent: bool = False
    lead: Lead = Lead.TASK
    hint: str = ""  # for the entry line, where a hit is not what is wanted
    instead: Task = Task.NONE  # a second button, which is never lit


def _numbers(ships: list[Ship], most: int = 14) -> str:
    numbers = sorted(ship.number for ship in ships)
    return ", ".join(map(str, numbers[:most])) + (
        f" and {len(numbers) - most} more" if len(numbers) > most else ""
    )


def prompt_for(battle: Battle, to_seal: Sequence[str] = ()) -> Prompt:
    """`to_seal` is the players who have yet to take the laptop for their orders."""
    prompt = _prompt_for(battle, to_seal)
    if prompt.instead is Task.NONE and not battle.ended and any(each.hazard for each in battle.reminders_due):
        prompt = prompt._replace(instead=Task.HAZARD)
    return (
        prompt._replace(lead=Lead.NEXT) if prompt.lead is Lead.TASK and prompt.task is Task.NONE else prompt
    )


def _prompt_for(battle: Battle, to_seal: Sequence[str]) -> Prompt:
    reminder = phases.PHASES[battle.phase].reminder
    if battle.ended:
        return Prompt(f"The battle is over: {verdict(battle)}.", Task.RESULT, urgent=True)
    waiting = sum(len({*s.turn.groups_through}) + len({*s.turn.markers_through}) for s in battle.ships)
    if waiting and battle.phase in ("orders", "fighters", *phases.OF_THE_BOARD):
        text = f"Past the point defence, and still to strike: {counted(waiting, 'attack')}."
        return Prompt(text, Task.ATTACK, "B", urgent=True)
    match battle.phase:
        case "orders":
            return _ordering(battle, to_seal)
        case "initiative":
            won = f"{battle.initiative[0]} won the initiative." if battle.initiative else ""
            hint = "Or name the winner: press /, and type initiative and the side."
            return Prompt(won) if won else Prompt(reminder, Task.INITIATIVE, "I", hint=hint)
        case "move" if any(ship.on_table and not ship.turn.moved for ship in battle.ships):
            return _moving(battle, reminder)
        case "move":
            hint = "To put a measurement right, type 3 set velocity 9."
            return Prompt("All have moved. Select a ship to see its move again.", hint=hint)
        case "fighters" if battle.rules.book.more_thrust and phases.has_groups_out(battle):
            return Prompt(reminder, Task.ATTACK, "B", hint=_LAUNCH_HINT, instead=Task.LAUNCH)
        case "fighters" | "launch":
            has_launched = any(ship.turn.launched or ship.turn.used for ship in battle.ships)
            text = "Launch and move fighters, and place missile markers."
            return Prompt(text, Task.LAUNCH, lead=Lead.NEXT if has_launched else Lead.TASK, hint=_LAUNCH_HINT)
        case phase if phases.is_settled(phase, battle):
            return Prompt("Everything in flight has fought.", Task.ATTACK, "B", lead=Lead.NEXT)
        case phase if phase in phases.OF_THE_BOARD:
            text = "Fighters may move again. Then say what each group and missile attacks."
            return Prompt(text, Task.ATTACK, "B", hint="Or type 7 group 1 target 22, and then roll board.")
        case "fire":
            return _firing(battle, reminder)
        case "boarding":
            return _boarding(battle)
        case "repairs" | "reactors":
            return _repairing(battle, reminder)
    return Prompt(reminder)


def _ordering(battle: Battle, to_seal: Sequence[str]) -> Prompt:
    """No order is asked for openly until missiles have been placed."""
    if any(ship.turn.moved for ship in battle.ships):
        text = "Ships have moved. Enter hits as they come, and press Shift+N for the next turn."
        return Prompt(text, lead=Lead.DAMAGE)
    if to_seal:
        return Prompt(
            f"Secret orders: {_named(to_seal)} to take the laptop. Paper ones wait until Move.",
            Task.SEAL,
            "S",
        )
    if all(ship.turn.order for ship in battle.ships if ship.fighting):
        return Prompt("Every ship has its order.", Task.SEAL, lead=Lead.NEXT)
    return Prompt(
        "Players write their orders. Those on paper are asked for at Move.", Task.SEAL, lead=Lead.NEXT
    )


def _moving(battle: Battle, reminder: str) -> Prompt:
    ships = [ship for ship in battle.ships if ship.fighting]
    lacking = [ship for ship in ships if not ship.turn.order and not ship.turn.moved]
    begun = {player_of(ship) for ship in ships if ship not in lacking}
    hint = _ORDER_HINTS[battle.rules.movement]
    if silent := list(
        dict.fromkeys(player_of(ship).player or "" for ship in lacking if player_of(ship) not in begun)
    ):
        return Prompt(f"No orders yet from {_named(silent)}.", Task.ORDERS, hint=hint, instead=Task.MOVE)
    if lacking:
        text = f"With no order, these go straight on: {_numbers(lacking, 8)}."
        return Prompt(text, Task.MOVE, "M", hint=hint, instead=Task.ORDERS)
    return Prompt(reminder, Task.MOVE, "M", hint="Or move one ship at a time: type 3 move.")


def _named(players: Sequence[str]) -> str:
    return listed(nickname(each, 16) for each in players) if len(players) <= 3 else f"{len(players)} players"


def _boarding(battle: Battle) -> Prompt:
    if sending := [ship for ship in battle.ships if ship.turn.transports and not ship.destroyed]:
        return Prompt(f"Transporter hits are still to be used, by {_numbers(sending)}.", Task.BOARDING)
    if fighting := [
        ship for ship in battle.ships if is_contested(ship, battle) and not ship.turn.fought_boarders
    ]:
        return Prompt(f"Boarders fight aboard {_numbers(fighting)}.", Task.BOARDING, hint="Or type 22 fight.")
    return Prompt("Every boarding has been fought for this turn.")


def _repairing(battle: Battle, reminder: str) -> Prompt:
    mending = any(can_repair(ship, battle.rules) for ship in battle.ships)
    task, hint = (Task.REPAIRS, "R") if mending else (Task.NONE, ""), "Or type 3 repair." * mending
    growing = [ship for ship in battle.ships if has_work_for_repair(ship)]
    if burning := [ship for ship in battle.ships if can_fight_a_leech(ship, battle.rules)]:
        text = f"Leeches cling to these: {_numbers(burning)}." + " Regrowth comes next." * bool(growing)
        return Prompt(text, Task.LEECH, instead=task[0], hint="Or type 3 leech 2.")
    if growing:
        text = f"These have Repair to spend: {_numbers(growing)}."
        return Prompt(text, Task.GROWTH, instead=task[0], hint="Or type 3 regrow, or 3 drones.")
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
    return Prompt(text, lead=Lead.FIRE, hint="Or type a hit with its attacker, such as 22 7 by 3.")


def onward_told(battle: Battle) -> str:
    """The label of the button that goes on."""
    if phase := stages.following_stage(battle):
        return f"Next: {stages.title_of(phase, battle.rules).lower().partition(' and ')[0]}"
    return "End the battle" if battle.turn == battle.last_turn and not battle.ended else "Next turn"


def first_steps(battle: Battle) -> Report:
    """The card before anything has happened."""
    if not battle.ships:
        return _card("Add some ships", "Drop a fleet file on this window, or use the Fleet menu.")
    return _card(
        "Ready to play",
        " ".join(map(reminder_given, battle.reminders_due)) or "The lit button is what comes next.",
        "The Scenario menu has the objectives and briefings, and Print has the hand-outs."
        if battle.is_a_scenario
        else "Orders and phases are optional: damage alone is enough.",
        "F1 opens the manual.",
    )


def _card(headline: str, instruction: str, result: str = "", detail: str = "") -> Report:
    return Report(
        "", Line(headline), lines=(Line(instruction, "instruction"), Line(result), Line(detail, "detail"))
    )
