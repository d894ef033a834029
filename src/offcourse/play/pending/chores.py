"""What is still to be done to one model, so that it stands as the battle says. These field names are the format.

A model's chores lead, one after another, from how it stood when somebody last saw to it to how it should stand now.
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
    occasion: str
    pose: Pose | None
    shift: Shift  # from the start of its chore
    was_a_move: bool


class Chore(Struct, frozen=True, omit_defaults=True):
    """Either a turn's ordinary move, or putting a model right."""

    ship: int
    step: int
    why: str
    occasion: str  # what that step was, for a player who does not know it by its number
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


def with_another(chores: Sequence[Chore], new: Chore) -> list[Chore]:
    """Putting a model right overtakes an earlier chore of that sort, and any move that it takes back."""
    if new.move:
        return [*chores, new]
    taken_back = (
        n
        for n, chore in enumerate(chores)
        if chore.move
        and chore.start == new.end
        and not is_a_shift(added(*(j.shift for j in (*chores[n:], new))))
    )
    first = next(taken_back, len(chores))
    while first and not chores[first - 1].move:
        first -= 1
    return [*chores[:first], _overtaking(chores[first:], new)]


def with_an_assumed_move_undone(chores: Sequence[Chore], back: Chore, occasion: str) -> list[Chore]:
    """The move only counted as made, so she may never have left."""
    there, last_seen = (-back.shift[0], -back.shift[1]), chores[0].start if chores else back.end
    assumed = replace(back, start=last_seen, end=back.start, shift=there, move="assumed", occasion=occasion)
    return [_overtaking([assumed, *chores], back)]


def with_moves_made(chores: Sequence[Chore]) -> list[Chore]:
    """What was to be done before a move is still owed, and now ends where the move does."""
    moves = [n for n, chore in enumerate(chores) if chore.move]
    if not moves:
        return list(chores)
    earlier = (
        replace(chore, doubts=tuple(doubt for doubt in chore.doubts if not doubt.was_a_move))
        for chore in chores[: moves[-1]]
        if not chore.move
    )
    owed = [chore for chore in earlier if chore.start != chore.end or chore.doubts or is_a_shift(chore.shift)]
    left = list(chores[moves[-1] + 1 :])
    if not owed:
        return left
    since = replace(owed[-1], start=owed[-1].end, end=chores[moves[-1]].end, shift=NO_SHIFT, doubts=())
    in_turn = [*owed, since, *left]
    return [_overtaking(in_turn[:-1], in_turn[-1])]


def with_one_done(chores: Sequence[Chore], done: Chore) -> list[Chore]:
    """Those before it are done too."""
    if done.end or not any(map(is_a_shift, (done.shift, *(doubt.shift for doubt in done.doubts)))):
        return list(chores[chores.index(done) + 1 :])
    # Taking her off is always her last chore.
    doubts = tuple(replace(doubt, pose=None) for doubt in done.doubts)
    return [replace(done, start=None, doubts=doubts, key="", on_the_card=False)]


def _overtaking(earlier: Sequence[Chore], new: Chore) -> Chore:
    """One chore in place of them all, which comes right however many of them have been done."""
    start, so_far, doubts = (*earlier, new)[0].start, NO_SHIFT, dict[tuple[Pose | None, Shift], Doubt]()
    for chore in (*earlier, new):
        found = [replace(doubt, shift=added(so_far, doubt.shift)) for doubt in chore.doubts]
        so_far = added(so_far, chore.shift)
        if chore is not new and chore.can_be_done:
            found.append(Doubt(chore.step, chore.occasion, chore.end, so_far, bool(chore.move)))
        for doubt in found:
            if doubt.pose != start or is_a_shift(doubt.shift):
                doubts.setdefault((doubt.pose, doubt.shift), doubt)
    return replace(new, start=start, shift=so_far, doubts=tuple(doubts.values()), key="")
