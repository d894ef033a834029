"""A move as the legs that the model is taken along, in either movement system."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Self

from offcourse.rules.model import clock
from offcourse.rules.model.helm import Helm


class Leg(NamedTuple):
    """One thing that the player does with the model."""

    kind: Literal["turn", "move", "drift", "burn", "push"]
    amount: float  # points to starboard for a turn, and otherwise MU
    direction: float  # of travel; for a turn, of the bow after it


class Move(NamedTuple):
    legs: tuple[Leg, ...]
    helm: Helm  # at the end
    offset: tuple[float, float]  # of the end, from the start
    rolls: bool

    @classmethod
    def along(cls, legs: Sequence[Leg], helm: Helm, rolls: bool = False) -> Self:
        east, north = path_of(legs)[-1]
        offset = round(east, 6) + 0.0, round(north, 6) + 0.0  # adding 0.0 turns -0.0 into 0.0
        return cls(tuple(legs), helm, offset, rolls)


def path_of(legs: Sequence[Leg]) -> list[tuple[float, float]]:
    """The corners of a move, from (0, 0)."""
    corners = [(0.0, 0.0)]
    for kind, amount, direction in legs:
        if kind != "turn":
            (x, y), (east, north) = corners[-1], clock.along(direction, amount)
            corners.append((x + east, y + north))
    return corners
