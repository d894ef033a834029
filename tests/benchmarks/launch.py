"""Starting the program, seen from outside it."""

import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

QUIET = 0.1  # seconds without computing, after which it counts as waiting for keys


class Launch(NamedTuple):
    ms: float
    wakes: int


def launch(environment, battle, display, watch=False):
    """Time it until its window is up and it waits for keys. With `watch`, count its wake-ups after that."""
    while display.painted():
        time.sleep(0.01)
    began = time.perf_counter()
    with subprocess.Popen([sys.executable, "-m", "offcourse", battle], env=environment) as process:
        while not display.painted():
            assert process.poll() is None
            time.sleep(0.001)
        ready, busy = time.perf_counter(), _time_spent(process.pid)
        while time.perf_counter() < ready + QUIET:
            time.sleep(0.005)
            if busy != (busy := _time_spent(process.pid)):
                ready = time.perf_counter()
        wakes = _wakes_when_idle(process.pid) if watch else 0
        process.terminate()
    return Launch((ready - began) * 1000, wakes)


def _time_spent(pid):
    return Path(f"/proc/{pid}/schedstat").read_text().split()[0]


def _wakes_when_idle(pid):
    def switches():
        statuses = (task / "status" for task in Path(f"/proc/{pid}/task").iterdir())
        lines = (line for status in statuses for line in status.read_text().splitlines())
        return sum(int(line.split()[1]) for line in lines if "ctxt_switches" in line)

    time.sleep(1)
    before = switches()
    time.sleep(2)
    return switches() - before
