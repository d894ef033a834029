"""Reading plain text, as it grows."""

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
