"""What is still to be done to one model, so that it stands as the battle says. These field names are the format.

A model's jobs lead, one after another, from how it stood when somebody last saw to it to how it should stand now.
"""

import math
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from offcourse.rules.model.ship import Ship

Shift = tuple[float, float]  # MU towards 3 o'clock and towards 12 o'clock
NO_SHIFT = (0.0, 0.0)


class Pose(Struct, frozen=True, array_like=True):
    """Which way a model points. None stands for a model that is off the table."""

    course: float
    facing: int


class Doubt(Struct, frozen=True):
    """An instruction that was overtaken before anybody confirmed it, and so may or may not have been followed."""

    step: int
    pose: Pose | None
    shift: Shift  # from the start of its job
    was_a_move: bool


class Job(Struct, frozen=True, omit_defaults=True):
    """Either a turn's ordinary move, or putting a model right."""

    ship: int
    step: int
    why: str
    start: Pose | None
    end: Pose | None
    shift: Shift = NO_SHIFT
    move: str = ""  # its legs in words, if it is an ordinary move
    doubts: tuple[Doubt, ...] = ()
    key: str = ""
    on_the_card: bool = False  # the referee's card is telling of it, so it is in nobody's list

    @property
    def can_be_done(self) -> bool:
        """A model that stays off the table only keeps its shift, in case it comes back."""
        return any((self.start, self.end, *(doubt.pose for doubt in self.doubts)))


def pose_of(ship: Ship | None) -> Pose | None:
    return Pose(ship.helm.course, ship.helm.facing) if ship and ship.on_table else None


def is_a_shift(shift: Shift) -> bool:
    """Whether a tape could measure it."""
    return math.hypot(*shift) > 0.05


def added(*shifts: Shift) -> Shift:
    return round(sum(east for east, _ in shifts), 6) + 0.0, round(sum(north for _, north in shifts), 6) + 0.0


def with_another(jobs: Sequence[Job], new: Job) -> list[Job]:
    """Putting a model right overtakes an earlier job of that sort, and any move that it takes back."""
    if new.move:
        return [*jobs, new]
    taken_back = (
        n
        for n, job in enumerate(jobs)
        if job.move and job.start == new.end and not is_a_shift(added(*(j.shift for j in (*jobs[n:], new))))
    )
    first = next(taken_back, len(jobs))
    while first and not jobs[first - 1].move:
        first -= 1
    return [*jobs[:first], _overtaking(jobs[first:], new)]


def with_moves_made(jobs: Sequence[Job]) -> list[Job]:
    """What was to be done before a move is still owed, and now ends where the move does."""
    moves = [n for n, job in enumerate(jobs) if job.move]
    if not moves:
        return list(jobs)
    earlier = (
        replace(job, doubts=tuple(doubt for doubt in job.doubts if not doubt.was_a_move))
        for job in jobs[: moves[-1]]
        if not job.move
    )
    owed = [job for job in earlier if job.start != job.end or job.doubts or is_a_shift(job.shift)]
    left = list(jobs[moves[-1] + 1 :])
    if not owed:
        return left
    since = replace(owed[-1], start=owed[-1].end, end=jobs[moves[-1]].end, shift=NO_SHIFT, doubts=())
    return [_overtaking([*owed, *left[:-1]], left[-1] if left else since)]


def with_one_done(jobs: Sequence[Job], done: Job) -> list[Job]:
    """Those before it are done too."""
    if done.end or not any(map(is_a_shift, (done.shift, *(doubt.shift for doubt in done.doubts)))):
        return list(jobs[jobs.index(done) + 1 :])
    # Taking her off is always her last job.
    doubts = tuple(replace(doubt, pose=None) for doubt in done.doubts)
    return [replace(done, start=None, doubts=doubts, key="", on_the_card=False)]


def _overtaking(earlier: Sequence[Job], new: Job) -> Job:
    """One job in place of them all, which comes right however many of them have been done."""
    start, so_far, doubts = (*earlier, new)[0].start, NO_SHIFT, dict[tuple[Pose | None, Shift], Doubt]()
    for job in (*earlier, new):
        found = [replace(doubt, shift=added(so_far, doubt.shift)) for doubt in job.doubts]
        so_far = added(so_far, job.shift)
        if job is not new and job.can_be_done:
            found.append(Doubt(job.step, job.end, so_far, bool(job.move)))
        for doubt in found:
            if doubt.pose != start or is_a_shift(doubt.shift):
                doubts.setdefault((doubt.pose, doubt.shift), doubt)
    return replace(new, start=start, shift=so_far, doubts=tuple(doubts.values()), key="")
