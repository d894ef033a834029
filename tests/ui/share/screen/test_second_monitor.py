"""The players' screen on a projector, which here is the right-hand part of a real X display."""

import shutil
import subprocess

import pytest

from offcourse.files.battle.history import History
from tests.display import HEIGHT, WIDTH
from tests.support import battle, ship
from tests.ui.laptop import needs_a_display

pytestmark = [needs_a_display, pytest.mark.skipif(not shutil.which("xrandr"), reason="needs xrandr")]

LAPTOP_WIDTH = 880
MONITORS = {
    "*laptop": (f"{LAPTOP_WIDTH}/230x{HEIGHT}/200+0+0", "screen"),
    "projector": (f"{WIDTH - LAPTOP_WIDTH}/130x{HEIGHT}/200+{LAPTOP_WIDTH}+0", "none"),
}


def test_it_fills_the_projector_and_the_referee_keeps_the_keyboard(laptop):
    for name, place in MONITORS.items():
        subprocess.run(["xrandr", "--setmonitor", name, *place], env=laptop.environment, check=True)
    laptop.home.mkdir()
    History.create(laptop.home / "Projected.ocbattle", battle(ship(40)))
    laptop.launch("Projected", laptop.home / "Projected.ocbattle")

    def geometry():
        return laptop.xdotool("search", "--onlyvisible", "--name", "Players' screen", "getwindowgeometry")

    def hit_lands(total):
        laptop.at("Projected")
        laptop.type("1 2\n")
        laptop.saved(lambda history: laptop.ship(1).damage.hull == total)

    for showing in (1, 2):
        laptop.press("F5")
        laptop.until(lambda: f"{WIDTH - LAPTOP_WIDTH}x{HEIGHT}" in geometry())
        assert f"Position: {LAPTOP_WIDTH},0" in geometry()
        hit_lands(showing * 4 - 2)
        laptop.xdotool("mousemove", str(WIDTH - 50), "300", "click", "1")  # to turn its page
        hit_lands(showing * 4)
        laptop.press("F5")
        laptop.until(lambda: not geometry())
