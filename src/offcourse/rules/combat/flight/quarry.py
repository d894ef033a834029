"""What each sort of defending die scores against something in flight, and rolling such dice."""

from typing import NamedTuple

from offcourse.rules.combat.rolling_guns import reroll
from offcourse.rules.combat.shots.rows import BEAM_DIE, ON_A_SIX, Scores, damage_die, lowest_score
from offcourse.rules.engine.action import Action
from offcourse.rules.engine.dice import Roll, Subject, failing_faces

ON_FIVE_OR_SIX = (0, 0, 0, 0, 1, 1)


class KillDie(NamedTuple):
    first: Scores
    again: Scores | None = None  # for a 6, if that is rolled again


class Quarry(NamedTuple):
    pds: KillDie = KillDie(BEAM_DIE[0], BEAM_DIE[0])
    beams: KillDie | None = KillDie(ON_FIVE_OR_SIX, ON_FIVE_OR_SIX)  # None if they may not fire at it
    scatter: KillDie = KillDie(damage_die(6))


SALVO = Quarry()
HEAVY_MISSILE = Quarry(KillDie(ON_FIVE_OR_SIX), KillDie(ON_A_SIX))
MORE_THRUST_MISSILE = Quarry(KillDie(ON_A_SIX), KillDie(ON_A_SIX))
PLASMA_BOLT = Quarry(KillDie(ON_A_SIX), None, KillDie(BEAM_DIE[0]))


def kills_by(action: Action, roll: Roll, die: KillDie) -> int:
    lowest = lowest_score(die.first)
    asked = roll._replace(scores_on=lowest, hint=f"kills on {failing_faces(lowest, low=False)}")
    return kills_of(action, roll, die, action.dice.faces(asked))


def kills_of(action: Action, roll: Roll, die: KillDie, faces: list[int]) -> int:
    """With any sixes rolled again."""
    kills = sum(die.first[face - 1] for face in faces)
    if not die.again or action.rules.rerolls != "on" or not faces:
        return kills
    whose = Subject(roll.ship, detail=f"{roll.purpose.value} {roll.subject(0).detail}".strip())
    return kills + sum(reroll(action.dice, roll.roller, faces.count(6), die.again, roll.ship, whose))
