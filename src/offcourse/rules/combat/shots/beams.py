"""Dice whose faces score damage: beams, pulsers, plasma and their like."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from offcourse.rules.combat.shots.chances import Chances, Standing
from offcourse.rules.combat.shots.firing import Firing, Instead, Pool
from offcourse.rules.combat.shots.rows import BEAM_DIE, Row, Scores, lowest_score
from offcourse.rules.engine.dice import Roll, Subject, failing_faces
from offcourse.rules.engine.purposes import Purpose
from offcourse.rules.model.weapon_profile import HitKind
from offcourse.rules.model.words import counted, tallied


@dataclass(frozen=True, slots=True)
class BeamDice:
    """Each 6 is rolled again, unscreened and one layer of armour deeper."""

    dice: int
    screen: int
    rerolls: bool
    row: Row | None = None  # if it is not the screen's
    kind: HitKind = "normal"
    burns_out: bool = False  # on two 1s
    instead: Instead = ""  # what its hits are, if they do no damage
    price: int = 0  # of each die, in a Sa'Vasku ship's Attack

    @property
    def scores(self) -> Row:
        return self.row or Row(BEAM_DIE[self.screen])

    @property
    def pierces(self) -> bool:
        return self.kind == "ap"

    def roll(self, firing: Firing, name: str, guns: Sequence[Subject]) -> None:
        roll_together(firing, [(name, self, gun) for gun in guns])

    def odds(self, chances: Chances, standing: Standing) -> Standing:
        return odds_together(chances, standing, [self])

    def told(self) -> str:
        dice = counted(self.dice, "die", "dice") + f" for {self.instead} hits" * bool(self.instead)
        if self.price and not self.dice:
            dice = f"{self.price} power a die"
        return dice + (f" against screen {self.screen}" if self.screen else "")

    def in_brief(self) -> str:
        return f"{self.dice}d6" if self.dice or not self.price else f"{self.price} each"

    def effect(self) -> str:
        if self.price:
            return "power for a beam die"
        if self.instead:
            return f"beam dice: {self.instead} hits"
        return "each die less 2" if self.scores.first[5] > 2 else "beam dice"


def roll_together(
    firing: Firing, beams: Sequence[tuple[str, BeamDice, Subject]], apart: bool = False
) -> None:
    """Several guns in one throw. Their scores make one hit, unless they are kept `apart`."""
    dice = [(name, shot, gun) for name, shot, gun in beams for _ in range(shot.dice)]
    rows = {shot.scores.first for _, shot, _ in dice}
    needs_every_face = len(rows) != 1 or any(shot.burns_out for _, shot, _ in dice)
    roll = Roll(
        Purpose.BEAMS,
        firing.firer,
        len(dice),
        labels=tuple(name for name, _, _ in dice),
        ship=firing.ship,
        subjects=tuple(gun for _, _, gun in dice),
        scores_on=0 if needs_every_face else lowest_score(next(iter(rows))),
        weapon=tallied(name for name, _, _ in beams),
    )
    ones: Counter[Subject] = Counter()
    for (_, shot, gun), face in zip(dice, firing.dice.faces(roll), strict=True):
        pool = Pool(shot.scores.again, shot.kind, gun if apart else None, shot.instead)
        firing.scores[pool] += shot.scores.first[face - 1]
        firing.beam_sixes += [pool] * (face == 6 and shot.rerolls)
        ones[gun] += face == 1 and shot.burns_out
    firing.burnt_out += [gun for gun, count in ones.items() if count > 1]


def odds_together(chances: Chances, standing: Standing, beams: Sequence[BeamDice]) -> Standing:
    pools: dict[tuple[Scores, HitKind], Counter[tuple[Scores, bool]]] = {}
    for beam in (beam for beam in beams if not beam.instead):
        pools.setdefault((beam.scores.again, beam.kind), Counter())[beam.scores.first, beam.rerolls] += (
            beam.dice
        )
    for (again, kind), handfuls in pools.items():
        standing = chances.pooled(standing, handfuls, again, kind)
    return standing


@dataclass(frozen=True, slots=True)
class Fusion:
    """One die to hit, and then beam dice."""

    needs: int
    then: BeamDice

    @property
    def pierces(self) -> bool:
        return False

    def roll(self, firing: Firing, name: str, guns: Sequence[Subject]) -> None:
        hitting = firing.hitting(name, guns, self.needs)
        roll_together(firing, [(name, self.then, gun) for gun in hitting], apart=True)

    def odds(self, chances: Chances, standing: Standing) -> Standing:
        return chances.on_a_roll_of(self.needs, standing, self.then.odds(chances, standing))

    def told(self) -> str:
        return f"hits on {failing_faces(self.needs, low=False)}, for {self.then.told()}"

    def in_brief(self) -> str:
        return f"{self.needs}+"

    def effect(self) -> str:
        return "that many beam dice"
