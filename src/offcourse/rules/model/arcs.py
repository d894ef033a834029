"""Fire arcs. Designs always use the six arcs; the 2nd edition's four are a view of them."""

from collections.abc import Iterable

SIX = ("F", "FS", "AS", "A", "AP", "FP")
FOUR = ("F", "S", "A", "P")
AFT = "A"

_MIRROR = {"FS": "FP", "FP": "FS", "AS": "AP", "AP": "AS"}
_SIDE = {"FS": "S", "AS": "S", "FP": "P", "AP": "P"}
_WHOLE_SIDE = {"S": ("FS", "AS"), "P": ("AP", "FP")}


def run(left: str, count: int) -> tuple[str, ...]:
    """`count` arcs, clockwise from `left`."""
    start = SIX.index(left)
    return ordered(SIX[(start + step) % 6] for step in range(count))


def ordered(arcs: Iterable[str], ring: tuple[str, ...] = SIX) -> tuple[str, ...]:
    """Arcs as players write them: clockwise, from the left edge of the spread."""
    held = set(arcs)
    edges = (at for at in range(-2, len(ring) - 2) if ring[at] in held and ring[at - 1] not in held)
    start = next(edges, 0)
    return tuple(arc for arc in ring[start:] + ring[:start] if arc in held)


def mirrored(arcs: Iterable[str]) -> tuple[str, ...]:
    """Port and starboard swapped, as on a rolled ship."""
    return ordered(_MIRROR.get(arc, arc) for arc in arcs)


def in_six(arcs: Iterable[str]) -> tuple[str, ...]:
    return ordered(part for arc in arcs for part in _WHOLE_SIDE.get(arc, (arc,)))


def in_ring(arcs: tuple[str, ...], ring: tuple[str, ...]) -> tuple[str, ...]:
    return ordered((_SIDE.get(arc, arc) for arc in arcs), FOUR) if ring == FOUR else ordered(arcs)


def at_angle(off_the_bow: float, ring: tuple[str, ...]) -> str:
    """The arc that holds a direction. A boundary belongs to the arc clockwise of it."""
    width = 360 / len(ring)
    return ring[int((off_the_bow + width / 2) // width) % len(ring)]
