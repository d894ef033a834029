"""Arithmetic on spreads: lists in which item n is the chance of exactly n."""

from functools import lru_cache
from math import comb

from offcourse.rules.combat.shots.rows import Scores

Spread = list[float]

# A chain of re-rolls is followed this deep. One die in ten million goes further.
REROLL_DEPTH = 8
# Outcomes less likely than this are dropped.
NEGLIGIBLE = 1e-12


def add_into(total: Spread, part: Spread, shift: int = 0, weight: float = 1.0) -> None:
    """Add `part` to `total`, moved up by `shift` and scaled by `weight`."""
    end = shift + len(part)
    total += [0.0] * (end - len(total))
    total[shift:end] = [old + weight * new for old, new in zip(total[shift:end], part, strict=True)]


def sum_of(first: Spread, second: Spread) -> Spread:
    """The spread of the sum of two independent amounts."""
    short, long = sorted((first, second), key=len)
    total: Spread = []
    for shift, weight in enumerate(short):
        if weight > NEGLIGIBLE:
            add_into(total, long, shift, weight)
    while len(total) > 1 and total[-1] < NEGLIGIBLE:
        total.pop()
    return total


@lru_cache(maxsize=256)
def throw_of(dice: int, scores: Scores) -> dict[int, Spread]:
    """One throw: for each number of sixes, the joint chance of each score."""
    no_six = [scores[:5].count(score) / 5 for score in range(max(scores[:5]) + 1)]
    others = [[1.0]]
    for _ in range(dice):
        others.append(sum_of(others[-1], no_six))
    return {
        sixes: [0.0] * (sixes * scores[5])
        + [
            comb(dice, sixes) * 6.0**-sixes * (5 / 6) ** (dice - sixes) * chance
            for chance in others[dice - sixes]
        ]
        for sixes in range(dice + 1)
    }


@lru_cache(maxsize=1024)
def chains_of(dice: int, depth: int, scores: Scores) -> Spread:
    """The whole score of dice re-rolled at `depth`, with the re-rolls that they earn in turn."""
    if not dice or depth > REROLL_DEPTH:
        return [1.0]
    if dice > 1:
        return sum_of(chains_of(dice // 2, depth, scores), chains_of(dice - dice // 2, depth, scores))
    spread = [scores[:5].count(score) / 6 for score in range(max(scores[:5]) + 1)]
    add_into(spread, chains_of(1, depth + 1, scores), shift=scores[5], weight=1 / 6)
    return spread
