"""`python -m tests.simulation MINUTES [FIRST_SEED]` plays seed after seed, and prints each that fails."""

import itertools
import sys
import tempfile
import time
import traceback
from pathlib import Path

from tests.simulation.evening import Evening
from tests.simulation.twins import Twins

EVENTS = {Evening: 200, Twins: 70}


def main(minutes, first_seed=0):
    deadline, failures = time.monotonic() + float(minutes) * 60, 0
    for played, seed in enumerate(itertools.count(int(first_seed)), 1):  # noqa: B007 - it is printed below
        for kind, events in EVENTS.items():
            with tempfile.TemporaryDirectory() as folder:
                game = kind(seed, Path(folder))
                try:
                    game.play(events)
                except Exception:
                    failures += 1
                    print(
                        f"{kind.__name__} fails with seed {seed}",
                        *game.diary,
                        traceback.format_exc(),
                        sep="\n",
                        flush=True,
                    )
        if time.monotonic() > deadline:
            break
    print(f"{played} seeds, {failures} failures")
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
