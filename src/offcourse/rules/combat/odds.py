"""Exact odds for a volley, by following every way that the dice can fall through the armour rule."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from offcourse.rules import knocked
from offcourse.rules.combat.effort import OVERHEAD, Effort
from offcourse.rules.combat.spreads import (
    NEGLIGIBLE,
    REROLL_DEPTH,
    Spread,
    add_into,
    beam_throw,
    reroll_chains,
    sum_of,
)
from offcourse.rules.combat.weapons import (
    BEAM_DIE,
    BeamDice,
    Graser,
    KGun,
    Needle,
    Penetrators,
    Shot,
    Torpedo,
)
from offcourse.rules.damage import thresholds
from offcourse.rules.damage.armour import Hit, Layers, absorb_hit
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.ship import Check, Ship

# For each way that the armour can stand, the joint chance of each amount of hull damage.
Standing = dict[Layers, Spread]
# The same, with the number of sixes that are still to be re-rolled.
Rerolling = dict[tuple[Layers, int], Spread]

_absorb = lru_cache(maxsize=8192)(absorb_hit)


class Odds(NamedTuple):
    damage: Spread
    check: float
    knock: float
    kill: float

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
    ends = [max(0, end - target.damage.hull) for end in accumulate(target.design.hull_rows(rules))]
    check = knock = 0.0
    for row in range(target.rows_gone(rules) + 1, len(ends)):
        chance = sum(hull[ends[row - 1] : ends[row]])
        check += chance
        knock += chance * knock_chance(target, thresholds.owed_after(target, row, rules)[1], rules)
    return Odds(damage, check, knock, sum(hull[target.hull_left :]))


def hull_damage(
    shots: Sequence[Shot], typed: Sequence[Hit], armour: Layers, half: bool, effort: Effort | None = None
) -> Spread:
    """Hits are taken in the armour rule's order. Only armour-piercing ones are sensitive to it."""
    effort = effort or Effort()
    standing = _beams(effort, [shot for shot in shots if isinstance(shot, BeamDice)], armour, half)
    for piercing in (False, True):
        for shot in shots:
            if isinstance(shot, KGun | Penetrators) == piercing:
                standing = _gun(effort, standing, shot, half)
        for hit in typed:
            if (hit.kind == "ap") == piercing:
                standing = _one_of(effort, standing, [hit], half)
    total: Spread = []
    for spread in standing.values():
        add_into(total, spread)
    return total


def _one_of(effort: Effort, standing: Standing, hits: Sequence[Hit], half: bool) -> Standing:
    """One hit, equally likely to be any of `hits`."""
    after: Standing = defaultdict(list)
    for hit, ways in Counter(hits).items():
        for layers, spread in standing.items():
            effort.spend(len(spread) + OVERHEAD)
            left, through = _absorb(layers, hit, half)
            add_into(after[left], spread, through, ways / len(hits))
    return after


def _mixed(effort: Effort, *parts: tuple[float, Standing]) -> Standing:
    mixed: Standing = defaultdict(list)
    for weight, standing in parts:
        if weight:
            for layers, spread in standing.items():
                effort.spend(len(spread))
                add_into(mixed[layers], spread, weight=weight)
    return mixed


def _gun(effort: Effort, standing: Standing, shot: Shot, half: bool) -> Standing:
    match shot:
        case Torpedo() | KGun():
            faces = range(1, 7)
            if isinstance(shot, Torpedo):
                hits = [Hit(max(0, face - shot.screened), "sap") for face in faces]
            else:
                hits = [Hit(shot.damage * (2 if face <= shot.doubles_up_to else 1), "ap") for face in faces]
            chance = (7 - shot.needs) / 6
            return _mixed(effort, (1 - chance, standing), (chance, _one_of(effort, standing, hits, half)))
        case Needle():
            return _one_of(
                effort, standing, [Hit(int(face >= shot.damages_on), "hull") for face in range(1, 7)], half
            )
        case Penetrators():
            return _die_of_hits(effort, standing, 0, [Hit(shot.damage, "ap")], half)
        case Graser():
            hits = [Hit(amount, "sap") for amount in range(1, 7 if shot.heavy else 4)]
            for _ in range(shot.dice):
                standing = _die_of_hits(effort, standing, shot.screen, hits, half, None if shot.heavy else 1)
    return standing


