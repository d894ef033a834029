"""Reading plain text, as it grows."""

import random
import string
import time

from offcourse.files.fleets.importing import import_bytes
from tests.support import FIXTURES

_SAMPLES = "\n\n".join(path.read_text() for path in sorted((FIXTURES / "written").glob("*.txt")))


def reading_ms(copies):
    """There are four ships in each copy."""
    data = (f"{_SAMPLES}\n\n" * copies).encode()
    began = time.perf_counter()
    (fleet,) = import_bytes(data).fleets
    assert len(fleet.ships) == 4 * copies
    return (time.perf_counter() - began) * 1000


def listing_ms(classes):
    """Each has its own design, and is listed with a slip in its name."""
    draw = random.Random(1)
    names = ["".join(draw.choices(string.ascii_lowercase, k=9)).capitalize() for _ in range(classes)]
    entries = [f"2 {name}e frigates" for name in names]
    designs = [
        f"{name} class frigate\nMass {20 + n}, hull 8, thrust 6\n2 Beam-1, FC\n"
        for n, name in enumerate(names)
    ]
    began = time.perf_counter()
    (fleet,) = import_bytes("\n".join([*entries, "", *designs]).encode()).fleets
    assert len(fleet.ships) == 2 * classes
    return (time.perf_counter() - began) * 1000
