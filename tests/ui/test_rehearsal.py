"""A convention game from outside the program: real keys and clicks on a real X display, and a kill in mid-check.

Set OFFCOURSE_PROGRAM to a built executable to rehearse that, and REHEARSAL_TURNS for a longer game.
"""

import os
import shutil
import subprocess
import sys
import time
from contextlib import suppress

import pytest

from offcourse.files.battle.history import History
from offcourse.files.fleets import library
from offcourse.files.readers.delimited import csv_bytes
from offcourse.rules.model.errors import Refusal
from tests.display import virtual_display

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not all(map(shutil.which, ("Xvfb", "xdotool", "openbox"))),
    reason="needs Xvfb, xdotool and openbox",
)
PROGRAM = (
    [os.environ["OFFCOURSE_PROGRAM"]]
    if "OFFCOURSE_PROGRAM" in os.environ
    else [sys.executable, "-m", "offcourse"]
)

UNDO_BUTTON, THIRD_SHIP_S_PLAYER = (1286, 41), (255, 184)


class Laptop:
    def __init__(self, environment, home):
        self.environment, self.home, self.process = environment | {"OFFCOURSE_HOME": str(home)}, home, None

    def xdotool(self, *arguments):
        return subprocess.run(
            ["xdotool", *arguments], env=self.environment, capture_output=True, text=True
        ).stdout

    def until(self, condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline, self.xdotool("getactivewindow", "getwindowname")
            time.sleep(0.05)

    def at(self, title):
        self.until(lambda: title in self.xdotool("getactivewindow", "getwindowname"))
        time.sleep(0.4)

    def launch(self, title, *files):
        self.process = subprocess.Popen([*PROGRAM, *files], env=self.environment)
        self.at(title)
        time.sleep(1)  # a person looks before typing

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.until(lambda: not self.xdotool("getactivewindow", "getwindowname"))

    def type(self, text):
        self.xdotool("type", "--delay", "15", text.replace("\n", "\r"))

    def press(self, *keys):
        self.xdotool("key", "--delay", "60", *keys)

    def click(self, point, times=1):
        move = ["getactivewindow", "mousemove", "--window", "%1", *map(str, point)]
        self.xdotool(*move, "click", "--window", "0", "--repeat", str(times), "--delay", "60", "1")

    def saved(self, condition):
        def holds():
            with suppress(Refusal, StopIteration):
                self.history = History.open(next(self.home.glob("*.ocbattle")))
                return condition(self.history)

        self.until(holds)

    def ship(self, number):
        return next(ship for ship in self.history.battle.ships if ship.number == number)


@pytest.fixture
def laptop(tmp_path):
    # Openbox loses windows that are shown while it is starting, so wait for its start-up command.
    openbox = ["openbox", "--startup", "touch ready"]
    with (
        virtual_display() as display,
        subprocess.Popen(
            openbox,
            env=display.environment | {"HOME": str(tmp_path)},
            cwd=tmp_path,
            stderr=subprocess.DEVNULL,
        ) as manager,
    ):
        laptop = Laptop(display.environment, tmp_path / "home")
        try:
            laptop.until((tmp_path / "ready").exists)
            yield laptop
        finally:
            if laptop.process:
                laptop.process.kill()
                laptop.process.wait()
            manager.terminate()


@pytest.mark.parametrize(
    "vector", [False, True], ids=["cinematic with program dice", "vector with typed dice"]
)
def test_a_convention_game(laptop, tmp_path, vector):
    ships = library.ready_battle("convention")[0].ships
    for side in ("Blue", "Red"):
        (tmp_path / f"{side}.csv").write_bytes(csv_bytes([ship for ship in ships if ship.side == side]))
    laptop.launch("Import", tmp_path / "Blue.csv", tmp_path / "Red.csv")
    laptop.press("Return")
    laptop.at("New battle")
    laptop.press(*["Tab"] * 8, *["Down"] * vector, "Return")
    laptop.at("Battle 2")
    laptop.saved(
        lambda history: (
            len(history.battle.ships) == 24 and (history.battle.rules.movement == "vector") == vector
        )
    )
    laptop.press(*["ctrl+d"] * vector)

    for turn in range(1, int(os.environ.get("REHEARSAL_TURNS", 1)) + 1):
        laptop.type("1\no" + ("TS1 MD1\n" if vector else "S1 +1\n") * 3)
        laptop.press("Escape")
        laptop.type("m")
        laptop.saved(lambda history: all(ship.turn.moved for ship in history.battle.ships))
        target = (24, 30, 4, 10, 27, 7)[(turn - 1) % 6]
        victim = laptop.ship(target)
        damage = sum(victim.armour_left) + victim.boxes_to_check(laptop.history.battle.rules)
        laptop.type("21 99\n")  # a slip
        laptop.saved(lambda history: laptop.ship(21).destroyed)
        laptop.click(UNDO_BUTTON)
        laptop.type(f"{target} {damage}\n")
        if vector:
            laptop.type("61")
            laptop.saved(lambda history: history.waiting and history.waiting.answers == (6, 1))
            laptop.kill()
            laptop.launch("Battle 2")
            laptop.type("1" * (len(victim.design.systems) - 2) + "6" + "2" + "5")
        laptop.type("1\n")
        laptop.click(THIRD_SHIP_S_PLAYER, times=2)
        laptop.type(f"Late {turn}\nN")
        laptop.saved(lambda history, turn=turn: history.battle.turn == turn + 1)
        hit = laptop.ship(target)
        assert (hit.rows_gone(laptop.history.battle.rules), hit.damage.checks, laptop.ship(21).destroyed) == (
            1,
            (),
            False,
        )
        assert laptop.ship(3).player == f"Late {turn}"
        if vector:
            assert (hit.damage.lost, (hit.helm.facing - victim.helm.facing) % 12) == ((0,), 5)

    for key, title in (("ctrl+k", "Score"), ("ctrl+p", "Print")):
        laptop.press(key)
        laptop.at(title)
        laptop.press("Escape")
        laptop.at("Battle 2")
    laptop.press("ctrl+q")
    assert (laptop.process.wait(30), (laptop.home / "errors.log").exists()) == (0, False)
