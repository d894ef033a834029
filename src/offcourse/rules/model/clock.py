"""The clock face. Points run from 1 to 12; degrees run clockwise from 12; starboard is positive."""

import math

POINT = 30
NEAR = 10  # degrees off a point that are still "just" short of it or past it


def wrap(point: int) -> int:
    return (point - 1) % 12 + 1


def degrees(point: int) -> float:
    return float(point % 12 * POINT)


def normal(angle: float) -> float:
    """The same direction from 0 up to 360, without the dust that trigonometry leaves."""
    return round(angle % 360, 6) % 360.0


def nearest_point(angle: float) -> int:
    return wrap(math.floor(angle / POINT + 0.5))


def turn_between(start: float, end: float) -> float:
    """Degrees the short way round, clockwise for a half turn."""
    return 180 - (180 - end + start) % 360


def along(angle: float, distance: float) -> tuple[float, float]:
    """A move as (towards 3 o'clock, towards 12 o'clock)."""
    return distance * math.sin(math.radians(angle)), distance * math.cos(math.radians(angle))


def angle_of(east: float, north: float) -> float:
    return normal(math.degrees(math.atan2(east, north)))


def off_point(angle: float) -> int:
    """Whole degrees past the nearest point."""
    return round(turn_between(degrees(nearest_point(angle)), angle))


def told(angle: float) -> str:
    """A direction as players say it, such as `just short of 6 o'clock`."""
    point, off = nearest_point(angle), off_point(angle)
    if abs(off) > NEAR:
        first = point if off > 0 else wrap(point - 1)
        return f"between {first} and {wrap(first + 1)} o'clock"
    return f"{'just past ' if off > 0 else 'just short of ' if off < 0 else ''}{point} o'clock"
