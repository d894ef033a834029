"""A ship's velocity, course and facing."""

from dataclasses import dataclass

from offcourse.rules.model import clock


@dataclass(frozen=True, slots=True)
class Helm:
    """How fast a ship goes, which way, and where it points."""

    velocity: int = 0
    course: float = 0.0  # degrees
    facing: int = 12  # clock point

    def on_point(self, point: int) -> "Helm":
        """Course and facing together, as cinematic movement keeps them."""
        return Helm(self.velocity, clock.degrees(point), clock.wrap(point))

    def snapped(self) -> "Helm":
        return self.on_point(clock.nearest_point(self.course))
