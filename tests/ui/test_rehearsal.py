"""A convention game from outside the program: real keys and clicks on a real X display, and a kill in mid-check.

Set REHEARSAL_TURNS for a longer game.
"""

import os

import pytest

from offcourse.files.readers.delimited import csv_bytes
from tests.support import convention_ships
from tests.ui.laptop import needs_a_display

pytestmark = needs_a_display

UNDO_BUTTON, MOVEMENT = (1285, 38), (1200, 283)
THIRD_SHIP_S_PLAYER = {False: (305, 171), True: (241, 171)}  # in vector, there is another column


@pytest.mark.parametrize(
    "vector", [False, True], ids=["cinematic with program dice", "vector with typed dice"]
)
def test_a_convention_game(laptop, tmp_path, vector):
    ships = convention_ships()
    for side in ("Blue", "Red"):
        (tmp_path / f"{side}.csv").write_bytes(csv_bytes([ship for ship in ships if ship.side == side]))
    laptop.launch("New battle", tmp_path / "Blue.csv", tmp_path / "Red.csv")
    laptop.click(MOVEMENT)
    laptop.press(*["Down"] * vector, "Return", "ctrl+Return")
    laptop.at("Blue v Red")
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
            laptop.launch("Blue v Red")
            laptop.type("1" * (len(victim.design.systems) - 2) + "6" + "2" + "5")
        laptop.type("1\n")
        laptop.click(THIRD_SHIP_S_PLAYER[vector], times=2)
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
        laptop.at("Blue v Red")
    laptop.press("ctrl+q")
    assert (laptop.process.wait(30), (laptop.home / "errors.log").exists()) == (0, False)
