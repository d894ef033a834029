"""What each face of a die scores."""

from collections.abc import Sequence
from typing import NamedTuple

Scores = tuple[int, ...]  # by face, from 1 to 6

# For each level of screen. Point defence and dogfights score kills the same way.
BEAM_DIE = (
    (0, 0, 0, 1, 1, 2),
    (0, 0, 0, 0, 1, 2),
    (0, 0, 0, 0, 1, 1),
    (0, 0, 0, 0, 0, 1),
)
PLASMA_DIE = (0, 0, 1, 2, 3, 4)
ON_A_SIX = BEAM_DIE[3]


class Row(NamedTuple):
    first: Scores
    again: Scores = BEAM_DIE[0]  # for a 6 that is rolled again


def modified(scores: Scores, by: int) -> Scores:
    """The face is changed, and held from 1 to 6."""
    return tuple(scores[min(5, max(0, face + by))] for face in range(6))


def lessened(scores: Scores, by: int) -> Scores:
    return tuple(max(0, score - by) for score in scores)


def damage_die(sides: int, bonus: int = 0) -> Scores:
    """A d3 is a d6 halved, rounding up."""
    return tuple(max(0, (face if sides == 6 else (face + 1) // 2) + bonus) for face in range(1, 7))


def lowest_score(scores: Sequence[int]) -> int:
    """The lowest face that scores. A 6 is asked for even if it does not, since it may be rolled again."""
    return next((face for face, score in enumerate(scores, 1) if score), 6)
