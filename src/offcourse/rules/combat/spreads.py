"""Arithmetic on spreads: lists in which item n is the chance of exactly n."""

from functools import lru_cache
from math import comb

from offcourse.rules.combat.weapons import BEAM_DIE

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
def beam_throw(dice: int, screen: int) -> dict[int, Spread]:
    """One throw of beam dice: for each number of sixes, the joint chance of each score."""
    scores = BEAM_DIE[screen]
    one = scores[:5].count(1) / 6
    none = 5 / 6 - one
    return {
        sixes: [0.0] * (sixes * scores[5])
        + [
            comb(dice, sixes) * 6.0**-sixes * comb(dice - sixes, n) * one**n * none ** (dice - sixes - n)
            for n in range(dice - sixes + 1)
        ]
        for sixes in range(dice + 1)
    }


@lru_cache(maxsize=1024)
def reroll_chains(dice: int, depth: int) -> Spread:
    """The whole score of dice re-rolled at `depth`, with the re-rolls that they earn in turn."""
    if not dice or depth > REROLL_DEPTH:
        return [1.0]
    if dice > 1:
        return sum_of(reroll_chains(dice // 2, depth), reroll_chains(dice - dice // 2, depth))
    spread = [3 / 6, 2 / 6]
    add_into(spread, reroll_chains(1, depth + 1), shift=2, weight=1 / 6)
    return spread
