"""A chore as an instruction. It leads with where the model must end, so that following it twice does no harm."""

from collections.abc import Iterator

from offcourse.play.messages import phrases
from offcourse.play.pending.chores import Chore, Pose, added, is_a_shift
from offcourse.rules.model import clock


def instruction(chore: Chore, vector: bool) -> str:
    return " ".join(sentences(chore, vector))


def sentences(chore: Chore, vector: bool) -> list[str]:
    if not chore.end:
        return ["Take her off the table." if chore.start else "Check that she is off the table."]
    if chore.move:
        return [f"{chore.move[0].upper()}{chore.move[1:]}, to {_heading(chore.end, vector)}."]
    return [*_turning(chore, chore.end, vector), *_shifting(chore)]


def _heading(pose: Pose, vector: bool) -> str:
    return f"face {pose.facing}{_arrow(pose)}" if vector else f"course {pose.facing}"


def _arrow(pose: Pose) -> str:
    return f", with her course arrow at {clock.told(pose.course)}"


def _turning(chore: Chore, end: Pose, vector: bool) -> Iterator[str]:
    faces = f"faces {end.facing}{_arrow(end) * vector}"
    may_be = {chore.start, *(doubt.pose for doubt in chore.doubts)}
    if not chore.start:
        yield f"Put her on the table, so that she {faces}."
    elif None in may_be:
        yield f"Check that she is on the table, and {faces}."
    elif chore.start != end:
        yield f"Turn her to {_heading(end, vector)}."
    elif may_be != {end}:
        yield f"Check that she {faces}."


def _shifting(chore: Chore) -> Iterator[str]:
    steps = {doubt.shift: doubt.step for doubt in reversed(chore.doubts) if is_a_shift(doubt.shift)}
    lead = "Shift her"
    for (east, north), step in reversed(steps.items()):
        if is_a_shift(added((-east, -north), chore.shift)):
            yield f"If you have moved her for step {step}, put her back: {phrases.shift_told((-east, -north))}."
        else:
            lead = f"Unless you have moved her for step {step}, shift her"
    if is_a_shift(chore.shift):
        yield f"{lead} {phrases.shift_told(chore.shift)}."
