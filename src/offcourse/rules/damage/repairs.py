"""What repair parties can work on, assigning them, and rolling for them."""

from dataclasses import dataclass

from offcourse.rules.damage.failures import restored
from offcourse.rules.engine.action import Action, Advice
from offcourse.rules.engine.declaration import ShipId, command
from offcourse.rules.engine.dice import Roll, Subject, failing_faces
from offcourse.rules.engine.events import Happened
from offcourse.rules.engine.purposes import Purpose
from offcourse.rules.model import limits
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.equipment import FIRE_CONTROLS, MAGAZINE_FOR
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import BRIDGE, LIFE_SUPPORT, POWER_CORE, Fitting, Ship
from offcourse.rules.model.words import counted

MOST_PARTIES = 3  # on one job


@dataclass(frozen=True, slots=True)
class Job:
    ship: ShipId
    place: int
    parties: int


def broken(ship: Ship) -> list[Fitting]:
    """Systems that a repair would help, the most urgent first."""
    fittings = map(ship.fitting, _mendable(ship))
    return sorted(fittings, key=lambda fitting: (_urgency(ship, fitting), fitting.place))


def _mendable(ship: Ship) -> set[int]:
    return {*ship.damage.lost, *ship.damage.damaged} - {*ship.damage.wrecked}


def can_repair(ship: Ship, rules: Rules) -> bool:
    if not (ship.damage.lost or ship.damage.damaged) or not ship.fighting or ship.turn.repaired:
        return False
    return bool(_mendable(ship)) and ship.repair_parties(rules) > 0


def _urgency(ship: Ship, fitting: Fitting) -> tuple[int, int]:
    system = fitting.system
    feeds = [
        place for place in ship.working(*MAGAZINE_FOR) if fitting.place in (ship.magazines_of(place) or ())
    ]
    needs = (
        fitting.place == POWER_CORE,
        system.kind == "suicide",
        fitting.place == LIFE_SUPPORT,
        fitting.place == BRIDGE,
        system.kind in FIRE_CONTROLS and not ship.working(*FIRE_CONTROLS),
        system.kind == "generator",
        system.kind == "drive",
        system.kind in ("screen", "screen_node"),
        any(map(ship.is_empty, feeds)),
        system.sort.role == "gun",
        system.kind in FIRE_CONTROLS,
        system.sort.role != "system" and not (fitting.place >= 0 and ship.is_empty(fitting.place)),
        system.sort.role != "system" or system.kind in MAGAZINE_FOR.values(),
        True,
    )
    return len(needs) if _is_no_use(ship, fitting) else needs.index(True), -system.rating


def _is_no_use(ship: Ship, fitting: Fitting) -> bool:
    """A launcher or a magazine with nothing left to fire, even if every magazine were mended."""
    magazines = ship.magazines_of(fitting.place) if fitting.place >= 0 else None
    return bool(magazines) and not any(
        ship.shots_left(at) and at not in ship.damage.wrecked for at in magazines or ()
    )


def suggest(ship: Ship, rules: Rules) -> list[Job]:
    """Fill the most urgent job first. Each party adds the same one chance in six wherever it goes."""
    free = ship.repair_parties(rules) if can_repair(ship, rules) else 0
    jobs = []
    for fitting in broken(ship):
        if free:
            jobs.append(Job(ship.id, fitting.place, min(free, MOST_PARTIES)))
            free -= jobs[-1].parties
    return jobs


def chance(parties: int, rules: Rules) -> float:
    return 1 - (5 / 6) ** parties if rules.repairs == "sixes" else parties / 6


@command("repair", lambda repair: [job.ship for job in repair.jobs])
class Repair:
    """All parties are assigned before any die is rolled."""

    jobs: tuple[Job, ...]

    def play(self, action: Action) -> None:
        if not self.jobs:
            raise Refusal("There is nothing that repair parties can work on.")
        by_ship: dict[int, list[Job]] = {}
        for job in self.jobs:
            by_ship.setdefault(job.ship, []).append(job)
        for ship_id, jobs in by_ship.items():
            _inspect(action, action.afloat(ship_id), jobs)
        for ship_id, jobs in by_ship.items():
            _roll(action, action.ship(ship_id), jobs)


def _inspect(action: Action, ship: Ship, jobs: list[Job]) -> None:
    mendable = {fitting.place for fitting in broken(ship)}
    for job in jobs:
        limits.within(job.parties, "The parties on one job", 1, MOST_PARTIES)
        if job.place not in mendable:
            name = ship.fitting(job.place).system.name
            beyond = job.place in ship.damage.wrecked or ship.state(job.place) == "spent"
            raise Refusal(
                f"{ship.title}'s {name} {'can never be repaired' if beyond else 'needs no repair'}."
            )
    parties = ship.repair_parties(action.rules)
    if sum(job.parties for job in jobs) > parties:
        action.warn(f"{ship.title} has only {counted(parties, 'repair party', 'repair parties')}.")
    if ship.turn.repaired:
        action.warn(f"{ship.title} has already rolled its repairs this turn.")
    elif len(ship.leeches) > ship.turn.leeches_fought:
        action.warn(Advice(f"{ship.title} has a leech. If she repairs first, she cannot fight it this turn."))


def _roll(action: Action, ship: Ship, jobs: list[Job]) -> None:
    rules = action.rules
    if rules.repairs == "sixes":
        jobs = [Job(job.ship, job.place, 1) for job in jobs for _ in range(job.parties)]
    low = rules.repairs == "low"
    names = {job.place: ship.fitting(job.place).system.title(rules) for job in jobs}
    labels = tuple(f"{names[job.place]} on {failing_faces(7 - job.parties, low)}" for job in jobs)
    subjects = tuple(Subject(ship.id, job.place) for job in jobs)
    faces = action.dice.faces(Roll.by(ship, Purpose.REPAIRS, len(jobs), labels=labels, subjects=subjects))
    mended = set()
    for job, face in zip(jobs, faces, strict=True):
        if (face if low else 7 - face) <= job.parties:
            ship = restored(ship, job.place)
            mended.add(job.place)
    ship = action.put(ship.noting(repaired=True))
    for place, name in names.items():
        drive = ship.fitting(place).system.kind == "drive" and place in mended
        subject = f"{name} (now thrust {ship.thrust})" if drive else name
        action.tell(Happened(ship, "repaired" if place in mended else "not repaired", subject=subject))
