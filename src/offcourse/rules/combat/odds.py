"""Exact odds for a volley, by following every way that the dice can fall through the armour rule."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from offcourse.rules import knocked
from offcourse.rules.combat.dice_at_range import Shot
from offcourse.rules.combat.effort import Effort
from offcourse.rules.combat.shots import chances
from offcourse.rules.combat.shots.beams import BeamDice, odds_together
from offcourse.rules.combat.shots.spreads import (
    Spread,
    add_into,
)
from offcourse.rules.damage import thresholds
from offcourse.rules.damage.armour import Hit, Layers
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.marks import Check
from offcourse.rules.model.ship import Ship


class Odds(NamedTuple):
    damage: Spread
    check: float
    knock: float
    kill: float

    def if_found(self, chance: float) -> "Odds":
        """Where a roll must first be made to fire at all."""
        damage = [each * chance for each in self.damage]
        damage[0] += 1 - chance
        return Odds(damage, self.check * chance, self.knock * chance, self.kill * chance)

    @property
    def average(self) -> float:
        return sum(amount * chance for amount, chance in enumerate(self.damage))


def knock_chance(ship: Ship, checks: Sequence[Check], rules: Rules) -> float:
    steady = 1.0
    for check in checks:
        steady *= 1 - knocked.chance(ship, check.target, rules)
    return 1 - steady


def volley_odds(
    shots: Sequence[Shot], typed: Sequence[Hit], target: Ship, rules: Rules, effort: Effort | None = None
) -> Odds:
    effort = effort or Effort()
    armour = tuple(boxes for boxes in target.armour_left if boxes)
    damage = hull_damage(shots, typed, (), False, effort)
    hull = hull_damage(shots, typed, armour, rules.armour == "half", effort) if armour else damage
    ends = [
        max(0, min(end, target.hull_unspent) - target.damage.hull)
        for end in accumulate(target.design.hull_rows(rules))
    ]
    check = knock = 0.0
    for row in range(target.rows_gone(rules) + 1, len(ends)):
        chance = sum(hull[ends[row - 1] : ends[row]])
        check += chance
        knock += chance * knock_chance(target, thresholds.owed_after(target, row, rules)[1], rules)
    return Odds(damage, check, knock, sum(hull[target.hull_left :]))


@lru_cache(maxsize=1024)
def mean_damage(shot: Shot) -> float:
    return sum(amount * chance for amount, chance in enumerate(hull_damage([shot], (), (), False)))


def hull_damage(
    shots: Sequence[Shot], typed: Sequence[Hit], armour: Layers, half: bool, effort: Effort | None = None
) -> Spread:
    """Hits are taken in the armour rule's order. Only armour-piercing ones are sensitive to it."""
    ways, standing = chances.Chances(effort or Effort(), half), {armour: [1.0]}
    for piercing in (False, True):
        these = [shot for shot in shots if shot.pierces == piercing]
        standing = odds_together(ways, standing, [shot for shot in these if isinstance(shot, BeamDice)])
        for shot in these:
            standing = standing if isinstance(shot, BeamDice) else shot.odds(ways, standing)
        for hit in typed:
            standing = ways.struck(standing, {hit: 1}) if (hit.kind == "ap") == piercing else standing
    total: Spread = []
    for spread in standing.values():
        add_into(total, spread)
    return total
