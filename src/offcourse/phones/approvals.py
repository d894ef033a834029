"""What the referee is asked to say yes or no to."""

from collections.abc import Callable
from typing import NamedTuple

from offcourse.play.notation.entry import entry_for
from offcourse.rules.combat.ammunition import UseSystem
from offcourse.rules.combat.fire import Fire
from offcourse.rules.combat.flight.fighters import Launch
from offcourse.rules.damage.repairs import Repair
from offcourse.rules.engine.action import Command
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.words import counted, listed, quoted


class Question(NamedTuple):
    text: str
    answer: Callable[[bool], None]
    has_a_new_code: bool = False  # for the players to scan


def in_brief(command: Command, battle: Battle) -> str:
    ships = {ship.id: ship for ship in battle.ships}
    match command:
        case Fire(attacker, target, distance, arc, guns):
            how_many = f" {counted(len(guns), 'gun')}" if guns else ""
            return f"{ships[attacker].title} fires{how_many} at {ships[target].title}, range {distance:g}, arc {arc}."
        case UseSystem(ship, place):
            return f"{ships[ship].title} launches from her {ships[ship].fitting(place).system.name}."
        case Launch(ship, groups):
            return (
                f"{ships[ship].title} launches {counted(len(groups), 'group') if groups else 'her fighters'}."
            )
        case Repair(jobs):
            return f"Repairs on {listed(dict.fromkeys(ships[job.ship].title for job in jobs))}."
    return quoted(entry_for(command, battle))
