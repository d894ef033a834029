"""A chore as an instruction. It leads with where the model must end, so that following it twice does no harm."""

from collections.abc import Iterator

from offcourse.play.messages import phrases
from offcourse.play.pending.chores import Chore, Doubt, Pose, Shift, added, is_a_shift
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
    """She is in only one of the places to which she has been sent, and the latest is the likeliest."""
    places = {doubt.shift: doubt for doubt in reversed(chore.doubts) if is_a_shift(doubt.shift)}
    doubts = sorted(places.values(), key=chore.doubts.index, reverse=True)
    shift = phrases.shift_told(chore.shift)
    if len(doubts) == 1 and not is_a_shift(added(_back_from(doubts[0]), chore.shift)):
        yield f"Unless you have {_moved_for(doubts[0])}, shift her {shift}."
        return
    for doubt in doubts:
        lead = "If you have" if doubt is doubts[0] else "If not, but you have"
        yield f"{lead} {_moved_for(doubt)}, put her back: {phrases.shift_told(_back_from(doubt))}."
    if is_a_shift(chore.shift):
        yield f"{'Then, in any case, shift' if doubts else 'Shift'} her {shift}."


def _moved_for(doubt: Doubt) -> str:
    return f"moved her for step {doubt.step} ({doubt.occasion})"


def _back_from(doubt: Doubt) -> Shift:
    return -doubt.shift[0], -doubt.shift[1]
