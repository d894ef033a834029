"""Damage dice with no roll to hit: warheads, plasma bolts and the great spinal weapons."""

from collections.abc import Sequence
from dataclasses import dataclass

from offcourse.rules.combat.shots.chances import Chances, Standing
from offcourse.rules.combat.shots.firing import Firing
from offcourse.rules.combat.shots.rows import Scores
from offcourse.rules.damage.armour import Hit
from offcourse.rules.engine.dice import Subject
from offcourse.rules.model.weapon_profile import HitKind


@dataclass(frozen=True, slots=True)
class Blast:
    dice: int
    die: Scores
    kind: HitKind
    apart: bool = False  # each die is a hit of its own

    @property
    def pierces(self) -> bool:
        return self.kind == "ap"

    @property
    def _hits(self) -> tuple[int, int]:
        """How many, and the dice in each."""
        return (self.dice, 1) if self.apart else (1, self.dice)

    def roll(self, firing: Firing, name: str, guns: Sequence[Subject]) -> None:
        hits, each = self._hits
        damage = firing.damage(name, [gun for gun in guns for _ in range(hits)], self.die, each)
        firing.hits += [(gun, Hit(amount, self.kind)) for gun, amount in damage]

    def odds(self, chances: Chances, standing: Standing) -> Standing:
        hits, each = self._hits
        for _ in range(hits):
            standing = chances.struck(standing, chances.sized_by(self.die, self.kind, each))
        return standing

    def told(self) -> str:
        return f"{self.in_brief()} of damage"

    def in_brief(self) -> str:
        return f"{self.dice}d6"

    def effect(self) -> str:
        return "the total" + ", to the hull" * (self.kind == "hull")
