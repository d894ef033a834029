"""The repairs form: what each ship's parties can work on, and their chances."""

from collections.abc import Sequence

from msgspec import Struct

from offcourse.play.forms.preview import Preview, Unfinished
from offcourse.play.judging import check_fair
from offcourse.play.messages.phrases import percent
from offcourse.play.output.disclosure import Viewpoint
from offcourse.rules.damage.repairs import MOST_PARTIES, Job, Repair, broken, chance, suggest
from offcourse.rules.engine.action import dry_run
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship, State
from offcourse.rules.model.words import tallied


class RepairChoices(Struct, frozen=True):
    ship: int | None = None  # None for all of the viewer's ships
    jobs: tuple[Job, ...] | None = None  # None for those that we suggest


class JobChoice(Struct, frozen=True):
    job: Job
    name: str
    state: State
    most: int  # parties that it could have
    chance: str


class ShipRepairs(Struct, frozen=True):
    title: str
    parties: int
    at_work: int
    has_rolled: bool
    jobs: list[JobChoice]
    beyond_repair: str


class RepairsForm(Struct, frozen=True):
    ships: list[ShipRepairs]
    preview: Preview
    command: Repair | None = None


def repairs_form(viewpoint: Viewpoint, choices: RepairChoices) -> RepairsForm:
    battle, rules = viewpoint.battle, viewpoint.battle.rules
    own = (
        filter(viewpoint.actor.owns, battle.ships)
        if choices.ship is None
        else [viewpoint.own_ship(choices.ship)]
    )
    ships = [
        _ship_repairs(ship, suggest(ship, rules) if choices.jobs is None else choices.jobs, viewpoint)
        for ship in sorted(own, key=lambda ship: ship.number)
        if ship.fighting and broken(ship) and ship.repair_parties(rules)
    ]
    command = Repair(tuple(each.job for ship in ships for each in ship.jobs if each.job.parties))
    try:
        if not ships:
            raise Unfinished("No ship has both something to repair and a party to do it.")
        if not command.jobs:
            raise Unfinished("Give a job at least one party.")
        check_fair(command, viewpoint)
        warnings = dry_run(battle, command).warnings
    except Refusal as refusal:
        return RepairsForm(ships, Preview.of(refusal))
    return RepairsForm(
        ships, Preview("Enter rolls these repairs. A job takes up to three parties.", warnings), command
    )


def _ship_repairs(ship: Ship, jobs: Sequence[Job], viewpoint: Viewpoint) -> ShipRepairs:
    """Only the referee may put more parties to work than she has."""
    rules, given = viewpoint.battle.rules, {job.place: job.parties for job in jobs if job.ship == ship.id}
    on = {each.place: max(0, min(given.get(each.place, 0), MOST_PARTIES)) for each in broken(ship)}
    parties, at_work = ship.repair_parties(rules), sum(on.values())
    free = MOST_PARTIES if viewpoint.is_the_referee_s else max(0, parties - at_work)
    choices = [
        JobChoice(
            Job(ship.id, place, on[place]),
            system.title(rules),
            state,
            min(on[place] + free, MOST_PARTIES),
            percent(chance(on[place], rules)),
        )
        for place, system, state in broken(ship)
    ]
    wrecked = tallied(ship.fitting(place).system.name for place in ship.damage.wrecked)
    return ShipRepairs(ship.title, parties, at_work, ship.turn.repaired, choices, wrecked)
