"""Naming something that is in flight."""

from typing import Literal, NamedTuple


class Flyer(NamedTuple):
    """A fighter group or a marker."""

    ship: int
    kind: Literal["group", "marker"]
    place: int  # among the ship's groups, or of its launcher

    @property
    def tag(self) -> str:
        """As a battle file knows the dice of its attack."""
        return f"{self.ship} {self.kind} {self.place}"
