"""One volley's dice as they are rolled: the hits so far, and the sixes that are still to be rolled again."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple, TypeVar

from offcourse.rules.combat.shots.rows import Scores, lowest_score
from offcourse.rules.damage.armour import Hit
from offcourse.rules.engine.dice import Dice, Roll, Subject
from offcourse.rules.engine.purposes import Purpose
from offcourse.rules.model.weapon_profile import HitKind

Instead = Literal["", "EMP", "transporter", "leech"]
Thrown = list[tuple[Subject, int]]  # each die's gun, and its face


class Pool(NamedTuple):
    """Dice whose scores make one hit between them."""

    again: Scores
    kind: HitKind
    gun: Subject | None = None  # if they are one gun's alone
    instead: Instead = ""


class Six(NamedTuple):
    """A 6 that is rolled again for further hits, each with a damage die."""

    again: Scores
    damage: Scores
    weapon: str


S = TypeVar("S", Pool, Six)


class Firing:
    def __init__(self, dice: Dice, firer: str, ship: int | None, attacker: int | None) -> None:
        self.dice, self.firer, self.ship = dice, firer, ship
        self._beams, self._grasers = Subject(attacker, detail="beams"), Subject(attacker, detail="grasers")
        self.hits: list[tuple[Subject, Hit]] = []
        self.scores: Counter[Pool] = Counter()
        self.beam_sixes: list[Pool] = []
        self.graser_sixes: list[Six] = []
        self.needle_kills = 0
        self.other_hits: Counter[Instead] = Counter()
        self.burnt_out: list[Subject] = []

    def one_each(self, purpose: Purpose, guns: Sequence[Subject], **details: Any) -> Thrown:
        faces = self.dice.faces(Roll(purpose, self.firer, len(guns), subjects=tuple(guns), **details))
        return list(zip(guns, faces, strict=True))

    def hitting(self, name: str, guns: Sequence[Subject], needs: int, then: str = "") -> list[Subject]:
        thrown = self.one_each(
            Purpose.GUN, guns, weapon=name, hint=f"hits on {needs} or more", scores_on=needs, then=then
        )
        return [gun for gun, face in thrown if face >= needs]

    def damage(self, name: str, hits: Sequence[Subject], die: Scores, each: int = 1) -> Thrown:
        """The damage of each hit, which takes `each` dice."""
        hint = "each d6 is halved, rounding up" if die[5] - die[0] == 2 and die[0] else ""
        thrown = self.one_each(
            Purpose.DAMAGE, [gun for gun in hits for _ in range(each)], hint=hint, weapon=name
        )
        faces = [face for _, face in thrown]
        return [(gun, sum(die[face - 1] for face in faces[n * each :][:each])) for n, gun in enumerate(hits)]

    def reroll_beams(self) -> None:
        for depth, scored in enumerate(self._rounds(self.beam_sixes, self._beams, self.ship), 1):
            totals: Counter[Pool] = Counter()
            for pool, score in scored:
                totals[pool] += score
            for pool, total in totals.items():
                self._score(pool, _deeper(total, pool.kind, depth))
        self.beam_sixes = []

    def finish(self) -> None:
        self.reroll_beams()
        for pool, score in self.scores.items():
            self._score(pool, Hit(score, pool.kind))
        for depth, scored in enumerate(self._rounds(self.graser_sixes, self._grasers, None), 1):
            landed = Counter(six for six, hits in scored for _ in range(hits))
            for six, hits in landed.items():
                damage = self.damage(six.weapon, [self._grasers] * hits, six.damage)
                self.hits += [(gun, Hit(amount, "pen", depth)) for gun, amount in damage]

    def _score(self, pool: Pool, hit: Hit) -> None:
        if pool.instead:
            self.other_hits[pool.instead] += hit.amount
        else:
            self.hits.append((self._beams, hit))

    def _rounds(self, sixes: Sequence[S], subject: Subject, ship: int | None) -> list[list[tuple[S, int]]]:
        rounds = reroll_each(self.dice, self.firer, [six.again for six in sixes], ship, subject)
        return [[(sixes[die], score) for die, score in each] for each in rounds]


def _deeper(amount: int, kind: HitKind, depth: int) -> Hit:
    return Hit(amount, "hull") if kind == "hull" else Hit(amount, "pen", depth)


def reroll_each(
    dice: Dice, firer: str, rows: Sequence[Scores], ship: int | None, subject: Subject
) -> list[list[tuple[int, int]]]:
    """Round after round until no 6 is left. Each round lists which of the sixes was rolled, and its score."""
    rounds: list[list[tuple[int, int]]] = []
    rolling = list(range(len(rows)))
    while rolling:
        alike = {rows[die] for die in rolling}
        scores_on = lowest_score(next(iter(alike))) if len(alike) == 1 else 0
        roll = Roll(Purpose.REROLLS, firer, len(rolling), ship=ship, scores_on=scores_on)
        faces = dice.faces(roll.about(subject._replace(detail=f"{subject.detail} {len(rounds) + 1}")))
        rounds.append([(die, rows[die][face - 1]) for die, face in zip(rolling, faces, strict=True)])
        rolling = [die for die, face in zip(rolling, faces, strict=True) if face == 6]
    return rounds
