"""Time from starting a process to its first pixels on the screen, seen from outside it."""

import subprocess
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

RUNS = 101  # with 31, the ratio wandered by more than its distance from the target


class Launch(NamedTuple):
    painted: float  # ms
    idle: float  # ms, when it has finished loading and waits for input
    mib: float
    wakes: int  # in two idle seconds


def _wakes(pid):
    lines = (
        line
        for task in Path(f"/proc/{pid}/task").iterdir()
        for line in (task / "status").read_text().splitlines()
    )
    return sum(int(line.split()[1]) for line in lines if "ctxt_switches" in line)


def peak_mib(pid):
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("VmHWM")) / 1024


def _busy(pid):
    return Path(f"/proc/{pid}/schedstat").read_text().split()[0]


def launch(command, display, home, watch=False):
    while display.painted():
        time.sleep(0.01)
    began = time.perf_counter()
    with subprocess.Popen(
        command, env=display.environment | {"OFFCOURSE_HOME": str(home)}, stderr=subprocess.DEVNULL
    ) as process:
        while not display.painted():
            assert process.poll() is None, command
            time.sleep(0.001)
        painted = idle = time.perf_counter()
        busy = _busy(process.pid)
        while time.perf_counter() < idle + 0.1:
            time.sleep(0.005)
            if busy != (busy := _busy(process.pid)):
                idle = time.perf_counter()
        time.sleep(watch)
        wakes = _wakes(process.pid)
        time.sleep(2 * watch)
        wakes = _wakes(process.pid) - wakes
        mib = peak_mib(process.pid)
        process.terminate()
    return Launch((painted - began) * 1000, (idle - began) * 1000, mib, wakes)


def compare(ours, bare, display, home):
    """Medians of runs taken turn about, after one of each to warm the disk cache.

    The ratio is taken within each pair, so that a change in the machine's speed falls on both alike.
    """
    launch(bare, display, home)
    wakes = launch(ours, display, home, watch=True).wakes
    pairs = [(launch(ours, display, home), launch(bare, display, home)) for _ in range(RUNS)]
    mine, theirs = (Launch(*map(median, zip(*runs, strict=True))) for runs in zip(*pairs, strict=True))
    return mine._replace(wakes=wakes), theirs, median(one.painted / other.painted for one, other in pairs)
