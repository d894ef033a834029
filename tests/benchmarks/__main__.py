"""Every measure against its budget. Linux only, with Xvfb and the git history."""

import compileall
import json
import subprocess
import sys
import tempfile
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from offcourse.files.readers.delimited import csv_bytes
from offcourse.play.starting import start_battle
from offcourse.rules.model.battle import Fleet
from offcourse.rules.model.editions import Rules
from tests.benchmarks.correcting import correcting_ms
from tests.benchmarks.launch import launch
from tests.benchmarks.phones import reaching_ms
from tests.benchmarks.reading import listing_ms, reading_ms
from tests.benchmarks.suggesting import suggesting_ms
from tests.display import virtual_display
from tests.support import ROOT, convention_ships

RELEASE = "f15b69a"
SHIPS = 40
_DESIGNS = cycle(convention_ships())
FLEET = Fleet("", tuple(replace(ship, number=0) for ship in islice(_DESIGNS, SHIPS)))
BATTLES, LAUNCHES = 5, 21  # pairs of each


def report(measure, value, unit, budget):
    print(f"{measure:<60}{value:8.2f} {unit:<4}budget {budget:g}: {'met' if value <= budget else 'MISSED'}")


def report_ratio(measure, pairs, budget):
    """The ratio is taken within each pair, so that a change in the machine's speed falls on both alike."""
    now, then = (median(times) for times in zip(*pairs, strict=True))
    report(f"{measure}, {now:.1f} ms against {then:.1f}", median(a / b for a, b in pairs), "x", budget)


def check_out_release(folder):
    folder.mkdir()
    archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, stdout=subprocess.PIPE, check=True)
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    return folder


def settings_for(checkout, display, home):
    """The environment in which `offcourse` is that checkout's."""
    compileall.compile_dir(checkout / "src", quiet=1)  # as installing does
    home.mkdir()
    return display.environment | {"PYTHONPATH": str(checkout / "src"), "OFFCOURSE_HOME": str(home)}


def play(checkout, environment, path, entries=()):
    """A fresh battle, made by that version itself, and played through its window by its own script."""
    path.unlink(missing_ok=True)
    starting = ["new", path, path.with_name("fleet.csv"), "--rule", "movement=vector"]
    for arguments in (starting, *[["do", path, *entries]] * bool(entries)):
        program = [sys.executable, "-m", "offcourse", *arguments]
        subprocess.run(program, env=environment, stdout=subprocess.DEVNULL, check=True)
    command = [sys.executable, "-m", "tests.benchmarks.actions", path]
    return json.loads(
        subprocess.run(command, env=environment, cwd=checkout, stdout=subprocess.PIPE, check=True).stdout
    )


def both_versions(folder, display, ships):
    """Their checkouts, and for each its environment and its battle file."""
    folder.mkdir()
    (folder / "fleet.csv").write_bytes(csv_bytes(ships))
    checkouts = {"now": ROOT, "then": check_out_release(folder / "release")}
    versions = [
        (settings_for(checkout, display, folder / name), folder / f"{name}.ocbattle")
        for name, checkout in checkouts.items()
    ]
    return checkouts, versions


def a_large_scenario(folder, display):
    """The release has no objectives, so it plays the same ships without."""
    ships = [replace(ship, number=0) for ship in convention_ships() * 10]
    checkouts, (now, then) = both_versions(folder / "scenario", display, ships)
    objectives = [f"objective Red 10 destroy {n % 10 * 24 + 1}-{n % 10 * 24 + 12}" for n in range(50)]
    entries = [*(f"secret {each}" for each in objectives[:25]), *objectives[25:]]
    pairs = [(play(ROOT, *now, entries)["ms"], play(checkouts["then"], *then)["ms"]) for _ in range(BATTLES)]
    report_ratio("Median action, 240 ships and 50 objectives", pairs, 1.2)


def against_the_release(folder, display):
    checkouts, versions = both_versions(folder / "straight", display, FLEET.ships)
    battles = [
        [play(checkout, *version) for checkout, version in zip(checkouts.values(), versions, strict=True)]
        for _ in range(BATTLES)
    ]
    report_ratio("Median action", [[each["ms"] for each in pair] for pair in battles], 1.2)
    launches = [[launch(*version, display) for version in versions] for _ in range(LAUNCHES)]
    report_ratio("Launch until keys are taken", [[each.ms for each in pair] for pair in launches], 1.1)
    report("Memory after 500 actions", max(now["mib"] for now, _ in battles), "MiB", 130)
    report("Wake-ups in two idle seconds", launch(*versions[0], display, watch=True).wakes, "", 0)


def measured(module, path, display):
    """In a process of its own, which prints the figure."""
    command = [sys.executable, "-m", f"tests.benchmarks.{module}", path]
    run = subprocess.run(command, env=display.environment, cwd=ROOT, stdout=subprocess.PIPE, check=True)
    return float(run.stdout)


def correcting(folder, display):
    short, long = (correcting_ms(folder / f"{steps}.ocbattle", FLEET, steps) for steps in (500, 5000))
    report("Correcting the first of 500 steps", short, "ms", 1000)
    report("The same with ten times the steps", long / short, "x", 12)
    report(
        "A key in the search of that log",
        measured("log_search", folder / "5000.ocbattle", display),
        "ms",
        100,
    )


def suggesting(folder, display):
    report("Suggesting the defence against 40 attacks, with its form", suggesting_ms(), "ms", 100)


def home_page(folder, display):
    homes = {folder / f"{battles} battles": battles for battles in (200, 20)}
    for home, battles in homes.items():
        home.mkdir()
        for n in range(battles):
            start_battle(home / f"Battle {n}.ocbattle", [FLEET], Rules())
    report_ratio(
        "Home with 200 battles and 20",
        [[measured("home", home, display) for home in homes] for _ in range(BATTLES)],
        2,
    )


def reading(folder, display):
    pairs = [(reading_ms(200), reading_ms(20)) for _ in range(BATTLES)]
    report_ratio("Reading 800 ships from text, and 80", pairs, 12)
    pairs = [(listing_ms(800), listing_ms(80)) for _ in range(BATTLES)]
    report_ratio("Reading a list of 800 classes, and 80", pairs, 12)


def phones(folder, display):
    few, many = (reaching_ms(folder / f"{count} phones", display, count) for count in (8, 80))
    report("An action reaching 8 phones, 95th percentile", few, "ms", 100)
    report(f"The same with 80 phones, {many:.0f} ms", many / few, "x", 10)


if __name__ == "__main__":
    parts = {
        part.__name__: part
        for part in (
            against_the_release,
            a_large_scenario,
            correcting,
            suggesting,
            home_page,
            reading,
            phones,
        )
    }
    with tempfile.TemporaryDirectory() as name, virtual_display() as screen:
        for wanted in sys.argv[1:] or parts:
            parts[wanted](Path(name), screen)
