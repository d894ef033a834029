"""Rolling the dice of a set of shots."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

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
from offcourse.rules.damage.armour import Hit
from offcourse.rules.engine.dice import Dice, Purpose, Roll, Subject
from offcourse.rules.model.words import tallied


class Salvo(NamedTuple):
    hits: list[Hit]
    needle_kills: int


class _Fired(NamedTuple):
    name: str
    shot: Shot
    gun: Subject


def roll_shots(
    dice: Dice,
    firer: str,
    shots: Sequence[tuple[str, Shot]],
    ship: int | None = None,
    guns: Sequence[Subject] = (),
    in_handfuls: bool = False,
) -> Salvo:
    """Each named shot in order, with its damage dice straight after it, and then the re-rolls: beams, then grasers.

    `ship` is the id of `firer` when that is one ship. `guns` says whose each shot is, when they are not all its.
    `in_handfuls` is the order of a real table: all the beams and their re-rolls, and then guns of a kind together.
    """
    whose = guns or [Subject(ship)] * len(shots)
    fired = [_Fired(name, shot, gun) for (name, shot), gun in zip(shots, whose, strict=True)]
    volley = _Volley(dice, firer, ship, whose[0].ship if whose else ship)
    for handful in _alike(fired) if in_handfuls else _as_listed(fired):
        if in_handfuls and not isinstance(handful[0].shot, BeamDice):
            volley.reroll_beams()
        volley.roll(handful)
    volley.reroll_beams()
    volley.reroll_grasers()
    in_listed_order = sorted(
        volley.hits, key=lambda each: whose.index(each[0]) if each[0] in whose else len(whose)
    )
    return Salvo([hit for _, hit in in_listed_order if hit.amount], volley.needle_kills)


def _as_listed(fired: Sequence[_Fired]) -> Iterator[list[_Fired]]:
    """Only beams that stand next to each other are thrown together."""
    for are_beams, run in groupby(fired, key=lambda each: isinstance(each.shot, BeamDice)):
        guns = list(run)
        yield from [guns] if are_beams else ([each] for each in guns)


def _alike(fired: Sequence[_Fired]) -> Iterable[list[_Fired]]:
    handfuls: dict[object, list[_Fired]] = {}
    for each in sorted(fired, key=lambda each: not isinstance(each.shot, BeamDice)):
        name, shot, _ = each
        handfuls.setdefault(shot.screen if isinstance(shot, BeamDice) else (name, *shot), []).append(each)
    return handfuls.values()


class _Volley:
    """The hits so far, each with its gun, and the sixes that are still to be rolled again."""

    def __init__(self, dice: Dice, firer: str, ship: int | None, attacker: int | None) -> None:
        self._dice, self._firer, self._ship = dice, firer, ship
        self._beams, self._grasers = Subject(attacker, detail="beams"), Subject(attacker, detail="grasers")
        self._beam_damage = self._beam_sixes = self._graser_sixes = 0
        self.hits: list[tuple[Subject, Hit]] = []
        self.needle_kills = 0

    def roll(self, handful: list[_Fired]) -> None:
        name, shot, _ = handful[0]
        guns = [each.gun for each in handful]
        match shot:
            case BeamDice():
                self._roll_beams(handful)
            case Graser():
                self._roll_grasers(name, shot, guns)
            case Needle(damages_on):
                for gun, face in self._one_each(name, guns, scores_on=min(damages_on, 6)):
                    self.hits.append((gun, Hit(int(face >= damages_on), "hull")))
                    self.needle_kills += face == 6
            case Penetrators(damage):
                for gun, face in self._one_each(name, guns, scores_on=lowest_score(BEAM_DIE[0])):
                    self.hits += [(gun, Hit(damage, "ap"))] * BEAM_DIE[0][face - 1]
            case Torpedo(needs, screened):
                for gun, face in self._after_hitting(name, guns, needs, "damage die"):
                    self.hits.append((gun, Hit(max(0, face - screened), "sap")))
            case KGun(needs, damage, up_to):
                for gun, face in self._after_hitting(
                    name, guns, needs, "doubling die", f"doubled on {up_to} or less"
                ):
                    self.hits.append((gun, Hit(damage * (2 if face <= up_to else 1), "ap")))

    def reroll_beams(self) -> None:
        scores = reroll(self._dice, self._firer, self._beam_sixes, ship=self._ship, subject=self._beams)
        hits = [Hit(self._beam_damage), *(Hit(score, "pen", depth) for depth, score in enumerate(scores, 1))]
        self.hits += [(self._beams, hit) for hit in hits]
        self._beam_damage = self._beam_sixes = 0

    def reroll_grasers(self) -> None:
        rounds = reroll(self._dice, self._firer, self._graser_sixes, subject=self._grasers)
        for depth, landed in enumerate(rounds, 1):
            damage = self._graser_damage("Graser", [self._grasers] * landed, heavy=False)
            self.hits += [(gun, Hit(amount, "pen", depth)) for gun, amount in damage]

    def _roll_beams(self, handful: list[_Fired]) -> None:
        beams = [
            (name, shot, gun)
            for name, shot, gun in handful
            if isinstance(shot, BeamDice)
            for _ in range(shot.dice)
        ]
        roll = Roll(
            Purpose.BEAMS,
            self._firer,
            len(beams),
            labels=tuple(name for name, _, _ in beams),
            ship=self._ship,
            subjects=tuple(gun for _, _, gun in beams),
            scores_on=min((lowest_score(BEAM_DIE[shot.screen]) for _, shot, _ in beams), default=0),
            weapon=tallied(each.name for each in handful),
        )
        for (_, beam, _), face in zip(beams, self._dice.faces(roll), strict=True):
            self._beam_damage += BEAM_DIE[beam.screen][face - 1]
            self._beam_sixes += face == 6 and beam.rerolls

    def _roll_grasers(self, name: str, shot: Graser, guns: list[Subject]) -> None:
        scores, each_die = BEAM_DIE[shot.screen], [gun for gun in guns for _ in range(shot.dice)]
        thrown = self._one_each(name, each_die, scores_on=lowest_score(scores))
        landed = [gun for gun, face in thrown for _ in range(scores[face - 1])]
        self.hits += [
            (gun, Hit(amount, "sap")) for gun, amount in self._graser_damage(name, landed, shot.heavy)
        ]
        self._graser_sixes += 0 if shot.heavy else sum(face == 6 for _, face in thrown)

    def _graser_damage(self, name: str, landed: list[Subject], heavy: bool) -> list[tuple[Subject, int]]:
        hint = "" if heavy else "each d6 is halved, rounding up"
        thrown = self._one_each(Purpose.DAMAGE, landed, hint=hint, weapon=name)
        return thrown if heavy else [(gun, (face + 1) // 2) for gun, face in thrown]

    def _after_hitting(
        self, name: str, guns: list[Subject], needs: int, then: str, hint: str = ""
    ) -> list[tuple[Subject, int]]:
        """The second die of each gun that hits."""
        thrown = self._one_each(name, guns, hint=f"hits on {needs} or more", scores_on=needs, then=then)
        return self._one_each(
            Purpose.DAMAGE, [gun for gun, face in thrown if face >= needs], hint=hint, weapon=name
        )

    def _one_each(self, purpose: str, guns: list[Subject], **details: Any) -> list[tuple[Subject, int]]:
        faces = self._dice.faces(Roll(purpose, self._firer, len(guns), subjects=tuple(guns), **details))
        return list(zip(guns, faces, strict=True))


def lowest_score(scores: Sequence[int]) -> int:
    """The lowest face that scores on this table."""
    return next(face for face, score in enumerate(scores, 1) if score)


def reroll(
    dice: Dice,
    firer: str,
    sixes: int,
    scores: Sequence[int] = BEAM_DIE[0],
    ship: int | None = None,
    subject: Subject | None = None,
) -> list[int]:
    """The score of each round of re-rolls, until no 6 is left."""
    rounds: list[int] = []
    subject = subject or Subject(ship)
    while sixes:
        this_round = subject._replace(detail=f"{subject.detail} {len(rounds) + 1}")
        faces = dice.faces(
            Roll(Purpose.REROLLS, firer, sixes, ship=ship, scores_on=lowest_score(scores)).about(this_round)
        )
        rounds.append(sum(scores[face - 1] for face in faces))
        sixes = faces.count(6)
    return rounds
