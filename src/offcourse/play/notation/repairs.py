"""The entries for repair parties, such as `repair` and `3 repair drive with 2, pds`."""

from collections.abc import Iterable

from offcourse.files.readers.values import whole_number
from offcourse.play.notation.lookup import CannotBeTyped, find_system, known_ship, ships_text, system_text
from offcourse.rules.damage.repairs import MOST_PARTIES, Job, Repair, broken, suggest
from offcourse.rules.engine.action import Command
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.ship import Ship


def as_suggested(battle: Battle, ships: Iterable[Ship]) -> Repair:
    ships = sorted(ships, key=lambda ship: ship.number)
    return Repair(tuple(job for ship in ships for job in suggest(ship, battle.rules)))


def read(battle: Battle, ship: Ship, text: str) -> Repair:
    return Repair(tuple(_job(battle, ship, each) for each in text.split(",")))


def write(command: Command, battle: Battle) -> str | None:
    if not isinstance(command, Repair):
        return None
    ships = [known_ship(battle, each) for each in dict.fromkeys(job.ship for job in command.jobs)]
    if len(ships) == 1:
        (ship,) = ships
        names = (
            system_text(ship, job.place, battle.rules, broken(ship).__contains__) for job in command.jobs
        )
        jobs = (f"{name} with {job.parties}" for name, job in zip(names, command.jobs, strict=True))
        return f"{ship.number} repair {', '.join(jobs)}"
    if command == as_suggested(battle, battle.ships):
        return "repair"
    if command == as_suggested(battle, ships):
        return f"{ships_text(battle, (ship.id for ship in ships))} repair"
    raise CannotBeTyped


def _job(battle: Battle, ship: Ship, text: str) -> Job:
    """`drive with 2`, or with one party if it does not say."""
    name, _, parties = text.casefold().partition(" with ")
    place = find_system(ship, name, battle.rules, broken(ship).__contains__).place
    return Job(ship.id, place, whole_number(parties or "1", "The parties on one job", 1, MOST_PARTIES))
