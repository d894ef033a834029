"""The program from outside: real keys and clicks on a real X display.

Set OFFCOURSE_PROGRAM to a built executable to drive that.
"""

import os
import shutil
import subprocess
import sys
import time
from contextlib import suppress

import pytest

from offcourse.files.battle.history import History
from offcourse.rules.model.errors import Refusal

needs_a_display = pytest.mark.skipif(
    sys.platform != "linux" or not all(map(shutil.which, ("Xvfb", "xdotool", "openbox"))),
    reason="needs Xvfb, xdotool and openbox",
)
PROGRAM = (
    [os.environ["OFFCOURSE_PROGRAM"]]
    if "OFFCOURSE_PROGRAM" in os.environ
    else [sys.executable, "-m", "offcourse"]
)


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
