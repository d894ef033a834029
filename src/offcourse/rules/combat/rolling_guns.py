"""Rolling the dice of a set of shots."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from offcourse.rules.combat.dice_at_range import Shot
from offcourse.rules.combat.shots.beams import BeamDice, roll_together
from offcourse.rules.combat.shots.firing import Firing, reroll_each
from offcourse.rules.combat.shots.rows import BEAM_DIE
from offcourse.rules.damage.armour import Hit
from offcourse.rules.engine.dice import Dice, Subject


class Fired(NamedTuple):
    name: str
    shot: Shot
    gun: Subject


def roll_guns(
    dice: Dice, firer: str, guns: Sequence[Fired], ship: int | None = None, in_handfuls: bool = False
) -> Firing:
    """Each gun in order, with its damage dice straight after it, and then the re-rolls: beams, then grasers.

    `in_handfuls` is the order of a real table: all the beams and their re-rolls, and then guns of a kind together.
    """
    firing = Firing(dice, firer, ship, guns[0].gun.ship if guns else ship)
    for handful in _alike(guns) if in_handfuls else _as_listed(guns):
        if beams := [(name, shot, gun) for name, shot, gun in handful if isinstance(shot, BeamDice)]:
            roll_together(firing, beams)
            continue
        if in_handfuls:
            firing.reroll_beams()
        handful[0].shot.roll(firing, handful[0].name, [each.gun for each in handful])
    firing.finish()
    return firing


def hits_of(firing: Firing) -> list[Hit]:
    """In the order that the guns are listed, however they were rolled."""
    return [hit for _, hit in sorted(firing.hits, key=lambda each: each[0].system or 0) if hit.amount]


def _as_listed(guns: Sequence[Fired]) -> Iterator[list[Fired]]:
    """Only beams that stand next to each other are thrown together."""
    for are_beams, run in groupby(guns, key=lambda each: isinstance(each.shot, BeamDice)):
        neighbours = list(run)
        yield from [neighbours] if are_beams else ([each] for each in neighbours)


def _alike(guns: Sequence[Fired]) -> Iterable[list[Fired]]:
    handfuls: dict[object, list[Fired]] = {}
    for each in sorted(guns, key=lambda each: not isinstance(each.shot, BeamDice)):
        name, shot, _ = each
        kind = (
            (shot.scores, shot.kind, shot.burns_out and each.gun)
            if isinstance(shot, BeamDice)
            else (name, shot)
        )
        handfuls.setdefault(kind, []).append(each)
    return handfuls.values()


def reroll(
    dice: Dice,
    firer: str,
    sixes: int,
    scores: Sequence[int] = BEAM_DIE[0],
    ship: int | None = None,
    subject: Subject | None = None,
) -> list[int]:
    """The score of each round of re-rolls, until no 6 is left."""
    rounds = reroll_each(dice, firer, [tuple(scores)] * sixes, ship, subject or Subject(ship))
    return [sum(score for _, score in each) for each in rounds]
