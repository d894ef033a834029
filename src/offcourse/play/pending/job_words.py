"""A job as an instruction. It leads with where the model must end, so that following it twice does no harm."""

from collections.abc import Iterator

from offcourse.play.messages import phrases
from offcourse.play.pending.jobs import Job, Pose, added, is_a_shift
from offcourse.rules.model import clock


def instruction(job: Job, vector: bool) -> str:
    if not job.end:
        return "Take her off the table." if job.start else "Check that she is off the table."
    if job.move:
        return f"{job.move[0].upper()}{job.move[1:]}, to {_heading(job.end, vector)}."
    return " ".join([*_turning(job, job.end, vector), *_shifting(job)])


def _heading(pose: Pose, vector: bool) -> str:
    return f"face {pose.facing}{_arrow(pose)}" if vector else f"course {pose.facing}"


def _arrow(pose: Pose) -> str:
    return f", with her course arrow at {clock.told(pose.course)}"


def _turning(job: Job, end: Pose, vector: bool) -> Iterator[str]:
    faces = f"faces {end.facing}{_arrow(end) * vector}"
    may_be = {job.start, *(doubt.pose for doubt in job.doubts)}
    if not job.start:
        yield f"Put her on the table, so that she {faces}."
    elif None in may_be:
        yield f"Check that she is on the table, and {faces}."
    elif job.start != end:
        yield f"Turn her to {_heading(end, vector)}."
    elif may_be != {end}:
        yield f"Check that she {faces}."


def _shifting(job: Job) -> Iterator[str]:
    steps = {doubt.shift: doubt.step for doubt in reversed(job.doubts) if is_a_shift(doubt.shift)}
    lead = "Shift her"
    for (east, north), step in reversed(steps.items()):
        if is_a_shift(added((-east, -north), job.shift)):
            yield f"If you have moved her for step {step}, put her back: {phrases.shift_told((-east, -north))}."
        else:
            lead = f"Unless you have moved her for step {step}, shift her"
    if is_a_shift(job.shift):
        yield f"{lead} {phrases.shift_told(job.shift)}."
