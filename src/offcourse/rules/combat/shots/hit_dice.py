"""Beam dice that score hits, each of which then does damage of its own."""

from collections.abc import Sequence
from dataclasses import dataclass

from offcourse.rules.combat.shots.chances import Chances, Standing
from offcourse.rules.combat.shots.firing import Firing, Six
from offcourse.rules.combat.shots.rows import BEAM_DIE, Row, Scores, damage_die, lowest_score
from offcourse.rules.damage.armour import Hit
from offcourse.rules.engine.dice import Subject
from offcourse.rules.engine.purposes import Purpose
from offcourse.rules.model.weapon_profile import HitKind
from offcourse.rules.model.words import counted

MKP_DAMAGE = 4


@dataclass(frozen=True, slots=True)
class HitDice:
    """Each hit rolls dice of damage, as a graser's does."""

    dice: int
    screen: int
    sides: int  # of the damage die
    rerolls: bool
    row: Row | None = None  # if it is not the screen's
    kind: HitKind = "sap"
    dice_a_hit: int = 1

    @property
    def pierces(self) -> bool:
        return self.kind == "ap"

    @property
    def scores(self) -> Row:
        return self.row or Row(BEAM_DIE[self.screen])

    @property
    def die(self) -> Scores:
        return damage_die(self.sides)

    def roll(self, firing: Firing, name: str, guns: Sequence[Subject]) -> None:
        first, again = self.scores
        thrown = firing.one_each(
            Purpose.GUN,
            [gun for gun in guns for _ in range(self.dice)],
            weapon=name,
            scores_on=lowest_score(first),
        )
        landed = [gun for gun, face in thrown for _ in range(first[face - 1])]
        damage = firing.damage(name, landed, self.die, self.dice_a_hit)
        firing.hits += [(gun, Hit(amount, self.kind)) for gun, amount in damage]
        firing.graser_sixes += [
            Six(again, self.die, name) for _, face in thrown if face == 6 and self.rerolls
        ]

    def odds(self, chances: Chances, standing: Standing) -> Standing:
        hits = chances.sized_by(self.die, self.kind, self.dice_a_hit)
        for _ in range(self.dice):
            standing = chances.die_of_hits(standing, self.scores, hits, 1 if self.rerolls else None)
        return standing

    def told(self) -> str:
        return f"{counted(self.dice, 'die', 'dice')}, then {self._damage_told()} for each hit"

    def in_brief(self) -> str:
        return f"{self.dice}d6"

    def effect(self) -> str:
        return f"beam dice: {self._damage_told()} a hit"

    def _damage_told(self) -> str:
        return f"{self.dice_a_hit if self.dice_a_hit > 1 else 'a '}d{self.sides}"


@dataclass(frozen=True, slots=True)
class Penetrators:
    """Beam dice for the number of armour-piercing hits, each of a fixed size."""

    damage: int = MKP_DAMAGE
    scores: Scores = BEAM_DIE[0]
    dice: int = 1

    @property
    def pierces(self) -> bool:
        return True

    def roll(self, firing: Firing, name: str, guns: Sequence[Subject]) -> None:
        dice = [gun for gun in guns for _ in range(self.dice)]
        for gun, face in firing.one_each(Purpose.GUN, dice, weapon=name, scores_on=lowest_score(self.scores)):
            firing.hits += [(gun, Hit(self.damage, "ap"))] * self.scores[face - 1]

    def odds(self, chances: Chances, standing: Standing) -> Standing:
        for _ in range(self.dice):
            standing = chances.die_of_hits(standing, Row(self.scores), {Hit(self.damage, "ap"): 1})
        return standing

    def told(self) -> str:
        return f"{counted(self.dice, 'die', 'dice')}, {self.damage} for each hit"

    def in_brief(self) -> str:
        return f"{self.dice}d6"

    def effect(self) -> str:
        return f"beam dice: {self.damage} a hit"