def _die_of_hits(
    effort: Effort, standing: Standing, screen: int, hits: list[Hit], half: bool, depth: int | None = None
) -> Standing:
    """A beam die that scores hits. With `depth`, a 6 is re-rolled for penetrating hits that deep."""
    scores = BEAM_DIE[screen]
    once = _one_of(effort, standing, hits, half)
    six = _one_of(effort, once, hits, half) if scores[5] == 2 else once
    if depth is not None and depth <= REROLL_DEPTH:
        deeper = [replace(hit, kind="pen", depth=depth) for hit in hits]
        six = _die_of_hits(effort, six, 0, deeper, half, depth + 1)
    return _mixed(effort, (scores.count(0) / 6, standing), (scores[:5].count(1) / 6, once), (1 / 6, six))


def _beams(effort: Effort, beams: list[BeamDice], armour: Layers, half: bool) -> Standing:
    rerolling: Rerolling = defaultdict(list)
    for sixes, scores in _first_throw(effort, beams).items():
        _strike(effort, rerolling, armour, [1.0], scores, sixes, Hit(0), half)
    standing: Standing = defaultdict(list)
    depth = 1
    while rerolling:
        deeper: Rerolling = defaultdict(list)
        for (layers, sixes), spread in rerolling.items():
            if half or not sixes or not any(layers[depth:]) or depth > REROLL_DEPTH:
                if sum(spread) > NEGLIGIBLE:
                    add_into(standing[layers], _sum(effort, spread, reroll_chains(sixes, depth)))
            elif sum(spread) > NEGLIGIBLE:
                for more, scores in beam_throw(sixes, 0).items():
                    _strike(effort, deeper, layers, spread, scores, more, Hit(0, "pen", depth), half)
        rerolling, depth = deeper, depth + 1
    return standing


def _strike(
    effort: Effort,
    into: Rerolling,
    layers: Layers,
    spread: Spread,
    scores: Spread,
    sixes: int,
    hit: Hit,
    half: bool,
) -> None:
    """Add one hit, whose size has the spread `scores`."""
    through: dict[Layers, Spread] = defaultdict(list)
    effort.spend(len(scores) * OVERHEAD)
    for amount, chance in enumerate(scores):
        if chance > NEGLIGIBLE:
            left, hull = _absorb(layers, Hit(amount, hit.kind, hit.depth), half)
            passing = through[left]
            passing += [0.0] * (hull + 1 - len(passing))
            passing[hull] += chance
    for left, passing in through.items():
        add_into(into[left, sixes], _sum(effort, spread, passing))


def _first_throw(effort: Effort, beams: list[BeamDice]) -> dict[int, Spread]:
    """For each number of re-rolls earned, the joint chance of each total of normal damage."""
    handfuls: Counter[tuple[int, bool]] = Counter()
    for beam in beams:
        handfuls[beam.screen, beam.rerolls] += beam.dice
    joint: dict[int, Spread] = {0: [1.0]}
    for (screen, rerolls), dice in handfuls.items():
        effort.spend(dice * dice * OVERHEAD)
        merged: dict[int, Spread] = defaultdict(list)
        for earned, spread in joint.items():
            for sixes, scores in beam_throw(dice, screen).items():
                add_into(merged[earned + sixes * rerolls], _sum(effort, spread, scores))
        joint = merged
    return joint


def _sum(effort: Effort, first: Spread, second: Spread) -> Spread:
    short, long = sorted((first, second), key=len)
    effort.spend(sum(chance > NEGLIGIBLE for chance in short) * (len(long) + OVERHEAD) + len(long))
    return sum_of(first, second)
