"""Every measure, against its target. Linux only, with Xvfb."""

import compileall
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from offcourse.files import bundle, library
from offcourse.files.importing import import_bytes
from offcourse.play.entry import parse_entry
from offcourse.play.preview import preview
from offcourse.play.starting import start_battle
from offcourse.rules import odds, spreads
from offcourse.rules.editions import Rules
from offcourse.rules.errors import Refusal
from tests.benchmarks.launch import compare
from tests.display import virtual_display
from tests.support import BOOK_SHIPS, ROOT, battle, ship

BARE = Path(__file__).with_name("bare_window.py")
MOVES = 5  # made with the M key, after a battle's other actions


def report(measure, value, unit, target=None):
    verdict = "" if target is None else f"target {target:g}: {'met' if value <= target else 'MISSED'}"
    print(f"{measure:<66}{value:9.2f} {unit:<4}{verdict}", flush=True)


def timed(task, runs=15):
    def once():
        began = time.perf_counter()
        task()
        return (time.perf_counter() - began) * 1000

    return median(once() for _ in range(runs))


def report_launch(name, ours, bare, display, folder, ratio, mib):
    mine, theirs, times = compare(ours, bare, display, folder)
    report(f"{name}: first paint, {mine.painted:.0f} ms against {theirs.painted:.0f} bare", times, "x", ratio)
    report(f"{name}: all loaded and idle", mine.idle, "ms")
    report(f"{name}: memory after launch", mine.mib, "MiB", mib)
    report(f"{name}: wake-ups in two idle seconds", mine.wakes, "", 0)


def play_battle(display, path, ships, actions, movement="vector"):
    path.unlink(missing_ok=True)
    command = [
        sys.executable,
        "-m",
        "tests.benchmarks.actions",
        path,
        *map(str, (ships, actions, MOVES, movement)),
    ]
    output = subprocess.run(command, env=display.environment, cwd=ROOT, stdout=subprocess.PIPE, check=True)
    return json.loads(output.stdout)


def times_of(result, *kinds):
    return [ms for kind, ms in result["timings"] if kind in kinds]


def growth(hits):
    return median(hits[-len(hits) // 3 :]) / median(hits[: len(hits) // 3])


def report_actions(name, results, most_ms, move_ms):
    every = [ms for result in results for ms in times_of(result, "order", "move", "hit", "turn")]
    report(f"{name}: action, median", median(every), "ms")
    report(f"{name}: action, 99th percentile", quantiles(every, n=100)[98], "ms", most_ms)
    for kind in ("move", "move by key"):
        moves = [ms for result in results for ms in times_of(result, kind)]
        report(f"{name}: {kind}, every ship, median", median(moves), "ms", move_ms)


def play(display, folder):
    for ships, actions, runs, most_ms, ratio, mib in ((40, 500, 5, 16, 1.5, 120), (400, 5000, 1, 33, 2, 180)):
        name, path = f"{ships} ships, {actions} actions", folder / f"{ships}.ocbattle"
        results = [play_battle(display, path, ships, actions) for _ in range(runs)]
        report_actions(name, results, most_ms, 16 if ships == 40 else None)
        grown = median(growth(times_of(result, "hit")) for result in results)
        report(f"{name}: last third of hits against the first", grown, "x")
        report(f"{name}: memory after play", max(result["mib"] for result in results), "MiB", mib)
        report_launch(
            name,
            [Path(sys.executable).with_name("offcourse"), path],
            [sys.executable, BARE],
            display,
            folder,
            ratio,
            mib,
        )


def cinematic(display, folder):
    results = [play_battle(display, folder / "cinematic.ocbattle", 40, 500, "cinematic") for _ in range(5)]
    report_actions("40 ships, 500 actions, cinematic", results, 16, 16)


def frozen(display, folder):
    program, python = ROOT / "dist" / "OffCourse" / "OffCourse", ROOT / "build" / "venv" / "bin" / "python"
    if not program.exists():
        print("The built program is not measured: run build_scripts/build.py first.")
        return
    spec = Path(__file__).with_name("bare_window.spec")
    subprocess.run([python, "-m", "PyInstaller", spec], cwd=folder, capture_output=True, check=True)
    bare = [folder / "dist" / "bare_window" / "bare_window"]
    start_battle(folder / "24.ocbattle", library.ready_battle("convention"), Rules())
    for ships, ratio, mib in ((24, 1.5, 120), (40, 1.5, 120), (400, 2, 180)):
        if (path := folder / f"{ships}.ocbattle").exists():  # the longer battles are left by `play`
            report_launch(f"Linux build, {ships} ships", [program, path], bare, display, folder, ratio, mib)


def imports(display, folder):
    if (BOOK_SHIPS / "preset-fleets.json").exists():
        name, fleets = (
            "91 ftShipBuilder presets",
            json.loads((BOOK_SHIPS / "preset-fleets.json").read_bytes()),
        )
    else:
        name, fleets = (
            "91 small ships",
            [{"ships": [json.loads(bundle.resource("self-test", "shipbuilder.json").read_bytes())] * 91}],
        )
    once, tenfold = (timed(lambda data=json.dumps(fleets * n).encode(): import_bytes(data)) for n in (1, 10))  # noqa: B008
    report(f"Importing {name}", once, "ms", 100)
    report("Importing ten times as many", tenfold / once, "x", 12)

    def refuse():
        try:
            import_bytes(b"Name,Hull,Systems\n" + b'A,10,"9x Beam-2 (all), 9x PDS, FTL"\n' * 250_000)
        except Refusal:
            return
        raise AssertionError("it was not refused")

    report("Refusing a 9 MB spreadsheet of too many ships", timed(refuse, 3), "ms", 1000)


def volley_odds(display, folder):
    for armour in ("0", "8", "6+4"):
        state = battle(ship(systems="10x Beam-3"), ship(45, armour=armour, systems="Screen"))

        def from_cold(state=state):
            for cache in (spreads.beam_throw, spreads.reroll_chains, odds._absorb):
                cache.cache_clear()
            preview(state, parse_entry("1 fire 2 range 6 arc F", state))

        report(f"Odds for 30 dice against armour {armour}, with nothing cached", timed(from_cold), "ms", 16)


def disk(display, folder):
    with (folder / "probe").open("wb", buffering=0) as file:
        report(
            "This disk: one write and sync",
            timed(lambda: (file.write(bytes(4096)), os.fsync(file.fileno())), 50),
            "ms",
        )


if __name__ == "__main__":
    compileall.compile_dir(ROOT / "src", quiet=1)  # as installing does
    parts = {part.__name__: part for part in (disk, play, cinematic, frozen, imports, volley_odds)}
    with tempfile.TemporaryDirectory() as name, virtual_display() as screen:
        for wanted in sys.argv[1:] or parts:
            parts[wanted](screen, Path(name))
