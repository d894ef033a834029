"""Following every way that dice can fall through the armour rule."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from offcourse.rules.combat.effort import OVERHEAD, Effort
from offcourse.rules.combat.shots.rows import Row, Scores
from offcourse.rules.combat.shots.spreads import (
    NEGLIGIBLE,
    REROLL_DEPTH,
    Spread,
    add_into,
    chains_of,
    sum_of,
    throw_of,
)
from offcourse.rules.damage.armour import Hit, Layers, absorb_hit
from offcourse.rules.model.weapon_profile import HitKind

# For each way that the armour can stand, the joint chance of each amount of hull damage.
Standing = dict[Layers, Spread]
# The same, with the number of sixes that are still to be re-rolled.
Rerolling = dict[tuple[Layers, int], Spread]
Hits = Mapping[Hit, float]  # one hit, with the chance of each size

_absorb = lru_cache(maxsize=8192)(absorb_hit)


class Chances:
    def __init__(self, effort: Effort, half: bool) -> None:
        """`half` is whether armour takes only half of a hit."""
        self._effort, self._half = effort, half

    def sized_by(self, die: Scores, kind: HitKind, dice: int = 1) -> Hits:
        spread = [1.0]
        for _ in range(dice):
            spread = self._sum(spread, [die.count(score) / 6 for score in range(max(die) + 1)])
        return {Hit(amount, kind): chance for amount, chance in enumerate(spread) if chance}

    def struck(self, standing: Standing, hits: Hits) -> Standing:
        after: Standing = defaultdict(list)
        for hit, chance in hits.items():
            for layers, spread in standing.items():
                self._effort.spend(len(spread) + OVERHEAD)
                left, through = _absorb(layers, hit, self._half)
                add_into(after[left], spread, through, chance)
        return after

    def mixed(self, *parts: tuple[float, Standing]) -> Standing:
        mixed: Standing = defaultdict(list)
        for weight, standing in parts:
            for layers, spread in standing.items() if weight else ():
                self._effort.spend(len(spread))
                add_into(mixed[layers], spread, weight=weight)
        return mixed

    def on_a_roll_of(self, needs: int, missed: Standing, hit: Standing) -> Standing:
        chance = min(6, max(0, 7 - needs)) / 6
        return self.mixed((1 - chance, missed), (chance, hit))

    def die_of_hits(self, standing: Standing, row: Row, hits: Hits, depth: int | None = None) -> Standing:
        """A die that scores hits. With `depth`, a 6 is rolled again for penetrating hits that deep."""
        after = [standing]
        for _ in range(max(row.first)):
            after.append(self.struck(after[-1], hits))
        six = after[row.first[5]]
        if depth is not None and depth <= REROLL_DEPTH:
            deeper = {replace(hit, kind="pen", depth=depth): chance for hit, chance in hits.items()}
            six = self.die_of_hits(six, Row(row.again, row.again), deeper, depth + 1)
        return self.mixed(*((row.first[:5].count(n) / 6, each) for n, each in enumerate(after)), (1 / 6, six))

    def pooled(
        self, standing: Standing, handfuls: Mapping[tuple[Scores, bool], int], again: Scores, kind: HitKind
    ) -> Standing:
        """Dice whose scores make one hit, and whose re-rolls make one more each round."""
        rerolling: Rerolling = defaultdict(list)
        for sixes, scores in self._first_throw(handfuls).items():
            for layers, spread in standing.items():
                self._strike(rerolling, layers, spread, scores, sixes, Hit(0, kind))
        after: Standing = defaultdict(list)
        depth = 1
        while rerolling:
            deeper: Rerolling = defaultdict(list)
            for (layers, sixes), spread in rerolling.items():
                if sum(spread) <= NEGLIGIBLE:
                    continue
                if (
                    self._half
                    or kind == "hull"
                    or not sixes
                    or not any(layers[depth:])
                    or depth > REROLL_DEPTH
                ):
                    add_into(after[layers], self._sum(spread, chains_of(sixes, depth, again)))
                else:
                    for more, scores in throw_of(sixes, again).items():
                        self._strike(deeper, layers, spread, scores, more, Hit(0, "pen", depth))
            rerolling, depth = deeper, depth + 1
        return after

    def _strike(
        self, into: Rerolling, layers: Layers, spread: Spread, scores: Spread, sixes: int, hit: Hit
    ) -> None:
        """Add one hit, whose size has the spread `scores`."""
        through: dict[Layers, Spread] = defaultdict(list)
        self._effort.spend(len(scores) * OVERHEAD)
        for amount, chance in enumerate(scores):
            if chance > NEGLIGIBLE:
                left, hull = _absorb(layers, Hit(amount, hit.kind, hit.depth), self._half)
                passing = through[left]
                passing += [0.0] * (hull + 1 - len(passing))
                passing[hull] += chance
        for left, passing in through.items():
            add_into(into[left, sixes], self._sum(spread, passing))

    def _first_throw(self, handfuls: Mapping[tuple[Scores, bool], int]) -> dict[int, Spread]:
        """For each number of re-rolls earned, the joint chance of each total."""
        joint: dict[int, Spread] = {0: [1.0]}
        for (row, rerolls), dice in handfuls.items():
            self._effort.spend(dice * dice * OVERHEAD)
            merged: dict[int, Spread] = defaultdict(list)
            for earned, spread in joint.items():
                for sixes, scores in throw_of(dice, row).items():
                    add_into(merged[earned + sixes * rerolls], self._sum(spread, scores))
            joint = merged
        return joint

    def _sum(self, first: Spread, second: Spread) -> Spread:
        short, long = sorted((first, second), key=len)
        self._effort.spend(sum(chance > NEGLIGIBLE for chance in short) * (len(long) + OVERHEAD) + len(long))
        return sum_of(first, second)
