"""Rolling the dice of a set of shots."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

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
) -> Salvo:
    """Each named shot in order, with its damage dice straight after it, and then the re-rolls: beams, then grasers.

    `ship` is the id of `firer` when that is one ship. `guns` says whose each shot is, when they are not all its.
    """
    hits, normal, sixes, needle_kills, graser_sixes = [], 0, 0, 0, 0
    whose = guns or [Subject(ship)] * len(shots)
    fired = [_Fired(name, shot, gun) for (name, shot), gun in zip(shots, whose, strict=True)]
    for are_beams, run in groupby(fired, key=lambda each: isinstance(each.shot, BeamDice)):
        if are_beams:  # neighbours are thrown as one handful
            beams = [
                (name, shot, gun)
                for name, shot, gun in run
                if isinstance(shot, BeamDice)
                for _ in range(shot.dice)
            ]
            labels, subjects = tuple(name for name, _, _ in beams), tuple(gun for _, _, gun in beams)
            faces = dice.faces(
                Roll(Purpose.BEAMS, firer, len(beams), labels=labels, ship=ship, subjects=subjects)
            )
            for (_, beam, _), face in zip(beams, faces, strict=True):
                normal += BEAM_DIE[beam.screen][face - 1]
                sixes += face == 6 and beam.rerolls
            continue
        for name, shot, gun in run:
            if isinstance(shot, Needle):
                face = dice.face(Roll(name, firer).about(gun))
                hits.append(Hit(int(face >= shot.damages_on), "hull"))
                needle_kills += face == 6
            elif isinstance(shot, Graser):
                faces = dice.faces(Roll(name, firer, shot.dice).about(gun))
                landed = sum(BEAM_DIE[shot.screen][face - 1] for face in faces)
                hits += [
                    Hit(amount, "sap") for amount in _graser_damage(dice, firer, gun, landed, shot.heavy)
                ]
                graser_sixes += 0 if shot.heavy else faces.count(6)
            else:
                hits += _roll_gun(dice, Roll(name, firer).about(gun), shot)
    hits.append(Hit(normal))
    attacker = whose[0].ship if whose else ship
    beam_sixes, grasers = Subject(attacker, detail="beams"), Subject(attacker, detail="grasers")
    for depth, score in enumerate(reroll(dice, firer, sixes, ship=ship, subject=beam_sixes), 1):
        hits.append(Hit(score, "pen", depth))
    for depth, landed in enumerate(reroll(dice, firer, graser_sixes, subject=grasers), 1):
        hits += [
            Hit(amount, "pen", depth) for amount in _graser_damage(dice, firer, grasers, landed, heavy=False)
        ]
    return Salvo([hit for hit in hits if hit.amount], needle_kills)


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
        faces = dice.faces(Roll(Purpose.REROLLS, firer, sixes, ship=ship).about(this_round))
        rounds.append(sum(scores[face - 1] for face in faces))
        sixes = faces.count(6)
    return rounds


def _roll_gun(dice: Dice, roll: Roll, shot: Shot) -> list[Hit]:
    damage = Roll(Purpose.DAMAGE, roll.roller, subjects=roll.subjects)
    if isinstance(shot, Penetrators):
        return [Hit(shot.damage, "ap")] * BEAM_DIE[0][dice.face(roll) - 1]
    assert isinstance(shot, Torpedo | KGun)
    if dice.face(roll._replace(hint=f"hits on {shot.needs} or more")) < shot.needs:
        return []
    if isinstance(shot, Torpedo):
        return [Hit(max(0, dice.face(damage) - shot.screened), "sap")]
    doubled = (
        dice.face(damage._replace(hint=f"doubled on {shot.doubles_up_to} or less")) <= shot.doubles_up_to
    )
    return [Hit(shot.damage * (2 if doubled else 1), "ap")]


def _graser_damage(dice: Dice, firer: str, gun: Subject, hits: int, heavy: bool) -> list[int]:
    hint = "" if heavy else "each d6 is halved, rounding up"
    faces = dice.faces(Roll(Purpose.DAMAGE, firer, hits, hint=hint).about(gun))
    return faces if heavy else [(face + 1) // 2 for face in faces]
